#pragma once

#include "lod/canvas.hpp"

namespace poi2gltf::lod {

// Draws closed solids that fill the model's bulk, so that no view goes through a level of few faces. They
// take as much of `budget` triangles as they are worth.
void add_core(std::size_t budget, Canvas& canvas);

}  // namespace poi2gltf::lod
