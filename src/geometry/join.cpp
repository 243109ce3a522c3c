#include "geometry/join.hpp"

#include <optional>

namespace poi2gltf::geometry {
namespace {

constexpr float kUvTolerance = kStepsPerUv / 128.0F;
constexpr int kLargestUv = 30 * kStepsPerUv;

struct Corner {
  Point position;
  std::array<int, 2> uv{};
};

// The union's outline, before straight corners are taken out.
struct Outline {
  std::array<Corner, 6> corners;
  std::size_t size = 0;

  void add(const Face& face, std::size_t corner, std::array<int, 2> uv_shift) {
    corners[size++] = {face.corners[corner],
                       {face.uvs[corner][0] + uv_shift[0], face.uvs[corner][1] + uv_shift[1]}};
  }
};

// Whether the linear map that the face's first three corners define gives `corner` its UV.
bool maps_to(const Face& face, const Corner& corner) {
  const Float3 b = (face.corners[1] - face.corners[0]).as<float>();
  const Float3 c = (face.corners[2] - face.corners[0]).as<float>();
  const Float3 p = (corner.position - face.corners[0]).as<float>();
  const Float3 normal = cross(b, c);
  const float along_b = dot(cross(p, c), normal) / dot(normal, normal);
  const float along_c = dot(cross(b, p), normal) / dot(normal, normal);
  const auto fits = [&](std::size_t k) {
    const auto from_first = [&](int value) { return static_cast<float>(value - face.uvs[0][k]); };
    const float mapped = along_b * from_first(face.uvs[1][k]) + along_c * from_first(face.uvs[2][k]);
    return std::abs(mapped - from_first(corner.uv[k])) <= kUvTolerance &&
           std::abs(corner.uv[k]) <= kLargestUv;
  };
  return fits(0) && fits(1);
}

int whole_repeats(int uv) {
  return static_cast<int>(std::lround(static_cast<float>(uv) / kStepsPerUv)) * kStepsPerUv;
}

std::optional<Face> convex_face(const Outline& outline, const Face& like) {
  const Vector<std::int64_t> normal = like.normal();
  const std::size_t axis = longest_axis(normal);
  Face face{.texture = like.texture};
  std::size_t count = 0;
  for (std::size_t k = 0; k < outline.size; ++k) {
    const Corner& corner = outline.corners[k];
    const Point in = corner.position - outline.corners[k == 0 ? outline.size - 1 : k - 1].position;
    const Point out = outline.corners[k + 1 == outline.size ? 0 : k + 1].position - corner.position;
    const std::int64_t turn = cross(in.as<std::int64_t>(), out.as<std::int64_t>())[axis];
    if (turn == 0) continue;
    if ((turn > 0) != (normal[axis] > 0) || count == 4) return std::nullopt;
    face.corners[count] = corner.position;
    face.uvs[count++] = {static_cast<std::int16_t>(corner.uv[0]), static_cast<std::int16_t>(corner.uv[1])};
  }
  if (count == 3) {
    face.corners[3] = face.corners[2];
    face.uvs[3] = face.uvs[2];
  }
  return face;
}

}  // namespace

bool join_across(Face& face, std::size_t edge, const Face& other) {
  const std::size_t count = face.corner_count();
  const std::size_t other_count = other.corner_count();
  const auto wrap = [](std::size_t k, std::size_t size) { return k < size ? k : k - size; };
  std::size_t start = 0;
  while (start < other_count && other.corners[start] != face.corners[edge]) ++start;
  if (start == other_count) return false;
  const std::size_t end = wrap(start + other_count - 1, other_count);
  if (other.corners[end] != face.corners[wrap(edge + 1, count)]) return false;

  const bool has_uvs = face.texture.world_projected == 0;
  std::array<int, 2> shift{};
  if (has_uvs) {
    for (std::size_t k = 0; k < 2; ++k) shift[k] = whole_repeats(face.uvs[edge][k] - other.uvs[start][k]);
  }
  Outline outline;
  for (std::size_t k = 1; k <= count; ++k) outline.add(face, wrap(edge + k, count), {});
  for (std::size_t k = 1; k + 1 < other_count; ++k) outline.add(other, wrap(start + k, other_count), shift);
  const std::optional<Face> joined = convex_face(outline, face);
  if (!joined) return false;

  if (has_uvs) {
    Outline shared;
    shared.add(other, start, shift);
    shared.add(other, end, shift);
    for (const Outline* part : {&outline, &shared}) {
      for (std::size_t k = 0; k < part->size; ++k) {
        if (!maps_to(*joined, part->corners[k])) return false;
      }
    }
  }
  face = *joined;
  return true;
}

}  // namespace poi2gltf::geometry
