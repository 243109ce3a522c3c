#pragma once

#include "geometry/face.hpp"

namespace poi2gltf::geometry {

// The faces that can be seen from outside, from 45 degrees below the horizon up, in their order.
Faces visible_faces(std::span<const Face> faces);

}  // namespace poi2gltf::geometry
