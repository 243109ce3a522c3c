#include "geometry/raster.hpp"

#include <bit>
#include <cstring>

namespace poi2gltf::geometry {
namespace {

void project_batch(const CornerBatch& world, const Camera camera, CornerBatch& screen) {
  for (std::size_t k = 0; k < 4; ++k) {
#pragma omp simd
    for (std::size_t i = 0; i < kBatchSize; ++i) {
      const float x = world.x[k][i] - camera.centre.x;
      const float y = world.y[k][i] - camera.centre.y;
      const float z = world.z[k][i] - camera.centre.z;
      screen.x[k][i] = x * camera.right.x + z * camera.right.z + camera.centre_x;
      screen.y[k][i] = x * camera.up.x + y * camera.up.y + z * camera.up.z + camera.centre_y;
      screen.z[k][i] = x * camera.back.x + y * camera.back.y + z * camera.back.z;
    }
  }
}

POI2GLTF_VECTORIZED void draw_batches(std::span<const CornerBatch> batches, const std::int32_t* labels,
                                      const Camera& camera, Frame& frame) {
  float* const depths = frame.depths.data();
  std::int32_t* const faces = frame.labels.data();
  std::fill_n(depths, frame.depths.size(), kFarDepth);
  std::fill_n(faces, frame.labels.size(), kNoFace);
  CornerBatch screen;
  ScanBatch scan;
  for (std::size_t batch = 0; batch < batches.size(); ++batch) {
    project_batch(batches[batch], camera, screen);
    set_up(screen, scan);
    for (std::uint32_t left = scannable(scan); left != 0; left &= left - 1) {
      const auto i = static_cast<std::size_t>(std::countr_zero(left));
      const auto face = labels[batch * kBatchSize + i];
      scan_face(scan, i, 0, camera.width, [=](int /*lane*/, std::ptrdiff_t pixel, bool inside, float depth) {
        const float old = depths[pixel];
        const float offered = inside ? depth : kFarDepth;
        depths[pixel] = offered > old ? offered : old;
        faces[pixel] = choose(offered > old, face, faces[pixel]);
      });
    }
  }
}

}  // namespace

Rasterizer::Rasterizer(std::span<const Face> faces, Label label)
    : batches_((faces.size() + kBatchSize - 1) / kBatchSize), labels_(faces.size()) {
  for (std::size_t i = 0; i < faces.size(); ++i) {
    labels_[i] = label == Label::kIndex ? static_cast<std::int32_t>(i)
                                        : static_cast<std::uint16_t>(faces[i].texture.atlas_id);
  }
  for (std::size_t index = 0; index < batches_.size() * kBatchSize; ++index) {
    CornerBatch& batch = batches_[index / kBatchSize];
    for (std::size_t k = 0; k < 4; ++k) {
      // The last batch is filled up with faces of no area.
      const Float3 corner =
          (index < faces.size() ? faces[index].corners[k] : faces[0].corners[0]).as<float>();
      batch.x[k][index % kBatchSize] = corner.x;
      batch.y[k][index % kBatchSize] = corner.y;
      batch.z[k][index % kBatchSize] = corner.z;
    }
  }
}

const Frame& Rasterizer::draw(const Camera& camera) {
  frame_.labels.resize(frame_size(camera));
  frame_.depths.resize(frame_size(camera));
  draw_batches(batches_, labels_.data(), camera, frame_);
  return frame_;
}

void PixelCounts::add(std::span<const std::int32_t> labels) {
  std::uint32_t* const by_label = counts_.data() - kNoFace;
  // Most runs lie in the background or in one face. The spare pixels at the end complete the last run.
  for (std::size_t first = 0; first + kLanes <= labels.size(); first += kLanes) {
    const std::int32_t* const run = &labels[first];
    std::array<std::uint64_t, kLanes / 2> pairs;
    std::memcpy(pairs.data(), run, sizeof pairs);
    std::uint64_t differences = pairs[0] ^ std::rotl(pairs[0], 32);
    for (const std::uint64_t pair : pairs) differences |= pair ^ pairs[0];
    if (differences == 0) {
      by_label[run[0]] += kLanes;
    } else {
      for (int lane = 0; lane < kLanes; ++lane) ++by_label[run[lane]];
    }
  }
}

float affordable_scale(std::span<const Face> faces, float wanted, float pixels) {
  const auto squared_diagonal = [](const Box<std::int32_t>& box) {
    return dot(box.size().as<double>(), box.size().as<double>());
  };
  // A face's bounding box on the screen is about a tenth of its squared diagonal, counting the views from
  // behind.
  double area = squared_diagonal(bounds_of(faces));
  for (const Face& face : faces) area += squared_diagonal(face.bounds()) / 10;
  return std::min(wanted, static_cast<float>(std::sqrt(pixels / area)));
}

}  // namespace poi2gltf::geometry
