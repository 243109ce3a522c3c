#include "lod/core.hpp"

#include "lod/fit.hpp"
#include "lod/hull.hpp"

namespace poi2gltf::lod {

void add_core(std::size_t budget, Canvas& canvas) {
  constexpr float kShareOfBudget = 0.4F;
  constexpr std::size_t kMostTriangles = 60;
  // Both count in the pixels that an average triangle of the level shows.
  constexpr float kPrice = 0.2F;
  constexpr float kLeastWorth = 2.5F;
  const float average = canvas.covered_pixels() / static_cast<float>(std::min(budget, kMostTriangles));
  const auto share = static_cast<std::size_t>(kShareOfBudget * static_cast<float>(budget));
  const std::size_t most = std::min(budget, std::clamp(share, Solid::kTriangles, kMostTriangles));

  Hull hull(canvas);
  // A later box mostly hides one face in an earlier one.
  while (canvas.triangles() + Solid::kTriangles - 2 <= most) {
    const auto box = hull.take_box();
    if (!box) return;
    Solid solid{*box};
    const float worth = fit(solid, canvas, {most - canvas.triangles(), kPrice * average});
    if (worth <= (canvas.triangles() == 0 ? 0 : kLeastWorth * average)) return;
    // A face that lies within an earlier solid is left out.
    Faces shown = solid.faces();
    std::erase_if(shown, [&](const Face& face) { return canvas.offer(face).pixels == 0; });
    for (const Face& face : shown) canvas.draw(face);
  }
}

}  // namespace poi2gltf::lod
