#include "pack/hash.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace poi2gltf::packing {

std::string hash_of(std::span<const std::byte> bytes) {
  return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

}  // namespace poi2gltf::packing
