#include <random>

#include "cook/helpers.hpp"
#include "geometry/camera.hpp"
#include "lod/layering.hpp"
#include "lod/measure.hpp"

namespace poi2gltf::test {
namespace {

TEST(Chain, LevelsKeepTheirBudgetsAndSwitchAtFallingSizes) {
  for (unsigned seed = 1; seed <= 3; ++seed) {
    const CookOptions options;
    const CookedModel model = cooked(generator::town(2, seed), options);
    ASSERT_EQ(model.levels.size(), 4U);
    EXPECT_EQ(model.no_chain_reason, "");
    for (std::size_t i = 1; i < 4; ++i) {
      const CookedLevel& level = model.levels[i];
      const double budget =
          std::ceil(options.lod_ratios[i - 1] * static_cast<double>(model.levels[0].triangles));
      EXPECT_LE(level.triangles, std::max(12.0, budget));
      EXPECT_EQ(decode(level).size(), level.triangles);
      EXPECT_GT(level.screen_size.value(), 0);
      EXPECT_LE(level.screen_size.value(), model.levels[i - 1].screen_size.value_or(1));
      EXPECT_GT(level.error, 0);
      EXPECT_GE(level.error, model.levels[i - 1].error);
    }
  }
}

TEST(Chain, NoTriangleBlendsTwoIds) {
  for (const CookedLevel& level : cooked(generator::chapel()).levels) {
    for (const auto& [a, b, c] : decode(level))
      ASSERT_TRUE(a.atlas_id == b.atlas_id && a.atlas_id == c.atlas_id);
  }
}

TEST(Chain, NoRayPassesThroughTheBodyOfTheCoarsestLevel) {
  for (const auto& mesh : {generator::chapel(), generator::corner_store()}) {
    const CookedModel model = cooked(mesh);
    const std::vector<Triangle> coarsest = decode(model.levels.at(3));
    std::mt19937 random(3);
    for (int ray = 0; ray < 200; ++ray) {
      const Float3 outward = geometry::view_direction(6.28F * fraction(random), 1.5F * fraction(random));
      const Float3 inside{2 * fraction(random) - 1, 7 + fraction(random), 2 * fraction(random) - 1};
      const Corner hit = first_hit(coarsest, inside + outward * 50, outward * -1).value();
      ASSERT_GT(dot(hit.position - inside, outward), 0);
    }
  }
}

TEST(Chain, AHillIsSimplifiedWithoutHoles) {
  const auto at = [](int column, int row) {
    const auto [x, y, z] = geometry::Point{column, 0, row}.as<float>();
    return Vec3{x, 3 * std::sin(x / 6) * std::cos(z / 9), z};
  };
  Builder builder;
  for (int x = 0; x < 50; ++x) {
    for (int z = 0; z < 50; ++z) builder.quad(at(x, z), at(x, z + 1), at(x + 1, z + 1), at(x + 1, z), {1});
  }
  const std::vector<Triangle> hill = decode(cooked(builder.build(), {.lod_ratios = {0.15}}).levels.at(1));
  float ground = 0;
  for (const Triangle& triangle : hill) ground += std::abs(normal_of(triangle).y) / 2;
  EXPECT_NEAR(ground, 50 * 50, 1);
}

TEST(Chain, ALevelThatSavesTooLittleIsLeftOut) {
  const CookedModel model = cooked(generator::chapel(), {.lod_ratios = {0.9, 0.4, 0.38, 0.1}});
  ASSERT_EQ(model.levels.size(), 3U);
  EXPECT_LE(model.levels[1].triangles, model.levels[0].triangles * 41 / 100);
  EXPECT_LE(model.levels[2].triangles, model.levels[0].triangles * 11 / 100);
}

TEST(Chain, BadRatiosAreRefused) {
  for (const double ratio : {0.0, -1.0, 0.5, std::nan("")}) {
    EXPECT_THROW(cooked(generator::chapel(), {.lod_ratios = {0.5, ratio}}), std::invalid_argument);
  }
}

TEST(Chain, AModelWithoutOneSaysWhy) {
  const generator::MeshData block = Builder().fill({0, 0, 0}, {20, 20, 20}, {1}).build();
  const auto reason = [](const generator::MeshData& mesh, const CookOptions& options) {
    const CookedModel model = cooked(mesh, options);
    EXPECT_EQ(model.levels.size(), 1U);
    return model.no_chain_reason;
  };
  EXPECT_EQ(reason(block, {.lod_ratios = {}}), "levels are turned off");
  EXPECT_EQ(reason(block, {.lod_min_triangles = 4801}), "its source has fewer than 4801 triangles");
  EXPECT_EQ(reason(block, {.lod_min_triangles = 4800}), "no level would save 15% of the triangles");
}

TEST(Chain, TheSwitchFollowsTheErrorAndNotTheCount) {
  const geometry::Faces model = surface_of(generator::farmhouse());
  geometry::Faces repainted = model;
  for (geometry::Face& face : repainted) ++face.texture.atlas_id;
  geometry::Faces holed = model;
  std::erase_if(holed, [](const geometry::Face& face) { return face.area() < 3 * 256 * 256; });

  lod::Gauge gauge(model);
  EXPECT_EQ(gauge.passing_size({model, 0.5F}), lod::kLargestSize);
  EXPECT_EQ(gauge.passing_size({repainted, 0}), lod::kSmallestSize);
  const float size = gauge.passing_size({holed, 0.05F});
  EXPECT_LT(gauge.wrong_share(holed, size / 2), lod::tolerated_share(size / 2));
  EXPECT_GT(gauge.wrong_share(holed, size * 2), lod::tolerated_share(size * 2));
}

TEST(Chain, ALaterFaceIsLiftedOffAnotherTextureOnly) {
  const auto square = [](int from, int to, std::int16_t id) {
    return geometry::Face{{{{from, from, 0}, {to, from, 0}, {to, to, 0}, {from, to, 0}}}, {}, {id}};
  };
  geometry::Faces faces{square(0, 900, 1), square(100, 300, 2), square(400, 600, 1), square(900, 1200, 3)};
  lod::lift_overlapping(faces, 5);
  for (std::size_t i = 0; i < faces.size(); ++i) EXPECT_EQ(faces[i].corners[0].z, i == 1 ? 5 : 0);
}

}  // namespace
}  // namespace poi2gltf::test
