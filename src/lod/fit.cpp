#include "lod/fit.hpp"

#include <bit>

namespace poi2gltf::lod {
namespace {

// One edge of the base, of the top or of both; or the height of either.
struct Move {
  std::size_t axis;
  bool upper_end;
  bool of_base;
  bool of_top;
};

constexpr std::array<Move, 14> kMoves{{{1, false, true, false},
                                       {0, false, true, true},
                                       {0, true, true, true},
                                       {2, false, true, true},
                                       {2, true, true, true},
                                       {1, true, false, true},
                                       {0, false, false, true},
                                       {0, true, false, true},
                                       {2, false, false, true},
                                       {2, true, false, true},
                                       {0, false, true, false},
                                       {0, true, true, false},
                                       {2, false, true, false},
                                       {2, true, true, false}}};

// An edge stops at the opposite one and at the limits, so that a long stride can close a ridge exactly.
Solid moved(Solid solid, const Move& move, std::int32_t distance, const geometry::Box<std::int32_t>& limits) {
  const std::size_t k = move.axis;
  const std::int32_t outward = move.upper_end ? distance : -distance;
  const auto shift = [&](std::int32_t& low, std::int32_t& high) {
    if (move.upper_end) {
      high = std::clamp(high + outward, low, limits.max[k]);
    } else {
      low = std::clamp(low + outward, limits.min[k], high);
    }
  };
  if (k == 1) {
    shift(solid.base.min.y, solid.top.max.y);
    solid.base.max.y = solid.base.min.y;
    solid.top.min.y = solid.top.max.y;
    return solid;
  }
  if (move.of_base) shift(solid.base.min[k], solid.base.max[k]);
  if (move.of_top) shift(solid.top.min[k], solid.top.max[k]);
  return solid;
}

class Fitter {
 public:
  Fitter(Solid& solid, const Canvas& canvas, FitLimits limits)
      : solid_(solid), canvas_(canvas), limits_(limits) {
    best_ = appraise(solid_);
  }

  [[nodiscard]] float worth() const { return best_.triangles > limits_.triangles ? 0 : best_.worth; }

  void choose_ids() {
    for (std::size_t i = 0; i < Solid::kFaces; ++i) {
      if (best_.faces[i]) solid_.atlas_ids[i] = canvas_.vote(*best_.faces[i]);
    }
    best_ = appraise(solid_);
  }

  // Strides double while they gain.
  bool slide(const Move& move, std::int32_t stride) {
    const auto run = [&](std::int32_t distance) {
      if (!attempt(move, distance)) return false;
      do {
        distance *= 2;
      } while (attempt(move, distance));
      for (distance /= 2; std::abs(distance) >= stride; distance /= 2) attempt(move, distance);
      return true;
    };
    return run(stride) || run(-stride);
  }

 private:
  struct Appraisal {
    std::array<std::optional<Face>, Solid::kFaces> faces;
    std::array<Canvas::Offer, Solid::kFaces> offers;
    std::size_t triangles = 0;
    float worth = 0;
  };

  [[nodiscard]] Appraisal appraise(const Solid& solid) const {
    Appraisal result;
    for (std::size_t i = 0; i < Solid::kFaces; ++i) {
      const std::optional<Face>& face = result.faces[i] = solid.face(i);
      if (!face) continue;
      result.offers[i] = face == best_.faces[i] ? best_.offers[i] : canvas_.offer(*face);
      result.worth += result.offers[i].gain;
      if (result.offers[i].pixels > 0) result.triangles += face->triangle_count();
    }
    result.worth -= limits_.price * static_cast<float>(result.triangles);
    return result;
  }

  bool attempt(const Move& move, std::int32_t distance) {
    const Solid solid = moved(solid_, move, distance, canvas_.box());
    if (solid == solid_ || !solid.is_valid_within(canvas_.box())) return false;
    const Appraisal appraisal = appraise(solid);
    if (appraisal.worth <= best_.worth || appraisal.triangles > std::max(limits_.triangles, best_.triangles))
      return false;
    solid_ = solid;
    best_ = appraisal;
    return true;
  }

  Solid& solid_;
  const Canvas& canvas_;
  FitLimits limits_;
  Appraisal best_;
};

}  // namespace

float fit(Solid& solid, const Canvas& canvas, FitLimits limits) {
  constexpr float kFinestStride = 0.3F;  // In pixels.
  Fitter fitter(solid, canvas, limits);
  const auto fine = static_cast<std::int32_t>(
      std::bit_ceil(static_cast<std::uint32_t>(canvas.steps_per_pixel() * kFinestStride) + 1));
  for (const std::int32_t stride : {4 * fine, 2 * fine, fine}) {
    fitter.choose_ids();
    for (const Move& move : kMoves) fitter.slide(move, stride);
  }
  fitter.choose_ids();
  return fitter.worth();
}

}  // namespace poi2gltf::lod
