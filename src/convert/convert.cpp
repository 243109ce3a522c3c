#include "poi2gltf/convert.hpp"

#include "convert/exact_model.hpp"
#include "convert/outputs.hpp"
#include "io/batch.hpp"
#include "io/in_order.hpp"
#include "io/mark.hpp"
#include "io/names.hpp"
#include "io/write.hpp"

namespace poi2gltf::conversion {
namespace {

// Each of these returns the number of bytes that it wrote.

std::size_t stream_glb(const ExactModel& model, const Sink& sink) {
  const std::vector<std::byte> head = gltf::glb_head(model.document);
  write_payload(model, head, sink);
  return head.size() + gltf::payload_size(model.document);
}

std::size_t save_glb(const ExactModel& model, const std::filesystem::path& path, Outputs& outputs) {
  outputs.prepare(path);
  io::AtomicFile file(path);
  const std::size_t size = stream_glb(model, [&](auto piece) { file.write(piece); });
  file.commit();
  return size;
}

std::size_t save_gltf(const ExactModel& model, const std::filesystem::path& path, Outputs& outputs) {
  static_assert(io::kConvertMark.size() % 4 == 0, "the mark starts the .bin, and views must be aligned");
  const std::string name = io::to_text(path.filename());
  const std::string bin_name = name.substr(0, name.rfind('.')) + ".bin";
  const std::filesystem::path bin_path = path.parent_path() / io::to_path(bin_name);
  const std::size_t payload = gltf::payload_size(model.document);
  outputs.prepare(path);
  if (payload != 0) outputs.prepare(bin_path);

  // Both files are written in full before either appears, so a full disk leaves the old pair.
  const std::string json = gltf::to_json(model.document, {{bin_name, io::kConvertMark.size()}});
  io::AtomicFile file(path);
  file.write(std::as_bytes(std::span(json)));
  if (payload == 0) {
    file.commit();
    if (io::owner_of(bin_path, io::kConvertMark) == io::Owner::kUs) std::filesystem::remove(bin_path);
    return json.size();
  }
  io::AtomicFile bin(bin_path);
  write_payload(model, std::as_bytes(std::span(io::kConvertMark)), [&](auto piece) { bin.write(piece); });
  bin.commit();
  file.commit();
  return json.size() + io::kConvertMark.size() + payload;
}

std::size_t save(const ExactModel& model, const std::filesystem::path& path, Outputs& outputs) {
  if (outputs.is_stdout()) return stream_glb(model, io::write_stdout);
  return outputs.format() == Format::kGlb ? save_glb(model, path, outputs) : save_gltf(model, path, outputs);
}

void count(ConvertTotals& totals, const Converted& file) {
  if (file.failure) {
    ++totals.failed;
    return;
  }
  ++totals.converted;
  totals.triangles += file.triangles;
  totals.input_bytes += file.input_bytes;
  totals.output_bytes += file.output_bytes;
}

}  // namespace
}  // namespace poi2gltf::conversion

namespace poi2gltf {

ConvertTotals convert(const std::vector<std::filesystem::path>& inputs, const ConvertOptions& options,
                      const OnConverted& on_file) {
  const io::Inputs found(inputs);
  conversion::Outputs outputs(found, options);

  const auto convert_file = [&](std::size_t input, io::Reader& reader, const conversion::Namesake* namesake) {
    const std::filesystem::path path = outputs.path(input);
    Converted file{.input = found.name(input), .output = io::to_text(path)};
    file.failure = io::attempt(file.input, [&] {
      if (namesake != nullptr) outputs.require_own_file(*namesake);
      const std::span<const std::byte> bytes = found.read(input, reader);
      const Mesh mesh = parse_mesh(bytes);
      file.version = mesh.version;
      file.triangles = mesh.triangle_count();
      file.input_bytes = bytes.size();
      file.output_bytes = conversion::save(conversion::lay_out(mesh, options.atlas), path, outputs);
    });
    return file;
  };

  ConvertTotals totals;
  const std::size_t total =
      found.failures().size() + outputs.independent().size() + outputs.namesakes().size();
  const auto report = [&](const Converted& file) {
    conversion::count(totals, file);
    if (on_file) on_file(file, total);
  };

  for (const Failure& failure : found.failures()) report({.input = failure.file, .failure = failure});
  io::InOrder<Converted> results(report);
  io::run_batch(outputs.independent().size(), options.jobs, [&](std::size_t job, io::Reader& reader) {
    results.put(job, convert_file(outputs.independent()[job], reader, nullptr));
  });
  io::Reader reader;
  for (const auto& namesake : outputs.namesakes()) report(convert_file(namesake.input, reader, &namesake));
  return totals;
}

}  // namespace poi2gltf
