// Converts one mesh in memory, and says what its viewer assets would weigh.
#include <poi2gltf/convert.hpp>
#include <poi2gltf/cook.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>

int main(int argc, char** argv) try {
  if (argc != 3) {
    std::cerr << "Usage: mesh_to_glb IN.mesh OUT.glb\n";
    return 2;
  }
  std::vector<char> bytes(std::filesystem::file_size(argv[1]));
  std::ifstream(argv[1], std::ios::binary).read(bytes.data(), std::ssize(bytes));

  // The mesh points into `bytes`, which must outlive it.
  const poi2gltf::Mesh mesh = poi2gltf::parse_mesh(std::as_bytes(std::span(bytes)));
  const std::vector<std::byte> glb = poi2gltf::to_glb(mesh);

  std::ofstream out;
  out.exceptions(std::ios::failbit | std::ios::badbit);
  out.open(argv[2], std::ios::binary);
  out.write(reinterpret_cast<const char*>(glb.data()), std::ssize(glb)).flush();

  std::cout << "exact: " << mesh.triangle_count() << " triangles, " << glb.size() << " bytes\n";
  for (const poi2gltf::CookedLevel& level : poi2gltf::cook(mesh).levels) {
    std::cout << "level: " << level.triangles << " triangles, " << level.glb.size() << " bytes\n";
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
