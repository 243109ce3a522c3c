#pragma once

#include <optional>

#include "geometry/visibility.hpp"
#include "lod/draft.hpp"

namespace poi2gltf::lod {

// The faces that hold the most pixels for their triangles, up to `budget` triangles. None where the rest
// would be missed: then dropping is not enough.
std::optional<Draft> most_seen(const geometry::Visible& visible, std::size_t budget);

}  // namespace poi2gltf::lod
