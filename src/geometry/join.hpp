#pragma once

#include "geometry/face.hpp"

namespace poi2gltf::geometry {

// Grows `face` by `other`, which has the same plane and texture, and says whether it could: `other` must hold
// the edge that starts at corner `edge`, the union must be a face again, and UVs must continue modulo 1.
bool join_across(Face& face, std::size_t edge, const Face& other);

}  // namespace poi2gltf::geometry
