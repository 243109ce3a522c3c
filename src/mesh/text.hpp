#pragma once

#include <utf8proc.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace poi2gltf::mesh {

inline std::string_view as_text(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

struct Character {
  std::int32_t code = -1;  // Negative for a byte that is not UTF-8.
  std::size_t length = 1;
};

inline Character first_character(std::string_view text) {
  Character character;
  const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                   std::ssize(text), &character.code);
  if (length > 0) character.length = static_cast<std::size_t>(length);
  return character;
}

}  // namespace poi2gltf::mesh
