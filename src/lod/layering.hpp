#pragma once

#include "geometry/face.hpp"

namespace poi2gltf::lod {

// Where faces of different ids overlap in one plane, lifts the later one by `lift` grid steps: a window
// then lies on its wall, and does not flicker in it.
void lift_overlapping(geometry::Faces& faces, int lift);

}  // namespace poi2gltf::lod
