#pragma once

#include "geometry/face.hpp"

namespace poi2gltf::geometry {

struct Visible {
  Faces faces;
  std::vector<std::uint32_t> pixels;  // For each face, summed over the views from about the horizon up.
};

// The faces that can be seen from outside, from 45 degrees below the horizon up, in their order. A model that
// is too wide to draw finely keeps them all.
Visible visible_faces(std::span<const Face> faces);

}  // namespace poi2gltf::geometry
