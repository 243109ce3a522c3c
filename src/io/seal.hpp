#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>

// A text editor or a script keeps a glTF's mark when it changes the file. A seal shows that: it is a hash of
// the rest of the JSON, at the end of `asset.generator`.
namespace poi2gltf::io {

// `json` starts with `asset.generator`.
void seal(std::string& json);

// False for a file that has no seal, and for one that was only cut short.
bool has_broken_seal(const std::filesystem::path& path, std::span<const std::byte> head);

}  // namespace poi2gltf::io
