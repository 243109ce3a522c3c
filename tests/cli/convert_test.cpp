#include <fcntl.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "cli/fixture.hpp"

namespace poi2gltf::test {
namespace {

using ConvertCommand = Program;

TEST_F(ConvertCommand, WritesToTheCurrentFolderByDefault) {
  EXPECT_EQ(call({"convert", "in/tower.mesh"}).status, 0);
  EXPECT_TRUE(load(folder / "tower.glb").starts_with("glTF"));
}

TEST_F(ConvertCommand, LogsALineForEachFileAndASummary) {
  const Outcome outcome = call({"convert", "in", "-o", "out", "--format", "GLTF"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "");
  EXPECT_TRUE(holds(outcome.err, "[1/2] in/shops/store.mesh -> out/shops/store.gltf ("));
  EXPECT_TRUE(holds(outcome.err, "\nConverted 2 files ("));
  EXPECT_EQ(outcome.err.find_first_of("\r\x1b"), std::string::npos);
  EXPECT_EQ(list_files(folder / "out"),
            (Names{"shops/store.bin", "shops/store.gltf", "tower.bin", "tower.gltf"}));
}

TEST_F(ConvertCommand, QuietPrintsOnlyOneLineForEachBadFile) {
  save(folder / "in/new.mesh", "hsem\x09");
  const Outcome outcome = call({"convert", "in", "-o", "out", "--quiet"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err,
            "error: in/new.mesh: version 9 is newer than 7, the newest that poi2gltf reads (at byte 4)\n");
  EXPECT_EQ(list_files(folder / "out"), (Names{"shops/store.glb", "tower.glb"}));
}

TEST_F(ConvertCommand, ReportsEachFileAsJson) {
  save(folder / "in/cut.mesh", "hsem");
  const auto report = nlohmann::json::parse(call({"convert", "in", "-o", "out", "--json"}).out);
  EXPECT_EQ(
      report["files"][0].dump(),
      R"({"error":"truncated: the file ends in the version","input":"in/cut.mesh","offset":4,"status":"failed"})");
  const auto& tower = report["files"][2];
  EXPECT_EQ(tower["output"].get<std::string>(), "out/tower.glb");
  EXPECT_EQ(tower["version"].get<int>(), 3);
  EXPECT_EQ(tower["outputBytes"].get<std::size_t>(), std::filesystem::file_size(folder / "out/tower.glb"));
  EXPECT_EQ(report["totals"]["converted"].get<int>(), 2);
  EXPECT_EQ(report["totals"]["failed"].get<int>(), 1);
}

TEST_F(ConvertCommand, ADashIsStdinOrStdout) {
  call({"convert", "in/tower.mesh"});
  const RunOptions piped{.input = load(folder / "in/tower.mesh")};
  EXPECT_TRUE(call({"convert", "-", "-o", "-"}, piped).out == load(folder / "tower.glb"));
  EXPECT_EQ(call({"convert", "-"}, piped).status, 0);
  EXPECT_TRUE(load(folder / "stdin.glb") == load(folder / "tower.glb"));
}

TEST_F(ConvertCommand, AnAtlasAddsColours) {
  save(folder / "atlas/ta_opaquexml.xml",
       R"(<uvmapping><uv id="7" w="1" h="1" index="0" color="1,0,0"/></uvmapping>)");
  EXPECT_TRUE(holds(call({"convert", "in/tower.mesh", "-o", "-", "--atlas", "atlas"}).out, "COLOR_0"));
  const Outcome missing = call({"convert", "in", "-o", "out", "--atlas", "nowhere"});
  EXPECT_EQ(missing.status, 1);
  EXPECT_TRUE(holds(missing.err, "nowhere"));
  EXPECT_EQ(list_files(folder / "out"), Names{});
}

class ConvertOnATerminal : public Program {
 protected:
  // What the terminal was sent.
  std::string shown(const Names& arguments, const std::string& no_colour) {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    unlockpt(terminal);
    const std::string name = ptsname(terminal);
    call(arguments, {.environment = {"TERM=xterm", "NO_COLOR=" + no_colour}, .before_exec = [&] {
                       for (const int stream : {1, 2}) dup2(open(name.c_str(), O_WRONLY | O_NOCTTY), stream);
                     }});
    std::string text;
    for (char letter = 0; read(terminal, &letter, 1) == 1;) text += letter;
    close(terminal);
    return text;
  }
};

TEST_F(ConvertOnATerminal, ShowsABarAndThenOnlyTheSummary) {
  const std::string text = shown({"convert", "in", "-o", "out"}, "");
  EXPECT_TRUE(holds(text, "#---"));
  EXPECT_TRUE(holds(text, "\r\x1b[KConverted 2 files"));
  EXPECT_FALSE(holds(text, "tower"));
}

TEST_F(ConvertOnATerminal, ErrorsAreRedUnlessNoColorIsSet) {
  EXPECT_TRUE(holds(shown({"convert", "missing", "-q"}, ""), "\x1b[1;31merror:"));
  EXPECT_EQ(shown({"convert", "missing", "-q"}, "1"), "error: missing: No such file or directory\r\n");
}

TEST_F(ConvertOnATerminal, NoGlbIsPrinted) {
  EXPECT_TRUE(holds(shown({"convert", "in/tower.mesh", "-o", "-"}, "1"), "redirect stdout"));
}

}  // namespace
}  // namespace poi2gltf::test
