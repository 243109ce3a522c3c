#pragma once

#include "lod/canvas.hpp"

namespace poi2gltf::lod {

struct Search {
  // How many times its gain a face is hoped to reach by growing. More finds better faces, and takes longer.
  float optimism = 1;
  // How many times its gain a face is worth where the level has none of its texture yet.
  float novelty = 1;
  int patience = 2;  // As `grow` takes it.
};

// Grows faces of the model in their planes and draws those that add most for their triangles, until the
// canvas holds `budget` triangles.
void add_faces(std::span<const Face> model, std::size_t budget, Search search, Canvas& canvas);

}  // namespace poi2gltf::lod
