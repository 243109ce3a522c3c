#include "mesh/bounds.hpp"

#include <algorithm>

namespace poi2gltf::mesh {
namespace {

// Compares eight vertices at a time, lane by lane, which compilers turn into vector instructions.
template <class Coordinate>
Bounds stored_bounds(std::span<const std::byte> bytes) {
  constexpr std::size_t kLanes = 24;
  const std::size_t count = bytes.size() / sizeof(Coordinate);
  const auto at = [&](std::size_t i) { return load_unaligned<Coordinate>(&bytes[i * sizeof(Coordinate)]); };
  std::array<Coordinate, kLanes> low{};
  for (std::size_t lane = 0; lane < kLanes; ++lane) low[lane] = at(lane % 3);
  std::array<Coordinate, kLanes> high = low;
  const auto include = [&](std::size_t lane, Coordinate value) {
    low[lane] = low[lane] < value ? low[lane] : value;
    high[lane] = high[lane] > value ? high[lane] : value;
  };

  std::size_t i = 0;
  for (; i + kLanes <= count; i += kLanes) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) include(lane, at(i + lane));
  }
  for (; i < count; ++i) include(i % 3, at(i));

  Bounds bounds;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (std::size_t lane = axis; lane < kLanes; lane += 3) {
      include(axis, low[lane]);
      include(axis, high[lane]);
    }
    bounds.min[axis] = low[axis];
    bounds.max[axis] = high[axis];
  }
  return bounds;
}

}  // namespace

std::optional<Bounds> bounds_of(const Chunk& chunk) {
  if (chunk.vertex_count == 0) return std::nullopt;
  if (chunk.version >= 6) return stored_bounds<float>(chunk.position_bytes);
  Bounds centimetres = stored_bounds<std::int16_t>(chunk.position_bytes);
  for (std::size_t axis = 0; axis < 3; ++axis) {
    centimetres.min[axis] /= 100;
    centimetres.max[axis] /= 100;
  }
  return centimetres;
}

std::optional<Bounds> joined(const std::optional<Bounds>& a, const std::optional<Bounds>& b) {
  if (!a || !b) return a ? a : b;
  Bounds both;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    both.min[axis] = std::min(a->min[axis], b->min[axis]);
    both.max[axis] = std::max(a->max[axis], b->max[axis]);
  }
  return both;
}

}  // namespace poi2gltf::mesh
