#include <cstdio>
#include <exception>

#include "generator/buildings.hpp"
#include "generator/samples.hpp"
#include "io/write.hpp"

int main(int argc, char** argv) try {
  using namespace poi2gltf;
  if (argc == 2) {
    const std::filesystem::path folder = argv[1];
    io::prepare_folder(folder);
    for (const auto& [name, contents] : generator::sample_files()) {
      io::write_atomically(folder / name, std::as_bytes(std::span(contents)));
    }
    return 0;
  }
  if (argc == 5) {
    const auto seed = static_cast<unsigned>(std::stoul(argv[3]));
    io::write_atomically(argv[1], encode(generator::town(std::stoi(argv[2]), seed, std::stoi(argv[4]))));
    return 0;
  }
  std::fputs("Usage: make_samples FOLDER\n       make_samples TOWN.mesh LOTS SEED VERSION\n", stderr);
  return 2;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
