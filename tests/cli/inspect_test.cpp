#include <nlohmann/json.hpp>

#include "cli/fixture.hpp"
#include "generator/builder.hpp"
#include "png/png.hpp"

namespace poi2gltf::test {
namespace {

class InspectCommand : public Program {
 protected:
  InspectCommand() {
    generator::MeshData mesh =
        generator::Builder().fill({1, 4, 2}, {3, 5, 3}, {7}).box({40, 4, 5}, {41, 6.1F, 7}, {3}).build(7);
    mesh.signs = generator::corner_store().signs;
    save(folder / "a.mesh", encode(mesh));
    save(folder / "atlas/ta_opaquexml.xml",
         R"(<uvmapping><uv id="7" w="1" h="1" index="0" color="1,0,0" texture="brick.tga"/></uvmapping>)");
  }

  // The pixels that are plainly red.
  std::ptrdiff_t red_pixels(const char* name) {
    const std::string bytes = load(folder / name);
    const png::Image image = png::decode(std::as_bytes(std::span(bytes)));
    return std::count_if(image.pixels.begin(), image.pixels.end(),
                         [](png::Pixel pixel) { return pixel[0] > 80 && pixel[1] < 10 && pixel[2] < 10; });
  }
};

TEST_F(InspectCommand, ShowsOneFileInDetail) {
  const Outcome outcome = call({"inspect", "a.mesh", "--atlas", "atlas"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, R"(a.mesh: version 7, 1.6 kB, 2 chunks, 1 sign

  tag        vertices  triangles  bounds (metres, the game's axes)
  0,0              40         20  (1, 4, 2) to (3, 5, 3)
  1,0              24         12  (40, 4, 5) to (41, 6.1, 7)
  total            64         32  (1, 4, 2) to (41, 6.1, 7)

  atlas id  triangles      share  texture
  7                20      62.5%  brick.tga
  3                12      37.5%  (not in the table)

  sign corner_store 00112233-4455-6677-8899-aabbccddeeff
    6 x 1 m, centre (-3, 9, -4.05), rotation (0, 1, 0, 0)
)");
}

TEST_F(InspectCommand, GivesTheSameAsJson) {
  const auto file =
      nlohmann::json::parse(call({"inspect", "a.mesh", "--json", "--atlas", "atlas"}).out)["files"][0];
  EXPECT_EQ(file["version"].get<int>(), 7);
  EXPECT_EQ(file["triangles"].get<int>(), 32);
  EXPECT_EQ(
      file["chunks"][1].dump(),
      R"({"bounds":{"max":[41.0,6.1,7.0],"min":[40.0,4.0,5.0]},"tag":"1,0","triangles":12,"vertices":24})");
  EXPECT_EQ(file["atlasIds"].dump(),
            R"([{"id":7,"texture":"brick.tga","triangles":20},{"id":3,"triangles":12}])");
  EXPECT_EQ(file["signs"][0]["centre"].dump(), "[-3.0,9.0,-4.05]");
}

TEST_F(InspectCommand, ParallelRowsEndInTotalsAndABadFileExitsOne) {
  save(folder / "rows/a.mesh", load(folder / "a.mesh"));
  save(folder / "rows/b.mesh", "");
  save(folder / "rows/c.mesh", load(folder / "a.mesh"));
  const Outcome outcome = call({"inspect", "rows", "--jobs", "3"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "error: rows/b.mesh: the file is empty\n");
  EXPECT_EQ(outcome.out, R"(version  chunks    vertices   triangles  signs      size  file
      7       2          64          32      1    1.6 kB  rows/a.mesh
      -       -           -           -      -    failed  rows/b.mesh
      7       2          64          32      1    1.6 kB  rows/c.mesh
  total       4         128          64      2    3.2 kB  2 files; 1 failed
)");
  EXPECT_EQ(call({"inspect", "rows", "--quiet"}).out, "");
}

TEST_F(InspectCommand, TagsCannotSteerTheTerminal) {
  save(folder / "a.mesh", generator::encode({.chunks = {{.tag = "\x1b[2J\n"}}}));
  EXPECT_TRUE(holds(call({"inspect", "a.mesh"}).out, R"(\x1b[2J\x0a)"));
}

TEST_F(InspectCommand, DrawsAPreviewInTheAtlasColours) {
  EXPECT_EQ(call({"inspect", "a.mesh", "--preview", "new/a.png"}).status, 0);
  EXPECT_EQ(red_pixels("new/a.png"), 0);
  EXPECT_EQ(call({"inspect", "a.mesh", "--preview", "new/a.png", "--atlas", "atlas"}).status, 0);
  EXPECT_GT(red_pixels("new/a.png"), 100);
}

TEST_F(InspectCommand, ReplacesAnotherPictureOnlyByForce) {
  save(folder / "a.png", "a screenshot");
  EXPECT_EQ(call({"inspect", "a.mesh", "--preview", "a.png"}).status, 1);
  EXPECT_EQ(load(folder / "a.png"), "a screenshot");
  EXPECT_EQ(call({"inspect", "a.mesh", "--preview", "a.png", "--force"}).status, 0);
  EXPECT_TRUE(load(folder / "a.png").starts_with("\x89PNG"));
}

}  // namespace
}  // namespace poi2gltf::test
