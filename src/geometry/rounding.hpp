#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <unordered_map>

#include "geometry/vector.hpp"

namespace poi2gltf::geometry {

// Rounds one axis to grid steps so that parallel planes stay apart. Where several would round to one step,
// the nearest keeps it and the others move aside: a plate stays in front of its wall, and keeps a thickness.
class AxisRounding {
 public:
  void add_plane(float at) {
    if (at == last_plane_) return;
    last_plane_ = at;
    const std::int32_t step = nearest(at);
    Planes& planes = steps_.try_emplace(step, Planes{at, at, at}).first->second;
    const auto distance = [step](float plane) { return std::abs(plane - static_cast<float>(step)); };
    planes = {std::min(planes.lowest, at), std::max(planes.highest, at),
              distance(at) < distance(planes.keeper) ? at : planes.keeper};
    std::uint8_t& spread = spreads_[slot(step)];
    if (planes.spread() > kSamePlane) spread |= kHasStrays;
    if (planes.spread() > kNoise) spread |= kContested;
  }

  [[nodiscard]] std::int32_t operator()(float at) const {
    const std::int32_t step = nearest(at);
    if ((spreads_[slot(step)] & kContested) == 0) return step;
    const auto found = steps_.find(step);
    if (found == steps_.end() || found->second.spread() <= kNoise) return step;
    return step + sign_beyond(at - found->second.keeper, kNoise);
  }

  // For an added plane that rounds into another one, the side of it on which it lay. Else 0.
  [[nodiscard]] int stray_side(float at) const {
    const std::int32_t step = nearest(at);
    if ((spreads_[slot(step)] & kHasStrays) == 0) return 0;
    const float aside = at - steps_.at(step).keeper;
    return std::abs(aside) > kNoise ? 0 : sign_beyond(aside, kSamePlane);
  }

 private:
  // In steps. Planes within 0.04 mm differ by float rounding, and within 0.75 mm by inexact modelling.
  static constexpr float kSamePlane = 0.01F;
  static constexpr float kNoise = 0.19F;
  static constexpr std::uint8_t kHasStrays = 1;
  static constexpr std::uint8_t kContested = 2;
  static constexpr std::size_t kSlots = 4096;

  struct Planes {
    float lowest;
    float highest;
    float keeper;
    [[nodiscard]] float spread() const { return std::max(highest - keeper, keeper - lowest); }
  };

  // Halves round up, whatever the sign, so that a shape rounds alike in every block.
  static std::int32_t nearest(float at) {
    constexpr double kBias = 1 << 24;
    return static_cast<std::int32_t>(at + (kBias + 0.5)) - static_cast<std::int32_t>(kBias);
  }
  static int sign_beyond(float value, float limit) {
    return (value > limit ? 1 : 0) - (value < -limit ? 1 : 0);
  }
  static std::size_t slot(std::int32_t step) { return (static_cast<std::uint32_t>(step) * 0x9E3779B1) >> 20; }

  std::unordered_map<std::int32_t, Planes> steps_;
  std::array<std::uint8_t, kSlots> spreads_{};  // Spares most coordinates the look-up.
  float last_plane_ = Box<float>::kMost;
};

}  // namespace poi2gltf::geometry
