#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "poi2gltf/error.hpp"

// The pieces of a --json report: {"files": [one entry a line], "totals": {...}}.
namespace poi2gltf::cli {

using Json = nlohmann::ordered_json;

// A name or a tag, whatever its bytes.
Json json_text(std::string_view text);

// {"input": ..., "status": "failed", "error": ..., "offset": ...}
Json failure_entry(const Failure& failure);

// Writes entries to stdout as they come, so that a long report takes no memory.
class JsonReport {
 public:
  void add(const Json& entry);
  void finish(const Json& totals);

 private:
  std::string pending_ = R"({"files":[)";
  bool empty_ = true;
};

}  // namespace poi2gltf::cli
