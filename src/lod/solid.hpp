#pragma once

#include <optional>

#include "geometry/face.hpp"

namespace poi2gltf::lod {

// A box with a texture on each side. It has no floor, which cannot be seen from the horizon up.
struct Solid {
  static constexpr std::size_t kFaces = 5;  // The four walls, then the top.
  static constexpr std::size_t kTriangles = 2 * kFaces;

  geometry::Box<std::int32_t> box;
  std::array<geometry::Texture, kFaces> textures{};

  // None where it has shrunk to a line.
  [[nodiscard]] std::optional<geometry::Face> face(std::size_t index) const;
  [[nodiscard]] geometry::Faces faces() const;
};

}  // namespace poi2gltf::lod
