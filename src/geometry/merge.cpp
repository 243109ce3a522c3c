#include "geometry/merge.hpp"

#include <bit>

#include "geometry/grouping.hpp"
#include "geometry/join.hpp"
#include "geometry/plane.hpp"

namespace poi2gltf::geometry {
namespace {

// Finds the face that last claimed a directed edge. A hit is a hint: the caller checks the geometry.
class EdgeTable {
 public:
  static constexpr std::uint32_t kNone = ~0U;

  void reset(std::size_t faces) { slots_.assign(std::bit_ceil(6 * faces), {}); }

  [[nodiscard]] std::uint32_t find(Point from, Point to) { return slot(hash(from, to)).face; }
  void claim(Point from, Point to, std::uint32_t face) {
    const std::uint32_t key = hash(from, to);
    slot(key) = {key, face};
  }

 private:
  struct Slot {
    std::uint32_t key = 0;
    std::uint32_t face = kNone;
  };

  static std::uint32_t hash(Point from, Point to) {
    const auto mix = [](Point p) {
      return dot(p.as<std::uint64_t>(), {0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xD6E8FEB86659FD93});
    };
    return static_cast<std::uint32_t>(((std::rotl(mix(from), 29) ^ mix(to)) * 0xFF51AFD7ED558CCD) >> 32);
  }

  Slot& slot(std::uint32_t key) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = key & mask;
    while (slots_[at].face != kNone && slots_[at].key != key) at = (at + 1) & mask;
    return slots_[at];
  }

  std::vector<Slot> slots_;
};

// One sweep, which joins faces across the edges that `wanted` accepts.
template <class EdgeFilter>
void join_sweep(Faces& faces, EdgeTable& table, EdgeFilter wanted) {
  if (faces.size() < 2) return;
  table.reset(faces.size());
  const auto is_gone = [](const Face& face) { return face.corners[0] == face.corners[1]; };
  const auto any_edge = [&](const Face& face, auto visit) {
    const std::size_t count = face.corner_count();
    for (std::size_t k = 0; k < count; ++k) {
      const Point from = face.corners[k];
      const Point to = face.corners[k + 1 == count ? 0 : k + 1];
      if (wanted(to - from) && visit(k, from, to)) return true;
    }
    return false;
  };
  for (std::uint32_t index = 0; index < faces.size(); ++index) {
    Face& face = faces[index];
    const auto absorb = [&](std::size_t edge, Point from, Point to) {
      const std::uint32_t other = table.find(to, from);
      if (other == EdgeTable::kNone || is_gone(faces[other]) || !join_across(face, edge, faces[other]))
        return false;
      faces[other] = {};
      return true;
    };
    while (any_edge(face, absorb)) {
    }
    any_edge(face, [&](std::size_t /*edge*/, Point from, Point to) {
      const std::uint32_t twin = table.find(from, to);
      if (twin != EdgeTable::kNone && twin != index && faces[twin] == face) faces[twin] = {};
      table.claim(from, to, index);
      return false;
    });
  }
  std::erase_if(faces, is_gone);
}

// Makes strips that run level in `axis`, then stacks the strips that match.
void join_in_strips(Faces& faces, EdgeTable& table, std::size_t axis) {
  join_sweep(faces, table, [axis](Point edge) { return edge[axis] != 0; });
  join_sweep(faces, table, [](Point) { return true; });
}

}  // namespace

Faces merge_coplanar(std::span<const Face> faces) {
  struct Key {
    PlaneKey plane;
    std::uint64_t texture;
  };
  std::vector<Key> keys;
  keys.reserve(faces.size());
  for (const Face& face : faces)
    keys.push_back({plane_key(face), std::bit_cast<std::uint32_t>(face.texture)});
  const Groups groups(number_distinct(keys));

  Faces merged;
  Faces rows;
  Faces columns;
  EdgeTable table;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    rows.clear();
    for (const std::uint32_t index : groups[group]) rows.push_back(faces[index]);
    const PlaneAxes axes(rows.front());
    if (triangle_count(rows) < 2 * rows.size()) {
      join_sweep(rows, table, [&](Point edge) { return edge[axes.u] != 0 && edge[axes.v] != 0; });
    }
    columns = rows;
    join_in_strips(rows, table, axes.v);
    if (rows.size() > 1 && rows.size() < columns.size()) join_in_strips(columns, table, axes.u);
    const Faces& fewer = triangle_count(columns) < triangle_count(rows) ? columns : rows;
    merged.insert(merged.end(), fewer.begin(), fewer.end());
  }
  return merged;
}

}  // namespace poi2gltf::geometry
