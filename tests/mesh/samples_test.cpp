#include "generator/samples.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace poi2gltf {
namespace {

TEST(Samples, AreWhatTheGeneratorMakes) {
  for (const auto& [name, contents] : generator::sample_files()) {
    EXPECT_TRUE(test::load(POI2GLTF_SOURCE_DIR "/samples/" + name) == contents)
        << name << ": run ./dev samples";
  }
}

}  // namespace
}  // namespace poi2gltf
