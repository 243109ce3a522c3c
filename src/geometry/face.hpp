#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "geometry/vector.hpp"

namespace poi2gltf::geometry {

// Geometry lies on an integer grid in glTF axes, so that "coplanar" and "collinear" are exact. With 256
// steps to the metre, the low byte of a block's corner is zero, and the vertex codec spends nothing on it.
inline constexpr int kStepsPerMetre = 256;
inline constexpr int kStepsPerUv = 1024;

using Point = Vector<std::int32_t>;
using Uv = std::array<std::int16_t, 2>;

struct Texture {
  std::int16_t atlas_id = -1;
  std::uint8_t layer_offset = 0;
  std::uint8_t world_projected = 1;  // Then the layer offset and the UVs are zero.

  bool operator==(const Texture&) const = default;
};

// A triangle or a flat convex quad, counter-clockwise from the front. A triangle repeats its last corner.
struct Face {
  std::array<Point, 4> corners{};
  std::array<Uv, 4> uvs{};
  Texture texture;

  bool operator==(const Face&) const = default;

  [[nodiscard]] std::size_t corner_count() const { return corners[3] == corners[2] ? 3 : 4; }
  [[nodiscard]] std::size_t triangle_count() const { return corner_count() - 2; }

  // Its length is twice the area.
  [[nodiscard]] Vector<std::int64_t> normal() const {
    return cross((corners[2] - corners[0]).as<std::int64_t>(), (corners[3] - corners[1]).as<std::int64_t>());
  }
  [[nodiscard]] Float3 unit_normal() const { return normalized(normal().as<float>()); }
  [[nodiscard]] bool has_area() const { return normal() != Vector<std::int64_t>{}; }
  [[nodiscard]] float area() const { return length(normal().as<float>()) / 2; }

  // Whether a line through `point`, whose `direction` is out of the front, passes through the face.
  [[nodiscard]] bool covers(Float3 point, Float3 direction) const {
    for (std::size_t k = 0; k < 4; ++k) {
      const Float3 from = corners[k].as<float>();
      if (dot(cross(corners[(k + 1) % 4].as<float>() - from, point - from), direction) < 0) return false;
    }
    return true;
  }

  [[nodiscard]] Box<std::int32_t> bounds() const {
    Box<std::int32_t> box;
    for (const Point& corner : corners) box.add(corner);
    return box;
  }
};

using Faces = std::vector<Face>;

inline Point nearest_point(Float3 p) {
  return Float3{std::floor(p.x + 0.5F), std::floor(p.y + 0.5F), std::floor(p.z + 0.5F)}.as<std::int32_t>();
}

inline std::size_t triangle_count(std::span<const Face> faces) {
  std::size_t total = 0;
  for (const Face& face : faces) total += face.triangle_count();
  return total;
}

inline Box<std::int32_t> bounds_of(std::span<const Face> faces) {
  Box<std::int32_t> box;
  for (const Face& face : faces) box.add(face.bounds());
  return box;
}

}  // namespace poi2gltf::geometry
