#include <random>

#include "cook/helpers.hpp"
#include "geometry/camera.hpp"

namespace poi2gltf::test {
namespace {

bool has_id(const std::vector<Triangle>& triangles, float id) {
  return std::ranges::any_of(triangles,
                             [id](const Triangle& triangle) { return triangle[0].atlas_id == id; });
}

Builder room_with_a_chest() {
  Builder builder;
  builder.fill({0, 0, 0}, {7, 5, 7}, {1}).clear({1, 1, 1}, {6, 4, 6}).box({3, 1, 3}, {4, 2, 4}, {2});
  return builder;
}

TEST(Visibility, DropsTheInteriorUnlessAskedToKeepIt) {
  const generator::MeshData mesh = room_with_a_chest().build();
  EXPECT_EQ(level0_of(mesh).size(), 12U);
  EXPECT_TRUE(has_id(decode(cooked(mesh, {.keep_hidden = true}).levels.at(0)), 2));
}

TEST(Visibility, KeepsWhatShowsThroughAWindow) {
  EXPECT_TRUE(has_id(level0_of(room_with_a_chest().clear({2, 1, 0}, {5, 3, 1}).build()), 2));
}

TEST(Visibility, KeepsTheUndersideOfEaves) {
  Builder builder;
  builder.fill({0, 0, 0}, {6, 4, 6}, {1}).box({-1, 4, -1}, {7, 4.25F, 7}, {2});
  EXPECT_EQ(first_hit(level0_of(builder.build()), {-0.5F, 0, 3}, {0, 1, 0}).value().atlas_id, 2);
}

TEST(Visibility, AFarOutlierHidesNothingThatShowsThroughWindows) {
  Builder builder = room_with_a_chest();
  for (const int along : {1, 3, 5})
    builder.clear({along, 2, 0}, {along + 1, 3, 7}).clear({0, 2, along}, {7, 3, along + 1});
  const std::size_t alone = level0_of(builder.build()).size();
  for (const float far : {200.0F, 500.0F, 5000.0F}) {
    EXPECT_GE(level0_of(Builder(builder).box({far, 0, far}, {far + 1, 1, far + 1}, {1}).build()).size(),
              alone)
        << far;
  }
}

// A far outlier makes every picture of the model coarse.
TEST(Visibility, RaysFromOutsideMeetWhatTheyMetBefore) {
  for (const float outlier : {0.0F, 300.0F, 1500.0F, 20'000.0F}) {
    generator::MeshData mesh = generator::farmhouse();
    mesh.chunks.push_back(Builder().box({outlier, 4, 0}, {outlier + 1, 5, 1}, {1}).build().chunks.at(0));
    const auto all = decode(cooked(mesh, {.keep_hidden = true, .lod_ratios = {}}).levels.at(0));
    const auto visible = level0_of(mesh);
    std::mt19937 random(7);
    int wrong = 0;
    for (int ray = 0; ray < 1500; ++ray) {
      const Float3 outward =
          geometry::view_direction(6.28F * fraction(random), 2.3F * fraction(random) - 0.78F);
      const Float3 target{18 * fraction(random) - 9, 4 + 8 * fraction(random), 14 * fraction(random) - 7};
      const auto position = [&](const std::vector<Triangle>& triangles) {
        return first_hit(triangles, target + outward * 40, outward * -1).value_or(Corner{}).position;
      };
      wrong += length(position(all) - position(visible)) > 0.01F ? 1 : 0;
    }
    EXPECT_LE(wrong, 2) << "with an outlier at " << outlier << " m";
  }
}

}  // namespace
}  // namespace poi2gltf::test
