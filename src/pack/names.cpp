#include "pack/names.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "io/names.hpp"
#include "pack/hash.hpp"

namespace poi2gltf::packing {
namespace {

constexpr std::string_view kLevelExtension = ".glb";

struct Character {
  utf8proc_int32_t code = -1;  // Negative for a byte that is not UTF-8.
  std::size_t length = 1;
};

Character first_character(std::string_view text) {
  Character character;
  const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                   std::ssize(text), &character.code);
  if (length > 0) character.length = static_cast<std::size_t>(length);
  return character;
}

// A file name holds 255 bytes, and a source's name may use them all.
std::string short_stem(std::string_view model) {
  constexpr std::size_t kLongest = 220;
  if (model.size() <= kLongest) return std::string(model);
  std::size_t cut = 0;
  while (cut < kLongest - 20) cut += first_character(model.substr(cut)).length;
  return fmt::format("{}~{}", model.substr(0, cut), hash_of(model));
}

}  // namespace

std::string portable_name(std::string_view name) {
  std::string portable;
  while (!name.empty()) {
    const auto [code, length] = first_character(name);
    if (code < ' ' || code == '\\') {
      portable += fmt::format("%{:02X}", static_cast<unsigned char>(name.front()));
    } else {
      portable += name.substr(0, length);
    }
    name.remove_prefix(length);
  }
  return portable;
}

std::string name_key(std::string_view name) {
  const std::string portable = portable_name(name);
  if (std::all_of(portable.begin(), portable.end(), [](unsigned char byte) { return byte < 0x80; })) {
    return io::lower_case(portable);
  }
  // By way of upper case, as Windows compares names, so that both of Greek's small sigmas are one letter.
  const utf8proc_custom_func fold = [](utf8proc_int32_t code, void*) {
    return utf8proc_tolower(utf8proc_toupper(code));
  };
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t length =
      utf8proc_map_custom(reinterpret_cast<const utf8proc_uint8_t*>(portable.data()), std::ssize(portable),
                          &mapped, UTF8PROC_COMPOSE, fold, nullptr);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> release(mapped, &std::free);
  if (length < 0) throw std::bad_alloc();
  return {mapped, mapped + length};
}

std::string level_file_name(std::string_view model, std::size_t level, const ModelNames& models) {
  std::string stem = short_stem(model);
  if (level > 0) {
    const std::string plain = fmt::format("{}_LOD{}", stem, level);
    stem = plain;
    for (int attempt = 2; models.contains(name_key(stem)); ++attempt)
      stem = fmt::format("{}~{}", plain, attempt);
  }
  return stem.append(kLevelExtension);
}

bool is_level_name(std::string_view name) {
  return name.ends_with(kLevelExtension) && portable_name(name) == name &&
         !io::to_path(name).has_parent_path();
}

}  // namespace poi2gltf::packing
