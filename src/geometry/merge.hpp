#pragma once

#include "geometry/face.hpp"

namespace poi2gltf::geometry {

// Joins the faces of each plane and texture into fewer, and drops repeats. The covered area stays exactly as
// it was: only corners on a straight edge disappear, so no gap opens. Every face must have an area.
Faces merge_coplanar(std::span<const Face> faces);

}  // namespace poi2gltf::geometry
