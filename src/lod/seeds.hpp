#pragma once

#include <optional>
#include <queue>

#include "lod/canvas.hpp"

namespace poi2gltf::lod {

inline float per_triangle(float gain, const Face& face) {
  return gain / static_cast<float>(face.triangle_count());
}

// Hands out the model's faces, each time the one that adds most to the canvas for its triangles.
class Seeds {
 public:
  Seeds(std::span<const Face> model, const Canvas& canvas)
      : faces_(model.begin(), model.end()), canvas_(canvas) {
    const std::vector<float>& pixels = canvas.pixels_of_model_faces();
    for (std::size_t i = 0; i < model.size(); ++i) {
      if (pixels[i] > 0) queue_.emplace(per_triangle(pixels[i], model[i]), i);
    }
  }

  // A face's gain seldom rises as others are drawn, so only the head of the queue needs a fresh look.
  std::optional<Face> take() {
    while (!queue_.empty()) {
      const std::size_t index = queue_.top().second;
      queue_.pop();
      const float rate = per_triangle(canvas_.offer(faces_[index]).gain, faces_[index]);
      if (rate < kLeastRate) continue;
      if (queue_.empty() || rate >= kNearlyBest * queue_.top().first) return faces_[index];
      queue_.emplace(rate, index);
    }
    return std::nullopt;
  }

  void put_back(const Face& face) {
    queue_.emplace(geometry::Box<float>::kMost, faces_.size());
    faces_.push_back(face);
  }

 private:
  static constexpr float kLeastRate = 0.1F;
  static constexpr float kNearlyBest = 0.9F;

  Faces faces_;
  const Canvas& canvas_;
  std::priority_queue<std::pair<float, std::size_t>> queue_;
};

}  // namespace poi2gltf::lod
