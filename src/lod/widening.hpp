#pragma once

#include "lod/fields.hpp"

namespace poi2gltf::lod {

// The bars of a scaffold or a railing hang together, so they are no field of pieces. Where a level has lost
// most of those of one texture, this widens its own until they have the area of them all. A bar is narrower
// than `width`.
void widen_bars(std::span<const geometry::Face> model, FacePixels pixels, float width,
                geometry::Faces& level);

}  // namespace poi2gltf::lod
