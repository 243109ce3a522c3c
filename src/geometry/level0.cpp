#include "geometry/level0.hpp"

#include "geometry/curved.hpp"
#include "geometry/merge.hpp"

namespace poi2gltf::geometry {

Faces merged_surface(Snapped snapped) {
  const Faces curved = simplify_curved(snapped.curved, 2.0F);
  snapped.curved = {};
  snapped.flat.insert(snapped.flat.end(), curved.begin(), curved.end());
  return merge_coplanar(snapped.flat);
}

}  // namespace poi2gltf::geometry
