#include "lod/chain.hpp"

#include "geometry/merge.hpp"
#include "lod/layering.hpp"
#include "lod/measure.hpp"
#include "lod/ranking.hpp"
#include "lod/select.hpp"

namespace poi2gltf::lod {
namespace {

constexpr std::size_t kMostPercentOfFiner = 85;
constexpr std::size_t kLeastBudget = 12;  // A box and a roof's worth.
constexpr std::size_t kBoxTriangles = 10;
constexpr std::size_t kMostSolidTriangles = 120;

// A fine level is seen large, where a face out of place shows more than a missing one. A coarse one is
// seen small, where the overall shape counts.
constexpr double kFineRatio = 0.3;
constexpr double kCoarseRatio = 0.07;
constexpr float kFineSlack = 0.8F;
constexpr float kFineCaution = 8;
constexpr float kMiddleResolution = 0.8F;
constexpr float kMiddleSlack = 1.8F;
constexpr float kMiddleCaution = 3;
constexpr float kCoarseResolution = 0.8F;
constexpr float kCoarseSlack = 1.9F;
constexpr float kCoarseCaution = 1.2F;

struct Style {
  float resolution;
  float slack;
  float caution;
};

Style style_for(double ratio) {
  if (ratio >= kFineRatio) return {1, kFineSlack, kFineCaution};
  if (ratio >= kCoarseRatio) return {kMiddleResolution, kMiddleSlack, kMiddleCaution};
  return {kCoarseResolution, kCoarseSlack, kCoarseCaution};
}

Faces paint_level(std::span<const Face> model, std::size_t budget, double ratio) {
  constexpr float kLiftPixels = 0.04F;
  const auto [resolution, slack, caution] = style_for(ratio);
  // At this size, a triangle of the level covers a few pixels.
  const float size = std::max(48.0F, 4 * std::sqrt(static_cast<float>(budget)));
  Canvas canvas(model, size * resolution, slack * resolution, caution, 1);
  if (ratio < kCoarseRatio) add_solids(model, std::min(budget, kMostSolidTriangles), canvas);
  add_faces(model, budget, canvas);
  Faces faces = canvas.faces();
  lift_overlapping(faces, std::max(2, static_cast<int>(canvas.steps_per_pixel() * resolution * kLiftPixels)));
  return faces;
}

}  // namespace

std::vector<Level> make_chain(geometry::Visible visible, std::size_t level0_triangles,
                              std::span<const double> ratios) {
  if (visible.faces.empty()) return {};
  for (Face& face : visible.faces) face = {face.corners, {}, {face.texture.atlas_id}};
  const Faces model = geometry::merge_coplanar(visible.faces);
  Gauge gauge(model);

  std::vector<Level> chain;
  std::size_t finer_triangles = level0_triangles;
  float finer_size = Gauge::kLargestSize;
  for (const double ratio : ratios) {
    const std::size_t most = finer_triangles * kMostPercentOfFiner / 100;
    const auto share = static_cast<std::size_t>(ratio * static_cast<double>(level0_triangles));
    const std::size_t budget = std::max(share, std::clamp(most, kBoxTriangles, kLeastBudget));
    if (budget > most) continue;

    std::optional<Faces> faces = ratio >= kFineRatio ? most_seen(visible, budget) : std::nullopt;
    if (!faces) faces = paint_level(model, budget, ratio);
    if (faces->empty()) continue;
    finer_triangles = geometry::triangle_count(*faces);
    finer_size = std::min(finer_size, gauge.passing_size(*faces, 600 * static_cast<float>(ratio)));
    chain.push_back({std::move(*faces), finer_size});
  }
  return chain;
}

}  // namespace poi2gltf::lod
