#include "lod/paint.hpp"

#include <numeric>

#include "lod/core.hpp"
#include "lod/fields.hpp"
#include "lod/layering.hpp"
#include "lod/measure.hpp"
#include "lod/select.hpp"
#include "lod/smoothing.hpp"
#include "lod/thinning.hpp"
#include "lod/widening.hpp"

namespace poi2gltf::lod {
namespace {

// The model's diagonal, in pixels, at which a triangle of the level covers a few.
float nominal_size(std::size_t budget) {
  return std::clamp(4 * std::sqrt(static_cast<float>(budget)), 48.0F, kLargestSize);
}

// In grid steps.
float nominal_pixel(const geometry::Box<std::int32_t>& model, std::size_t budget) {
  return model.diagonal() / nominal_size(budget);
}

struct Style {
  float resolution;  // The canvas's pixels to a nominal one.
  Scoring scoring;   // With the slack in nominal pixels.
  Search search;
  float most_lost_of_field;
};

// By `Detail`.
constexpr std::array<Style, 3> kStyles{{
    {0.85F, {.slack = 0.8F, .blocking = -3.5F, .outside = -8}, {}, 0.25F},
    {1.05F, {.slack = 2.1F, .blocking = -1, .outside = -3}, {.optimism = 2, .patience = 3}, 0.35F},
    {1.2F,
     {.slack = 2.3F, .blocking = -0.5F, .outside = -0.65F},
     {.optimism = 4, .novelty = 2.5F, .patience = 4},
     0.5F},
}};
// The core stays behind the surface, where the faces that follow can cover it.
constexpr Scoring kCoreScoring{.slack = 1.1F, .backing = 0.5F, .blocking = -1, .outside = -2};

const Style& style_of(Detail detail) { return kStyles[static_cast<std::size_t>(detail)]; }

// Gives a sparse model, such as a few things on a wide lot, enough pixels to tell its faces apart.
Canvas canvas_for(std::span<const Face> model, std::size_t budget, float resolution) {
  constexpr float kLeastPixelsPerTriangle = 20;
  constexpr float kMostZoom = 2.5F;
  const float size = nominal_size(budget) * resolution;
  Canvas canvas(model, size);
  const float lack = kLeastPixelsPerTriangle * static_cast<float>(budget) / canvas.covered_pixels();
  const float zoom = std::min({kMostZoom, kLargestSize / size, std::sqrt(2 * lack)});
  if (lack > 1 && zoom > 1) return {model, size * zoom};
  return canvas;
}

Canvas painted(std::span<const Face> model, std::size_t budget, Detail detail) {
  const Style& style = style_of(detail);
  Canvas canvas = canvas_for(model, budget, style.resolution);
  const auto score_by = [&](Scoring scoring) {
    scoring.slack *= nominal_pixel(canvas.box(), budget);
    canvas.score_by(scoring);
  };
  if (detail == Detail::kCoarse) {
    score_by(kCoreScoring);
    add_core(budget, canvas);
  }
  score_by(style.scoring);
  add_faces(model, budget, style.search, canvas);
  return canvas;
}

// Paints all but the fields, and thins those to the triangles that are left.
Faces painted_apart(std::span<const Face> model, std::span<const Field> fields, std::size_t budget,
                    Detail detail) {
  std::vector<bool> in_field(model.size());
  double shares = 0;
  for (const Field& field : fields) {
    shares += field.share;
    for (const Piece* piece : field.pieces) {
      for (const std::uint32_t i : piece->faces) in_field[i] = true;
    }
  }
  Faces rest;
  for (std::size_t i = 0; i < model.size(); ++i) {
    if (!in_field[i]) rest.push_back(model[i]);
  }
  const auto part_of = [](std::size_t whole, double share) {
    return static_cast<std::size_t>(static_cast<double>(whole) * share);
  };
  Faces faces = rest.empty() ? rest : painted(rest, part_of(budget, 1 - shares), detail).faces();
  const std::size_t left = budget - geometry::triangle_count(faces);
  for (const Field& field : fields) {
    const Faces stand_ins = thin_evenly(field.pieces, part_of(left, field.share / shares));
    faces.insert(faces.end(), stand_ins.begin(), stand_ins.end());
  }
  return faces;
}

Draft draft_of(std::span<const Face> model, std::span<const Piece> pieces, std::size_t budget,
               Detail detail) {
  const Canvas canvas = painted(model, budget, detail);
  const geometry::PixelCounts unmatched = canvas.unmatched_pixels();
  const FacePixels pixels{canvas.model_pixels(), unmatched.by_face(), canvas.covered_pixels()};
  const float pixel = nominal_pixel(canvas.box(), budget);
  Draft draft{canvas.faces(), static_cast<float>(std::reduce(pixels.lost.begin(), pixels.lost.end())) /
                                  static_cast<float>(pixels.covered)};

  const std::vector<Field> fields =
      lost_fields(model, pieces, pixels, style_of(detail).most_lost_of_field, budget);
  if (fields.empty()) {
    widen_bars(model, pixels, pixel, draft.faces);
  } else {
    draft.faces = painted_apart(model, fields, budget, detail);
  }
  constexpr float kLiftPixels = 0.03F;
  lift_overlapping(draft.faces, std::max(2, static_cast<int>(kLiftPixels * pixel)));
  return draft;
}

}  // namespace

Draft paint_level(std::span<const Face> model, std::span<const Piece> pieces, std::size_t budget,
                  Detail detail) {
  const float pixel = nominal_pixel(geometry::bounds_of(model), budget);
  std::optional<Faces> coarser;
  for (const float pixels : {0.2F, 0.5F}) {
    coarser = with_coarser_curves(model, pieces, pixels * pixel);
    if (!coarser) return draft_of(model, pieces, budget, detail);
    // Collapsing opens no hole, so where it is enough, nothing is painted.
    if (geometry::triangle_count(*coarser) <= budget) return {*coarser, pixels / 10};
  }
  return draft_of(*coarser, find_pieces(*coarser), budget, detail);
}

}  // namespace poi2gltf::lod
