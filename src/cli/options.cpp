#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "io/names.hpp"

namespace poi2gltf::cli {

std::vector<std::filesystem::path> BatchArguments::input_paths() const {
  std::vector<std::filesystem::path> paths(inputs.size());
  std::transform(inputs.begin(), inputs.end(), paths.begin(), io::to_path);
  return paths;
}

void add_batch_options(CLI::App& command, BatchArguments& arguments) {
  command.add_option("INPUT", arguments.inputs, "A .mesh file, or a folder to search for them")
      ->required()
      ->type_name("");
  command.add_option("-j,--jobs", arguments.jobs, "Files to work on at once (default: one for each core)")
      ->check(CLI::Range(1, 4096).description(""))
      ->type_name("N");
  command.add_flag("-q,--quiet", arguments.quiet, "Print only errors, and the report of --json");
  command.add_flag("--json", arguments.json, "Print a report on each file to stdout, as JSON");
}

void add_atlas_option(CLI::App& command, std::optional<std::string>& folder, const std::string& description) {
  command.add_option("--atlas", folder, description)->type_name("DIR");
}

std::optional<Atlas> load_atlas_if_given(const std::optional<std::string>& folder, unsigned jobs) {
  if (!folder) return std::nullopt;
  return load_atlas(io::to_path(*folder), jobs);
}

}  // namespace poi2gltf::cli
