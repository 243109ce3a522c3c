#include "lod/chain.hpp"

#include "geometry/merge.hpp"
#include "lod/measure.hpp"
#include "lod/paint.hpp"
#include "lod/ranking.hpp"

namespace poi2gltf::lod {
namespace {

using geometry::Face;
using geometry::Faces;

constexpr std::size_t kMostPercentOfFiner = 85;
constexpr std::size_t kLeastBudget = 12;
// In a simple model, each dropped face leaves a hole that shows, and painting is quick.
constexpr std::size_t kLeastBudgetToDrop = 400;

Detail detail_of(double ratio) {
  if (ratio >= 0.3) return Detail::kFine;
  return ratio >= 0.07 ? Detail::kMiddle : Detail::kCoarse;
}

}  // namespace

std::vector<Level> make_chain(geometry::Visible visible, std::size_t level0_triangles,
                              std::span<const double> ratios) {
  if (visible.faces.empty()) return {};
  for (Face& face : visible.faces) face = {face.corners, {}, {face.texture.atlas_id}};
  const Faces model = geometry::merge_coplanar(visible.faces);
  const std::vector<Piece> pieces = find_pieces(model);
  Gauge gauge(model);

  std::vector<Level> chain;
  std::size_t finer_triangles = level0_triangles;
  double finer_ratio = 1;
  float finer_size = kLargestSize;
  for (const double ratio : ratios) {
    const auto share = static_cast<std::size_t>(std::ceil(ratio * static_cast<double>(level0_triangles)));
    const std::size_t wanted = std::max(share, kLeastBudget);
    // The level before may have left much of its budget unspent.
    const std::size_t budget = std::min(wanted, finer_triangles * kMostPercentOfFiner / 100);
    if (100 * ratio > kMostPercentOfFiner * finer_ratio || wanted >= finer_triangles) continue;

    const Detail detail = detail_of(ratio);
    const bool may_drop = detail == Detail::kFine && budget >= kLeastBudgetToDrop;
    std::optional<Draft> draft = may_drop ? most_seen(visible, budget) : std::nullopt;
    if (!draft) draft = paint_level(model, pieces, budget, detail);
    if (draft->faces.empty()) continue;
    finer_ratio = ratio;
    finer_triangles = geometry::triangle_count(draft->faces);
    finer_size = std::min(finer_size, gauge.passing_size(*draft));
    chain.push_back({std::move(draft->faces), finer_size});
  }
  return chain;
}

}  // namespace poi2gltf::lod
