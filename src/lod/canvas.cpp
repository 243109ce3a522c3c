#include "lod/canvas.hpp"

#include <bit>
#include <numeric>

namespace poi2gltf::lod {

using geometry::choose;
using geometry::Float3;
using geometry::kBatchSize;
using geometry::kFarDepth;
using geometry::kLanes;

inline Float3 Canvas::Views::project(Float3 from_centre, std::size_t view) const {
  const auto [x, y, z] = from_centre;
  return {x * right[0][view] + z * right[2][view] + centre_x[view],
          x * up[0][view] + y * up[1][view] + z * up[2][view] + centre_y[view],
          x * back[0][view] + y * back[1][view] + z * back[2][view]};
}

struct CanvasKernels {
  // Depths this close, in pixels, are one plane. There the later face wins, as it does once it is lifted.
  static constexpr float kCoplanar = 0.01F;
  // What the right id loses at the end of the slack.
  static constexpr float kDepthPenalty = 0.3F;

  using Lanes = std::array<float, kLanes>;

  static float sum_of(const Lanes& v) {
    return ((v[0] + v[4]) + (v[1] + v[5])) + ((v[2] + v[6]) + (v[3] + v[7]));
  }

  // Scans one face in every view.
  template <class Visit>
  static void scan(const Canvas& canvas, const Face& face, Visit visit) {
    const Canvas::Views& views = canvas.views_;
    geometry::CornerBatch screen;
    for (std::size_t k = 0; k < 4; ++k) {
      const Float3 corner = face.corners[k].as<float>() - canvas.box_.centre();
      for (std::size_t i = 0; i < kBatchSize; ++i) {
        const Float3 at = views.project(corner, i);
        screen.x[k][i] = at.x;
        screen.y[k][i] = at.y;
        screen.z[k][i] = at.z;
      }
    }
    geometry::ScanBatch batch;
    geometry::set_up(screen, batch);
    for (std::uint32_t left = geometry::scannable(batch); left != 0; left &= left - 1) {
      const auto i = static_cast<std::size_t>(std::countr_zero(left));
      geometry::scan_face(batch, i, views.first_pixel[i], views.width[i], visit);
    }
  }

  // Calls `visit(lane, pixel, wins, depth, score)`, where `wins` says that the face is in front.
  template <class Visit>
  static void scan_scored(const Canvas& canvas, const Face& face, Visit visit) {
    const float* const model_depths = canvas.model_.depths.data();
    const float* const model_ids = canvas.model_ids_.data();
    const float* const depths = canvas.depths_.data();
    const float id = face.texture.atlas_id;
    const Scoring scoring = canvas.scoring_;
    const float slack = scoring.slack * canvas.scale_;
    const float per_depth = kDepthPenalty / slack;
    scan(canvas, face, [=](int lane, std::ptrdiff_t pixel, bool inside, float depth) {
      const float ahead = depth - model_depths[pixel];
      const float other_id = choose(ahead > kCoplanar, scoring.blocking, scoring.backing);
      const float near = choose(model_ids[pixel] == id, 1 - per_depth * std::abs(ahead), other_id);
      const float far = choose(ahead > 0, scoring.outside, scoring.backing);
      const bool wins = choose(inside, depth + kCoplanar, kFarDepth) > depths[pixel];
      visit(lane, pixel, wins, depth, choose(std::abs(ahead) <= slack, near, far));
    });
  }

  POI2GLTF_VECTORIZED static Canvas::Offer offer(const Canvas& canvas, const Face& face) {
    Lanes gains{};
    Lanes pixels{};
    const auto add = [&, scores = canvas.scores_.data()](int lane, std::ptrdiff_t pixel, bool wins,
                                                         float /*depth*/, float score) {
      gains[static_cast<std::size_t>(lane)] += choose(wins, score - scores[pixel], 0.0F);
      pixels[static_cast<std::size_t>(lane)] += choose(wins, 1.0F, 0.0F);
    };
    scan_scored(canvas, face, add);
    return {sum_of(gains), sum_of(pixels)};
  }

  POI2GLTF_VECTORIZED static void draw(Canvas& canvas, const Face& face) {
    float* const depths = canvas.depths_.data();
    float* const scores = canvas.scores_.data();
    scan_scored(canvas, face, [=](int /*lane*/, std::ptrdiff_t pixel, bool wins, float depth, float score) {
      depths[pixel] = choose(wins, depth, depths[pixel]);
      scores[pixel] = choose(wins, score, scores[pixel]);
    });
  }
};

Canvas::Canvas(std::span<const Face> model, float size)
    : box_(geometry::bounds_of(model)),
      scale_(geometry::affordable_scale(model, size / box_.diagonal(), 8 * size * size)),
      model_pixels_(model.size()) {
  constexpr float kLowestDegrees = -3;
  const auto cameras = geometry::cameras_around(box_, scale_, int{kBatchSize}, kLowestDegrees, 1);
  std::size_t pixels = 0;
  for (const geometry::Camera& camera : cameras) pixels += geometry::frame_size(camera);
  model_.depths.reserve(pixels);
  model_.labels.reserve(pixels);

  geometry::Rasterizer rasterizer(model);
  for (std::size_t i = 0; i < kBatchSize; ++i) {
    const geometry::Camera& camera = cameras[i];
    for (std::size_t k = 0; k < 3; ++k) {
      views_.right[k][i] = camera.right[k];
      views_.up[k][i] = camera.up[k];
      views_.back[k][i] = camera.back[k];
    }
    views_.centre_x[i] = camera.centre_x;
    views_.centre_y[i] = camera.centre_y;
    views_.width[i] = camera.width;
    views_.first_pixel[i] = static_cast<std::int32_t>(model_.depths.size());
    const geometry::Frame& frame = rasterizer.draw(camera);
    model_.depths.insert(model_.depths.end(), frame.depths.begin(), frame.depths.end());
    model_.labels.insert(model_.labels.end(), frame.labels.begin(), frame.labels.end());
  }
  model_pixels_.add(model_.labels);
  std::vector<float> ids{0};  // The first is the background's.
  for (const Face& face : model) ids.push_back(face.texture.atlas_id);
  model_ids_.resize(pixels);
  std::ranges::transform(
      model_.labels, model_ids_.begin(),
      [by_label = ids.data() - geometry::kNoFace](std::int32_t label) { return by_label[label]; });
}

std::int32_t Canvas::stride_over(float pixels) const {
  return static_cast<std::int32_t>(std::bit_ceil(static_cast<std::uint32_t>(steps_per_pixel() * pixels) + 1));
}

geometry::PixelCounts Canvas::unmatched_pixels() const {
  std::vector<std::int32_t> labels = model_.labels;
  for (std::size_t pixel = 0; pixel < labels.size(); ++pixel) {
    labels[pixel] = choose(scores_[pixel] < 0.5F, labels[pixel], geometry::kNoFace);
  }
  geometry::PixelCounts counts(model_pixels().size());
  counts.add(labels);
  return counts;
}

float Canvas::covered_pixels() const {
  return static_cast<float>(std::reduce(model_pixels().begin(), model_pixels().end(), 1U));
}

int Canvas::views_past(Float3 point) const {
  int count = 0;
  for (std::size_t i = 0; i < kBatchSize; ++i) {
    const Float3 at = views_.project(point - box_.centre(), i);
    const geometry::Point nearest = (at + Float3{0.5F, 0.5F, 0}).as<std::int32_t>();
    const std::int32_t pixel = views_.first_pixel[i] + nearest.y * views_.width[i] + nearest.x;
    count += at.z > model_.depths[static_cast<std::size_t>(pixel)] + 1 ? 1 : 0;
  }
  return count;
}

void Canvas::score_by(const Scoring& scoring) {
  scoring_ = scoring;
  depths_.assign(model_ids_.size(), kFarDepth);
  scores_.assign(model_ids_.size(), 0);
  for (const Face& face : drawn_) CanvasKernels::draw(*this, face);
}

Canvas::Offer Canvas::offer(const Face& face) const { return CanvasKernels::offer(*this, face); }

void Canvas::draw(const Face& face) {
  CanvasKernels::draw(*this, face);
  drawn_.push_back(face);
  triangles_ += face.triangle_count();
}

std::int16_t Canvas::vote(const Face& face) const {
  // Ids that share a slot pool their votes, which real ids, all below 1,024, never do.
  std::array<std::uint32_t, 1024> votes{};
  std::int16_t leader = face.texture.atlas_id;
  std::uint32_t lead = 0;
  const float slack = scoring_.slack * scale_;
  CanvasKernels::scan(*this, face, [&](int lane, std::ptrdiff_t pixel, bool inside, float depth) {
    const auto at = static_cast<std::size_t>(pixel);
    // Every other pixel is enough for a majority.
    if (lane % 2 != 0 || !inside || std::abs(depth - model_.depths[at]) > slack || depth < depths_[at])
      return;
    const auto id = static_cast<std::int16_t>(model_ids_[at]);
    const std::uint32_t total = ++votes[static_cast<std::uint16_t>(id) % votes.size()];
    if (total <= lead) return;
    lead = total;
    leader = id;
  });
  return leader;
}

}  // namespace poi2gltf::lod
