#pragma once

#include "geometry/face.hpp"

namespace poi2gltf::geometry {

// Collapses edges of small triangles while the surface stays within `tolerance` grid steps. Open borders stay
// where they are, so no crack opens towards other faces, and texture seams stay seams.
Faces simplify_curved(std::span<const Face> faces, float tolerance);

}  // namespace poi2gltf::geometry
