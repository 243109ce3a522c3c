#pragma once

#include "lod/pieces.hpp"

namespace poi2gltf::lod {

// Parts the pieces into as many neighbourhoods as `budget` triangles allow. In each, one piece survives as a
// box, and grows towards the others until it has the area of them all: pickets join into a board, stones into
// a heap.
geometry::Faces thin_evenly(std::vector<const Piece*> pieces, std::size_t budget);

}  // namespace poi2gltf::lod
