#include "cook/order.hpp"

#include <meshoptimizer.h>

#include <bit>

namespace poi2gltf::cooking {

geometry::Welded weld_for_codec(geometry::Faces faces) {
  // Equal ids and UVs in a row cost the codec nothing.
  const auto key = [](const geometry::Face& face) {
    return std::pair(face.texture.atlas_id, std::bit_cast<std::array<std::uint64_t, 2>>(face.uvs));
  };
  std::ranges::stable_sort(faces, {}, key);
  geometry::Welded welded = geometry::weld(faces);
  auto& [vertices, indices] = welded;
  meshopt_optimizeVertexCacheStrip(indices.data(), indices.data(), indices.size(), vertices.size());
  meshopt_optimizeVertexFetch(vertices.data(), indices.data(), indices.size(), vertices.data(),
                              vertices.size(), sizeof(geometry::Vertex));
  return welded;
}

}  // namespace poi2gltf::cooking
