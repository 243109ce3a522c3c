#pragma once

#include <optional>

#include "cook/decode.hpp"
#include "generator/builder.hpp"
#include "generator/buildings.hpp"
#include "geometry/level0.hpp"
#include "support/checks.hpp"

namespace poi2gltf::test {

using generator::Builder;
using geometry::Float3;

inline CookedModel cooked(const generator::MeshData& mesh, const CookOptions& options = {}) {
  return cook(parse_mesh(encode(mesh)), options);
}

inline std::vector<Triangle> level0_of(const generator::MeshData& mesh) {
  return decode(cooked(mesh, {.lod_ratios = {}}).levels.at(0));
}

inline geometry::Faces surface_of(const generator::MeshData& mesh) {
  return geometry::merged_surface(geometry::snap_to_grid(parse_mesh(encode(mesh))));
}

// Twice the area long.
inline Float3 normal_of(const Triangle& triangle) {
  return cross(triangle[1].position - triangle[0].position, triangle[2].position - triangle[0].position);
}

inline geometry::Box<float> box_of(const std::vector<Triangle>& triangles) {
  geometry::Box<float> box;
  for (const Triangle& triangle : triangles) {
    for (const Corner& corner : triangle) box.add(corner.position);
  }
  return box;
}

// What a ray meets first, of the triangles that face it. It shares nothing with the rasterizer.
inline std::optional<Corner> first_hit(const std::vector<Triangle>& triangles, Float3 from,
                                       Float3 direction) {
  std::optional<Corner> hit;
  float nearest = geometry::Box<float>::kMost;
  for (const Triangle& triangle : triangles) {
    const auto& [a, b, c] = triangle;
    const Float3 normal = normal_of(triangle);
    const float facing = dot(normal, direction);
    if (facing >= 0) continue;
    const float distance = dot(normal, a.position - from) / facing;
    if (distance < 0 || distance >= nearest) continue;
    const Float3 at = from + direction * distance;
    const float to_b = dot(cross(at - a.position, c.position - a.position), normal) / dot(normal, normal);
    const float to_c = dot(cross(b.position - a.position, at - a.position), normal) / dot(normal, normal);
    if (std::min({to_b, to_c, 1 - to_b - to_c}) < -1e-5F) continue;
    nearest = distance;
    hit = Corner{at, a.atlas_id, {}, a.tile};
    for (std::size_t k = 0; k < 2; ++k)
      hit->uv[k] = a.uv[k] + to_b * (b.uv[k] - a.uv[k]) + to_c * (c.uv[k] - a.uv[k]);
  }
  return hit;
}

// From 0 to 1. The standard's distributions differ between libraries.
inline float fraction(auto& random) { return static_cast<float>(random() % 10007) / 10007; }

}  // namespace poi2gltf::test
