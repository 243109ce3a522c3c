#include "poi2gltf/cook.hpp"

#include "cook/encode.hpp"
#include "geometry/level0.hpp"
#include "geometry/visibility.hpp"

namespace poi2gltf {

CookedModel cook(const Mesh& mesh, const CookOptions& options) {
  geometry::Snapped snapped = geometry::snap_to_grid(mesh);
  CookedModel model{.bounds = snapped.bounds};
  geometry::Faces faces = geometry::merged_surface(std::move(snapped));
  if (!options.keep_hidden) faces = geometry::visible_faces(faces);
  model.no_chain_reason = "it has no surface";
  if (faces.empty()) return model;
  model.levels.push_back({cooking::encode_level(faces, options.compress), geometry::triangle_count(faces)});
  model.no_chain_reason = "no level could be made";
  return model;
}

}  // namespace poi2gltf
