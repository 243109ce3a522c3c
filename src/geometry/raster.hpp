#pragma once

#include "geometry/camera.hpp"
#include "geometry/scan.hpp"

namespace poi2gltf::geometry {

inline constexpr std::int32_t kNoFace = -1;
inline constexpr float kFarDepth = -1e30F;

// What a pixel tells of its face. Neither is ever `kNoFace`.
enum class Label { kIndex, kAtlasId };

// Per pixel, the bottom row first: the label and the depth of the nearest face that looks at the camera.
struct Frame {
  std::vector<std::int32_t> labels;
  std::vector<float> depths;
};

// A frame ends in `kLanes` empty pixels, which the last run of a row may reach into.
inline std::size_t frame_size(const Camera& camera) {
  return static_cast<std::size_t>(camera.width) * static_cast<std::size_t>(camera.height) + kLanes;
}

// Draws one set of faces from any number of cameras, each of which must frame them all.
class Rasterizer {
 public:
  explicit Rasterizer(std::span<const Face> faces, Label label = Label::kIndex);

  // The frame is valid until the next call.
  const Frame& draw(const Camera& camera);

 private:
  std::vector<CornerBatch> batches_;
  std::vector<std::int32_t> labels_;
  Frame frame_;
};

// The pixels that each face holds, over the frames that are added.
class PixelCounts {
 public:
  explicit PixelCounts(std::size_t faces) : counts_(faces + 1) {}

  void add(std::span<const std::int32_t> labels);
  [[nodiscard]] std::span<const std::uint32_t> by_face() const { return std::span(counts_).subspan(1); }

 private:
  std::vector<std::uint32_t> counts_;  // The first takes the background, which spares a branch.
};

// The largest scale, up to `wanted`, at which a view costs about `pixels` visits or fewer. This bounds the
// work that huge or heaped-up faces can cause.
float affordable_scale(std::span<const Face> faces, float wanted, float pixels);

}  // namespace poi2gltf::geometry
