#include "fixture.hpp"
#include "generator/encode.hpp"
#include "poi2gltf/convert.hpp"

namespace poi2gltf::test {
namespace {

class PackSafety : public Pack {
 protected:
  PackSafety() {
    save_hut(in / "a.mesh", 1);
    save_hut(in / "b.mesh", 2);
    run_pack();
    fs::copy(out, outside);
    outside_before = contents_of(outside);
  }

  void TearDown() override { EXPECT_TRUE(contents_of(outside) == outside_before); }

  std::string refusal() {
    return cause_of([&] { run_pack(); });
  }

  fs::path outside = temp / "outside";  // Holds files with the mark.
  Contents outside_before;
};

TEST_F(PackSafety, AnEditedModelIsReplacedOnlyByForce) {
  save(out / "a.glb", "a user's work");
  EXPECT_TRUE(holds(only_failure(run_pack()), "a.glb exists and was not written by poi2gltf pack"));
  EXPECT_EQ(load(out / "a.glb"), "a user's work");
  options.force = true;
  run_pack();
  expect_as_new();
}

TEST_F(PackSafety, ConvertsOutputIsNotOurs) {
  save_house(in / "house.mesh");
  save(out / "house_LOD1.glb", to_glb({}));
  EXPECT_EQ(names_with(run_pack(), PackStatus::kFailed), Names{"house"});
  EXPECT_FALSE(fs::exists(out / "house.glb"));
}

TEST_F(PackSafety, OnlyListedFilesWithTheMarkAreDeleted) {
  fs::copy(out / "a.glb", out / "a_LOD1.glb");
  save(out / "a.glb", "a user's work");
  fs::remove(in / "a.mesh");
  options.force = true;
  run_pack();
  EXPECT_EQ(model_names(), Names{"b"});
  EXPECT_EQ(list_files(out), (Names{".poi2gltf-pack", "a.glb", "a_LOD1.glb", "b.glb", "manifest.json"}));
}

TEST_F(PackSafety, NoPathInTheManifestLeadsOut) {
  fs::create_directory_symlink(outside, out / "link");
  options.force = true;
  for (const std::string& path :
       Names{"../outside/a.glb", outside / "a.glb", "link/a.glb", "..\\outside\\a.glb", "b.glb",
             "manifest.json", "", std::string("../outside/a.glb\0.glb", 21)}) {
    save_hut(in / "a.mesh", 1);
    run_pack();
    edit_manifest([&](json& root) {
      root["models"]["../outside/new"] = root["models"]["b"];
      root["models"]["a"]["levels"][0]["path"] = path;
      root["atlas"] = {{"textures", json::object()}, {"image", {{"path", path}}}};
    });
    json ledger = json::parse(load(out / ".poi2gltf-pack"));
    ledger["pending"] = {path};
    save(out / ".poi2gltf-pack", ledger.dump());
    fs::remove(in / "a.mesh");
    run_pack();
    EXPECT_EQ(model_names(), Names{"b"}) << path;
    EXPECT_TRUE(load(out / "b.glb") == outside_before["b.glb"]) << path;
  }
}

TEST_F(PackSafety, NoLinkIsWrittenThrough) {
  for (const char* name : {"a.glb", ".poi2gltf-pack"}) {
    fs::remove(out / name);
    fs::create_symlink(outside / name, out / name);
  }
  fs::create_directory_symlink(outside, out / ".poi2gltf-staging");
  fs::create_symlink(outside / "new.glb", out / "new.glb");
  save_hut(in / "a.mesh", 3);
  save_hut(in / "b.mesh", 4);
  save_hut(in / "new.mesh");
  EXPECT_EQ(names_with(run_pack(), PackStatus::kFailed), (Names{"a", "new"}));

  fs::remove(out / "manifest.json");
  fs::create_symlink(outside / "manifest.json", out / "manifest.json");
  EXPECT_TRUE(holds(refusal(), "--force"));
  options.force = true;
  run_pack();
  expect_as_new();
}

TEST_F(PackSafety, ANewerManifestIsRefusedEvenByForce) {
  edit_manifest([](json& root) { root["version"] = 2; });
  const Contents before = contents_of(out);
  options.force = true;
  EXPECT_TRUE(holds(refusal(), "manifest.json: manifest version 2 is newer"));
  EXPECT_TRUE(contents_of(out) == before);
}

TEST_F(PackSafety, AnotherProgramsManifestIsReplacedOnlyByForce) {
  for (const char* text :
       {R"({"name": "my web app"})", R"({"manifest_version": 3, "version": "2.0"})", "[]"}) {
    save(out / "manifest.json", text);
    EXPECT_TRUE(holds(refusal(), "manifest.json: not written by poi2gltf pack; --force")) << text;
    EXPECT_EQ(load(out / "manifest.json"), text);
  }
  options.force = true;
  run_pack();
  expect_as_new();
}

TEST_F(PackSafety, ASlipInAHandEditedManifestIsNamedAndLosesNothing) {
  const std::string indented = json::parse(load(out / "manifest.json")).dump(2);
  std::string utf16 = "\xFF\xFE";
  for (const char letter : indented) utf16 += {letter, '\0'};
  for (const std::string& text : {indented + ',', utf16}) {
    save(out / "manifest.json", text);
    EXPECT_TRUE(holds(refusal(), "manifest.json: not valid JSON in UTF-8"));
    EXPECT_EQ(load(out / "manifest.json"), text);
  }
  options.force = true;
  run_pack();
  expect_as_new();
}

TEST_F(PackSafety, ADeeplyNestedManifestIsNoCrash) {
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  save(out / "manifest.json",
       R"({"generator": "poi2gltf pack", "version": )" + deep + R"(, "models": {"a": )" + deep + "}}");
  save(out / ".poi2gltf-pack", R"({"origins": {"a": )" + deep + R"(}, "pending": []})");
  run_pack();
  expect_as_new();
}

}  // namespace
}  // namespace poi2gltf::test
