#pragma once

#include <meshoptimizer.h>

#include <cstdint>
#include <numeric>
#include <span>
#include <type_traits>
#include <vector>

namespace poi2gltf::geometry {

// Equal keys share a number. Numbers count up from 0 in order of first appearance.
struct Numbering {
  std::vector<std::uint32_t> of;
  std::size_t count = 0;
};

template <class Key>
Numbering number_distinct(const std::vector<Key>& keys) {
  static_assert(std::has_unique_object_representations_v<Key>, "keys are compared as bytes");
  Numbering numbering{std::vector<std::uint32_t>(keys.size())};
  if (keys.empty()) return numbering;
  numbering.count = meshopt_generateVertexRemap(numbering.of.data(), nullptr, keys.size(), keys.data(),
                                                keys.size(), sizeof(Key));
  return numbering;
}

// One key for each number.
template <class Key>
std::vector<Key> distinct_keys(const std::vector<Key>& keys, const Numbering& numbering) {
  std::vector<Key> distinct(numbering.count);
  for (std::size_t i = 0; i < keys.size(); ++i) distinct[numbering.of[i]] = keys[i];
  return distinct;
}

// The positions that share each number, in their first order.
class Groups {
 public:
  explicit Groups(const Numbering& numbering) : starts_(numbering.count + 1), members_(numbering.of.size()) {
    for (const std::uint32_t number : numbering.of) ++starts_[number];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t i = members_.size(); i-- > 0;) {
      members_[--starts_[numbering.of[i]]] = static_cast<std::uint32_t>(i);
    }
  }

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t group) const {
    return std::span(members_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> members_;
};

}  // namespace poi2gltf::geometry
