#pragma once

#include <optional>

#include "io/read.hpp"
#include "pack/manifest.hpp"
#include "pack/names.hpp"
#include "pack/pack_folder.hpp"
#include "pack/sources.hpp"
#include "poi2gltf/pack.hpp"

namespace poi2gltf::packing {

struct ModelOutcome {
  Packed report;
  std::optional<ModelEntry> entry;  // None where the model failed.
};

// Reads one POI and, unless the pack holds what cooking would give, cooks it and stages its levels.
ModelOutcome pack_model(const Source& source, const CookOptions& options, const ModelNames& names,
                        PackFolder& folder, io::Reader& reader);

}  // namespace poi2gltf::packing
