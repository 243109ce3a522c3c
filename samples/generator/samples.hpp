#pragma once

#include <map>
#include <string>

namespace poi2gltf::generator {

// The contents of samples/, by file name: each building's .mesh and .xml, and a world that places them.
std::map<std::string, std::string> sample_files();

}  // namespace poi2gltf::generator
