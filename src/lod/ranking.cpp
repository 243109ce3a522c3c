#include "lod/ranking.hpp"

#include <functional>
#include <numeric>

namespace poi2gltf::lod {

std::optional<Draft> most_seen(const geometry::Visible& visible, std::size_t budget) {
  constexpr float kMostLost = 0.02F;
  // Few views rank the smallest faces by chance, so their area counts too.
  constexpr float kSmallArea = 0.25F * geometry::kStepsPerMetre * geometry::kStepsPerMetre;
  constexpr float kAreaWeight = 0.3F;
  const auto& [faces, pixels] = visible;
  std::vector<std::pair<float, std::size_t>> ranks;
  ranks.reserve(faces.size());
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const float worth =
        static_cast<float>(pixels[i]) + kAreaWeight * std::min(1.0F, faces[i].area() / kSmallArea);
    ranks.emplace_back(worth / static_cast<float>(faces[i].triangle_count()), i);
  }
  std::ranges::sort(ranks, std::greater{});

  geometry::Faces kept;
  double lost = 0;
  for (const auto& [rate, i] : ranks) {
    if (faces[i].triangle_count() > budget) {
      lost += pixels[i];
      continue;
    }
    budget -= faces[i].triangle_count();
    kept.push_back(faces[i]);
  }
  lost /= std::accumulate(pixels.begin(), pixels.end(), 1.0);
  if (lost > kMostLost) return std::nullopt;
  return Draft{std::move(kept), static_cast<float>(lost)};
}

}  // namespace poi2gltf::lod
