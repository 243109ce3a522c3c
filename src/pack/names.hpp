#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

// What models and their files are called.
namespace poi2gltf::packing {

constexpr std::string_view kManifestName = "manifest.json";
constexpr std::string_view kAtlasImageName = "atlas.png";

// `name` as it can stand in JSON and in a path on any system: a byte that is not UTF-8, a control character
// or a backslash becomes `%XX`.
std::string portable_name(std::string_view name);

// Equal for names that the game, or a disk that ignores case or Unicode composition, takes for the same.
std::string name_key(std::string_view name);

// Each model's name, by its key.
using ModelNames = std::map<std::string, std::string>;

// The file of one level. A real `tower_LOD1` keeps its name, and `tower`'s level steps aside to
// `tower_LOD1~2.glb`.
std::string level_file_name(std::string_view model, std::size_t level, const ModelNames& models);

// Whether pack could have chosen `name` for a level. Such a name cannot lead out of a folder.
bool is_level_name(std::string_view name);

}  // namespace poi2gltf::packing
