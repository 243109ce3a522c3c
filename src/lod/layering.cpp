#include "lod/layering.hpp"

#include "geometry/grouping.hpp"

namespace poi2gltf::lod {
namespace {

using geometry::Face;
using geometry::Float3;

// A face is compared with this many of the first that face its way, which bounds the work.
constexpr std::size_t kMostUnderlays = 256;
constexpr int kMostLayers = 4;

// Growing rounds a slanted face's corners, so planes are told apart only roughly.
std::array<std::int32_t, 3> rough_direction(const Face& face) {
  const auto [x, y, z] = geometry::nearest_point(face.unit_normal() * 8);
  return {x, y, z};
}

bool has_separating_edge(const Face& face, const Face& other, Float3 normal) {
  constexpr float kTouching = 1;
  const std::size_t count = face.corner_count();
  for (std::size_t k = 0; k < count; ++k) {
    const geometry::Point from = face.corners[k];
    const Float3 inward = normalized(cross(normal, (face.corners[(k + 1) % count] - from).as<float>()));
    const auto is_outside = [&](geometry::Point corner) {
      return dot((corner - from).as<float>(), inward) < kTouching;
    };
    if (std::ranges::all_of(other.corners, is_outside)) return true;
  }
  return false;
}

struct Sheet {
  Face* face;
  Float3 normal;
  geometry::Box<std::int32_t> box;
  int layer = 0;
};

bool lies_on(const Sheet& upper, const Sheet& lower) {
  constexpr float kSamePlane = 1.5F;
  for (std::size_t k = 0; k < 3; ++k) {
    if (upper.box.min[k] > lower.box.max[k] + 1 || lower.box.min[k] > upper.box.max[k] + 1) return false;
  }
  const Float3 apart = (upper.face->corners[0] - lower.face->corners[0]).as<float>();
  return upper.face->texture != lower.face->texture && std::abs(dot(apart, lower.normal)) < kSamePlane &&
         !has_separating_edge(*upper.face, *lower.face, upper.normal) &&
         !has_separating_edge(*lower.face, *upper.face, lower.normal);
}

// The face also widens, to hide the slit that would open between it and its neighbours.
void lift_face(Face& face, float height) {
  const Face flat = face;
  const std::size_t count = flat.corner_count();
  for (std::size_t k = 0; k < count; ++k) {
    const auto away_from = [&](std::size_t other) {
      return normalized((flat.corners[k] - flat.corners[other % count]).as<float>());
    };
    const Float3 outward = away_from(k + 1) + away_from(k + count - 1);
    face.corners[k] = flat.corners[k] + geometry::nearest_point((flat.unit_normal() + outward) * height);
  }
  if (count == 3) face.corners[3] = face.corners[2];
}

}  // namespace

void lift_overlapping(geometry::Faces& faces, int lift) {
  std::vector<std::array<std::int32_t, 3>> directions;
  for (const Face& face : faces) directions.push_back(rough_direction(face));
  const geometry::Groups groups(geometry::number_distinct(directions));
  std::vector<Sheet> sheets;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    sheets.clear();
    for (const std::uint32_t index : groups[group]) {
      Face& face = faces[index];
      sheets.push_back({&face, face.unit_normal(), face.bounds()});
    }
    for (std::size_t i = 0; i < sheets.size(); ++i) {
      for (std::size_t j = 0; j < std::min(i, kMostUnderlays); ++j) {
        if (sheets[j].layer >= sheets[i].layer && lies_on(sheets[i], sheets[j]))
          sheets[i].layer = sheets[j].layer + 1;
      }
    }
    for (const Sheet& sheet : sheets) {
      if (sheet.layer > 0)
        lift_face(*sheet.face, static_cast<float>(lift * std::min(sheet.layer, kMostLayers)));
    }
  }
}

}  // namespace poi2gltf::lod
