#include "lod/hull.hpp"

namespace poi2gltf::lod {
namespace {

using geometry::Float3;

struct Run {
  int first = 0;
  int end = 0;
  float sum = 0;
};

// The earliest stretch of values with the greatest sum. Empty where none is positive.
Run best_run(std::span<const float> values) {
  Run best;
  Run run;
  for (const float value : values) {
    ++run.end;
    run.sum += value;
    if (run.sum > best.sum) best = run;
    if (run.sum <= 0) run = {run.end, run.end};
  }
  return best;
}

}  // namespace

Hull::Hull(const Canvas& canvas) : origin_(canvas.box().min.as<float>()) {
  constexpr float kCellsOnDiagonal = 20;
  constexpr int kSightingsOfEmpty = 3;  // A view or two may look through a window.
  constexpr float kEmptyCost = 2;
  const Float3 size = canvas.box().size().as<float>();
  for (std::size_t k = 0; k < 3; ++k) {
    counts_[k] = 1 + static_cast<int>(size[k] * kCellsOnDiagonal / length(size));
    cell_size_[k] = size[k] / static_cast<float>(counts_[k]);
  }
  for (Cell cell; cell.y < counts_.y; ++cell.y) {
    for (cell.z = 0; cell.z < counts_.z; ++cell.z) {
      for (cell.x = 0; cell.x < counts_.x; ++cell.x) {
        const Float3 middle = position(cell.as<float>() + Float3{0.5F, 0.5F, 0.5F});
        worth_.push_back(canvas.views_past(middle) < kSightingsOfEmpty ? 1 : -kEmptyCost);
      }
    }
  }
}

std::size_t Hull::index(Cell cell) const {
  const auto [x, y, z] = cell.as<std::size_t>();
  const auto counts = counts_.as<std::size_t>();
  return (y * counts.z + z) * counts.x + x;
}

Float3 Hull::position(Float3 cell) const {
  return origin_ + Float3{cell.x * cell_size_.x, cell.y * cell_size_.y, cell.z * cell_size_.z};
}

std::optional<geometry::Box<std::int32_t>> Hull::take_box() {
  constexpr float kLeastCells = 2;
  // For each range of y and z, the best range of x is the best run of the sums along it.
  float best = kLeastCells;
  geometry::Box<int> found;
  const auto width = static_cast<std::size_t>(counts_.x);
  std::vector<float> slab;
  std::vector<float> row;
  for (int y0 = 0; y0 < counts_.y; ++y0) {
    slab.assign(index({0, 1, 0}), 0);
    for (int y1 = y0; y1 < counts_.y; ++y1) {
      for (std::size_t i = 0; i < slab.size(); ++i) slab[i] += worth_[index({0, y1, 0}) + i];
      for (int z0 = 0; z0 < counts_.z; ++z0) {
        row.assign(width, 0);
        for (int z1 = z0; z1 < counts_.z; ++z1) {
          for (std::size_t x = 0; x < width; ++x) row[x] += slab[index({0, 0, z1}) + x];
          const Run run = best_run(row);
          if (run.sum <= best) continue;
          best = run.sum;
          found = {{run.first, y0, z0}, {run.end, y1 + 1, z1 + 1}};
        }
      }
    }
  }
  if (best == kLeastCells) return std::nullopt;

  constexpr float kTakenCost = 0.1F;
  for (int y = found.min.y; y < found.max.y; ++y) {
    for (int z = found.min.z; z < found.max.z; ++z) {
      for (int x = found.min.x; x < found.max.x; ++x) worth_[index({x, y, z})] = -kTakenCost;
    }
  }
  return geometry::Box<std::int32_t>{geometry::nearest_point(position(found.min.as<float>())),
                                     geometry::nearest_point(position(found.max.as<float>()))};
}

}  // namespace poi2gltf::lod
