#include "png/png.hpp"

#include <gtest/gtest.h>
#include <png.h>

#include "io/mark.hpp"
#include "poi2gltf/error.hpp"

namespace poi2gltf::test {
namespace {

png::Image six_pixels() {
  return {3, 2, {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {250, 0, 0}, {0, 250, 0}, {0, 0, 250}}};
}

std::vector<std::byte> one_pixel_file(png_uint_32 format, const std::vector<std::uint8_t>& pixel) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = image.height = 1;
  image.format = format;
  std::vector<std::byte> file(1000);
  png_alloc_size_t size = file.size();
  EXPECT_TRUE(png_image_write_to_memory(&image, file.data(), &size, 0, pixel.data(), 0, nullptr));
  file.resize(size);
  return file;
}

TEST(Png, ReadsBackWhatItWroteAndCarriesTheMark) {
  const std::vector<std::byte> file = png::encode(six_pixels(), io::kPackMark);
  const png::Image image = png::decode(file);
  EXPECT_EQ(image.width, 3);
  EXPECT_EQ(image.height, 2);
  EXPECT_EQ(image.pixels, six_pixels().pixels);
  EXPECT_TRUE(io::has_mark(file, io::kPackMark));
  EXPECT_FALSE(io::has_mark(file, io::kInspectMark));
}

TEST(Png, AlphaDoesNotDarkenAndGreyIsColour) {
  EXPECT_EQ(png::decode(one_pixel_file(PNG_FORMAT_RGBA, {200, 100, 50, 0})).pixels[0],
            (png::Pixel{200, 100, 50}));
  EXPECT_EQ(png::decode(one_pixel_file(PNG_FORMAT_GRAY, {77})).pixels[0], (png::Pixel{77, 77, 77}));
}

TEST(Png, RefusesACutOrOversizedFile) {
  const std::vector<std::byte> file = png::encode(six_pixels(), "test");
  for (std::size_t size = 0; size + 20 < file.size(); ++size) {
    EXPECT_THROW(png::decode(std::span(file).first(size)), Error) << size;
  }
  constexpr int kWide = png::kMaxDecodedSide + 1;
  EXPECT_THROW(png::decode(png::encode({kWide, 1, std::vector<png::Pixel>(kWide)}, "test")), Error);
}

}  // namespace
}  // namespace poi2gltf::test
