#pragma once

#include "geometry/face.hpp"

namespace poi2gltf::lod {

// Something small that stands on its own: a picket, a stone, a post.
struct Piece {
  geometry::Box<std::int32_t> box;
  float area = 0;  // As `seen_area` counts it.
  geometry::Texture texture;
  std::vector<std::uint32_t> faces;
};

// The mean area that a face shows to the viewers above the horizon, roughly.
inline float seen_area(const geometry::Face& face) { return face.area() * (1 + face.unit_normal().y) / 4; }

std::vector<Piece> find_pieces(std::span<const geometry::Face> model);

}  // namespace poi2gltf::lod
