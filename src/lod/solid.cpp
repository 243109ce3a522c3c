#include "lod/solid.hpp"

namespace poi2gltf::lod {

std::optional<geometry::Face> Solid::face(std::size_t index) const {
  // Counter-clockwise from above.
  const auto corner = [&](std::size_t k, std::int32_t y) {
    return geometry::Point{k % 4 < 2 ? box.min.x : box.max.x, y, (k + 1) % 4 < 2 ? box.min.z : box.max.z};
  };
  const std::int32_t low = box.min.y;
  const std::int32_t high = box.max.y;
  geometry::Face face{.texture = textures[index]};
  if (index < 4) {
    face.corners = {corner(index, low), corner(index + 1, low), corner(index + 1, high), corner(index, high)};
  } else {
    face.corners = {corner(0, high), corner(1, high), corner(2, high), corner(3, high)};
  }
  return face.has_area() ? std::optional(face) : std::nullopt;
}

geometry::Faces Solid::faces() const {
  geometry::Faces all;
  for (std::size_t i = 0; i < kFaces; ++i) {
    if (const auto found = face(i)) all.push_back(*found);
  }
  return all;
}

}  // namespace poi2gltf::lod
