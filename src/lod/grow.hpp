#pragma once

#include "lod/canvas.hpp"

namespace poi2gltf::lod {

// Pushes a face's edges outward in its plane for as long as the picture gains: across a window, behind a
// pillar, along a row of pickets. Returns the gain.
float grow(Face& face, const Canvas& canvas);

}  // namespace poi2gltf::lod
