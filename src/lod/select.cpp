#include "lod/select.hpp"

#include <queue>

#include "lod/grow.hpp"

namespace poi2gltf::lod {
namespace {

using geometry::Float3;

// From 0 to 1: how near to the face the canvas shows its texture already, facing the same way.
float familiarity(const Face& face, const Canvas& canvas) {
  constexpr float kReach = 0.2F;  // Of the model's diagonal.
  const float reach = kReach * canvas.box().diagonal();
  const Float3 middle = face.bounds().centre();
  const Float3 normal = face.unit_normal();
  float most = 0;
  // The first faces are the large ones, and a limit keeps the work linear.
  for (const Face& drawn :
       std::span(canvas.faces()).first(std::min<std::size_t>(canvas.faces().size(), 256))) {
    if (drawn.texture != face.texture) continue;
    const float nearness = 1 - drawn.bounds().distance_to(middle) / reach;
    if (nearness > most) most = std::max(most, nearness * (1 + dot(normal, drawn.unit_normal())) / 2);
  }
  return most;
}

}  // namespace

void add_faces(std::span<const Face> model, std::size_t budget, Search search, Canvas& canvas) {
  constexpr float kLeastRate = 0.1F;
  constexpr float kNearlyBest = 0.8F;
  Faces faces(model.begin(), model.end());
  std::vector<bool> grown(faces.size());
  std::vector<std::pair<float, std::size_t>> hopes;
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const float rate =
        static_cast<float>(canvas.model_pixels()[i]) / static_cast<float>(faces[i].triangle_count());
    if (rate > 0) hopes.emplace_back(rate * search.optimism * search.novelty, i);
  }
  // A face's gain seldom rises as others are drawn, so only the head of the queue needs a fresh look.
  std::priority_queue queue(std::less{}, std::move(hopes));
  while (canvas.triangles() < budget && !queue.empty()) {
    const std::size_t i = queue.top().second;
    queue.pop();
    Face& face = faces[i];
    if (canvas.triangles() + face.triangle_count() > budget) continue;
    float weight = search.novelty / static_cast<float>(face.triangle_count());
    if (search.novelty > 1) weight *= 1 - (1 - 1 / search.novelty) * familiarity(face, canvas);
    float rate = weight * canvas.offer(face).gain;
    if (rate < kLeastRate) continue;

    const float bar = queue.empty() ? 0 : kNearlyBest * queue.top().first;
    if (!grown[i] && rate * search.optimism >= bar) {
      rate += weight * grow(face, search.patience, canvas);
      grown[i] = true;
    }
    if (grown[i] && rate >= bar) {
      canvas.draw(face);
    } else {
      queue.emplace(grown[i] ? rate : rate * search.optimism, i);
    }
  }
}

}  // namespace poi2gltf::lod
