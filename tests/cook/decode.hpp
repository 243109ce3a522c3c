#pragma once

#include "geometry/vector.hpp"
#include "poi2gltf/cook.hpp"

namespace poi2gltf::test {

// In metres, and in the game's axes, as the generator takes them.
struct Corner {
  geometry::Float3 position;
  float atlas_id = 0;
  std::array<float, 2> uv{};
  std::array<float, 2> tile{0, 1};

  bool operator==(const Corner&) const = default;
};
using Triangle = std::array<Corner, 3>;

// Reads a level as a loader would.
std::vector<Triangle> decode(const CookedLevel& level);

}  // namespace poi2gltf::test
