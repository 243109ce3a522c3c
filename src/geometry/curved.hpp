#pragma once

#include "geometry/face.hpp"

namespace poi2gltf::geometry {

// Collapses edges of small triangles while the surface and its texture seams stay, on average, within
// `tolerance` grid steps. Open borders stay where they are, so no crack opens towards other faces.
// meshoptimizer's simplifier pins every point where seams meet, which leaves a statue's fingers whole.
Faces simplify_curved(Faces triangles, float tolerance);

}  // namespace poi2gltf::geometry
