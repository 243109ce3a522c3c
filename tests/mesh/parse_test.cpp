#include <gtest/gtest.h>

#include <random>

#include "generator/buildings.hpp"
#include "mesh/bounds.hpp"
#include "poi2gltf/mesh.hpp"

namespace poi2gltf {
namespace {

std::vector<std::byte> from_hex(std::string hex) {
  std::erase(hex, ' ');
  std::vector<std::byte> bytes;
  for (std::size_t i = 0; i < hex.size(); i += 2) {
    bytes.push_back(static_cast<std::byte>(std::stoi(hex.substr(i, 2), nullptr, 16)));
  }
  return bytes;
}

// These bytes are written out, so that a misreading that the generator shares cannot pass.
TEST(Parse, ReadsTheAttributesOfEachVersion) {
  struct Case {
    const char* hex;
    int id, layer, projected;
    float v;
  };
  const std::array<Case, 7> cases{{
      {"01 0100 01000000 9600 38ff 0300 01000000 8813 18fc 00000000", -1, 0, 0, 6.4536F},
      {"02 0100 03312c32 01000000 9600 38ff 0300 01000000 8813 18fc 00000000", -1, 0, 0, 6.4536F},
      {"03 0100 03312c32 01000000 9600 38ff 0300 01000000 5f02 8813 18fc 00000000", 607, 0, 0, 6.4536F},
      {"04 0100 03312c32 01000000 9600 38ff 0300 01000000 5f02 01 8813 18fc 00000000", 607, 0, 1, 6.4536F},
      {"05 0100 03312c32 01000000 9600 38ff 0300 01000000 5f02 03 01 8813 18fc 00000000", 607, 3, 1, -0.1F},
      {"06 0100 03312c32 01000000 0000c03f 000000c0 8fc2f53c 01000000 5f02 03 01 8813 18fc 00000000", 607, 3,
       1, -0.1F},
      {"07 0100 03312c32 01000000 0000c03f 000000c0 8fc2f53c 01000000 ffff 02 00 8813 18fc 00000000 0000", -1,
       2, 0, -0.1F},
  }};
  int version = 0;
  for (const Case& expected : cases) {
    SCOPED_TRACE(++version);
    const auto bytes = from_hex(std::string("6873656d") + expected.hex);
    const Mesh mesh = parse_mesh(bytes);
    EXPECT_EQ(mesh.version, version);
    const Chunk& chunk = mesh.chunks.at(0);
    EXPECT_EQ(chunk.tag, version == 1 ? "mesh" : "1,2");
    EXPECT_EQ(chunk.position(0), (Vec3{1.5F, -2, 0.03F}));
    const VertexAttributes attributes = chunk.attributes(0);
    EXPECT_EQ(attributes.atlas_id, expected.id);
    EXPECT_EQ(attributes.layer_offset, expected.layer);
    EXPECT_EQ(attributes.world_projected, expected.projected);
    EXPECT_EQ(attributes.uv, (std::array{0.5F, expected.v}));
  }
}

TEST(Parse, ReadsBothSignRecords) {
  const std::string pose =
      "000040c0 00001841 00000040  00000000 0000803f 00000000 00000000  0000c040 0000803f 00000040";
  const std::string rest = "026162 33221100 5544 7766 8899aabbccddeeff 01 03 01";
  const Mesh mesh =
      parse_mesh(from_hex("6873656d 07 0000 0200 0200" + pose + "01" + rest + "0100" + pose + rest));
  ASSERT_EQ(mesh.signs.size(), 2);
  EXPECT_TRUE(mesh.signs[0].is_decal);
  EXPECT_FALSE(mesh.signs[1].is_decal);
  for (const Sign& sign : mesh.signs) {
    EXPECT_EQ(sign.centre, (Vec3{-3, 9.5F, 2}));
    EXPECT_EQ(sign.rotation, (std::array<float, 4>{0, 1, 0, 0}));
    EXPECT_EQ((Vec3{sign.width, sign.height, sign.aspect}), (Vec3{6, 1, 2}));
    EXPECT_EQ(sign.library, "ab");
    EXPECT_EQ(sign.guid, "00112233-4455-6677-8899-aabbccddeeff");
    EXPECT_EQ(sign.blend, 1);
    EXPECT_EQ(sign.quarter_turns, 3);
    EXPECT_TRUE(sign.shown_on_imposter);
  }
}

TEST(Parse, AcceptsBothMagicsAndNoChunks) {
  EXPECT_EQ(parse_mesh(from_hex("6873656d 05 0000")).version, 5);
  EXPECT_EQ(parse_mesh(from_hex("6d657368 06 0000")).version, 6);
}

TEST(Parse, ReadsATagWhoseLengthTakesTwoBytes) {
  const std::string tag = std::string(200, 'x') + "\xC3\xA9";
  const auto bytes = generator::encode({.chunks = {{.tag = tag}}});
  EXPECT_EQ(parse_mesh(bytes).chunks.at(0).tag, tag);
}

TEST(Parse, PointsIntoTheBytesAtAnyAlignment) {
  const generator::MeshData source = generator::water_tower(6);
  const auto bytes = generator::encode(source);
  for (std::size_t shift = 0; shift < 4; ++shift) {
    std::vector<std::byte> shifted(shift);
    shifted.insert(shifted.end(), bytes.begin(), bytes.end());
    const Mesh mesh = parse_mesh(std::span(shifted).subspan(shift));
    EXPECT_EQ(mesh.chunks[0].position_bytes.data(), &shifted[shift + 12 + source.chunks[0].tag.size()]);
    EXPECT_EQ(mesh.chunks[0].position(5), source.chunks[0].vertices[5].position);
  }
}

TEST(Bounds, MatchThoseOfThePositionsAtEveryCount) {
  std::minstd_rand random(1);
  generator::ChunkData chunk;
  for (int count = 1; count < 70; ++count) {
    for (float& part : chunk.vertices.emplace_back().position)
      part = static_cast<float>(random() % 9000) / 100 - 30;
    const auto bytes = generator::encode({.version = 5 + count % 2, .chunks = {chunk}});
    const Chunk parsed = parse_mesh(bytes).chunks[0];
    std::optional<Bounds> expected;
    for (std::size_t i = 0; i < parsed.vertex_count; ++i) {
      expected = mesh::joined(expected, Bounds{parsed.position(i), parsed.position(i)});
    }
    EXPECT_EQ(mesh::bounds_of(parsed).value().min, expected.value().min);
    EXPECT_EQ(mesh::bounds_of(parsed).value().max, expected.value().max);
  }
}

}  // namespace
}  // namespace poi2gltf
