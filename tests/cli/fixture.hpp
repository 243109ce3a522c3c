#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "generator/buildings.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace poi2gltf::test {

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

}  // namespace poi2gltf::test
