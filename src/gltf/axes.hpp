#pragma once

#include <array>

#include "poi2gltf/mesh.hpp"

// From the game's left-handed axes to glTF's.
namespace poi2gltf::gltf {

// A subtraction, because a plain negation would turn 0 into -0.
inline Vec3 to_gltf_axes(const Vec3& point) { return {point[0], point[1], 0 - point[2]}; }

Bounds to_gltf_axes(const Bounds& bounds);

// Of unit length, as glTF demands. A quaternion of length 0 gives no rotation.
std::array<double, 4> to_gltf_rotation(const std::array<float, 4>& quaternion);

}  // namespace poi2gltf::gltf
