#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace poi2gltf::cli {

// Data, to stdout. Throws `Error` where it cannot be written.
void print_data(std::string_view text);

// Progress and errors, to stderr, as they are.
void print_status(std::string_view text);

// "error: ..." as one printable line, in colour on a terminal unless NO_COLOR is set.
std::string error_line(std::string_view message);

std::string with_commas(std::uint64_t number);                     // "140,470"
std::string counted(std::uint64_t number, std::string_view noun);  // "1 file", "2,003 files"
std::string byte_size(std::uint64_t bytes);                        // "6.4 MB"

}  // namespace poi2gltf::cli
