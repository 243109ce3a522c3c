#include <algorithm>
#include <unordered_map>

#include "mesh/bounds.hpp"
#include "poi2gltf/inspect.hpp"

namespace poi2gltf {
namespace {

std::vector<AtlasIdUse> count_atlas_ids(const Mesh& mesh) {
  std::unordered_map<int, std::size_t> triangles_of_id;
  for (const Chunk& chunk : mesh.chunks) {
    const auto id_at = [&](std::size_t corner) { return chunk.attributes(chunk.index(corner)).atlas_id; };
    // Neighbouring triangles mostly share their id, so a whole run costs one look-up.
    for (std::size_t start = 0, end = 0; start < chunk.index_count; start = end) {
      const int id = id_at(start);
      while (end < chunk.index_count && id_at(end) == id) end += 3;
      triangles_of_id[id] += (end - start) / 3;
    }
  }
  std::vector<AtlasIdUse> uses;
  uses.reserve(triangles_of_id.size());
  for (const auto& [id, triangles] : triangles_of_id) uses.push_back({id, triangles});
  std::sort(uses.begin(), uses.end(), [](const AtlasIdUse& a, const AtlasIdUse& b) {
    return a.triangles != b.triangles ? a.triangles > b.triangles : a.id < b.id;
  });
  return uses;
}

}  // namespace

MeshSummary summarize(const Mesh& mesh) {
  MeshSummary summary{.version = mesh.version,
                      .triangles = mesh.triangle_count(),
                      .atlas_ids = count_atlas_ids(mesh),
                      .signs = mesh.signs};
  for (const Chunk& chunk : mesh.chunks) {
    summary.chunks.push_back(
        {std::string(chunk.tag), chunk.vertex_count, chunk.index_count / 3, mesh::bounds_of(chunk)});
    summary.vertices += chunk.vertex_count;
    summary.bounds = mesh::joined(summary.bounds, summary.chunks.back().bounds);
  }
  return summary;
}

}  // namespace poi2gltf
