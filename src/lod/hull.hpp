#pragma once

#include <optional>

#include "lod/canvas.hpp"

namespace poi2gltf::lod {

// The space that no view sees through, in coarse cells: the bulk of a building, whatever its walls are made
// of.
class Hull {
 public:
  explicit Hull(const Canvas& canvas);

  // The box that holds the most bulk that no earlier box held, less its empty space.
  std::optional<geometry::Box<std::int32_t>> take_box();

 private:
  using Cell = geometry::Vector<int>;
  [[nodiscard]] std::size_t index(Cell cell) const;
  [[nodiscard]] geometry::Float3 position(geometry::Float3 cell) const;

  geometry::Float3 origin_;
  geometry::Float3 cell_size_;
  Cell counts_;
  std::vector<float> worth_;
};

}  // namespace poi2gltf::lod
