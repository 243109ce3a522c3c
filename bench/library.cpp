// Prints the seconds that each library call takes over the meshes of one input, which are held in memory.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>

#include "io/find.hpp"
#include "io/read.hpp"
#include "poi2gltf/convert.hpp"
#include "poi2gltf/inspect.hpp"

namespace {

// The median of as many passes as fit in half a second, and at least three.
void measure(const char* name, std::size_t files, const std::function<void(std::size_t)>& call) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> seconds;
  const auto end = Clock::now() + std::chrono::milliseconds(500);
  while (seconds.size() < 3 || Clock::now() < end) {
    const auto start = Clock::now();
    for (std::size_t i = 0; i < files; ++i) call(i);
    seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
  }
  std::sort(seconds.begin(), seconds.end());
  std::printf("%s %.9f\n", name, seconds[seconds.size() / 2]);
}

}  // namespace

int main(int argc, char** argv) try {
  using namespace poi2gltf;
  if (argc != 2) throw Error("Usage: library_bench INPUT");
  const io::Listing listing = io::find_meshes(argv[1]);
  std::vector<std::vector<std::byte>> files;
  std::vector<Mesh> meshes;
  io::Reader reader;
  for (const std::string& name : listing.files) {
    const auto bytes = reader.read(listing.path_of(name));
    meshes.push_back(parse_mesh(files.emplace_back(bytes.begin(), bytes.end())));
  }

  // The results are kept, so that no call can be optimised away.
  std::vector<std::byte> bytes;
  MeshSummary summary;
  measure("copy", files.size(), [&](std::size_t i) { bytes = std::vector(files[i]); });
  measure("parse_mesh", files.size(), [&](std::size_t i) { meshes[i] = parse_mesh(files[i]); });
  measure("summarize", files.size(), [&](std::size_t i) { summary = summarize(meshes[i]); });
  measure("to_glb", files.size(), [&](std::size_t i) { bytes = to_glb(meshes[i]); });
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
