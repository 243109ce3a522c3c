#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

namespace poi2gltf {

/// Bad input or a failed read or write. `what()` gives the cause; the caller knows the file.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause, std::optional<std::size_t> offset = std::nullopt)
      : std::runtime_error(cause), offset_(offset) {}

  /// The byte of the input at which the fault lies, where there is one.
  [[nodiscard]] std::optional<std::size_t> offset() const { return offset_; }

 private:
  std::optional<std::size_t> offset_;
};

/// Why one file of a batch was not done.
struct Failure {
  std::string file;  ///< As the user named it, or as it was found.
  std::string cause;
  std::optional<std::size_t> offset;

  /// Such as `a.mesh: version 0 does not exist (at byte 4)`.
  [[nodiscard]] std::string message() const {
    return file + ": " + cause + (offset ? " (at byte " + std::to_string(*offset) + ")" : "");
  }
};

}  // namespace poi2gltf
