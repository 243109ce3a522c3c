#pragma once

#include "geometry/snap.hpp"

namespace poi2gltf::geometry {

// The fewest faces that look like the source from all sides, hidden ones included.
Faces merged_surface(Snapped snapped);

}  // namespace poi2gltf::geometry
