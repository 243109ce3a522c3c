#pragma once

#include <filesystem>

#include "pack/manifest.hpp"
#include "pack/pack_folder.hpp"

namespace poi2gltf::packing {

// The pack's atlas where it is up to date with `source`, else a new one, whose image is staged.
// Throws `Error`.
AtlasEntry pack_atlas(const std::filesystem::path& source, unsigned jobs, PackFolder& folder);

}  // namespace poi2gltf::packing
