#include <CLI/CLI.hpp>
#include <memory>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/inspect_output.hpp"
#include "cli/terminal.hpp"
#include "io/names.hpp"

namespace poi2gltf::cli {
namespace {

constexpr const char* kInspectExamples = R"(Examples:
  poi2gltf inspect church.mesh                     chunks, textures and signs
  poi2gltf inspect church.mesh --preview look.png  also draws it
  poi2gltf inspect Prefabs/POIs                    a row for each file
  poi2gltf inspect Prefabs/POIs --quiet            only reports the bad files)";

struct InspectArguments {
  BatchArguments batch;
  std::string preview;
  std::optional<std::string> atlas;
  bool force = false;
};

int run_inspect(const InspectArguments& arguments) {
  const BatchArguments& batch = arguments.batch;
  const std::optional<Atlas> atlas = load_atlas_if_given(arguments.atlas, batch.jobs);
  const InspectOptions options{.preview = io::to_path(arguments.preview),
                               .atlas = atlas ? &*atlas : nullptr,
                               .jobs = batch.jobs,
                               .force = arguments.force};
  const std::vector<std::filesystem::path> inputs = batch.input_paths();
  std::error_code missing;
  const bool in_rows = inputs.size() > 1 || std::filesystem::is_directory(inputs[0], missing);
  const bool as_text = !batch.json && !batch.quiet;

  JsonReport report;
  std::string heading = folder_heading();
  const InspectTotals totals = inspect(inputs, options, [&](const Inspected& file, std::size_t /*total*/) {
    if (file.failure) print_status(error_line(file.failure->message()));
    if (batch.json) report.add(inspected_entry(file, options.atlas));
    if (as_text && in_rows) print_data(std::exchange(heading, "") + folder_row(file));
    if (as_text && !in_rows && !file.failure) print_data(file_details(file, options.atlas));
  });
  if (batch.json) report.finish(inspected_totals(totals));
  if (as_text && in_rows) print_data(folder_totals(totals));
  return totals.failed == 0 ? kExitDone : kExitFailed;
}

}  // namespace

Run declare_inspect(CLI::App& command) {
  const auto arguments = std::make_shared<InspectArguments>();
  command.description("Check meshes and show what they hold")->footer(kInspectExamples);
  command.add_option("--preview", arguments->preview, "Draw the one mesh from several sides and from above")
      ->type_name("PNG");
  add_atlas_option(command, arguments->atlas,
                   "Name the textures and colour the preview from the table in DIR");
  command.add_flag("--force", arguments->force, "Also replace a picture that inspect did not write");
  add_batch_options(command, arguments->batch);
  return [arguments] { return run_inspect(*arguments); };
}

}  // namespace poi2gltf::cli
