#include <random>

#include "cook/helpers.hpp"

namespace poi2gltf::test {
namespace {

constexpr std::int16_t kBuildingId = 100;

// Pieces over a square of 48 m around the origin.
Builder scattered(Vec3 size, int textures) {
  std::mt19937 random(5);
  Builder builder;
  for (int i = 0; i < 24 * 24; ++i) {
    const float x = 2 * static_cast<float>(i % 24 - 12) + fraction(random);
    const float z = 2 * (std::floor(static_cast<float>(i) / 24) - 12) + fraction(random);
    builder.box({x, 0, z}, {x + size[0], size[1], z + size[2]},
                {static_cast<std::int16_t>(random() % static_cast<unsigned>(textures))});
  }
  return builder;
}

// Of the pieces' tops and sides, in the halves on either side of x = 0 and of z = 0.
std::array<float, 4> areas_by_half(const CookedLevel& level) {
  std::array<float, 4> areas{};
  for (const Triangle& triangle : decode(level)) {
    const Float3 normal = normal_of(triangle);
    if (triangle[0].atlas_id == kBuildingId || normal.y < 0) continue;
    // A joined face may span both halves.
    for (int i = 0; i < 9; ++i) {
      const Float3 at = triangle[i % 3].position * 0.5F + triangle[i / 3].position * 0.25F +
                        triangle[(i + 1) % 3].position * 0.25F;
      areas[at.x < 0 ? 0 : 1] += length(normal);
      areas[at.z < 0 ? 2 : 3] += length(normal);
    }
  }
  return areas;
}

void expect_even_thinning(const Builder& builder, std::size_t halves = 4) {
  const CookedModel model = cooked(builder.build());
  ASSERT_EQ(model.levels.size(), 4U);
  const std::array<float, 4> want = areas_by_half(model.levels[0]);
  for (std::size_t level = 1; level < 4; ++level) {
    const std::array<float, 4> got = areas_by_half(model.levels[level]);
    for (std::size_t half = 0; half < halves; ++half) {
      EXPECT_NEAR(got[half] / want[half], 1, 0.45) << "level " << level << ", half " << half;
    }
  }
}

TEST(Field, RubbleKeepsItsAreaOnEverySide) { expect_even_thinning(scattered({0.5F, 0.5F, 0.5F}, 1)); }

TEST(Field, RubbleOfManyTextures) { expect_even_thinning(scattered({0.5F, 0.4F, 0.7F}, 30)); }

TEST(Field, Posts) { expect_even_thinning(scattered({0.125F, 3, 0.125F}, 1)); }

TEST(Field, RubbleBesideABuilding) {
  expect_even_thinning(scattered({0.5F, 0.5F, 0.5F}, 1).fill({30, 0, -10}, {50, 15, 10}, {kBuildingId}));
}

TEST(Field, RubbleOnASlab) {
  expect_even_thinning(scattered({0.5F, 0.5F, 0.5F}, 1).box({-25, -1, -25}, {25, 0, 25}, {kBuildingId}));
}

TEST(Field, AScaffoldOfJoinedBars) {
  Builder builder;
  for (int i = 0; i < 8 * 8 * 6; ++i) {
    const auto [x, y, z] = geometry::Point{i % 8 * 2 - 8, i / 64 * 2, i / 8 % 8 * 2 - 8}.as<float>();
    builder.box({x, y, z}, {x + 2, y + 0.1F, z + 0.1F}, {1});
    builder.box({x, y, z}, {x + 0.1F, y + 2, z + 0.1F}, {1});
    builder.box({x, y, z}, {x + 0.1F, y + 0.1F, z + 2}, {1});
  }
  expect_even_thinning(builder);
}

TEST(Field, APicketFence) {
  Builder builder;
  for (int i = -150; i < 150; ++i) {
    const float x = static_cast<float>(i) / 4;
    builder.box({x, 0, 1}, {x + 0.08F, 1.5F, 1.03F}, {1});
  }
  expect_even_thinning(builder, 2);
}

}  // namespace
}  // namespace poi2gltf::test
