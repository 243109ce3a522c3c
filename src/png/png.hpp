#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace poi2gltf::png {

using Pixel = std::array<std::uint8_t, 3>;  // sRGB

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;  // The top row first.
};

constexpr int kMaxDecodedSide = 8192;

// `mark` goes into a "Software" text chunk, ahead of the pixels.
std::vector<std::byte> encode(const Image& image, std::string_view mark);

// Takes any colour type and depth, and drops alpha. Throws `Error`.
Image decode(std::span<const std::byte> bytes);

}  // namespace poi2gltf::png
