#include <gtest/gtest.h>

#include "gltf/document.hpp"

namespace poi2gltf::gltf {
namespace {

TEST(Writer, DescribesCompressedAndQuantizedViewsWithNoSpareByte) {
  const Document document{
      .generator = "mark",
      .views = {{.size = 5, .stride = 8, .meshopt = {{Meshopt::Mode::kAttributes, 3, 8}}},
                {.size = 2, .meshopt = {{Meshopt::Mode::kTriangles, 3, 2}}}},
      .primitives = {{.attributes = {{"POSITION",
                                      {.component = Component::kUint16,
                                       .width = 3,
                                       .count = 3,
                                       .bounds = {{{0, 0, 0}, {1, 2, 3}}}}}},
                      .indices = {{.view = 1, .component = Component::kUint16, .count = 3}}}},
      .scale = {0.5, 0.5, 0.5}};
  const std::string json = to_json(document);
  EXPECT_EQ(json,
            R"({"asset":{"generator":"mark","version":"2.0"},"accessors":[)"
            R"({"bufferView":0,"componentType":5123,"count":3,"max":[1,2,3],"min":[0,0,0],"type":"VEC3"},)"
            R"({"bufferView":1,"componentType":5123,"count":3,"type":"SCALAR"}],)"
            R"("extensionsRequired":["EXT_meshopt_compression","KHR_mesh_quantization"],)"
            R"("extensionsUsed":["EXT_meshopt_compression","KHR_mesh_quantization"],)"
            R"("materials":[{"pbrMetallicRoughness":{"metallicFactor":0.0}}],)"
            R"("meshes":[{"primitives":[{"attributes":{"POSITION":0},"indices":1,"material":0}]}],)"
            R"("nodes":[{"mesh":0,"scale":[0.5,0.5,0.5]}],"bufferViews":[)"
            R"({"buffer":1,"byteLength":24,"byteStride":8,"extensions":{"EXT_meshopt_compression":)"
            R"({"buffer":0,"byteLength":5,"byteStride":8,"count":3,"mode":"ATTRIBUTES"}}},)"
            R"({"buffer":1,"byteLength":6,"byteOffset":24,"extensions":{"EXT_meshopt_compression":)"
            R"({"buffer":0,"byteLength":2,"byteOffset":8,"byteStride":2,"count":3,"mode":"TRIANGLES"}}}],)"
            R"("buffers":[{"byteLength":12},{"byteLength":32,"extensions":{"EXT_meshopt_compression":)"
            R"({"fallback":true}}}],"scene":0,"scenes":[{"nodes":[0]}]})");

  const std::vector payloads{std::vector(5, std::byte{1}), std::vector(2, std::byte{2})};
  const std::vector<std::byte> glb = to_glb(document, payloads);
  ASSERT_EQ(glb.size(), 20 + padded(json.size()) + 8 + 12);
  EXPECT_EQ(load_unaligned<std::uint32_t>(&glb[8]), glb.size());
  using Payload = std::array<std::uint8_t, 12>;
  EXPECT_EQ(load_unaligned<Payload>(&glb[glb.size() - 12]), (Payload{1, 1, 1, 1, 1, 0, 0, 0, 2, 2, 0, 0}));
}

}  // namespace
}  // namespace poi2gltf::gltf
