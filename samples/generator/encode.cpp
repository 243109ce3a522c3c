#include "generator/encode.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace poi2gltf::generator {
namespace {

class Encoder {
 public:
  template <class T>
  void put(const T& value) {
    bytes_.resize(bytes_.size() + sizeof value);
    std::memcpy(&bytes_[bytes_.size() - sizeof value], &value, sizeof value);
  }
  void put8(std::size_t value) { put(static_cast<std::uint8_t>(value)); }
  void put16(std::int64_t value) { put(static_cast<std::uint16_t>(value)); }
  void put32(std::size_t value) { put(static_cast<std::uint32_t>(value)); }

  void put_string(std::string_view text) {
    std::size_t length = text.size();
    for (; length >= 0x80; length >>= 7U) put8(length | 0x80U);
    put8(length);
    for (const char c : text) put(c);
  }

  std::vector<std::byte> take() { return std::move(bytes_); }

 private:
  std::vector<std::byte> bytes_;
};

void put_chunk(Encoder& out, const ChunkData& chunk, int version) {
  if (version >= 2) out.put_string(chunk.tag);
  out.put32(chunk.vertices.size());
  for (const Vertex& vertex : chunk.vertices) {
    if (version >= 6) {
      out.put(vertex.position);
    } else {
      for (const float metres : vertex.position) out.put16(std::lround(metres * 100));
    }
  }
  out.put32(chunk.vertices.size());
  for (const auto& [position, attributes] : chunk.vertices) {
    if (version >= 3) out.put(attributes.atlas_id);
    if (version >= 5) out.put(attributes.layer_offset);
    if (version >= 4) out.put(attributes.world_projected);
    for (const float coordinate : attributes.uv) out.put16(std::lround(coordinate * 10000));
  }
  out.put32(chunk.indices.size());
  for (const std::uint16_t index : chunk.indices) out.put(index);
}

void put_sign(Encoder& out, const Sign& sign, int record) {
  out.put16(record);
  out.put(sign.centre);
  out.put(sign.rotation);
  out.put(std::array{sign.width, sign.height, sign.aspect});
  if (record >= 2) out.put(sign.is_decal);
  out.put_string(sign.library);
  std::string digits = sign.guid;
  std::erase(digits, '-');
  digits.resize(32, '0');
  for (const std::size_t i : {3, 2, 1, 0, 5, 4, 7, 6, 8, 9, 10, 11, 12, 13, 14, 15}) {
    out.put8(std::stoul(digits.substr(2 * i, 2), nullptr, 16));
  }
  out.put(sign.blend);
  out.put(sign.quarter_turns);
  out.put(sign.shown_on_imposter);
}

}  // namespace

std::vector<std::byte> encode(const MeshData& mesh) {
  Encoder out;
  out.put(std::array{'h', 's', 'e', 'm'});
  out.put(static_cast<std::uint8_t>(mesh.version));
  out.put16(std::ssize(mesh.chunks));
  for (const ChunkData& chunk : mesh.chunks) put_chunk(out, chunk, mesh.version);
  if (mesh.version >= 7) {
    out.put16(std::ssize(mesh.signs));
    for (const Sign& sign : mesh.signs) put_sign(out, sign, mesh.sign_record);
  }
  return out.take();
}

}  // namespace poi2gltf::generator
