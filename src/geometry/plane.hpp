#pragma once

#include <bit>

#include "geometry/face.hpp"

namespace poi2gltf::geometry {

// Equal, as bytes, for faces that lie in one plane and face one way. Division rounds correctly, so normals
// that differ only in length give the same bits.
using PlaneKey = std::array<std::uint64_t, 4>;

inline PlaneKey plane_key(const Face& face) {
  const Vector<double> normal = face.normal().as<double>();
  const double scale = std::abs(normal[longest_axis(normal)]);
  // Adding zero turns -0 into +0.
  const auto bits = [&](double value) { return std::bit_cast<std::uint64_t>(value / scale + 0.0); };
  return {bits(normal.x), bits(normal.y), bits(normal.z), bits(dot(normal, face.corners[0].as<double>()))};
}

// The axes that span a face's plane when it is seen along the axis nearest to its normal.
struct PlaneAxes {
  std::size_t normal;
  std::size_t u;  // Never the vertical.
  std::size_t v;

  explicit PlaneAxes(const Face& face)
      : normal(longest_axis(face.normal())), u(normal == 0 ? 2 : 0), v(normal == 1 ? 2 : 1) {}
};

}  // namespace poi2gltf::geometry
