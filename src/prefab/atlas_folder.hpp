#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "poi2gltf/atlas.hpp"
#include "prefab/atlas_layers.hpp"

// What users extract from their game. Every `Error` names the file or folder at fault.
namespace poi2gltf::prefab {

struct AtlasFiles {
  std::filesystem::path table;
  std::map<int, std::filesystem::path> layers;  // By layer number.
};

AtlasFiles find_atlas_files(const std::filesystem::path& folder);

struct LoadedAtlas {
  Atlas atlas;
  std::vector<Layer> layers;  // Up to the last one that a texture uses. Empty with the table alone.
};

LoadedAtlas read_atlas(const AtlasFiles& files, unsigned jobs);

}  // namespace poi2gltf::prefab
