#pragma once

#include "geometry/weld.hpp"

namespace poi2gltf::cooking {

// Welds the faces, with triangles and vertices in the order that meshoptimizer's codecs store in the fewest
// bytes.
geometry::Welded weld_for_codec(geometry::Faces faces);

}  // namespace poi2gltf::cooking
