// `kke fmt`, `export` and `nav`, run as a user runs them.

#include "tool/Tool.h"

#include <kke/core/DataFile.h>

namespace kke {
namespace {

using testing::HasSubstr;

using LevelTools = test::Tool;

TEST_F(LevelTools, FmtWritesTheCanonicalFormOnce) {
    const Path path = folder.write("a.json", R"({"objects": [{"mine": 1, "yaw": 0, "asset": "A", "scale": [2, 2, 2.0]}],
        "version": 1, "format": "kke.scene"})");
    const std::string before = readFile(path).value();
    EXPECT_EQ(run("fmt --check a.json"), 1);
    EXPECT_EQ(readFile(path).value(), before);

    ASSERT_EQ(run("fmt a.json"), 0) << log;
    EXPECT_EQ(out, "a.json: formatted\n");
    EXPECT_EQ(readFile(path).value(), R"({
  "format": "kke.scene",
  "version": 1,
  "spawn": {
    "position": [0, 0, 0],
    "yaw": 0
  },
  "objects": [
    {
      "asset": "A",
      "scale": 2,
      "mine": 1
    }
  ]
}
)");
    EXPECT_EQ(run("fmt --check a.json"), 0);
    EXPECT_EQ(out, "a.json: unchanged\n");
    EXPECT_EQ(run("fmt --strict a.json"), 1);
}

TEST_F(LevelTools, FmtTouchesOnlyTheNamedFileAndNeverDropsASecondDocument) {
    const std::string yaml = "---\nformat: kke.scene # Mine\nversion: 1\nobjects: []\n---\nnotes: keep\n";
    const Path json = folder.write("twin.json", R"({"objects": [], "version": 1, "format": "kke.scene"})");
    const Path newer = folder.write("twin.yaml", yaml);
    std::filesystem::last_write_time(newer, std::filesystem::last_write_time(json) + std::chrono::hours(1));
    EXPECT_EQ(runProgram(folder, "kke", "fmt twin.json").status, 0);
    EXPECT_THAT(*readFile(json), testing::StartsWith("{\n  \"format\""));
    EXPECT_THAT(runProgram(folder, "kke", "fmt twin.yaml").log, testing::HasSubstr("first document"));
    EXPECT_EQ(*readFile(newer), yaml);
}

TEST_F(LevelTools, CheckNamesAPackThatIsNotInstalled) {
    folder.write("cove.json",
                 R"({"format": "kke.scene", "version": 1, "packs": ["Pirates"], "objects": [{"asset": "galleon-9"}]})");
    EXPECT_THAT(runProgram(folder, "kke", "check cove.json").log, testing::HasSubstr("\"Pirates\" is not installed"));
}

TEST_F(LevelTools, FmtLeavesABadFileAloneAndGoesOn) {
    const Path sheep = folder.write("sheep.yaml", "id: sheep # mine\n");
    folder.write("good.yaml", "{format: kke.scene, version: 1, objects: []}");
    EXPECT_EQ(run("fmt sheep.yaml gone.json good.yaml"), 1);
    EXPECT_THAT(log, HasSubstr("sheep.yaml:1: format is missing"));
    EXPECT_THAT(log, HasSubstr("gone.json"));
    EXPECT_EQ(readFile(sheep).value(), "id: sheep # mine\n");
    EXPECT_THAT(readFile(folder / "good.yaml").value(), testing::StartsWith("format: kke.scene\n"));
}

TEST_F(LevelTools, AnExportedRecipeInspectsAsTheRecipeDoes) {
    ASSERT_EQ(run("export cat out/cat.glb"), 0) << log;
    ASSERT_EQ(run("inspect cat --json"), 0);
    const Value recipe = json();
    ASSERT_EQ(run("inspect out/cat.glb --json --strict"), 0) << log;
    EXPECT_EQ(json()["triangles"], recipe["triangles"]);
    EXPECT_EQ(json()["clips"].items().size(), recipe["clips"].items().size());

    EXPECT_EQ(run("export out/cat.glb out/../out/cat.glb"), 1);
    EXPECT_THAT(log, HasSubstr("own file"));
    EXPECT_EQ(run("export caat a.glb"), 1);
    EXPECT_EQ(run("export cat out/cat.glb/a.glb"), 1);
    EXPECT_FALSE(std::filesystem::exists(folder / "a.glb"));
}

TEST_F(LevelTools, NavGoesRoundAWallOrSaysThatItCannot) {
    folder.write("packs/A/Wall.lua", "return box{size = {1, 2, 10}}");
    const auto write = [&](int depth) {
        folder.write("a.yaml", formatText("{{format: kke.scene, version: 1, ground: {{size: [20, {}]}}, "
                                          "objects: [{{asset: Wall}}]}}",
                                          depth));
    };
    constexpr std::string_view kCall = "nav a.yaml --from -5,0,0 --to 5,0,0 --assets packs --json";
    write(20);
    ASSERT_EQ(run(kCall), 0) << log;
    const Value round = json();
    EXPECT_EQ(round["partial"], Value(false));
    EXPECT_GT(round["polygons"].number(), 3);
    EXPECT_EQ(round["points"].items().front(), Value(Vec3(-5, 0, 0)));
    EXPECT_EQ(round["points"].items().back(), Value(Vec3(5, 0, 0)));
    EXPECT_NEAR(round["length"].number(), 15.2, 0.6);

    write(10);
    ASSERT_EQ(run(kCall), 0) << log;
    EXPECT_EQ(json()["partial"], Value(true));
    EXPECT_EQ(run("nav a.yaml --from -5,0,0 --to 50,0,0 --assets packs"), 1);
    EXPECT_THAT(log, HasSubstr("nowhere to stand within 4 m of --to"));
}

TEST_F(LevelTools, NavBakesAModelWhereItsFileHasIt) {
    folder.write("deck.obj", "v 100 7 0\nv 100 7 3\nv 120 7 3\nv 120 7 0\nf 1 2 3 4\n");
    ASSERT_EQ(run("nav deck.obj --from 102,7,1.5 --to '118, 7, 1.5'"), 0) << log;
    EXPECT_THAT(out, HasSubstr("points: 2, length: 16.00 m\n"));
    EXPECT_EQ(run("nav deck.obj --from 102,7,1.5 --to 118,7,1.5 --radius 2"), 1);
    EXPECT_THAT(log, HasSubstr("deck.obj: navmesh: the level has no floor"));
}

TEST_F(LevelTools, HelpSucceedsAndAWrongCallExitsWithTwo) {
    for (const char* command : {"fmt", "export", "nav"}) {
        EXPECT_EQ(run(formatText("{} --help", command)), 0);
        EXPECT_THAT(out, HasSubstr(formatText("kke {}", command)));
        EXPECT_EQ(run(command), 2);
    }
    for (const char* call : {"export cat", "export cat a.fbx", "export cat a.glb b.glb", "nav a.json --from 0,0,0",
                             "nav a.json --from 0,0 --to 1,1,1", "nav a.json --from 0,0,nan --to 1,1,1",
                             "nav a.json --from 0,0,0 --to 1,1,1 --radius wide"}) {
        EXPECT_EQ(run(call), 2) << call;
    }
}

} // namespace
} // namespace kke
