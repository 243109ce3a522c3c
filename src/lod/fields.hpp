#pragma once

#include "lod/pieces.hpp"

namespace poi2gltf::lod {

// Many small pieces of one texture. Chosen face by face, they fade away, so they are thinned instead.
struct Field {
  std::vector<const Piece*> pieces;
  double share = 0;  // Of a level's triangles, which is due to it.
};

// For each face of a model: its pixels, and those that a level does not match.
struct FacePixels {
  std::span<const std::uint32_t> all;
  std::span<const std::uint32_t> lost;
  double covered = 1;  // Of all faces, and at least 1.
};

// The fields that would be missed, of whose area a level of `budget` triangles has lost more than
// `most_lost`.
std::vector<Field> lost_fields(std::span<const geometry::Face> model, std::span<const Piece> pieces,
                               FacePixels pixels, float most_lost, std::size_t budget);

}  // namespace poi2gltf::lod
