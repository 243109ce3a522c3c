#pragma once

#include <cstddef>
#include <span>

#include "poi2gltf/atlas.hpp"

namespace poi2gltf::prefab {

// The most that every desktop WebGL 2 takes in one texture array. The game has 407.
constexpr int kMaxLayers = 2048;

// Reads `ta_opaquexml`. Throws `Error`.
Atlas parse_atlas_table(std::span<const std::byte> bytes);

}  // namespace poi2gltf::prefab
