#include "lod/fit.hpp"

namespace poi2gltf::lod {
namespace {

struct Side {
  std::size_t axis;
  bool upper;
};

constexpr std::array<Side, 6> kSides{{{1, true}, {0, false}, {0, true}, {2, false}, {2, true}, {1, false}}};

class Fitter {
 public:
  Fitter(Solid& solid, const Canvas& canvas, FitLimits limits)
      : solid_(solid), canvas_(canvas), limits_(limits), first_size_(solid.box.size()) {}

  [[nodiscard]] float worth() const { return best_.triangles > limits_.triangles ? 0 : best_.worth; }

  void choose_ids() {
    for (std::size_t i = 0; i < Solid::kFaces; ++i) {
      if (const auto face = solid_.face(i)) solid_.textures[i].atlas_id = canvas_.vote(*face);
    }
    best_ = appraise(solid_);
  }

  // Strides double while they gain.
  void slide(Side side, std::int32_t stride) {
    for (std::int32_t distance : {stride, -stride}) {
      if (!attempt(side, distance)) continue;
      do {
        distance *= 2;
      } while (attempt(side, distance));
      for (distance /= 2; std::abs(distance) >= stride; distance /= 2) attempt(side, distance);
      return;
    }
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

  bool attempt(Side side, std::int32_t outward) {
    Solid solid = solid_;
    std::int32_t& low = solid.box.min[side.axis];
    std::int32_t& high = solid.box.max[side.axis];
    if (side.upper) {
      high = std::clamp(high + outward, low, canvas_.box().max[side.axis]);
    } else {
      low = std::clamp(low - outward, canvas_.box().min[side.axis], high);
    }
    // A box that starts too large scores below nothing, and would shrink to nothing.
    constexpr float kLeastShare = 0.5F;
    if (static_cast<float>(high - low) < kLeastShare * static_cast<float>(first_size_[side.axis]))
      return false;
    const Appraisal appraisal = appraise(solid);
    if (appraisal.worth <= best_.worth) return false;
    if (appraisal.triangles > std::max(limits_.triangles, best_.triangles)) return false;
    solid_ = solid;
    best_ = appraisal;
    return true;
  }

  Solid& solid_;
  const Canvas& canvas_;
  FitLimits limits_;
  geometry::Point first_size_;
  Appraisal best_;
};

}  // namespace

float fit(Solid& solid, const Canvas& canvas, FitLimits limits) {
  constexpr float kFinestStride = 0.6F;  // In pixels.
  const std::int32_t finest = canvas.stride_over(kFinestStride);
  Fitter fitter(solid, canvas, limits);
  fitter.choose_ids();
  for (const std::int32_t stride : {2 * finest, finest}) {
    for (const Side side : kSides) fitter.slide(side, stride);
  }
  fitter.choose_ids();
  return fitter.worth();
}

}  // namespace poi2gltf::lod
