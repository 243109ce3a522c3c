#include "lod/pieces.hpp"

#include "geometry/grouping.hpp"

namespace poi2gltf::lod {
namespace {

using geometry::Face;

// Faces that are linked through shared corners get one number.
geometry::Numbering number_connected(std::span<const Face> faces) {
  std::vector<geometry::Point> corners;
  corners.reserve(4 * faces.size());
  for (const Face& face : faces) corners.insert(corners.end(), face.corners.begin(), face.corners.end());
  const geometry::Numbering points = geometry::number_distinct(corners);

  std::vector<std::uint32_t> parents(points.count);
  std::iota(parents.begin(), parents.end(), 0);
  const auto root_of = [&](std::size_t corner) {
    std::uint32_t point = points.of[corner];
    while (parents[point] != point) point = parents[point] = parents[parents[point]];
    return point;
  };
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    const std::uint32_t first = root_of(corner / 4 * 4);
    parents[root_of(corner)] = first;
  }
  std::vector<std::uint32_t> roots(faces.size());
  for (std::size_t i = 0; i < faces.size(); ++i) roots[i] = root_of(4 * i);
  return geometry::number_distinct(roots);
}

// A window frame or a patch of wall looks one way. The sides of a free piece cancel.
bool stands_free(std::span<const Face> model, std::span<const std::uint32_t> members) {
  constexpr float kMostBias = 0.25F;
  geometry::Float3 sum;
  float sides = 0;
  for (const std::uint32_t i : members) {
    geometry::Float3 normal = model[i].normal().as<float>();
    normal.y = 0;
    sum = sum + normal;
    sides += length(normal);
  }
  return length(sum) < kMostBias * sides;
}

}  // namespace

std::vector<Piece> find_pieces(std::span<const Face> model) {
  constexpr float kLargestShare = 0.01F;  // Of the model's area.
  constexpr float kLongest = 0.2F;        // Of its diagonal.
  std::vector<float> areas(model.size());
  std::ranges::transform(model, areas.begin(), seen_area);
  const float largest = kLargestShare * std::accumulate(areas.begin(), areas.end(), 0.0F);
  const float longest = kLongest * geometry::bounds_of(model).diagonal();

  std::vector<Piece> pieces;
  const geometry::Groups groups(number_connected(model));
  for (std::size_t group = 0; group < groups.size(); ++group) {
    const std::span<const std::uint32_t> members = groups[group];
    Piece piece{.texture =
                    model[std::ranges::max(members, {}, [&](std::uint32_t i) { return areas[i]; })].texture};
    for (const std::uint32_t i : members) {
      piece.box.add(model[i].bounds());
      piece.area += areas[i];
    }
    if (piece.area > largest || piece.box.diagonal() > longest || !stands_free(model, members)) continue;
    piece.faces.assign(members.begin(), members.end());
    pieces.push_back(std::move(piece));
  }
  return pieces;
}

}  // namespace poi2gltf::lod
