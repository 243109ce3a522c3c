#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// What a re-run must know and a viewer need not. It is a file of its own, so that the manifest's bytes do
// not depend on where the sources lie. Losing it is safe: less is removed.
namespace poi2gltf::packing {

constexpr std::string_view kLedgerName = ".poi2gltf-pack";

// The ids of the folder that holds a model's source, and of the folders above it.
using Origin = std::vector<std::string>;

struct Ledger {
  std::map<std::string, Origin> origins;  // By model key.
  // Files that a run is adding or removing. Those that the manifest lacks are a killed run's litter.
  std::set<std::string> pending;

  bool operator==(const Ledger&) const = default;
};

// Empty where `text` is damaged.
Ledger parse_ledger(std::string_view text);
std::string to_json(const Ledger& ledger);

// Knows a source folder by its path from the nearest folder that also holds the pack, so that an id survives
// when a checkout moves with its pack. An id is a hash, because packs get published.
class FolderIds {
 public:
  explicit FolderIds(const std::filesystem::path& pack);

  // `input` and `folder`, which is `input` or lies below it, are canonical.
  Origin origin(const std::filesystem::path& input, std::filesystem::path folder);
  const std::string& id(const std::filesystem::path& folder);

 private:
  [[nodiscard]] std::filesystem::path identity(const std::filesystem::path& folder) const;

  std::filesystem::path pack_;
  std::map<std::filesystem::path::string_type, std::string> known_;
};

}  // namespace poi2gltf::packing
