#pragma once

#include <optional>

#include "geometry/visibility.hpp"

namespace poi2gltf::lod {

// The faces that hold the most pixels for their triangles, up to `budget` triangles. None where the rest
// would be missed: then dropping is not enough.
std::optional<geometry::Faces> most_seen(const geometry::Visible& visible, std::size_t budget);

}  // namespace poi2gltf::lod
