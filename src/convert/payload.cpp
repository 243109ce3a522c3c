#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

#include "convert/exact_model.hpp"
#include "gltf/axes.hpp"
#include "png/srgb.hpp"

namespace poi2gltf::conversion {
namespace {

// Gathers values into pieces for a sink.
class PieceWriter {
 public:
  explicit PieceWriter(const Sink& sink) : sink_(sink) {}

  // Appends the arrays `value_at(0)` to `value_at(count - 1)`. The inner loop is plain, so that it is
  // vectorised.
  template <class ValueAt>
  void append(std::size_t count, ValueAt value_at) {
    constexpr std::size_t kSize = sizeof(value_at(0));
    for (std::size_t first = 0; first < count;) {
      if (kPieceSize - used_ < kSize) flush();
      const std::size_t end = std::min(count, first + (kPieceSize - used_) / kSize);
      fill(piece_->data() + used_, first, end, value_at);
      used_ += (end - first) * kSize;
      first = end;
    }
  }

  void flush() {
    sink_(std::span(*piece_).first(used_));
    used_ = 0;
  }

 private:
  static constexpr std::size_t kPieceSize = std::size_t{256} << 10U;
  using Piece = std::array<std::byte, kPieceSize>;

  template <class ValueAt>
  static void fill(std::byte* __restrict out, std::size_t first, std::size_t end, ValueAt value_at) {
    for (std::size_t i = first; i < end; ++i) {
      // Component by component, because a copy of the whole array would go through memory.
      for (const auto component : value_at(i)) {
        std::memcpy(out, &component, sizeof component);
        out += sizeof component;
      }
    }
  }

  const Sink& sink_;
  std::unique_ptr<Piece> piece_ = std::make_unique_for_overwrite<Piece>();
  std::size_t used_ = 0;
};

// Makes the version a constant of the loop, so that the accessors of `Chunk` lose their branches.
template <int kVersion = 6, class ValueAt>
void append_vertices(PieceWriter& out, const Chunk& chunk, ValueAt value_at) {
  if constexpr (kVersion > 2) {
    if (chunk.version < kVersion) return append_vertices<kVersion - 1>(out, chunk, value_at);
  }
  out.append(chunk.vertex_count, [positions = chunk.position_bytes, attributes = chunk.attribute_bytes,
                                  value_at](std::size_t vertex) {
    return value_at(Chunk{.version = kVersion, .position_bytes = positions, .attribute_bytes = attributes},
                    vertex);
  });
}

template <class ValueAt>
void append_column(PieceWriter& out, const ExactModel& model, ValueAt value_at) {
  for (const Part& part : model.parts) {
    for (const Chunk* chunk : part.chunks) append_vertices(out, *chunk, value_at);
  }
}

// glTF's vertex colours are linear, where 8 bits would be too coarse for the dark ones.
class LinearColours {
 public:
  using Rgba = std::array<std::uint16_t, 4>;

  explicit LinearColours(const Atlas& atlas) : atlas_(atlas) {}

  Rgba of(int id) {
    if (id != last_id_) look_up(id);
    return last_;
  }

 private:
  void look_up(int id) {
    const auto [found, is_new] = known_.try_emplace(id, Rgba{0, 0, 0, UINT16_MAX});
    for (std::size_t k = 0; is_new && k < 3; ++k) {
      const double linear = png::light_of_srgb(std::clamp(atlas_.color(id)[k], 0.0F, 1.0F));
      found->second[k] = static_cast<std::uint16_t>(std::lround(linear * UINT16_MAX));
    }
    last_id_ = id;
    last_ = found->second;
  }

  const Atlas& atlas_;
  std::map<int, Rgba> known_;
  int last_id_ = INT32_MIN;
  Rgba last_{};
};

template <class Index>
void append_triangles(PieceWriter& out, const Part& part) {
  std::size_t base = 0;
  for (const Chunk* chunk : part.chunks) {
    out.append(chunk->index_count / 3, [chunk = *chunk, base](std::size_t triangle) {
      const auto corner = [&](std::size_t k) {
        return static_cast<Index>(base + chunk.index(3 * triangle + k));
      };
      return std::array{corner(0), corner(2), corner(1)};
    });
    base += chunk->vertex_count;
  }
  const std::size_t size = part.index_count * sizeof(Index);
  out.append(gltf::padded(size) - size, [](std::size_t) { return std::array{std::byte{0}}; });
}

}  // namespace

void write_payload(const ExactModel& model, std::span<const std::byte> head, const Sink& sink) {
  PieceWriter out(sink);
  out.append(head.size(), [head](std::size_t i) { return std::array{head[i]}; });
  append_column(out, model,
                [](const Chunk& chunk, std::size_t i) { return gltf::to_gltf_axes(chunk.position(i)); });
  append_column(out, model, [](const Chunk& chunk, std::size_t i) {
    return std::array{static_cast<float>(chunk.attributes(i).atlas_id)};
  });
  append_column(out, model, [](const Chunk& chunk, std::size_t i) { return chunk.attributes(i).uv; });
  append_column(out, model, [](const Chunk& chunk, std::size_t i) {
    const VertexAttributes attributes = chunk.attributes(i);
    return std::array{attributes.layer_offset | std::uint32_t{attributes.world_projected} << 8U};
  });
  if (model.atlas != nullptr) {
    LinearColours colours(*model.atlas);
    append_column(out, model, [&colours](const Chunk& chunk, std::size_t i) {
      return colours.of(chunk.attributes(i).atlas_id);
    });
  }
  for (const Part& part : model.parts) {
    if (part.index_size() == 4) {
      append_triangles<std::uint32_t>(out, part);
    } else {
      append_triangles<std::uint16_t>(out, part);
    }
  }
  out.flush();
}

}  // namespace poi2gltf::conversion
