#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "poi2gltf/mesh.hpp"

namespace poi2gltf::gltf {

enum class Component : std::uint16_t {
  kInt8 = 5120,
  kUint8 = 5121,
  kInt16 = 5122,
  kUint16 = 5123,
  kUint32 = 5125,
  kFloat = 5126,
};

enum class Target : std::uint16_t { kUnstated = 0, kVertices = 34962, kIndices = 34963 };

// How to decode a view that is an EXT_meshopt_compression payload.
struct Meshopt {
  enum class Mode : std::uint8_t { kAttributes, kTriangles, kIndices };
  Mode mode = Mode::kAttributes;
  std::size_t count = 0;
  std::size_t stride = 0;
  std::string_view filter;  // Empty for none.
};

struct View {
  std::size_t size = 0;    // Bytes as stored, without padding.
  std::size_t stride = 0;  // 0 where one accessor reads it, tightly packed, and for indices.
  Target target = Target::kUnstated;
  std::optional<Meshopt> meshopt;
};

struct Accessor {
  std::size_t view = 0;
  std::size_t offset = 0;
  Component component = Component::kFloat;
  int width = 1;  // Components in an element: 1 to 4.
  std::size_t count = 0;
  bool normalized = false;
  std::optional<Bounds> bounds;  // Of the stored values. POSITION must have them.
};

struct Attribute {
  std::string_view name;
  Accessor accessor;
};

struct Primitive {
  std::vector<Attribute> attributes;
  std::optional<Accessor> indices;
  std::optional<std::string_view> tag;
};

// One mesh with one matte material, on one node, and a node for each sign. The writer declares
// KHR_mesh_quantization and EXT_meshopt_compression where the positions and the views need them.
struct Document {
  std::string_view generator;  // The mark: see io/mark.hpp.
  bool sealed = false;         // See io/seal.hpp.
  std::vector<View> views;
  std::vector<Primitive> primitives;
  std::array<double, 3> translation{0, 0, 0};
  std::array<double, 3> scale{1, 1, 1};
  double grey = 1;              // The material's linear base colour. White takes the fewest bytes.
  std::span<const Sign> signs;  // In the game's axes.
};

// Every view starts at a multiple of 4 bytes.
constexpr std::size_t padded(std::size_t size) { return (size + 3) & ~std::size_t{3}; }

// The size of all views, each padded.
std::size_t payload_size(const Document& document);

// Where a .gltf's payload is kept.
struct ExternalBuffer {
  std::string_view file_name;
  std::size_t header_size = 0;  // Bytes before the first view: a multiple of 4.
};

// Starts with `asset.generator`, and holds no default and no white space.
std::string to_json(const Document& document, const std::optional<ExternalBuffer>& external = std::nullopt);

// All of a GLB that comes before its payload, for a caller that streams the payload.
std::vector<std::byte> glb_head(const Document& document);

// A whole GLB. `payloads` holds the bytes of each view.
std::vector<std::byte> to_glb(const Document& document, std::span<const std::vector<std::byte>> payloads);

}  // namespace poi2gltf::gltf
