#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "generator/encode.hpp"

namespace poi2gltf::generator {

using Cell = std::array<int, 3>;

struct Texture {
  std::int16_t atlas_id = 0;
  bool world_projected = true;  // Otherwise each face gets UVs from 0 to 1.
  std::uint8_t layer_offset = 0;
};

// Builds a model as the game does: two triangles for each exposed side of each 1 m block, in chunks of 32 m.
// Coordinates are in the game's axes.
class Builder {
 public:
  // The blocks from `from` up to, but not including, `to`.
  Builder& fill(Cell from, Cell to, Texture texture);
  Builder& clear(Cell from, Cell to);

  // Shapes of any size, which hide no block's side. The front is where (b - a) x (c - a) points.
  Builder& box(Vec3 min, Vec3 max, Texture texture);
  Builder& quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, Texture texture);
  Builder& triangle(Vec3 a, Vec3 b, Vec3 c, Texture texture);

  [[nodiscard]] MeshData build(int version = 6) const;

 private:
  struct Face {
    std::array<Vec3, 4> corners;
    std::size_t corner_count;
    Texture texture;
  };

  std::map<Cell, Texture> blocks_;
  std::vector<Face> faces_;
};

}  // namespace poi2gltf::generator
