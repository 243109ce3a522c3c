#include "geometry/curved.hpp"

#include <meshoptimizer.h>

#include "geometry/weld.hpp"

namespace poi2gltf::geometry {

Faces simplify_curved(std::span<const Face> faces, float tolerance) {
  if (faces.empty()) return {};
  const Welded welded = weld(faces);
  std::vector<Float3> positions;
  positions.reserve(welded.vertices.size());
  for (const Vertex& vertex : welded.vertices) positions.push_back(vertex.position.as<float>());

  const float scale =
      std::max(1.0F, meshopt_simplifyScale(&positions[0].x, positions.size(), sizeof(Float3)));
  std::vector<std::uint32_t> indices(welded.indices.size());
  indices.resize(meshopt_simplify(indices.data(), welded.indices.data(), welded.indices.size(),
                                  &positions[0].x, positions.size(), sizeof(Float3), 0, tolerance / scale,
                                  meshopt_SimplifyLockBorder, nullptr));
  Faces result;
  result.reserve(indices.size() / 3);
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const Vertex& a = welded.vertices[indices[first]];
    const Vertex& b = welded.vertices[indices[first + 1]];
    const Vertex& c = welded.vertices[indices[first + 2]];
    const Face face{{a.position, b.position, c.position, c.position}, {a.uv, b.uv, c.uv, c.uv}, a.texture};
    if (face.has_area()) result.push_back(face);
  }
  return result;
}

}  // namespace poi2gltf::geometry
