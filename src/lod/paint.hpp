#pragma once

#include "lod/draft.hpp"
#include "lod/pieces.hpp"

namespace poi2gltf::lod {

// A fine level is seen large, where a face out of place shows more than a missing one. A coarse one is seen
// small, where the overall shape and the mix of textures count.
enum class Detail { kFine, kMiddle, kCoarse };

// Up to `budget` triangles whose pictures match the model's. All of its faces must be world-projected.
Draft paint_level(std::span<const geometry::Face> model, std::span<const Piece> pieces, std::size_t budget,
                  Detail detail);

}  // namespace poi2gltf::lod
