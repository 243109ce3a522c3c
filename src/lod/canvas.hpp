#pragma once

#include "geometry/raster.hpp"

namespace poi2gltf::lod {

using geometry::Face;
using geometry::Faces;

// A level in the making, drawn from many sides over the same views of the model. Each pixel has a score for
// how well it matches: the worth of a face is the change that it makes to their sum.
class Canvas {
 public:
  // `size` is the model's diagonal and `slack` the depth that still counts as right, both in pixels.
  Canvas(std::span<const Face> model, float size, float slack, float caution, int view_batches);

  // Every face that is offered to the canvas must lie in here.
  [[nodiscard]] const geometry::Box<std::int32_t>& box() const { return box_; }
  [[nodiscard]] float steps_per_pixel() const { return 1 / scale_; }
  // The pixels that each face of the model holds, and their sum.
  [[nodiscard]] const std::vector<float>& pixels_of_model_faces() const { return model_face_pixels_; }
  [[nodiscard]] float model_pixels() const { return model_pixels_; }

  struct Offer {
    float gain = 0;
    float pixels = 0;  // At which the face would be in front.
  };
  [[nodiscard]] Offer offer(const Face& face) const;

  // The atlas id that most of the model's surface near the face has, else the face's own.
  [[nodiscard]] std::int16_t vote(const Face& face) const;

  void draw(const Face& face);
  // Takes out the faces that later ones cover in every view.
  void forget_covered();

  // What has been drawn, in order.
  [[nodiscard]] Faces faces() const;
  [[nodiscard]] std::size_t triangles() const { return triangles_; }

 private:
  struct ViewBatch {
    std::array<geometry::Column<float>, 3> right;
    std::array<geometry::Column<float>, 3> up;
    std::array<geometry::Column<float>, 3> back;
    geometry::Column<float> centre_x;
    geometry::Column<float> centre_y;
    geometry::Column<std::int32_t> first_pixel;
    geometry::Column<std::int32_t> width;
  };
  struct Drawn {
    Face face;
    bool kept;
  };
  friend struct CanvasKernels;

  geometry::Box<std::int32_t> box_;
  float scale_;
  float slack_;
  float caution_;
  std::vector<ViewBatch> views_;
  std::vector<float> model_depths_;
  std::vector<float> model_ids_;
  std::vector<float> model_face_pixels_;
  float model_pixels_ = 0;
  std::vector<float> depths_;
  std::vector<float> scores_;
  std::vector<std::int32_t> owners_;
  std::vector<Drawn> drawn_;
  std::size_t triangles_ = 0;
};

}  // namespace poi2gltf::lod
