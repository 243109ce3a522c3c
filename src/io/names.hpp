#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace poi2gltf::io {

// A path as UTF-8 with `/`. Bytes of a POSIX name that are not UTF-8 pass through, in both directions.
std::string to_text(const std::filesystem::path& path);
std::filesystem::path to_path(std::string_view text);

// With ASCII letters in lower case.
std::string lower_case(std::string_view text);

// The same for names that Windows or macOS takes for one: those that differ in case or in composition.
std::string fold_case(std::string_view name);

// Ignores letter case. `extension` is in lower case, with its dot.
bool has_extension(std::string_view name, std::string_view extension);

// With each byte that is not UTF-8 spelled as \xNN, so that different names stay different.
std::string valid_utf8(std::string_view text);

// Also spells out line breaks, escape codes and text direction marks, for a terminal or a log.
std::string printable(std::string_view text);

}  // namespace poi2gltf::io
