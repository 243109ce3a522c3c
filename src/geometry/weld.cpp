#include "geometry/weld.hpp"

#include "geometry/grouping.hpp"

namespace poi2gltf::geometry {

Welded weld(std::span<const Face> faces) {
  std::vector<Vertex> corners;
  corners.reserve(triangle_count(faces) + 2 * faces.size());
  for (const Face& face : faces) {
    for (std::size_t k = 0; k < face.corner_count(); ++k) {
      corners.push_back({face.corners[k], face.uvs[k], face.texture});
    }
  }
  const Numbering numbering = number_distinct(corners);
  Welded welded{distinct_keys(corners, numbering), {}};
  welded.indices.reserve(3 * triangle_count(faces));
  const std::uint32_t* index = numbering.of.data();
  for (const Face& face : faces) {
    welded.indices.insert(welded.indices.end(), {index[0], index[1], index[2]});
    if (face.corner_count() == 4) welded.indices.insert(welded.indices.end(), {index[0], index[2], index[3]});
    index += face.corner_count();
  }
  return welded;
}

}  // namespace poi2gltf::geometry
