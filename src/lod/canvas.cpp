#include "lod/canvas.hpp"

#include <bit>
#include <numeric>
#include <utility>

namespace poi2gltf::lod {

using geometry::choose;
using geometry::Float3;
using geometry::kBatchSize;
using geometry::kFarDepth;
using geometry::kLanes;

namespace {

// Depths this close, in pixels, are one plane. There the later face wins, as it does once it is lifted.
constexpr float kCoplanar = 0.01F;
constexpr float kLowestCanvasDegrees = -1;

// A pixel with the right id at the right depth scores 1, and an empty one 0.
constexpr float kDepthPenalty = 0.3F;  // At the end of the slack.
constexpr float kBacking = 0.15F;
constexpr float kBlocking = 0.5F;

using Lanes = std::array<float, kLanes>;

float sum_of(const Lanes& v) { return ((v[0] + v[4]) + (v[1] + v[5])) + ((v[2] + v[6]) + (v[3] + v[7])); }

}  // namespace

struct Fragment {
  float depth;
  float score;
};

// Scores a face's pixel against the model's.
struct Scorer {
  const float* model_depths;
  const float* model_ids;
  float id;
  float slack;
  float caution;
  float per_depth = kDepthPenalty / slack;
  float blocking = -kBlocking * (caution - 1);
  float outside = -caution;

  [[nodiscard]] Fragment operator()(std::ptrdiff_t pixel, bool inside, float depth) const {
    const float ahead = depth - model_depths[pixel];
    const bool same_id = model_ids[pixel] == id;
    // A wrong id still closes a hole, unless it stands in the way of the right one.
    const float other_id = ahead > kCoplanar ? blocking : kBacking;
    const float near = same_id ? 1 - per_depth * std::abs(ahead) : other_id;
    const float far = ahead > 0 ? outside : 0;
    return {inside ? depth : 2 * kFarDepth, std::abs(ahead) <= slack ? near : far};
  }
};

struct CanvasKernels {
  static Scorer scorer(const Canvas& canvas, const Face& face) {
    return {canvas.model_depths_.data(), canvas.model_ids_.data(), static_cast<float>(face.texture.atlas_id),
            canvas.slack_, canvas.caution_};
  }

  // Scans one face in every view.
  template <class Visit>
  static void scan(const Canvas& canvas, const Face& face, Visit visit) {
    const Float3 centre = canvas.box_.centre();
    geometry::CornerBatch screen;
    geometry::ScanBatch batch;
    for (const Canvas::ViewBatch& views : canvas.views_) {
      for (std::size_t k = 0; k < 4; ++k) {
        const Float3 p = face.corners[k].as<float>() - centre;
#pragma omp simd
        for (std::size_t i = 0; i < kBatchSize; ++i) {
          screen.x[k][i] = p.x * views.right[0][i] + p.z * views.right[2][i] + views.centre_x[i];
          screen.y[k][i] =
              p.x * views.up[0][i] + p.y * views.up[1][i] + p.z * views.up[2][i] + views.centre_y[i];
          screen.z[k][i] = p.x * views.back[0][i] + p.y * views.back[1][i] + p.z * views.back[2][i];
        }
      }
      geometry::set_up(screen, batch);
      for (std::uint32_t left = geometry::scannable(batch); left != 0; left &= left - 1) {
        const auto i = static_cast<std::size_t>(std::countr_zero(left));
        geometry::scan_face(batch, i, views.first_pixel[i], views.width[i], visit);
      }
    }
  }

  POI2GLTF_VECTORIZED static Canvas::Offer offer(const Canvas& canvas, const Face& face) {
    const float* const depths = canvas.depths_.data();
    const float* const scores = canvas.scores_.data();
    Lanes gains{};
    Lanes pixels{};
    scan(canvas, face,
         [&, depths, scores, score = scorer(canvas, face)](int lane, std::ptrdiff_t pixel, bool inside,
                                                           float depth) {
           const Fragment fragment = score(pixel, inside, depth);
           const float wins = fragment.depth + kCoplanar > depths[pixel] ? 1.0F : 0.0F;
           gains[static_cast<std::size_t>(lane)] += wins * (fragment.score - scores[pixel]);
           pixels[static_cast<std::size_t>(lane)] += wins;
         });
    return {sum_of(gains), sum_of(pixels)};
  }

  POI2GLTF_VECTORIZED static void draw(Canvas& canvas, const Face& face, std::int32_t owner) {
    float* const depths = canvas.depths_.data();
    float* const scores = canvas.scores_.data();
    std::int32_t* const owners = canvas.owners_.data();
    scan(canvas, face,
         [=, score = scorer(canvas, face)](int /*lane*/, std::ptrdiff_t pixel, bool inside, float depth) {
           const Fragment fragment = score(pixel, inside, depth);
           const bool wins = fragment.depth + kCoplanar > depths[pixel];
           depths[pixel] = choose(wins, fragment.depth, depths[pixel]);
           scores[pixel] = choose(wins, fragment.score, scores[pixel]);
           owners[pixel] = choose(wins, owner, owners[pixel]);
         });
  }
};

Canvas::Canvas(std::span<const Face> model, float size, float slack, float caution, int view_batches)
    : box_(geometry::bounds_of(model)),
      scale_(geometry::affordable_scale(model, size / box_.diagonal(), 8 * size * size)),
      slack_(slack * scale_ * box_.diagonal() / size),
      caution_(caution),
      views_(static_cast<std::size_t>(view_batches)) {
  const auto cameras =
      geometry::cameras_around(box_, scale_, view_batches * int{kBatchSize}, kLowestCanvasDegrees, 1);
  std::size_t pixels = 0;
  for (const geometry::Camera& camera : cameras)
    pixels += static_cast<std::size_t>(camera.width * camera.height + kLanes);
  model_depths_.reserve(pixels);
  model_ids_.resize(pixels);

  // Both start with an entry for the background.
  std::vector<float> ids{0};
  for (const Face& face : model) ids.push_back(face.texture.atlas_id);
  std::vector<std::uint32_t> counts(ids.size());
  geometry::Rasterizer rasterizer(model);
  for (std::size_t view = 0; view < cameras.size(); ++view) {
    const geometry::Camera& camera = cameras[view];
    ViewBatch& batch = views_[view / kBatchSize];
    const std::size_t i = view % kBatchSize;
    for (std::size_t k = 0; k < 3; ++k) {
      batch.right[k][i] = camera.right[k];
      batch.up[k][i] = camera.up[k];
      batch.back[k][i] = camera.back[k];
    }
    batch.centre_x[i] = camera.centre_x;
    batch.centre_y[i] = camera.centre_y;
    batch.width[i] = camera.width;
    batch.first_pixel[i] = static_cast<std::int32_t>(model_depths_.size());

    const geometry::Frame& frame = rasterizer.draw(camera);
    float* id = &model_ids_[model_depths_.size()];
    model_depths_.insert(model_depths_.end(), frame.depths.begin(), frame.depths.end());
    for (const std::int32_t face : frame.faces) {
      if (face != geometry::kNoFace) {
        *id = ids[static_cast<std::size_t>(face) + 1];
        ++counts[static_cast<std::size_t>(face) + 1];
      }
      ++id;
    }
  }
  model_face_pixels_.assign(counts.begin() + 1, counts.end());
  model_pixels_ = static_cast<float>(std::accumulate(counts.begin(), counts.end(), std::size_t{0}));
  depths_.assign(pixels, kFarDepth);
  scores_.assign(pixels, 0);
  owners_.assign(pixels, geometry::kNoFace);
}

Canvas::Offer Canvas::offer(const Face& face) const { return CanvasKernels::offer(*this, face); }

void Canvas::draw(const Face& face) {
  CanvasKernels::draw(*this, face, static_cast<std::int32_t>(drawn_.size()));
  drawn_.push_back({face, true});
  triangles_ += face.triangle_count();
}

std::int16_t Canvas::vote(const Face& face) const {
  // Ids that share a slot pool their votes, which real ids, all below 1,024, never do.
  constexpr std::size_t kSlots = 1024;
  std::array<std::uint16_t, kSlots> votes{};
  std::int16_t leader = face.texture.atlas_id;
  std::uint16_t lead = 0;
  const auto count = [&](int /*lane*/, std::ptrdiff_t pixel, bool inside, float depth) {
    const auto at = static_cast<std::size_t>(pixel);
    if (!inside || std::abs(depth - model_depths_[at]) > slack_ || depth + kCoplanar < depths_[at]) return;
    const auto id = static_cast<std::int16_t>(model_ids_[at]);
    const std::uint16_t total = ++votes[static_cast<std::uint16_t>(id) % kSlots];
    if (total <= lead) return;
    lead = total;
    leader = id;
  };
  CanvasKernels::scan(*this, face, count);
  return leader;
}

void Canvas::forget_covered() {
  // The first entry takes the background.
  std::vector<std::uint8_t> shows(drawn_.size() + 1);
  for (const std::int32_t owner : owners_) shows[static_cast<std::size_t>(owner + 1)] = 1;
  for (std::size_t i = 0; i < drawn_.size(); ++i) {
    if (shows[i + 1] == 0 && std::exchange(drawn_[i].kept, false))
      triangles_ -= drawn_[i].face.triangle_count();
  }
}

Faces Canvas::faces() const {
  Faces faces;
  for (const auto& [face, kept] : drawn_) {
    if (kept) faces.push_back(face);
  }
  return faces;
}

}  // namespace poi2gltf::lod
