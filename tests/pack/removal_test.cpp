#include "fixture.hpp"

namespace poi2gltf::test {
namespace {

class PackRemoval : public Pack {
 protected:
  PackRemoval() {
    for (const char* name : {"a.mesh", "b.mesh", "sub/c.mesh", "sub/d.mesh"}) save_hut(in / name);
    run_pack();
  }

  Names removed_by(const fs::path& input) { return names_with(run_pack({input}), PackStatus::kRemoved); }
};

TEST_F(PackRemoval, AModelGoesWithItsSource) {
  fs::remove(in / "a.mesh");
  fs::remove_all(in / "sub");
  EXPECT_EQ(removed_by(in), (Names{"a", "c", "d"}));
  expect_as_new();
}

TEST_F(PackRemoval, HoweverTheFolderIsSpelled) {
  fs::create_directory_symlink(in, temp / "link");
  fs::remove(in / "a.mesh");
  EXPECT_EQ(removed_by(temp / "link"), Names{"a"});
  fs::remove(in / "b.mesh");
  EXPECT_EQ(removed_by(fs::relative(in) / "sub/../"), Names{"b"});
}

TEST_F(PackRemoval, ASubfolderAnswersForItselfAndAParentForAll) {
  fs::remove(in / "a.mesh");
  fs::remove(in / "sub/c.mesh");
  EXPECT_EQ(removed_by(in / "sub"), Names{"c"});
  fs::remove(in / "sub/d.mesh");
  EXPECT_EQ(removed_by(temp.path()), (Names{"a", "d"}));
}

TEST_F(PackRemoval, AfterACheckoutMovesWithItsPack) {
  const TempFolder moved;
  fs::copy(temp.path(), moved / "checkout", fs::copy_options::recursive);
  fs::remove(moved / "checkout/POIs/a.mesh");
  const PackReport report = pack({moved / "checkout/POIs"}, moved / "checkout/out");
  EXPECT_EQ(names_with(report, PackStatus::kRemoved), Names{"a"});
  EXPECT_EQ(report.count(PackStatus::kCooked), 0U);
}

TEST_F(PackRemoval, OneFileLeavesTheOthersAlone) {
  fs::remove(in / "a.mesh");
  EXPECT_EQ(run_pack({in / "b.mesh"}).kept, 3U);
  EXPECT_EQ(model_names(), (Names{"a", "b", "c", "d"}));
  fs::remove(in / "b.mesh");
  EXPECT_EQ(removed_by(in), (Names{"a", "b"}));
}

TEST_F(PackRemoval, AnotherFolderOfTheSameNameLeavesThemAlone) {
  const fs::path other = temp / "mod/POIs";
  save_hut(other / "a.mesh");
  save_hut(other / "e.mesh");
  fs::remove(in / "b.mesh");
  EXPECT_EQ(removed_by(other), Names{});
  EXPECT_EQ(removed_by(in), Names{"b"});
  EXPECT_EQ(model_names(), (Names{"a", "c", "d", "e"}));
  expect_whole();
}

TEST_F(PackRemoval, FoldersAtTwoHeightsAboveThePackAreToldApart) {
  out = temp / "site/pack";
  run_pack();
  save_hut(temp / "site/POIs/e.mesh");
  EXPECT_EQ(removed_by(temp / "site/POIs"), Names{});
  EXPECT_EQ(removed_by(in), Names{});
  EXPECT_EQ(model_names().size(), 5U);
}

TEST_F(PackRemoval, AMistypedOrEmptyInputChangesNothing) {
  const Contents before = contents_of(out);
  EXPECT_TRUE(holds(only_failure(run_pack({temp / "POls"})), "POls: No such file"));
  fs::remove_all(in);
  save(in / "a.xml", prefab_xml({}));
  EXPECT_TRUE(holds(only_failure(run_pack()), "holds no .mesh file"));
  EXPECT_TRUE(contents_of(out) == before);

  save_hut(temp / "more/e.mesh");
  run_pack({in, temp / "more"});
  EXPECT_EQ(model_names().size(), 5U);
  pack({temp / "POls"}, temp / "never");
  EXPECT_FALSE(fs::exists(temp / "never"));
}

TEST_F(PackRemoval, WithoutTheRecordOfFoldersNothingIsRemoved) {
  save(out / ".poi2gltf-pack", "[damaged");
  fs::remove(in / "a.mesh");
  EXPECT_EQ(removed_by(in), Names{});
  fs::remove(in / "b.mesh");
  EXPECT_EQ(removed_by(in), Names{"b"});
}

}  // namespace
}  // namespace poi2gltf::test
