#pragma once

#include "lod/canvas.hpp"
#include "lod/solid.hpp"

namespace poi2gltf::lod {

struct FitLimits {
  std::size_t triangles = 0;  // The most that the solid may show.
  float price = 0;            // The gain that a triangle must bring.
};

// Moves a solid's walls and picks their ids for as long as the picture gains. Returns the gain, less the
// price of the triangles that show. It is not positive where the solid is not worth them.
float fit(Solid& solid, const Canvas& canvas, FitLimits limits);

}  // namespace poi2gltf::lod
