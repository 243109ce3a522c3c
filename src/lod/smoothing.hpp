#pragma once

#include <optional>

#include "lod/pieces.hpp"

namespace poi2gltf::lod {

// A dome or a hill has no planes to grow in, and would be painted as a heap of shards. Where small slanted
// faces are much of a model, this gives it with those collapsed into larger ones, within `tolerance` grid
// steps. Pieces stay whole.
std::optional<geometry::Faces> with_coarser_curves(std::span<const geometry::Face> model,
                                                   std::span<const Piece> pieces, float tolerance);

}  // namespace poi2gltf::lod
