#pragma once

#include "geometry/face.hpp"

namespace poi2gltf::geometry {

struct Vertex {
  Point position;
  Uv uv{};
  Texture texture;
};

// Triangles that share their equal vertices. Vertices are in order of first use.
struct Welded {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
};

Welded weld(std::span<const Face> faces);

}  // namespace poi2gltf::geometry
