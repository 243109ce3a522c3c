#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "poi2gltf/error.hpp"

namespace poi2gltf::packing {

// One POI's files. A path is empty where there is no such file.
struct Source {
  std::string name;
  std::string key;
  std::filesystem::path mesh;
  std::filesystem::path xml;
  std::filesystem::path tts;
  std::filesystem::path root;  // The INPUT, or the folder of an INPUT that is a file. Canonical.
  std::string relative;        // The mesh, else the .xml, below `root`.
  bool in_full_scan = false;   // Its INPUT is a folder, and all of that could be listed.

  [[nodiscard]] const std::filesystem::path& main_file() const { return mesh.empty() ? xml : mesh; }
};

struct Shadowed {
  Source source;
  std::filesystem::path by;
};

struct Sources {
  std::vector<Source> pois;  // One for each name.
  std::vector<Shadowed> shadowed;
  // XML without a mesh that is too damaged to tell whether it was a prefab.
  std::vector<Source> unknown;
  std::vector<Failure> failures;
};

// Finds POIs as the game does: by name in any letter case, and the first one wins.
Sources find_sources(const std::vector<std::filesystem::path>& inputs, unsigned jobs);

}  // namespace poi2gltf::packing
