#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "poi2gltf/error.hpp"

namespace poi2gltf::cli {

// Shows a batch on stderr: a bar on a terminal, and a line for each file in a log. Errors are shown even when
// quiet. Text is made printable here. Calls must not overlap.
class Progress {
 public:
  explicit Progress(bool quiet);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // One more of `total` files is done. `line` goes to a log only.
  void done(std::size_t total, std::string_view line);
  void failed(std::size_t total, const Failure& failure);
  // As `done`, with a line that a terminal shows too.
  void noted(std::size_t total, std::string_view line);

  // A line that a terminal shows too, and that does not count as a file.
  void note(std::string_view line);

  // Prints `summary`, the time taken and the number of failures. Returns the exit status.
  int finish(std::string_view summary);

 private:
  using Clock = std::chrono::steady_clock;

  void draw_bar(std::size_t total);
  void erase_bar();

  bool quiet_;
  std::optional<std::size_t> width_;
  std::size_t finished_ = 0;
  std::size_t failures_ = 0;
  Clock::time_point start_ = Clock::now();
  std::optional<Clock::time_point> bar_drawn_;
};

}  // namespace poi2gltf::cli
