#pragma once

#include "geometry/raster.hpp"

namespace poi2gltf::lod {

using geometry::Face;
using geometry::Faces;

// What a pixel of a level is worth. With the model's id and depth it scores 1, and empty it scores 0.
struct Scoring {
  float slack = 0;     // The difference in depth that still counts as right, in grid steps.
  float backing = 0;   // For any other pixel behind the model's surface: it closes a hole.
  float blocking = 0;  // For another id just in front of the surface.
  float outside = 0;   // For a pixel further in front than the slack, or outside the silhouette.
};

// A level in the making, drawn from many sides over the same views of the model. Each pixel has a score for
// how well it matches: the worth of a face is the change that it makes to their sum.
class Canvas {
 public:
  // `size` is the model's diagonal in pixels.
  Canvas(std::span<const Face> model, float size);

  // Every face that is offered to the canvas must lie in here.
  [[nodiscard]] const geometry::Box<std::int32_t>& box() const { return box_; }
  [[nodiscard]] float steps_per_pixel() const { return 1 / scale_; }
  // The power of two, in grid steps, just over so many pixels. Such strides meet whole metres.
  [[nodiscard]] std::int32_t stride_over(float pixels) const;

  // For each face of the model, the pixels that it holds, and those that the level does not match.
  [[nodiscard]] std::span<const std::uint32_t> model_pixels() const { return model_pixels_.by_face(); }
  [[nodiscard]] geometry::PixelCounts unmatched_pixels() const;
  [[nodiscard]] float covered_pixels() const;  // At least 1.

  // How many views see past a point of the box.
  [[nodiscard]] int views_past(geometry::Float3 point) const;

  // Holds for what has been drawn, too.
  void score_by(const Scoring& scoring);

  struct Offer {
    float gain = 0;
    float pixels = 0;  // At which the face would be in front.
  };
  [[nodiscard]] Offer offer(const Face& face) const;

  // The atlas id that most of the model's surface near the face has, else the face's own.
  [[nodiscard]] std::int16_t vote(const Face& face) const;

  void draw(const Face& face);
  // What has been drawn, in order.
  [[nodiscard]] const Faces& faces() const { return drawn_; }
  [[nodiscard]] std::size_t triangles() const { return triangles_; }

 private:
  // One column for each camera.
  struct Views {
    std::array<geometry::Column<float>, 3> right;
    std::array<geometry::Column<float>, 3> up;
    std::array<geometry::Column<float>, 3> back;
    geometry::Column<float> centre_x;
    geometry::Column<float> centre_y;
    geometry::Column<std::int32_t> first_pixel;
    geometry::Column<std::int32_t> width;

    [[nodiscard]] geometry::Float3 project(geometry::Float3 from_centre, std::size_t view) const;
  };
  friend struct CanvasKernels;

  geometry::Box<std::int32_t> box_;
  float scale_;
  Views views_{};
  geometry::Frame model_;  // All views, one after another.
  std::vector<float> model_ids_;
  geometry::PixelCounts model_pixels_;

  Scoring scoring_;
  std::vector<float> depths_;
  std::vector<float> scores_;
  Faces drawn_;
  std::size_t triangles_ = 0;
};

}  // namespace poi2gltf::lod
