#include "lod/solid.hpp"

namespace poi2gltf::lod {
namespace {

// Counter-clockwise from above.
geometry::Point corner_of(const geometry::Box<std::int32_t>& rectangle, std::size_t corner) {
  const auto& [min, max] = rectangle;
  return {corner == 0 || corner == 1 ? min.x : max.x, min.y, corner == 0 || corner == 3 ? min.z : max.z};
}

}  // namespace

Solid Solid::box(const geometry::Box<std::int32_t>& box, std::int16_t atlas_id) {
  Solid solid{box, box};
  solid.base.max.y = box.min.y;
  solid.top.min.y = box.max.y;
  solid.atlas_ids.fill(atlas_id);
  return solid;
}

Solid Solid::around(const geometry::Face& face) {
  const geometry::Box<std::int32_t> bounds = face.bounds();
  Solid solid = box(bounds, face.texture.atlas_id);
  solid.top = {};
  for (const geometry::Point& corner : face.corners) {
    if (2 * corner.y >= bounds.min.y + bounds.max.y)
      solid.top.add(geometry::Point{corner.x, bounds.max.y, corner.z});
  }
  return solid;
}

bool Solid::is_valid_within(const geometry::Box<std::int32_t>& limits) const {
  for (const auto& [min, max] : {base, top}) {
    for (std::size_t k = 0; k < 3; ++k) {
      if (min[k] < limits.min[k] || max[k] < min[k] || limits.max[k] < max[k]) return false;
    }
  }
  const bool same_outline = top.min.x == base.min.x && top.max.x == base.max.x && top.min.z == base.min.z &&
                            top.max.z == base.max.z;
  return top.min.y > base.min.y || (top.min.y == base.min.y && same_outline);
}

std::optional<geometry::Face> Solid::face(std::size_t index) const {
  const std::size_t next = (index + 1) % 4;
  geometry::Face face{.texture = {atlas_ids[index]}};
  auto& corners = face.corners;
  if (index < 4) {
    corners = {corner_of(base, index), corner_of(base, next), corner_of(top, next), corner_of(top, index)};
  } else {
    corners = {corner_of(top, 0), corner_of(top, 1), corner_of(top, 2), corner_of(top, 3)};
  }
  if (corners[0] == corners[1]) std::rotate(corners.begin(), corners.begin() + 2, corners.end());
  return face.has_area() ? std::optional(face) : std::nullopt;
}

}  // namespace poi2gltf::lod
