#include "lod/grow.hpp"

#include <optional>

namespace poi2gltf::lod {
namespace {

using geometry::Float3;
using geometry::Point;

constexpr float kToll = 0.2F;       // A strip must gain this much, or edges would creep along unseen.
constexpr float kHopelessLoss = 3;  // Per pixel of the edge.

// An edge that slides outward along its two neighbours.
class SlidingEdge {
 public:
  SlidingEdge(const Face& face, std::size_t edge) {
    const std::size_t count = face.corner_count();
    const auto corner = [&](std::size_t k) { return face.corners[(edge + k) % count].as<float>(); };
    from_ = corner(0);
    to_ = corner(1);
    const Float3 outward = normalized(cross(to_ - from_, face.normal().as<float>()));
    const std::size_t axis = longest_axis(outward);
    // One unit of travel is one grid step along the main axis, so that the edge can stop on whole metres.
    const auto rail = [&](Float3 along) {
      return along * (1 / (dot(along, outward) * std::abs(outward[axis])));
    };
    from_rail_ = rail(from_ - corner(count - 1));
    to_rail_ = rail(to_ - corner(2));
    start_ = static_cast<std::int32_t>(outward[axis] > 0 ? from_[axis] : -from_[axis]);
  }

  // The next stop after `travel` on a grid of `stride`, a power of two.
  [[nodiscard]] std::int32_t next_stop(std::int32_t travel, std::int32_t stride) const {
    return ((start_ + travel + stride / 4) & -stride) + stride - start_;
  }

  // The edge's ends, unless they have met or left the box.
  [[nodiscard]] std::optional<std::array<Point, 2>> at(std::int32_t travel,
                                                       const geometry::Box<std::int32_t>& box) const {
    const Float3 from = from_ + from_rail_ * static_cast<float>(travel);
    const Float3 to = to_ + to_rail_ * static_cast<float>(travel);
    if (!(dot(to - from, to_ - from_) > 0 && box.contains(from) && box.contains(to))) return std::nullopt;
    const std::array ends{geometry::nearest_point(from), geometry::nearest_point(to)};
    return ends[0] == ends[1] ? std::nullopt : std::optional(ends);
  }

 private:
  Float3 from_;
  Float3 to_;
  Float3 from_rail_;
  Float3 to_rail_;
  std::int32_t start_ = 0;
};

float push_edge(Face& face, std::size_t edge, int patience, const Canvas& canvas) {
  const std::size_t count = face.corner_count();
  const std::size_t next = (edge + 1) % count;
  const SlidingEdge sliding(face, edge);
  const std::int32_t stride = canvas.stride_over(1);
  const float width =
      length((face.corners[next] - face.corners[edge]).as<float>()) / canvas.steps_per_pixel();

  Face strip{.corners = {face.corners[edge], {}, {}, face.corners[next]}, .texture = face.texture};
  float best = 0;
  float total = 0;
  int misses = 0;
  for (std::int32_t travel = sliding.next_stop(0, stride); misses < patience;
       travel = sliding.next_stop(travel, stride)) {
    const auto ends = sliding.at(travel, canvas.box());
    if (!ends) break;
    strip.corners[1] = (*ends)[0];
    strip.corners[2] = (*ends)[1];
    total += canvas.offer(strip).gain - kToll;
    strip.corners[0] = strip.corners[1];
    strip.corners[3] = strip.corners[2];
    if (total <= best) {
      if (total < best - kHopelessLoss * width) break;
      ++misses;
      continue;
    }
    best = total;
    misses = 0;
    face.corners[edge] = (*ends)[0];
    face.corners[next] = (*ends)[1];
    if (count == 3) face.corners[3] = face.corners[2];
  }
  return best;
}

}  // namespace

float grow(Face& face, int patience, const Canvas& canvas) {
  const std::size_t count = face.corner_count();
  float gain = 0;
  // Until every edge has been tried since the last one moved.
  for (std::size_t edge = 0, untried = count; untried > 0; edge = (edge + 1) % count) {
    Face grown = face;
    const float added = push_edge(grown, edge, patience, canvas);
    if (added > 0 && grown.has_area()) {
      face = grown;
      gain += added;
      untried = count;
    }
    --untried;
  }
  return gain;
}

}  // namespace poi2gltf::lod
