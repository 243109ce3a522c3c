#pragma once

#include "geometry/vector.hpp"

namespace poi2gltf::geometry {

// The weighted sum of squared distances from a set of planes. It is kept around an origin of its own, near
// the planes, because floats would lose millimetres far from it.
class Quadric {
 public:
  // A plane through the origin.
  void add_plane(Float3 unit_normal, float weight) {
    const Float3 scaled = unit_normal * weight;
    squares_ =
        squares_ + Float3{scaled.x * unit_normal.x, scaled.y * unit_normal.y, scaled.z * unit_normal.z};
    products_ =
        products_ + Float3{scaled.y * unit_normal.z, scaled.z * unit_normal.x, scaled.x * unit_normal.y};
    weight_ += weight;
  }

  // Takes in `other`, from whose origin this one's lies at `offset`.
  void absorb(const Quadric& other, Float3 offset) {
    squares_ = squares_ + other.squares_;
    products_ = products_ + other.products_;
    linear_ = linear_ + other.linear_ + other.times(offset);
    constant_ += other.at(offset);
    weight_ += other.weight_;
  }

  [[nodiscard]] float at(Float3 offset) const { return dot(times(offset) + linear_ * 2, offset) + constant_; }
  [[nodiscard]] float weight() const { return weight_; }

 private:
  [[nodiscard]] Float3 times(Float3 v) const {
    return {squares_.x * v.x + products_.z * v.y + products_.y * v.z,
            products_.z * v.x + squares_.y * v.y + products_.x * v.z,
            products_.y * v.x + products_.x * v.y + squares_.z * v.z};
  }

  Float3 squares_;   // xx, yy, zz
  Float3 products_;  // yz, zx, xy
  Float3 linear_;
  float constant_ = 0;
  float weight_ = 0;
};

}  // namespace poi2gltf::geometry
