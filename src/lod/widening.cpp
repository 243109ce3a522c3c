#include "lod/widening.hpp"

#include <map>
#include <optional>

namespace poi2gltf::lod {
namespace {

using geometry::Face;
using geometry::Float3;

// The corner at which one of a bar's short edges starts: 0 or 1.
std::optional<std::size_t> short_edge(const Face& face, float width) {
  constexpr float kLeastSlenderness = 6;
  if (face.corner_count() != 4) return std::nullopt;
  const auto edge = [&](std::size_t k) {
    return length((face.corners[k + 1] - face.corners[k]).as<float>());
  };
  const auto [shorter, longer] = std::minmax({edge(0), edge(1)});
  if (shorter >= width || longer < kLeastSlenderness * shorter) return std::nullopt;
  return edge(0) < edge(1) ? 0 : 1;
}

struct Bars {
  double lost_pixels = 0;
  float model_area = 0;
  float level_area = 0;
};

}  // namespace

void widen_bars(std::span<const Face> model, FacePixels pixels, float width, geometry::Faces& level) {
  constexpr double kNoticedLoss = 0.1;  // Of the model's pixels. Below it, bars are mostly trim on a wall.
  constexpr float kLeastFactor = 1.5F;
  constexpr float kMostFactor = 12;
  std::map<int, Bars> by_id;
  for (std::size_t i = 0; i < model.size(); ++i) {
    if (!short_edge(model[i], width)) continue;
    Bars& bars = by_id[model[i].texture.atlas_id];
    bars.lost_pixels += pixels.lost[i];
    bars.model_area += seen_area(model[i]);
  }
  std::erase_if(by_id,
                [&](const auto& entry) { return entry.second.lost_pixels < kNoticedLoss * pixels.covered; });
  for (const Face& face : level) {
    const auto bars = by_id.find(face.texture.atlas_id);
    if (bars != by_id.end() && short_edge(face, width)) bars->second.level_area += seen_area(face);
  }

  for (Face& face : level) {
    const auto bars = by_id.find(face.texture.atlas_id);
    const auto first = bars == by_id.end() ? std::nullopt : short_edge(face, width);
    if (!first) continue;
    const float factor =
        std::min(kMostFactor, bars->second.model_area / std::max(bars->second.level_area, 1.0F));
    if (factor < kLeastFactor) continue;
    const Float3 across = (face.corners[*first + 1] - face.corners[*first]).as<float>();
    const geometry::Point step = geometry::nearest_point(across * ((factor - 1) / 2));
    for (std::size_t k = 0; k < 4; ++k) {
      geometry::Point& corner = face.corners[(*first + k) % 4];
      corner = k == 1 || k == 2 ? corner + step : corner - step;
    }
  }
}

}  // namespace poi2gltf::lod
