#pragma once

#include "geometry/face.hpp"

namespace poi2gltf::lod {

// A level that is yet to be measured.
struct Draft {
  geometry::Faces faces;
  float lost = 0;  // About the share of the model's pixels that it does not match.
};

}  // namespace poi2gltf::lod
