#pragma once

#include "lod/canvas.hpp"

namespace poi2gltf::lod {

// Pushes a face's edges outward in its plane for as long as the picture gains: across a window, behind a
// pillar, along a row of pickets. An edge stops after `patience` strides in a row without a gain. Returns the
// gain.
float grow(Face& face, int patience, const Canvas& canvas);

}  // namespace poi2gltf::lod
