#include "cook/encode.hpp"

#include <meshoptimizer.h>

#include <cstring>
#include <mutex>

#include "cook/order.hpp"
#include "gltf/document.hpp"
#include "io/mark.hpp"

namespace poi2gltf::cooking {
namespace {

using geometry::Face;
using geometry::Point;
using geometry::Vertex;
using geometry::Welded;
using gltf::Component;
using Bytes = std::vector<std::byte>;

// Stored UVs are multiples of 1/128.
constexpr int kUvBits = 7;
constexpr int kUvStep = geometry::kStepsPerUv >> kUvBits;

Bytes compress_vertices(const Bytes& vertices, std::size_t stride) {
  const std::size_t count = vertices.size() / stride;
  Bytes packed(meshopt_encodeVertexBufferBound(count, stride));
  packed.resize(meshopt_encodeVertexBuffer(reinterpret_cast<unsigned char*>(packed.data()), packed.size(),
                                           vertices.data(), count, stride));
  return packed;
}

Bytes compress_indices(const std::vector<std::uint32_t>& indices, std::size_t vertex_count) {
  Bytes packed(meshopt_encodeIndexBufferBound(indices.size(), vertex_count));
  packed.resize(meshopt_encodeIndexBuffer(reinterpret_cast<unsigned char*>(packed.data()), packed.size(),
                                          indices.data(), indices.size()));
  return packed;
}

template <class T>
void append(Bytes& bytes, const T& value) {
  bytes.resize(bytes.size() + sizeof value);
  std::memcpy(bytes.data() + bytes.size() - sizeof value, &value, sizeof value);
}

class LevelWriter {
 public:
  LevelWriter(const geometry::Box<std::int32_t>& box, bool compress) : compress_(compress) {
    // An origin on a whole metre keeps the low bytes of block corners zero.
    for (std::size_t k = 0; k < 3; ++k) {
      origin_[k] = box.min[k] & -geometry::kStepsPerMetre;
      document_.translation[k] = static_cast<double>(origin_[k]) / geometry::kStepsPerMetre;
      document_.scale[k] = 1.0 / geometry::kStepsPerMetre;
      wide_positions_ |= box.max[k] - origin_[k] > 0xFFFF;
    }
    document_.generator = io::kPackMark;
  }

  void add_primitive(const Welded& welded) {
    gltf::Primitive& primitive = document_.primitives.emplace_back();
    add_positions_and_ids(welded.vertices, primitive);
    if (welded.vertices.front().texture.world_projected == 0) add_uvs(welded.vertices, primitive);
    primitive.indices = {.offset = indices_.size(), .count = welded.indices.size()};
    indices_.insert(indices_.end(), welded.indices.begin(), welded.indices.end());
    most_vertices_ = std::max(most_vertices_, welded.vertices.size());
  }

  Bytes finish() {
    add_indices();
    return gltf::to_glb(document_, payloads_);
  }

 private:
  // Each view costs 200 bytes of JSON, and the codec treats every byte of a vertex apart: so attributes
  // interleave.
  void add_positions_and_ids(const std::vector<Vertex>& vertices, gltf::Primitive& primitive) {
    const bool has_tile = vertices.front().texture.world_projected == 0;
    Bytes bytes;
    geometry::Box<float> box;
    for (const Vertex& vertex : vertices) {
      const Point p = vertex.position - origin_;
      box.add(p.as<float>());
      if (wide_positions_) {
        append(bytes, p.as<float>());
      } else {
        append(bytes, p.as<std::uint16_t>());
        append(bytes, std::uint16_t{0});
      }
      append(bytes, std::array<std::int16_t, 2>{vertex.texture.atlas_id, 0});
      if (has_tile) append(bytes, std::array<std::uint8_t, 4>{vertex.texture.layer_offset});
    }
    const std::size_t count = vertices.size();
    const std::size_t stride = bytes.size() / count;
    if (compress_) bytes = compress_vertices(bytes, stride);
    const std::size_t view =
        add_view(std::move(bytes), stride, {gltf::Meshopt::Mode::kAttributes, count, stride});
    const std::size_t id_offset = wide_positions_ ? 12 : 8;
    const Bounds bounds{{box.min.x, box.min.y, box.min.z}, {box.max.x, box.max.y, box.max.z}};
    const Component type = wide_positions_ ? Component::kFloat : Component::kUint16;
    primitive.attributes.push_back({"POSITION", {view, 0, type, 3, count, false, bounds}});
    primitive.attributes.push_back({"_ATLAS_ID", {view, id_offset, Component::kInt16, 1, count}});
    if (has_tile)
      primitive.attributes.push_back({"_ATLAS_TILE", {view, id_offset + 4, Component::kUint8, 2, count}});
  }

  // UVs run past 1, which no normalized type can hold. The exponential filter stores floats as whole numbers.
  void add_uvs(const std::vector<Vertex>& vertices, gltf::Primitive& primitive) {
    Bytes bytes;
    for (const Vertex& vertex : vertices) {
      for (const int uv : vertex.uv) {
        const int steps = uv / kUvStep;
        if (compress_) {
          append(bytes, (static_cast<std::uint32_t>(steps) & 0xFFFFFF) | static_cast<std::uint32_t>(-kUvBits)
                                                                             << 24);
        } else {
          append(bytes, static_cast<float>(steps) / (1 << kUvBits));
        }
      }
    }
    const std::size_t view =
        compress_ ? add_compressed_uvs(std::move(bytes)) : add_view(std::move(bytes), 0, {});
    primitive.attributes.push_back({"_ATLAS_UV", {view, 0, Component::kFloat, 2, vertices.size()}});
  }

  // The codec stores each element's difference from the one before. Where quads repeat one set of UVs, that
  // is zero for elements of four vertices. A view that is tightly packed may be cut up either way.
  std::size_t add_compressed_uvs(Bytes bytes) {
    constexpr std::size_t kSingle = 2 * sizeof(float);
    constexpr std::size_t kQuad = 4 * kSingle;
    bytes.resize((bytes.size() + kQuad - 1) / kQuad * kQuad);
    Bytes singly = compress_vertices(bytes, kSingle);
    Bytes by_quad = compress_vertices(bytes, kQuad);
    const std::size_t stride = by_quad.size() < singly.size() ? kQuad : kSingle;
    return add_view(std::move(stride == kQuad ? by_quad : singly), 0,
                    {gltf::Meshopt::Mode::kAttributes, bytes.size() / stride, stride, "EXPONENTIAL"});
  }

  void add_indices() {
    // glTF reserves index 65,535.
    const bool wide = most_vertices_ > 0xFFFF;
    const std::size_t index_size = wide ? 4 : 2;
    Bytes bytes;
    if (compress_) {
      bytes = compress_indices(indices_, most_vertices_);
    } else {
      for (const std::uint32_t index : indices_) {
        wide ? append(bytes, index) : append(bytes, static_cast<std::uint16_t>(index));
      }
    }
    const std::size_t view =
        add_view(std::move(bytes), 0, {gltf::Meshopt::Mode::kTriangles, indices_.size(), index_size, ""});
    for (gltf::Primitive& primitive : document_.primitives) {
      gltf::Accessor& accessor = *primitive.indices;
      accessor = {view, accessor.offset * index_size, wide ? Component::kUint32 : Component::kUint16, 1,
                  accessor.count};
    }
  }

  std::size_t add_view(Bytes bytes, std::size_t stride, const gltf::Meshopt& decoding) {
    gltf::View& view = document_.views.emplace_back(gltf::View{.size = bytes.size(), .stride = stride});
    if (compress_) view.meshopt = decoding;
    payloads_.push_back(std::move(bytes));
    return payloads_.size() - 1;
  }

  bool compress_;
  bool wide_positions_ = false;  // For a model over 256 m across.
  Point origin_;
  gltf::Document document_;
  std::vector<Bytes> payloads_;
  std::vector<std::uint32_t> indices_;
  std::size_t most_vertices_ = 0;
};

}  // namespace

std::vector<std::byte> encode_level(std::span<const Face> faces, bool compress) {
  // The extension demands these versions, and the defaults differ between meshoptimizer's releases.
  static std::once_flag versions_set;
  std::call_once(versions_set, [] {
    meshopt_encodeVertexVersion(0);
    meshopt_encodeIndexVersion(1);
  });

  std::array<geometry::Faces, 2> parts;
  for (Face face : faces) {
    for (geometry::Uv& uv : face.uvs) {
      for (std::int16_t& value : uv) value = static_cast<std::int16_t>((value + kUvStep / 2) & -kUvStep);
    }
    parts[face.texture.world_projected == 0 ? 1 : 0].push_back(face);
  }
  LevelWriter writer(geometry::bounds_of(faces), compress);
  for (geometry::Faces& part : parts) {
    if (!part.empty()) writer.add_primitive(weld_for_codec(std::move(part)));
  }
  return writer.finish();
}

}  // namespace poi2gltf::cooking
