#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "poi2gltf/error.hpp"

namespace poi2gltf::fuzz {

// Each fuzzer defines this. It may throw `Error`; anything else is a fault.
void try_input(std::span<const std::byte> bytes);

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", promise);
  std::abort();
}

}  // namespace poi2gltf::fuzz
