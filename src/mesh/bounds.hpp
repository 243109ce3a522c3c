#pragma once

#include <optional>

#include "poi2gltf/mesh.hpp"

namespace poi2gltf::mesh {

// Of all of the chunk's vertices, in the game's axes. None where it has no vertex.
std::optional<Bounds> bounds_of(const Chunk& chunk);

std::optional<Bounds> joined(const std::optional<Bounds>& a, const std::optional<Bounds>& b);

}  // namespace poi2gltf::mesh
