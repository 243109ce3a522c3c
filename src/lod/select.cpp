#include "lod/select.hpp"

#include "lod/fit.hpp"
#include "lod/grow.hpp"
#include "lod/seeds.hpp"

namespace poi2gltf::lod {

void add_faces(std::span<const Face> model, std::size_t budget, Canvas& canvas) {
  Seeds seeds(model, canvas);
  while (canvas.triangles() + 2 <= budget) {
    std::optional<Face> face = seeds.take();
    if (!face) break;
    grow(*face, canvas);
    canvas.draw(*face);
  }
}

void add_solids(std::span<const Face> model, std::size_t budget, Canvas& canvas) {
  constexpr float kPrice = 0.1F;  // Of the mean pixels per triangle.
  constexpr int kMostFailures = 3;
  Seeds seeds(model, canvas);
  const float price = kPrice * canvas.model_pixels() / static_cast<float>(budget);
  for (int failures = 0; failures < kMostFailures && canvas.triangles() + 2 <= budget;) {
    std::optional<Face> seed = seeds.take();
    if (!seed) break;
    grow(*seed, canvas);
    Solid solid = Solid::around(*seed);
    if (fit(solid, canvas, {budget - canvas.triangles(), price}) <= 0) {
      ++failures;
      continue;
    }
    Faces shown;
    for (std::size_t i = 0; i < Solid::kFaces; ++i) {
      const std::optional<Face> face = solid.face(i);
      if (face && canvas.offer(*face).pixels > 0) shown.push_back(*face);
    }
    for (const Face& face : shown) canvas.draw(face);
    canvas.forget_covered();
  }
}

}  // namespace poi2gltf::lod
