#include "fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    poi2gltf::fuzz::try_input(std::as_bytes(std::span(data, size)));
  } catch (const poi2gltf::Error& error) {
    poi2gltf::fuzz::require(error.offset().value_or(0) <= size, "an error's offset lies in the input");
  }
  return 0;
}
