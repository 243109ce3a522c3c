#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace poi2gltf::io {

inline constexpr std::size_t kMaxFileSize = std::size_t{256} << 20U;

// Reads whole files into one buffer that it reuses, so a result is valid until the next call.
// It copies rather than maps, because a mapped file that shrinks would crash the process.
class Reader {
 public:
  // Throws `Error` for anything but a regular file within `limit`, and for one whose size changes meanwhile.
  std::span<const std::byte> read(const std::filesystem::path& path, std::size_t limit = kMaxFileSize);
  std::span<const std::byte> read_stdin();

 private:
  std::span<std::byte> reserve(std::size_t size);

  std::unique_ptr<std::byte[]> buffer_;  // NOLINT(*-avoid-c-arrays): a vector would zero it first.
  std::size_t capacity_ = 0;
};

// At most the first `size` bytes of a regular file.
std::vector<std::byte> read_head(const std::filesystem::path& path, std::size_t size);

}  // namespace poi2gltf::io
