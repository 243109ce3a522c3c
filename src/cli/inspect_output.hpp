#pragma once

#include <string>

#include "cli/report.hpp"
#include "poi2gltf/inspect.hpp"

// What `inspect` prints. An atlas, where there is one, names the textures.
namespace poi2gltf::cli {

std::string file_details(const Inspected& file, const Atlas* atlas);

std::string folder_heading();
std::string folder_row(const Inspected& file);
std::string folder_totals(const InspectTotals& totals);

Json inspected_entry(const Inspected& file, const Atlas* atlas);
Json inspected_totals(const InspectTotals& totals);

}  // namespace poi2gltf::cli
