#include "fuzz.hpp"
#include "prefab/prefab.hpp"

void poi2gltf::fuzz::try_input(std::span<const std::byte> bytes) {
  if (const auto size = prefab::parse_tts_size(bytes)) {
    for (const int blocks : *size) require(blocks > 0, "a size is positive");
  }
}
