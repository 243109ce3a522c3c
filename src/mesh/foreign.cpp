#include "mesh/foreign.hpp"

#include <algorithm>
#include <string_view>

#include "poi2gltf/error.hpp"

namespace poi2gltf::mesh {

void reject_foreign_file(std::span<const std::byte> bytes) {
  std::string_view head(reinterpret_cast<const char*>(bytes.data()), std::min<std::size_t>(bytes.size(), 64));
  if (head.empty()) throw Error("the file is empty");
  // A file cut inside the magic is left for the parser to call truncated.
  const std::string_view magic = head.substr(0, 4);
  if (std::string_view("hsem").starts_with(magic) || std::string_view("mesh").starts_with(magic)) return;

  if (head.starts_with("\xEF\xBB\xBF")) head.remove_prefix(3);
  if (head.starts_with("version https://git-lfs")) {
    throw Error("this is a Git LFS pointer, not the mesh itself; run `git lfs pull` in its repository");
  }
  if (head.find("[MeshSerializer") != std::string_view::npos) {
    throw Error("this is an OGRE mesh, not a 7 Days to Die mesh");
  }
  if (head.starts_with("version ") && head.find_first_of("0123456789") == 8) {
    throw Error("this is a Roblox mesh, not a 7 Days to Die mesh");
  }
  if (head.starts_with("glTF")) throw Error("this is already a glTF file, not a 7 Days to Die mesh");
  throw Error("not a 7 Days to Die mesh: it does not start with \"hsem\"", 0);
}

}  // namespace poi2gltf::mesh
