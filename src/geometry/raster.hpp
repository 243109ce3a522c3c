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

// Adds to each face's count the pixels that it holds.
void count_pixels(const Frame& frame, std::span<std::uint32_t> counts);

// The largest scale, up to `wanted`, at which a view costs about `pixels` visits or fewer. This bounds the
// work that huge or heaped-up faces can cause.
float affordable_scale(std::span<const Face> faces, float wanted, float pixels);

}  // namespace poi2gltf::geometry
