#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "pack/names.hpp"
#include "pack/pack_folder.hpp"
#include "pack/sources.hpp"

// The changes that come before cooking. Each is a commit of its own, so that a file is never given to one
// model while the manifest on disk still lists it for another.
namespace poi2gltf::packing {

struct Whereabouts {
  std::map<std::string, Origin> origins;  // Of this run's POIs, by key.
  std::set<std::string> scanned;          // The ids of the folders whose every POI this run has seen.
};

Whereabouts locate(const Sources& sources, const std::filesystem::path& pack);

// Removes the models that came from a scanned folder and are in no INPUT now, and returns them.
std::vector<ModelEntry> remove_gone_models(const Whereabouts& whereabouts, PackFolder& folder);

// Moves each level to the file that it would get in a new pack of `names`. Returns warnings.
std::vector<std::string> move_levels(const ModelNames& names, PackFolder& folder);

}  // namespace poi2gltf::packing
