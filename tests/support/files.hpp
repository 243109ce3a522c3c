#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace poi2gltf::test {

using Names = std::vector<std::string>;
using Contents = std::map<std::string, std::string>;

// A new, empty folder that is removed with the object.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

// Makes the missing folders too.
void save(const std::filesystem::path& path, std::span<const std::byte> bytes);
void save(const std::filesystem::path& path, std::string_view text);

std::string load(const std::filesystem::path& path);

// Everything below `folder` that is not a folder, relative to it and sorted.
Names list_files(const std::filesystem::path& folder);

// The bytes of each of those.
Contents contents_of(const std::filesystem::path& folder);

}  // namespace poi2gltf::test
