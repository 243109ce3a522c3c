#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "generator/buildings.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace poi2gltf::test {

using Names = std::vector<std::string>;

// Runs the program in a folder that holds in/tower.mesh and in/shops/store.mesh.
class Program : public testing::Test {
 protected:
  Program() {
    save(folder / "in/tower.mesh", encode(generator::water_tower()));
    save(folder / "in/shops/store.mesh", encode(generator::corner_store()));
  }

  Outcome call(const Names& arguments, RunOptions options = {}) {
    options.folder = folder.path();
    return run(arguments, options);
  }

  TempFolder folder;
};

inline testing::AssertionResult holds(const std::string& text, std::string_view part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << part << "\" is not in:\n" << text;
}

}  // namespace poi2gltf::test
