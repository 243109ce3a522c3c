#include "geometry/level0.hpp"

#include "geometry/curved.hpp"
#include "geometry/merge.hpp"

namespace poi2gltf::geometry {

Faces merged_surface(Snapped snapped) {
  constexpr float kCurvedTolerance = 6;  // In grid steps: 2.3 cm.
  const Faces curved = simplify_curved(std::move(snapped.curved), kCurvedTolerance);
  snapped.flat.insert(snapped.flat.end(), curved.begin(), curved.end());
  return merge_coplanar(snapped.flat);
}

}  // namespace poi2gltf::geometry
