#pragma once

#include "geometry/raster.hpp"
#include "lod/draft.hpp"

namespace poi2gltf::lod {

// Sizes are the model's diagonal, in pixels. A smaller picture has too few pixels to tell levels apart.
inline constexpr float kSmallestSize = 12;
inline constexpr float kLargestSize = 540;

// The wrong share that goes unnoticed at a size: 1.3% at 300 pixels, 4.6% at 60 and 13% at 16. It rises as a
// model shrinks, but the number of wrong pixels falls: from some hundreds to about ten.
float tolerated_share(float size);

// Compares pictures of a model and of its levels.
class Gauge {
 public:
  explicit Gauge(std::span<const geometry::Face> model);

  // The share of covered pixels that have no match, in coverage, depth and atlas id, within one pixel in the
  // other picture.
  float wrong_share(std::span<const geometry::Face> level, float size);

  // The largest size at which the level's wrong share is tolerated.
  float passing_size(const Draft& level);

 private:
  geometry::Box<std::int32_t> box_;
  float largest_size_;
  geometry::Rasterizer model_;
};

}  // namespace poi2gltf::lod
