#include "poi2gltf/mesh.hpp"

#include <cmath>

#include "fuzz.hpp"
#include "poi2gltf/convert.hpp"

void poi2gltf::fuzz::try_input(std::span<const std::byte> bytes) {
  const Mesh mesh = parse_mesh(bytes);
  for (const Chunk& chunk : mesh.chunks) {
    require(chunk.index_count % 3 == 0, "indices make whole triangles");
    for (std::size_t corner = 0; corner < chunk.index_count; ++corner) {
      require(chunk.index(corner) < chunk.vertex_count, "an index is in range");
    }
    for (std::size_t vertex = 0; vertex < chunk.vertex_count; ++vertex) {
      for (const float metres : chunk.position(vertex))
        require(std::isfinite(metres), "a position is finite");
      require(std::isfinite(chunk.attributes(vertex).uv[1]), "a UV is finite");
    }
  }
  const std::vector<std::byte> glb = to_glb(mesh);
  require(load_unaligned<std::uint32_t>(&glb.at(8)) == glb.size(), "a GLB states its own length");
}
