#include "lod/measure.hpp"

namespace poi2gltf::lod {
namespace {

using geometry::Face;
using geometry::Frame;
using geometry::kNoFace;

constexpr float kShareAt300 = 0.015F;
constexpr float kTolerancePower = 0.75F;
constexpr float kViewsTimesSize = 1000;
constexpr float kLowestGaugeDegrees = -5;
constexpr int kMostSteps = 3;
constexpr float kSettled = 0.35F;

struct Image {
  std::span<const Face> faces;
  const Frame& frame;
};

struct Tally {
  float covered = 0;
  float wrong = 0;
};

void tally_differences(const Image& a, const Image& b, const geometry::Camera& camera, Tally& tally) {
  constexpr float kDepthSlack = 2;
  const auto width = static_cast<std::size_t>(camera.width);
  const auto same = [&](std::size_t in_a, std::size_t in_b) {
    const std::int32_t face_a = a.frame.faces[in_a];
    const std::int32_t face_b = b.frame.faces[in_b];
    if (face_a == kNoFace || face_b == kNoFace) return face_a == face_b;
    return std::abs(a.frame.depths[in_a] - b.frame.depths[in_b]) <= kDepthSlack &&
           a.faces[static_cast<std::size_t>(face_a)].texture.atlas_id ==
               b.faces[static_cast<std::size_t>(face_b)].texture.atlas_id;
  };
  std::size_t covered = 0;
  std::size_t wrong = 0;
  const std::size_t end = width * static_cast<std::size_t>(camera.height - 1) - 1;
  for (std::size_t p = width + 1; p < end; ++p) {
    if ((a.frame.faces[p] & b.frame.faces[p]) == kNoFace) continue;
    ++covered;
    if (same(p, p)) continue;
    const std::array around{p - 1,         p + 1,         p - width,     p + width,
                            p - width - 1, p - width + 1, p + width - 1, p + width + 1};
    const bool only_shifted = std::ranges::any_of(around, [&](std::size_t q) { return same(p, q); }) &&
                              std::ranges::any_of(around, [&](std::size_t q) { return same(q, p); });
    if (!only_shifted) ++wrong;
  }
  tally.covered += static_cast<float>(covered);
  tally.wrong += static_cast<float>(wrong);
}

}  // namespace

float tolerated_share(float size) { return kShareAt300 * std::pow(300 / size, kTolerancePower); }

Gauge::Gauge(std::span<const Face> model) : model_(model), model_rasterizer_(model) {}

float Gauge::wrong_share(std::span<const Face> level, float size) {
  geometry::Box<std::int32_t> box = geometry::bounds_of(model_);
  const float scale = size / box.diagonal();
  box.add(geometry::bounds_of(level));
  // Large pictures hold enough pixels in few views.
  const int views = std::clamp(static_cast<int>(kViewsTimesSize / size), 4, 12);
  geometry::Rasterizer level_rasterizer(level);
  Tally tally;
  for (const geometry::Camera& camera : geometry::cameras_around(box, scale, views, kLowestGaugeDegrees, 2)) {
    tally_differences({model_, model_rasterizer_.draw(camera)}, {level, level_rasterizer.draw(camera)},
                      camera, tally);
  }
  return tally.wrong / std::max(tally.covered, 1.0F);
}

float Gauge::passing_size(std::span<const Face> level, float guess) {
  const float diagonal = geometry::bounds_of(model_).diagonal();
  const float largest =
      std::max(kSmallestSize, diagonal * geometry::affordable_scale(model_, kLargestSize / diagonal, 4e6F));
  // The wrong share over the tolerated one grows about as the size to this power, so few steps find where it
  // is 1.
  constexpr float kPower = 1.2F;
  float size = std::clamp(guess, kSmallestSize, largest);
  for (int step = 0; step < kMostSteps; ++step) {
    const float excess = std::max(wrong_share(level, size) / tolerated_share(size), 0.2F);
    const float next = std::clamp(size * std::pow(excess, -1 / kPower), kSmallestSize, largest);
    const bool settled = std::abs(std::log(next / size)) < kSettled;
    size = next;
    if (settled) break;
  }
  return size;
}

}  // namespace poi2gltf::lod
