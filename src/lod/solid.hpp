#pragma once

#include <optional>

#include "geometry/face.hpp"

namespace poi2gltf::lod {

// The hull of two level rectangles, one above the other: a box, a gabled, hipped or lean-to roof, or a sheet.
// It has no floor, which cannot be seen from the horizon up.
struct Solid {
  static constexpr std::size_t kFaces = 5;  // The four sides, then the top.

  geometry::Box<std::int32_t> base;  // Each has no height.
  geometry::Box<std::int32_t> top;
  std::array<std::int16_t, kFaces> atlas_ids{};

  bool operator==(const Solid&) const = default;

  // The simplest solid that has about this face.
  static Solid around(const geometry::Face& face);
  static Solid box(const geometry::Box<std::int32_t>& box, std::int16_t atlas_id);

  [[nodiscard]] bool is_valid_within(const geometry::Box<std::int32_t>& limits) const;

  // None where it has shrunk to a line or a point.
  [[nodiscard]] std::optional<geometry::Face> face(std::size_t index) const;
};

}  // namespace poi2gltf::lod
