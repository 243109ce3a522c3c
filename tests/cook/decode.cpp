#include "cook/decode.hpp"

#include <meshoptimizer.h>

#include <nlohmann/json.hpp>

namespace poi2gltf::test {
namespace {

using nlohmann::json;

class Glb {
 public:
  explicit Glb(std::span<const std::byte> bytes) {
    const auto* text = reinterpret_cast<const unsigned char*>(bytes.data()) + 20;
    const unsigned char* text_end = text + load_unaligned<std::uint32_t>(&bytes[12]);
    root = json::parse(text, text_end);
    for (const json& view : root["bufferViews"]) views_.push_back(unpack(view, text_end + 8));
  }

  // Each component of each element.
  [[nodiscard]] std::vector<float> values(std::size_t index, std::size_t width) const {
    const json& accessor = root["accessors"][index];
    const std::size_t view = accessor["bufferView"];
    const int type = accessor["componentType"];
    const std::size_t size = type == 5121 ? 1 : (type < 5125 ? 2 : 4);
    const std::size_t stride = root["bufferViews"][view].value("byteStride", size * width);
    const std::size_t offset = accessor.value("byteOffset", 0U);
    std::vector<float> all(accessor["count"].get<std::size_t>() * width);
    for (std::size_t i = 0; i < all.size(); ++i) {
      all[i] = number(&views_[view].at(offset + i / width * stride + i % width * size), type);
    }
    return all;
  }

  json root;

 private:
  static float number(const std::byte* at, int type) {
    if (type == 5121) return load_unaligned<std::uint8_t>(at);
    if (type == 5122) return load_unaligned<std::int16_t>(at);
    if (type == 5123) return load_unaligned<std::uint16_t>(at);
    return type == 5125 ? static_cast<float>(load_unaligned<std::uint32_t>(at)) : load_unaligned<float>(at);
  }

  static std::vector<std::byte> unpack(const json& view, const unsigned char* binary) {
    std::vector<std::byte> bytes(view["byteLength"].get<std::size_t>());
    if (!view.contains("extensions")) {
      std::memcpy(bytes.data(), binary + view.value("byteOffset", 0U), bytes.size());
      return bytes;
    }
    const json& packed = view["extensions"]["EXT_meshopt_compression"];
    const unsigned char* start = binary + packed.value("byteOffset", 0U);
    const std::size_t count = packed["count"];
    const std::size_t stride = packed["byteStride"];
    const std::size_t size = packed["byteLength"];
    const int failure = packed["mode"] == "TRIANGLES"
                            ? meshopt_decodeIndexBuffer(bytes.data(), count, stride, start, size)
                            : meshopt_decodeVertexBuffer(bytes.data(), count, stride, start, size);
    if (failure != 0) throw std::runtime_error("a view does not decode");
    if (packed.contains("filter")) meshopt_decodeFilterExp(bytes.data(), count, stride);
    return bytes;
  }

  std::vector<std::vector<std::byte>> views_;
};

}  // namespace

std::vector<Triangle> decode(const CookedLevel& level) {
  const Glb glb(level.glb);
  const json& node = glb.root["nodes"][0];
  const std::array<float, 3> scale = node["scale"];
  const auto shift = node.value("translation", std::array<float, 3>{});
  std::vector<Triangle> triangles;
  for (const json& primitive : glb.root["meshes"][0]["primitives"]) {
    const json& attributes = primitive["attributes"];
    const auto read = [&](const char* name, std::size_t width) {
      return attributes.contains(name) ? glb.values(attributes[name], width) : std::vector<float>{};
    };
    const auto positions = read("POSITION", 3);
    const auto ids = read("_ATLAS_ID", 1);
    const auto uvs = read("_ATLAS_UV", 2);
    const auto tiles = read("_ATLAS_TILE", 2);
    const auto corner = [&](float index) {
      const auto i = static_cast<std::size_t>(index);
      Corner found{.atlas_id = ids.at(i)};
      for (std::size_t k = 0; k < 3; ++k) found.position[k] = positions[3 * i + k] * scale[k] + shift[k];
      found.position.z = -found.position.z;
      if (uvs.empty()) return found;
      found.uv = {uvs[2 * i], uvs[2 * i + 1]};
      found.tile = {tiles[2 * i], tiles[2 * i + 1]};
      return found;
    };
    const auto indices = glb.values(primitive["indices"], 1);
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      triangles.push_back({corner(indices[i]), corner(indices[i + 2]), corner(indices[i + 1])});
    }
  }
  return triangles;
}

}  // namespace poi2gltf::test
