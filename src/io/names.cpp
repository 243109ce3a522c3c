#include "io/names.hpp"

#include <fmt/core.h>
#include <utf8.h>

namespace poi2gltf::io {

std::string to_text(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::filesystem::path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

bool has_extension(std::string_view name, std::string_view extension) {
  return name.size() >= extension.size() &&
         lower_case(name.substr(name.size() - extension.size())) == extension;
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  for (auto at = text.begin(); at != text.end();) {
    const auto bad = utf8::find_invalid(at, text.end());
    valid.append(at, bad);
    if (bad == text.end()) break;
    valid += fmt::format("\\x{:02x}", static_cast<unsigned char>(*bad));
    at = bad + 1;
  }
  return valid;
}

std::string printable(std::string_view text) {
  const std::string valid = valid_utf8(text);
  std::string shown;
  for (auto at = valid.begin(); at != valid.end();) {
    const auto start = at;
    const std::uint32_t code = utf8::unchecked::next(at);
    if (code < 0x20 || code == 0x7F) {
      shown += fmt::format("\\x{:02x}", code);
    } else if ((code >= 0x80 && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
               (code >= 0x2066 && code <= 0x2069)) {
      shown += fmt::format("\\u{:04x}", code);
    } else {
      shown.append(start, at);
    }
  }
  return shown;
}

}  // namespace poi2gltf::io
