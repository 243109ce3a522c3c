#pragma once

#include <cstddef>

#include "cli/progress.hpp"
#include "poi2gltf/pack.hpp"

namespace poi2gltf::cli {

void show_packed(Progress& progress, const Packed& file, std::size_t total);

// Prints the warnings and the summary, and returns the exit status.
int finish_pack(Progress& progress, const PackReport& report);

void print_pack_json(const PackReport& report);

}  // namespace poi2gltf::cli
