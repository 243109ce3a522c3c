#include "lod/fields.hpp"

#include <map>

#include "lod/solid.hpp"

namespace poi2gltf::lod {
namespace {

struct Candidate {
  std::vector<const Piece*> pieces;
  double pixels = 0;
  double area = 0;
  double lost_area = 0;

  void add(const Candidate& other) {
    pieces.insert(pieces.end(), other.pieces.begin(), other.pieces.end());
    pixels += other.pixels;
    area += other.area;
    lost_area += other.lost_area;
  }
};

}  // namespace

std::vector<Field> lost_fields(std::span<const geometry::Face> model, std::span<const Piece> pieces,
                               FacePixels pixels, float most_lost, std::size_t budget) {
  constexpr double kNoticedShare = 0.02;
  constexpr std::size_t kLeastPieces = 16;
  std::map<int, Candidate> candidates;
  for (const Piece& piece : pieces) {
    Candidate& candidate = candidates[piece.texture.atlas_id];
    candidate.pieces.push_back(&piece);
    candidate.area += piece.area;
    for (const std::uint32_t i : piece.faces) {
      // Area counts, because a level keeps the very faces that happened to hold a pixel.
      const double lost = pixels.all[i] == 0 ? 1 : static_cast<double>(pixels.lost[i]) / pixels.all[i];
      candidate.pixels += pixels.all[i];
      candidate.lost_area += lost * seen_area(model[i]);
    }
  }
  Candidate all;
  for (const auto& [id, candidate] : candidates) all.add(candidate);
  // Where the model is little else, its textures may be too many for a field each.
  const bool dominant = all.pixels > pixels.covered / 2;
  if (dominant) candidates = {{0, all}};
  // A field gets up to half as much again as its share of the pixels, as far as the rest can spare it.
  const double bonus = std::max(1.0, 1.5 - all.pixels / pixels.covered);

  std::vector<Field> fields;
  for (auto& [id, candidate] : candidates) {
    const double share = candidate.pixels / pixels.covered;
    const double lost = candidate.lost_area / candidate.area;
    if (candidate.pieces.size() < kLeastPieces || lost < most_lost || lost * share < kNoticedShare) continue;
    if (bonus * share * static_cast<double>(budget) < (dominant ? 1 : 2) * double{Solid::kTriangles})
      continue;
    fields.push_back({std::move(candidate.pieces), bonus * share});
  }
  return fields;
}

}  // namespace poi2gltf::lod
