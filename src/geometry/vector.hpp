#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

namespace poi2gltf::geometry {

template <class T>
struct Vector {
  T x{};
  T y{};
  T z{};

  constexpr T& operator[](std::size_t axis) { return axis == 0 ? x : (axis == 1 ? y : z); }
  constexpr T operator[](std::size_t axis) const { return axis == 0 ? x : (axis == 1 ? y : z); }
  bool operator==(const Vector&) const = default;

  template <class U>
  [[nodiscard]] constexpr Vector<U> as() const {
    return {static_cast<U>(x), static_cast<U>(y), static_cast<U>(z)};
  }

  friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vector operator*(Vector a, T scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
  friend constexpr T dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
  friend constexpr Vector cross(Vector a, Vector b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  }
};

using Float3 = Vector<float>;

inline float length(Float3 v) { return std::sqrt(dot(v, v)); }
inline Float3 normalized(Float3 v) { return v * (1 / length(v)); }

// Ties go to the earlier axis.
template <class T>
std::size_t longest_axis(Vector<T> v) {
  const T x = std::abs(v.x);
  const T y = std::abs(v.y);
  const T z = std::abs(v.z);
  if (x >= y && x >= z) return 0;
  return y >= z ? 1 : 2;
}

template <class T>
struct Box {
  static constexpr T kMost = std::numeric_limits<T>::max();
  Vector<T> min{kMost, kMost, kMost};
  Vector<T> max{-kMost, -kMost, -kMost};

  void add(Vector<T> point) {
    min = {std::min(min.x, point.x), std::min(min.y, point.y), std::min(min.z, point.z)};
    max = {std::max(max.x, point.x), std::max(max.y, point.y), std::max(max.z, point.z)};
  }
  void add(const Box& other) {
    add(other.min);
    add(other.max);
  }
  [[nodiscard]] bool contains(Float3 point) const {
    const Float3 above = point - min.template as<float>();
    const Float3 below = max.template as<float>() - point;
    return std::min({above.x, above.y, above.z, below.x, below.y, below.z}) > -0.5F;
  }
  [[nodiscard]] float distance_to(Float3 point) const {
    const Float3 below = min.template as<float>() - point;
    const Float3 above = point - max.template as<float>();
    return length({std::max({0.0F, below.x, above.x}), std::max({0.0F, below.y, above.y}),
                   std::max({0.0F, below.z, above.z})});
  }
  [[nodiscard]] Vector<T> size() const { return max - min; }
  [[nodiscard]] Float3 centre() const { return (min + max).template as<float>() * 0.5F; }
  [[nodiscard]] float diagonal() const { return length(size().template as<float>()); }
};

}  // namespace poi2gltf::geometry
