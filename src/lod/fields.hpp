#pragma once

#include "lod/pieces.hpp"

namespace poi2gltf::lod {

// For each face of a model: its pixels, and those that a level does not match.
struct FacePixels {
  std::span<const std::uint32_t> all;
  std::span<const std::uint32_t> lost;
};

struct Thinned {
  geometry::Faces stand_ins;
  std::vector<bool> replaced;  // For each face of the model.
};

// A field is many small pieces of one texture. Chosen face by face, it fades away. This finds the fields of
// which a level has lost a greater share than `most_lost`, and thins each to its part of `budget` triangles
// instead.
Thinned thin_lost_fields(std::span<const Piece> pieces, FacePixels pixels, float most_lost,
                         std::size_t budget);

}  // namespace poi2gltf::lod
