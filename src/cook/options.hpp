#pragma once

#include "poi2gltf/cook.hpp"

namespace poi2gltf::cooking {

// Throws `std::invalid_argument`.
void check_options(const CookOptions& options);

}  // namespace poi2gltf::cooking
