#include "lod/thinning.hpp"

#include <queue>

#include "lod/solid.hpp"

namespace poi2gltf::lod {
namespace {

using geometry::Faces;
using geometry::Float3;
using IntBox = geometry::Box<std::int32_t>;

float seen_area_of(const IntBox& box) {
  const Float3 size = box.size().as<float>();
  return (size.x * size.z + (size.x + size.z) * size.y) / 2;
}

// The box between `from` and `to` that has `area`, or else the nearer of the two.
IntBox between(const IntBox& from, const IntBox& to, float area) {
  const auto at = [&](float t) {
    return IntBox{from.min + geometry::nearest_point((to.min - from.min).as<float>() * t),
                  from.max + geometry::nearest_point((to.max - from.max).as<float>() * t)};
  };
  float t = 0;
  for (int bit = 1; bit <= 12; ++bit) {
    const float further = t + std::ldexp(1.0F, -bit);
    if (seen_area_of(at(further)) <= area) t = further;
  }
  return at(t);
}

struct Neighbourhood {
  std::span<const Piece*> pieces;
  IntBox box;
  float area = 0;
  Faces stand_in;

  explicit Neighbourhood(std::span<const Piece*> members) : pieces(members) {
    Float3 moment;
    for (const Piece* piece : pieces) {
      box.add(piece->box);
      area += piece->area;
      moment = moment + piece->box.centre() * piece->area;
    }
    const Float3 middle = moment * (1 / area);
    const Piece& survivor = **std::ranges::min_element(
        pieces, {}, [&](const Piece* piece) { return length(piece->box.centre() - middle); });
    // A brace has less area than its box, which then shrinks.
    const geometry::Point centre = geometry::nearest_point(survivor.box.centre());
    Solid solid{seen_area_of(survivor.box) > area ? between({centre, centre}, survivor.box, area)
                                                  : between(survivor.box, box, area)};
    solid.textures.fill(survivor.texture);
    stand_in = solid.faces();
    constexpr float kEdgeShare = 0.03F;  // The edges of a board are not worth their triangles.
    std::erase_if(stand_in, [&](const geometry::Face& face) {
      return seen_area(face) < kEdgeShare * seen_area_of(solid.box);
    });
  }

  // Large and wide ones are parted first.
  [[nodiscard]] float urgency() const { return pieces.size() < 2 ? 0 : area * box.diagonal(); }

  // Halves of about equal area, across the longest axis.
  [[nodiscard]] std::array<Neighbourhood, 2> halves() const {
    geometry::Box<float> centres;
    for (const Piece* piece : pieces) centres.add(piece->box.centre());
    const std::size_t axis = longest_axis(centres.size());
    std::ranges::stable_sort(pieces, {}, [axis](const Piece* piece) { return piece->box.centre()[axis]; });
    std::size_t count = 1;
    for (float below = pieces[0]->area; count + 1 < pieces.size() && 2 * below + pieces[count]->area < area;
         ++count) {
      below += pieces[count]->area;
    }
    return {Neighbourhood(pieces.first(count)), Neighbourhood(pieces.subspan(count))};
  }
};

}  // namespace

Faces thin_evenly(std::vector<const Piece*> pieces, std::size_t budget) {
  if (pieces.empty() || budget < Solid::kTriangles) return {};
  std::vector<Neighbourhood> all{Neighbourhood(pieces)};
  std::size_t triangles = geometry::triangle_count(all[0].stand_in);
  std::priority_queue<std::pair<float, std::size_t>> queue;
  for (queue.emplace(all[0].urgency(), 0); queue.top().first > 0;) {
    const std::size_t index = queue.top().second;
    auto [first, second] = all[index].halves();
    triangles += geometry::triangle_count(first.stand_in) + geometry::triangle_count(second.stand_in);
    triangles -= geometry::triangle_count(all[index].stand_in);
    if (triangles > budget) break;
    queue.pop();
    queue.emplace(first.urgency(), index);
    queue.emplace(second.urgency(), all.size());
    all[index] = std::move(first);
    all.push_back(std::move(second));
  }
  Faces faces;
  for (const Neighbourhood& one : all) faces.insert(faces.end(), one.stand_in.begin(), one.stand_in.end());
  return faces;
}

}  // namespace poi2gltf::lod
