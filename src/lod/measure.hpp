#pragma once

#include "geometry/raster.hpp"

namespace poi2gltf::lod {

// Compares pictures of a model and of its levels.
class Gauge {
 public:
  static constexpr float kSmallestSize = 4;
  static constexpr float kLargestSize = 540;

  explicit Gauge(std::span<const geometry::Face> model);

  // The share of covered pixels that have no match, in coverage, depth and atlas id, within one pixel in the
  // other picture, when the model's diagonal is `size` pixels.
  float wrong_share(std::span<const geometry::Face> level, float size);

  // The largest size at which the level passes for the model. `guess` is where the search starts.
  float passing_size(std::span<const geometry::Face> level, float guess);

 private:
  std::span<const geometry::Face> model_;
  geometry::Rasterizer model_rasterizer_;
};

// The wrong share that goes unnoticed at a size: 1.5% at 300 pixels, 5% at 60 and 14% at 16. It rises as a
// model shrinks, but the number of wrong pixels falls: from some hundreds to about ten.
float tolerated_share(float size);

}  // namespace poi2gltf::lod
