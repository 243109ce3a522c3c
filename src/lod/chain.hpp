#pragma once

#include "geometry/visibility.hpp"

namespace poi2gltf::lod {

struct Level {
  geometry::Faces faces;   // All world-projected.
  float passing_size = 0;  // The model's diagonal in pixels, up to which the level passes for it.
};

// A level for each ratio of level 0's triangles, but for those that would save too little. Sizes never rise.
std::vector<Level> make_chain(geometry::Visible visible, std::size_t level0_triangles,
                              std::span<const double> ratios);

}  // namespace poi2gltf::lod
