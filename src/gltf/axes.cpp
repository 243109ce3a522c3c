#include "gltf/axes.hpp"

#include <cmath>

namespace poi2gltf::gltf {

Bounds to_gltf_axes(const Bounds& bounds) {
  return {to_gltf_axes(Vec3{bounds.min[0], bounds.min[1], bounds.max[2]}),
          to_gltf_axes(Vec3{bounds.max[0], bounds.max[1], bounds.min[2]})};
}

std::array<double, 4> to_gltf_rotation(const std::array<float, 4>& quaternion) {
  std::array<double, 4> q{0.0 - quaternion[0], 0.0 - quaternion[1], quaternion[2], quaternion[3]};
  const double length = std::sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
  if (length == 0) return {0, 0, 0, 1};
  for (double& part : q) part /= length;
  return q;
}

}  // namespace poi2gltf::gltf
