#include "generator/builder.hpp"

#include <cmath>
#include <string>

namespace poi2gltf::generator {
namespace {

constexpr std::size_t kMaxChunkVertices = 65000;

template <class Visit>
void for_each_cell(Cell from, Cell to, Visit visit) {
  for (int x = from[0]; x < to[0]; ++x) {
    for (int y = from[1]; y < to[1]; ++y) {
      for (int z = from[2]; z < to[2]; ++z) visit(Cell{x, y, z});
    }
  }
}

// Sides 0 to 5 face -x, +x, -y, +y, -z and +z.
std::array<Vec3, 4> side_of_box(Vec3 min, Vec3 max, std::size_t side) {
  const std::size_t axis = side / 2;
  const bool positive = side % 2 == 1;
  const std::size_t u = (axis + (positive ? 1 : 2)) % 3;
  const std::size_t v = (axis + (positive ? 2 : 1)) % 3;
  if (positive) min[axis] = max[axis];
  std::array corners{min, min, min, min};
  corners[1][u] = corners[2][u] = max[u];
  corners[2][v] = corners[3][v] = max[v];
  return corners;
}

Vec3 corner_of(Cell cell, int shift) {
  return {static_cast<float>(cell[0] + shift), static_cast<float>(cell[1] + shift),
          static_cast<float>(cell[2] + shift)};
}

}  // namespace

Builder& Builder::fill(Cell from, Cell to, Texture texture) {
  for_each_cell(from, to, [&](Cell cell) { blocks_[cell] = texture; });
  return *this;
}

Builder& Builder::clear(Cell from, Cell to) {
  for_each_cell(from, to, [&](Cell cell) { blocks_.erase(cell); });
  return *this;
}

Builder& Builder::box(Vec3 min, Vec3 max, Texture texture) {
  for (std::size_t side = 0; side < 6; ++side) faces_.push_back({side_of_box(min, max, side), 4, texture});
  return *this;
}

Builder& Builder::quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, Texture texture) {
  faces_.push_back({{a, b, c, d}, 4, texture});
  return *this;
}

Builder& Builder::triangle(Vec3 a, Vec3 b, Vec3 c, Texture texture) {
  faces_.push_back({{a, b, c, c}, 3, texture});
  return *this;
}

MeshData Builder::build(int version) const {
  MeshData mesh{.version = version};
  std::map<std::array<double, 2>, std::size_t> open_chunks;
  const auto add = [&](const Face& face) {
    const std::array<double, 2> cell{std::floor(face.corners[0][0] / 32),
                                     std::floor(face.corners[0][2] / 32)};
    auto [open, is_new] = open_chunks.try_emplace(cell);
    if (is_new || mesh.chunks[open->second].vertices.size() + 4 > kMaxChunkVertices) {
      open->second = mesh.chunks.size();
      mesh.chunks.push_back(
          {std::to_string(std::llround(cell[0])) + ',' + std::to_string(std::llround(cell[1]))});
    }
    ChunkData& chunk = mesh.chunks[open->second];
    const std::size_t first = chunk.vertices.size();
    constexpr std::array<std::array<float, 2>, 4> kCornerUvs{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const auto [id, projected, layer] = face.texture;
    for (std::size_t i = 0; i < face.corner_count; ++i) {
      chunk.vertices.push_back(
          {face.corners[i],
           {id, layer, static_cast<std::uint8_t>(projected), kCornerUvs[projected ? 2 : i]}});
      if (i < 2) continue;
      for (const std::size_t corner : {first, first + i - 1, first + i}) {
        chunk.indices.push_back(static_cast<std::uint16_t>(corner));
      }
    }
  };

  for (const auto& [cell, texture] : blocks_) {
    for (std::size_t side = 0; side < 6; ++side) {
      Cell neighbour = cell;
      neighbour[side / 2] += side % 2 == 1 ? 1 : -1;
      if (!blocks_.contains(neighbour))
        add({side_of_box(corner_of(cell, 0), corner_of(cell, 1), side), 4, texture});
    }
  }
  for (const Face& face : faces_) add(face);
  return mesh;
}

}  // namespace poi2gltf::generator
