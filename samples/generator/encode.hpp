#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "poi2gltf/mesh.hpp"

namespace poi2gltf::generator {

struct Vertex {
  Vec3 position{};
  VertexAttributes attributes;
};

struct ChunkData {
  std::string tag;
  std::vector<Vertex> vertices;
  std::vector<std::uint16_t> indices;
};

// A .mesh file's contents, in the game's axes.
struct MeshData {
  int version = 6;
  std::vector<ChunkData> chunks;
  std::vector<Sign> signs;
  int sign_record = 2;
};

// Leaves out what the version cannot hold. It checks nothing, so that tests can make bad files too.
std::vector<std::byte> encode(const MeshData& mesh);

}  // namespace poi2gltf::generator
