#pragma once

#include "geometry/camera.hpp"
#include "geometry/scan.hpp"

namespace poi2gltf::geometry {

inline constexpr std::int32_t kNoFace = -1;
inline constexpr float kFarDepth = -1e30F;

// Per pixel, the bottom row first: the nearest face that looks at the camera, and its depth.
struct Frame {
  std::vector<std::int32_t> faces;
  std::vector<float> depths;
};

// Draws one set of faces from any number of cameras, each of which must frame them all.
class Rasterizer {
 public:
  explicit Rasterizer(std::span<const Face> faces);

  // The frame is valid until the next call. It ends in `kLanes` empty pixels.
  const Frame& draw(const Camera& camera);

 private:
  std::vector<CornerBatch> batches_;
  Frame frame_;
};

// Adds to each face's count the pixels that it holds.
void count_pixels(const Frame& frame, std::span<std::uint32_t> counts);

// The largest scale, up to `wanted`, at which a view costs about `pixels` visits or fewer. This bounds the
// work that huge or heaped-up faces can cause.
float affordable_scale(std::span<const Face> faces, float wanted, float pixels);

}  // namespace poi2gltf::geometry
