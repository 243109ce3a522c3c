#include "lod/fields.hpp"

#include <map>
#include <numeric>

#include "lod/thinning.hpp"

namespace poi2gltf::lod {
namespace {

struct Field {
  std::vector<const Piece*> pieces;
  double pixels = 0;
  double lost = 0;

  void add(const Piece& piece, FacePixels counts) {
    pieces.push_back(&piece);
    for (const std::uint32_t face : piece.faces) {
      pixels += counts.all[face];
      lost += counts.lost[face];
    }
  }
};

}  // namespace

Thinned thin_lost_fields(std::span<const Piece> pieces, FacePixels pixels, float most_lost,
                         std::size_t budget) {
  constexpr double kNoticedShare = 0.02;
  constexpr std::size_t kLeastPieces = 16;
  constexpr std::size_t kLeastTriangles = 20;
  Field all;
  std::map<int, Field> fields;
  for (const Piece& piece : pieces) {
    all.add(piece, pixels);
    fields[piece.texture.atlas_id].add(piece, pixels);
  }
  // Where the model is little else, its textures may be too many for a field each.
  const double covered = std::accumulate(pixels.all.begin(), pixels.all.end(), 1.0);
  const bool dominant = all.pixels > covered / 2;
  if (dominant) fields = {{0, all}};
  // A field gets up to half as much again as its share, as far as the rest can spare it.
  const double per_pixel = std::max(1.0, 1.5 - all.pixels / covered) * static_cast<double>(budget) / covered;

  Thinned thinned{.replaced = std::vector<bool>(pixels.all.size())};
  for (const auto& [id, field] : fields) {
    const std::size_t due = std::min(budget, static_cast<std::size_t>(std::lround(field.pixels * per_pixel)));
    if (field.lost < std::max(kNoticedShare * covered, most_lost * field.pixels)) continue;
    if (field.pieces.size() < kLeastPieces || (due < kLeastTriangles && !dominant)) continue;
    const geometry::Faces stand_ins = thin_evenly(field.pieces, due);
    if (stand_ins.empty()) continue;
    budget -= geometry::triangle_count(stand_ins);
    thinned.stand_ins.insert(thinned.stand_ins.end(), stand_ins.begin(), stand_ins.end());
    for (const Piece* piece : field.pieces) {
      for (const std::uint32_t face : piece->faces) thinned.replaced[face] = true;
    }
  }
  return thinned;
}

}  // namespace poi2gltf::lod
