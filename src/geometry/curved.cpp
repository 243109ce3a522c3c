#include "geometry/curved.hpp"

#include <utility>

#include "geometry/grouping.hpp"
#include "geometry/quadric.hpp"

namespace poi2gltf::geometry {
namespace {

// A corner is 4 times its triangle's number, plus 0, 1 or 2.
using CornerId = std::uint32_t;
constexpr CornerId kNoCorner = ~0U;
constexpr std::uint32_t kCollapsed = ~0U;
constexpr CornerId next_corner(CornerId corner) { return corner % 4 == 2 ? corner - 2 : corner + 1; }
constexpr CornerId previous_corner(CornerId corner) { return corner % 4 == 0 ? corner + 2 : corner - 1; }

// A point with more triangles around it stays, which bounds the work on a heap of them.
constexpr std::size_t kLargestFan = 24;
// How far, in tolerances, a corner may move while it keeps its UV.
constexpr float kFarthestDrag = 3;

class Collapser {
 public:
  Collapser(Faces& triangles, float tolerance) : triangles_(triangles), tolerance_(tolerance) {
    std::vector<Point> positions;
    positions.reserve(3 * triangles.size());
    for (const Face& face : triangles)
      positions.insert(positions.end(), face.corners.begin(), face.corners.end() - 1);
    const Numbering numbering = number_distinct(positions);
    nodes_.resize(numbering.count);
    corners_.resize(4 * triangles.size());
    for (std::uint32_t triangle = 0; triangle < triangles.size(); ++triangle) {
      link(triangle, &numbering.of[3 * std::size_t{triangle}]);
    }
    for (Node& node : nodes_) {
      if (node.on_seam && node.border == 0) add_seam_planes(node);
    }
  }

  // Takes every collapse within `share` of the tolerance, in the order of the points.
  void sweep(float share) {
    const float limit = share * share * tolerance_ * tolerance_;
    for (Node& node : nodes_) {
      if (node.border == 0 && node.least_error <= limit) try_collapse(node, limit);
    }
  }

  [[nodiscard]] Faces survivors() const {
    Faces faces;
    for (CornerId first = 0; first < corners_.size(); first += 4) {
      if (corners_[first].node == kCollapsed) continue;
      Face face = triangles_[first / 4];
      for (std::uint32_t k = 0; k < 4; ++k)
        face.corners[k] = position(first + std::min(k, 2U)).as<std::int32_t>();
      face.uvs[3] = face.uvs[2];
      if (face.has_area()) faces.push_back(face);
    }
    return faces;
  }

 private:
  struct Node {
    Quadric quadric;
    Float3 position;
    CornerId first = kNoCorner;
    // The edges into and out of a point cancel here, unless it is on an open border.
    std::uint32_t border = 0;
    float least_error = 0;  // Squared, at the last look. 0 once a neighbour has moved.
    bool on_seam = false;
  };
  struct Corner {
    std::uint32_t node = kCollapsed;
    CornerId next = kNoCorner;  // Of the same node.
  };
  struct Fan {
    std::array<CornerId, kLargestFan> corners;
    std::size_t size = 0;
    [[nodiscard]] auto begin() const { return corners.begin(); }
    [[nodiscard]] auto end() const { return corners.begin() + static_cast<std::ptrdiff_t>(size); }
  };

  [[nodiscard]] Float3 position(CornerId corner) const { return nodes_[corners_[corner].node].position; }
  [[nodiscard]] Uv& uv(CornerId corner) const { return triangles_[corner / 4].uvs[corner % 4]; }
  [[nodiscard]] bool alike(CornerId a, CornerId b) const {
    return uv(a) == uv(b) && triangles_[a / 4].texture == triangles_[b / 4].texture;
  }

  void link(std::uint32_t triangle, const std::uint32_t* nodes) {
    if (nodes[0] == nodes[1] || nodes[1] == nodes[2] || nodes[2] == nodes[0]) return;
    const Face& face = triangles_[triangle];
    const Float3 normal = face.normal().as<float>();
    const float size = std::max(length(normal), 1.0F);
    const auto scrambled = [](std::uint32_t node) { return (node * 0x9E3779B1 >> 15) * (node | 1) + node; };
    for (std::uint32_t k = 0; k < 3; ++k) {
      Node& node = nodes_[nodes[k]];
      const CornerId corner = 4 * triangle + k;
      node.position = face.corners[k].as<float>();
      node.quadric.add_plane(normal * (1 / size), size);
      node.border += scrambled(nodes[(k + 1) % 3]) - scrambled(nodes[(k + 2) % 3]);
      node.on_seam |= node.first != kNoCorner && !alike(node.first, corner);
      corners_[corner] = {nodes[k], std::exchange(node.first, corner)};
    }
  }

  // Empty where the fan is too large. Unlinks the corners of collapsed triangles on the way.
  Fan fan_of(Node& node) {
    Fan fan;
    for (CornerId* link = &node.first; *link != kNoCorner;) {
      Corner& corner = corners_[*link];
      if (corner.node == kCollapsed) {
        *link = corner.next;
        continue;
      }
      if (fan.size == kLargestFan) return {};
      fan.corners[fan.size++] = *link;
      link = &corner.next;
    }
    return fan;
  }

  // A plane that stands on each seam edge holds the seam in its place.
  void add_seam_planes(Node& node) {
    const Fan fan = fan_of(node);
    for (const CornerId corner : fan) {
      for (const CornerId other : fan) {
        if (corners_[next_corner(corner)].node != corners_[previous_corner(other)].node ||
            alike(corner, other))
          continue;
        const Float3 edge = position(next_corner(corner)) - node.position;
        const Float3 across = cross(edge, triangles_[corner / 4].normal().as<float>());
        if (dot(across, across) > 0) node.quadric.add_plane(normalized(across), dot(edge, edge));
      }
    }
  }

  void try_collapse(Node& node, float limit) {
    const Fan fan = fan_of(node);
    std::array<float, kLargestFan> errors;
    const float per_weight = 1 / node.quadric.weight();
    for (std::size_t i = 0; i < fan.size; ++i) {
      errors[i] = node.quadric.at(position(next_corner(fan.corners[i])) - node.position) * per_weight;
    }
    node.least_error = Box<float>::kMost;
    for (std::size_t tries = 0; tries < fan.size; ++tries) {
      float* const best = std::min_element(errors.data(), errors.data() + fan.size);
      if (*best > limit) {
        node.least_error = *best;
        return;
      }
      const std::uint32_t target =
          corners_[next_corner(fan.corners[static_cast<std::size_t>(best - errors.data())])].node;
      if (collapse(node, fan, target)) return;
      *best = Box<float>::kMost;
    }
  }

  bool collapse(Node& node, const Fan& fan, std::uint32_t target) {
    Node& into = nodes_[target];
    Fan dying;    // The target's corners in the triangles that vanish.
    Fan origins;  // This node's corners in them.
    Fan moving;
    for (const CornerId corner : fan) {
      const CornerId next = next_corner(corner);
      const CornerId previous = previous_corner(corner);
      if (corners_[next].node == target || corners_[previous].node == target) {
        origins.corners[origins.size++] = corner;
        dying.corners[dying.size++] = corners_[next].node == target ? next : previous;
        continue;
      }
      const Float3 edge = position(previous) - position(next);
      const Float3 before = cross(edge, node.position - position(next));
      const Float3 after = cross(edge, into.position - position(next));
      const float agreement = dot(before, after);
      const bool folds = agreement * std::abs(agreement) < 0.1F * dot(before, before) * dot(after, after);
      if (folds) return false;
      moving.corners[moving.size++] = corner;
    }

    // A corner takes the target's UV on its own side of a seam. With none there it keeps its UV, so it may
    // not go far.
    const Float3 offset = into.position - node.position;
    std::array<Uv, kLargestFan> new_uvs;
    for (std::size_t i = 0; i < moving.size; ++i) {
      const CornerId corner = moving.corners[i];
      std::size_t side = 0;
      while (side < origins.size && !alike(origins.corners[side], corner)) ++side;
      if (side == origins.size && length(offset) > kFarthestDrag * tolerance_) return false;
      new_uvs[i] = uv(side < origins.size ? dying.corners[side] : corner);
    }

    for (const CornerId corner : fan) nodes_[corners_[next_corner(corner)].node].least_error = 0;
    for (std::size_t i = 0; i < moving.size; ++i) {
      const CornerId corner = moving.corners[i];
      uv(corner) = new_uvs[i];
      corners_[corner] = {target, std::exchange(into.first, corner)};
    }
    for (const CornerId corner : dying) {
      for (std::uint32_t k = 0; k < 3; ++k) corners_[corner / 4 * 4 + k].node = kCollapsed;
    }
    into.quadric.absorb(node.quadric, offset);
    node.first = kNoCorner;
    return true;
  }

  Faces& triangles_;
  float tolerance_;
  std::vector<Node> nodes_;
  std::vector<Corner> corners_;
};

}  // namespace

Faces simplify_curved(Faces triangles, float tolerance) {
  Collapser collapser(triangles, tolerance);
  // Rising limits put the cheap collapses first, without a sort.
  for (const float share : {0.4F, 0.7F, 1.0F, 1.0F}) collapser.sweep(share);
  return collapser.survivors();
}

}  // namespace poi2gltf::geometry
