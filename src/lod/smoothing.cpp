#include "lod/smoothing.hpp"

#include "geometry/curved.hpp"
#include "geometry/merge.hpp"

namespace poi2gltf::lod {

std::optional<geometry::Faces> with_coarser_curves(std::span<const geometry::Face> model,
                                                   std::span<const Piece> pieces, float tolerance) {
  constexpr float kLeastShare = 0.3F;      // Of the model's area.
  constexpr float kLargestFacet = 0.002F;  // Likewise.
  constexpr float kMostSlenderness = 12;   // A brace is no facet.
  std::vector<bool> is_facet(model.size(), true);
  for (const Piece& piece : pieces) {
    for (const std::uint32_t i : piece.faces) is_facet[i] = false;
  }
  float all_area = 0;
  for (const geometry::Face& face : model) all_area += face.area();
  float facet_area = 0;
  for (std::size_t i = 0; i < model.size(); ++i) {
    const geometry::Float3 size = model[i].bounds().size().as<float>();
    const float area = model[i].area();
    is_facet[i] = is_facet[i] && size.x * size.y * size.z > 0 && area < kLargestFacet * all_area &&
                  dot(size, size) < kMostSlenderness * area;
    if (is_facet[i]) facet_area += area;
  }
  if (facet_area < kLeastShare * all_area) return std::nullopt;

  geometry::Faces rest;
  geometry::Faces triangles;
  for (std::size_t i = 0; i < model.size(); ++i) {
    const auto& [a, b, c, d] = model[i].corners;
    if (!is_facet[i]) {
      rest.push_back(model[i]);
      continue;
    }
    triangles.push_back({{a, b, c, c}, {}, model[i].texture});
    if (c != d) triangles.push_back({{a, c, d, d}, {}, model[i].texture});
  }
  geometry::Faces faces =
      geometry::merge_coplanar(geometry::simplify_curved(std::move(triangles), tolerance));
  faces.insert(faces.end(), rest.begin(), rest.end());
  return faces.empty() ? std::nullopt : std::optional(faces);
}

}  // namespace poi2gltf::lod
