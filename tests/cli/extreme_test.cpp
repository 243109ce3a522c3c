#include <sys/resource.h>

#include "cli/fixture.hpp"

namespace poi2gltf::test {
namespace {

// Valid geometry that no real file has. Each command must end within a cap on time and on memory.
class Extreme : public Program {
 protected:
  static generator::ChunkData triangle(float size) {
    return {"0,0", {{{0, 0, 0}}, {{size, 0, 0}}, {{0, size, size / 4}}}, {0, 1, 2}};
  }

  // The outcomes of convert, pack and a preview.
  std::vector<Outcome> call_each(const generator::MeshData& mesh) {
    save(folder / "x.mesh", encode(mesh));
    const auto cap_time = [] {
      const rlimit seconds{120, 120};
      setrlimit(RLIMIT_CPU, &seconds);
    };
    std::vector<Outcome> outcomes;
    for (const Names& arguments : {Names{"convert", "x.mesh"}, Names{"pack", "x.mesh", "-o", "pack"},
                                   Names{"inspect", "x.mesh", "--preview", "x.png"}}) {
      outcomes.push_back(call(arguments, {.before_exec = cap_time}));
      // The cap has room for a sanitizer's share.
      EXPECT_LT(outcomes.back().peak_bytes, std::size_t{1500} << 20U) << arguments[0];
    }
    return outcomes;
  }

  std::vector<Outcome> expect_all_done(const generator::MeshData& mesh) {
    std::vector<Outcome> outcomes = call_each(mesh);
    for (const Outcome& outcome : outcomes) EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcomes;
  }
};

TEST_F(Extreme, HugeCoordinatesAreConvertedButNotPackedOrDrawn) {
  const std::vector<Outcome> outcomes = call_each({.chunks = {triangle(1e30F)}});
  EXPECT_EQ(outcomes[0].status, 0);
  for (const Outcome& refusal : std::span(outcomes).subspan(1)) {
    EXPECT_EQ(refusal.status, 1);
    EXPECT_TRUE(holds(refusal.err, "error: x.mesh: a vertex lies more than"));
  }
}

TEST_F(Extreme, ATriangleOfTenKilometres) { expect_all_done({.chunks = {triangle(10'000)}}); }

TEST_F(Extreme, AMillionCoincidentFaces) {
  generator::ChunkData chunk = triangle(10);
  for (int i = 1; i < 1'000'000; ++i) chunk.indices.insert(chunk.indices.end(), {0, 1, 2});
  expect_all_done({.chunks = {chunk}});
}

TEST_F(Extreme, TheMostChunksThatAFileCanHold) {
  generator::MeshData mesh{.chunks = std::vector(INT16_MAX, triangle(1))};
  for (std::size_t i = 0; i < mesh.chunks.size(); ++i) {
    mesh.chunks[i].tag = std::to_string(i);
    for (generator::Vertex& vertex : mesh.chunks[i].vertices)
      vertex.position[2] += static_cast<float>(i) / 100;
  }
  const std::vector<Outcome> outcomes = expect_all_done(mesh);
  EXPECT_TRUE(holds(load(folder / "x.glb"), R"({"tag":"32766"})"));
  EXPECT_TRUE(holds(outcomes[0].err, "32,767 triangles"));
  EXPECT_TRUE(holds(outcomes[2].out, "32,767 chunks"));
}

}  // namespace
}  // namespace poi2gltf::test
