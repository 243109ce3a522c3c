#pragma once

#include <array>
#include <span>

#include "png/png.hpp"
#include "poi2gltf/atlas.hpp"

namespace poi2gltf::prefab {

// One layer covers a metre, and these models are seen from afar.
constexpr int kPackedLayerSize = 64;

// What is kept of one of the game's layers.
struct Layer {
  int source_size = 0;
  png::Image image;              // At most `kPackedLayerSize` a side.
  std::array<double, 3> mean{};  // In linear light.
};

// Averages in linear light, as the eye does from afar. Throws `Error` where `source` is not square.
Layer shrink_layer(const png::Image& source);

Color mean_color(std::span<const Layer> layers);

// All layers in one picture, upright, row by row from the top left.
struct Sheet {
  png::Image image;
  int layer_size = 0;
  int columns = 0;
};

// A layer without pixels, which no texture uses, stays black.
Sheet lay_out_sheet(std::span<const Layer> layers);

}  // namespace poi2gltf::prefab
