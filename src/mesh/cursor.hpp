#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "poi2gltf/mesh.hpp"

namespace poi2gltf::mesh {

// Reads fields in order. `what` names the field in the error that a short file gets.
class Cursor {
 public:
  explicit Cursor(std::span<const std::byte> bytes) : bytes_(bytes) {}

  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] std::size_t left() const { return bytes_.size() - offset_; }

  std::span<const std::byte> take(std::size_t size, std::string_view what);

  template <class T>
  T read(std::string_view what) {
    return load_unaligned<T>(take(sizeof(T), what).data());
  }

  // A 32-bit count, then that many elements.
  std::span<const std::byte> take_array(std::size_t element_size, std::string_view what);

  // A 7-bit varint length, then that much UTF-8.
  std::string_view take_string(std::string_view what);

 private:
  std::span<const std::byte> bytes_;
  std::size_t offset_ = 0;
};

}  // namespace poi2gltf::mesh
