#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "io/os.hpp"
#include "io/read.hpp"
#include "pack/ledger.hpp"
#include "pack/manifest.hpp"

namespace poi2gltf::packing {

struct NewFile {
  std::string name;
  std::span<const std::byte> bytes;
};

// The pack on disk, held against other runs. Every write and deletion goes through here. New files wait in a
// hidden folder until `commit`, so a run that fails or is killed before then changes nothing.
class PackFolder {
 public:
  // Throws `Error` where the manifest is newer or, without `force`, not pack's.
  PackFolder(std::filesystem::path path, bool force);
  PackFolder(const PackFolder&) = delete;
  PackFolder& operator=(const PackFolder&) = delete;
  ~PackFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const Manifest& manifest() const { return manifest_; }
  [[nodiscard]] const std::map<std::string, Origin>& origins() const { return ledger_.origins; }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

  // The file's bytes, where it is no link and they have `hash`.
  std::optional<std::span<const std::byte>> read_intact(const std::string& name, const std::string& hash,
                                                        io::Reader& reader) const;

  // Whether `name` is free or carries the mark, or --force was given.
  [[nodiscard]] bool may_replace(const std::string& name) const;

  // Stages all of `files` or, with an `Error`, none. Any thread may call it.
  void stage(std::span<const NewFile> files);

  // Moves the staged files in, then the manifest, and then deletes the files that it no longer lists.
  // `origins` adds to those that are known.
  void commit(Manifest next, std::map<std::string, Origin> origins = {});

 private:
  void load_manifest();
  void require_replaceable(const NewFile& file) const;
  void write_staged(const NewFile& file) const;
  void move_in(std::string_view name) const;
  void save_ledger(Ledger next);
  std::set<std::string> remove_unlisted(const std::set<std::string>& listed);

  std::filesystem::path path_;
  std::filesystem::path staging_;
  bool force_;
  io::File lock_;
  std::string manifest_text_;
  Manifest manifest_;
  Ledger ledger_;
  std::vector<std::string> warnings_;
  std::mutex staged_mutex_;
  std::set<std::string> staged_;
};

}  // namespace poi2gltf::packing
