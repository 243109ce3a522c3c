#pragma once

#include "lod/canvas.hpp"

namespace poi2gltf::lod {

// Each of these draws on the canvas what adds most to it, until the canvas holds `budget` triangles.

// Faces of the model, grown in their planes.
void add_faces(std::span<const Face> model, std::size_t budget, Canvas& canvas);

// Closed solids. Faces that other solids cover are left out.
void add_solids(std::span<const Face> model, std::size_t budget, Canvas& canvas);

}  // namespace poi2gltf::lod
