#include "cook/order.hpp"

#include <meshoptimizer.h>

namespace poi2gltf::cooking {

geometry::Welded weld_for_codec(geometry::Faces faces) {
  std::ranges::stable_sort(faces, {}, [](const geometry::Face& face) { return face.texture.atlas_id; });
  geometry::Welded welded = geometry::weld(faces);
  auto& [vertices, indices] = welded;
  meshopt_optimizeVertexCacheStrip(indices.data(), indices.data(), indices.size(), vertices.size());
  meshopt_optimizeVertexFetch(vertices.data(), indices.data(), indices.size(), vertices.data(),
                              vertices.size(), sizeof(geometry::Vertex));
  return welded;
}

}  // namespace poi2gltf::cooking
