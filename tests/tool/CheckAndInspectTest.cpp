// The real program, run as a user runs it.

#include "assets/GltfFile.h"
#include "tool/Tool.h"

#include <kke/core/DataFile.h>

namespace kke {
namespace {

using testing::HasSubstr;

using test::Tool;

TEST_F(Tool, CheckReportsWhereASceneIsPlacedAndWhatItLacks) {
    folder.write("packs/A/Panel.lua", "return box{size = 1}");
    folder.write("a.json", R"({"format": "kke.scene", "version": 1, "objects": [{"asset": "NoSuchThing"},
        {"asset": "Panel", "position": [-40, 0, 28.75], "yaw": 90, "grid": {"count": [12, 1], "step": [2.5, 0]}}]})");
    ASSERT_EQ(run("check --assets packs a.json --json"), 0) << log;
    const Value report = json();
    EXPECT_EQ(report["instances"], Value(13));
    EXPECT_EQ(report["standIns"], Value(0));
    ASSERT_EQ(report["missing"].items().size(), 1U);
    EXPECT_EQ(report["placed"].items().back()["position"], Value(Vec3(-40, 0, 1.25f)));
    EXPECT_THAT(log, HasSubstr("NoSuchThing"));
    EXPECT_EQ(run("check a.json --assets packs --strict"), 1);
}

TEST_F(Tool, CheckTellsTheKindsApart) {
    const std::vector<std::array<const char*, 3>> files{
        {"a.yaml", "{format: kke.scene, version: 1, sun: {}, objects: []}", "scene"},
        {"b.yaml", "{id: sheep, runSpeed: 9}", "species"},
        {"c.yaml", "[{id: goblin}]", "species"},
        {"d.yaml", "{title: Red, sun: {elevation: 3}}", "mood"},
        {"moods/e.json", "{}", "mood"},
        {"f.json", R"({"version": 1, "players": [{"version": 1, "bindings": []}]})", "bindings"},
        {"game.json", R"({"id": "a.b", "title": "B"})", "game"},
    };
    std::string names;
    for (const auto& [name, text, kind] : files) {
        names += " " + folder.write(name, text).lexically_relative(folder.path()).string();
    }
    ASSERT_EQ(run("check --json --strict" + names), 0) << log;
    const Value reports = json();
    ASSERT_EQ(reports.items().size(), files.size());
    for (std::size_t i = 0; i < files.size(); ++i) {
        EXPECT_EQ(reports.items()[i]["kind"].text(), files[i][2]) << files[i][0];
    }
}

TEST_F(Tool, CheckNamesEveryBadFileAndGoesOn) {
    folder.write("cut.json", R"({"format": "kke.scene", "version": 1, "obj)");
    folder.write("slow.yaml", "id: sheep\nrunSpeed: -1\n");
    folder.write("moody.yaml", "format: kke.scene\nversion: 1\nmood: no_such_mood\nobjects: []\n");
    folder.write("other.yaml", "colour: blue\nspecies: good.yaml\n");
    folder.write("good.yaml", "id: sheep\n");
    EXPECT_EQ(run("check cut.json slow.yaml moody.yaml other.yaml gone.json good.yaml"), 1);
    for (const char* message :
         {"cut.json:1", "slow.yaml:2: runSpeed", "moody.yaml: mood", "other.yaml: not a", "gone.json"}) {
        EXPECT_THAT(log, HasSubstr(message));
    }
    EXPECT_THAT(out, HasSubstr("good.yaml: ok"));
}

TEST_F(Tool, CheckNamesWhatAPasteOrAnEditorLeftBehind) {
    for (const auto& [text, cause] : std::vector<std::pair<const char*, const char*>>{
             {"```yaml\nid: goat\n```\n", "Markdown fence"},
             {"species:\n\t- id: goat\n", "line 2 is indented with a tab"},
             {"id: goat\nlabel:\u00a0Goat\nradius: 1\n", "line 2 has a no-break space"},
             {R"({"id": "goat", "radius": NaN})", "must be finite"},
             {R"({"id": "goat", "radius": -Infinity})", "must be finite"},
             {"id: Sheep\n", R"(to patch "sheep")"},
         }) {
        folder.write("goat", text);
        EXPECT_EQ(run("check --strict goat"), 1) << text;
        EXPECT_THAT(log, HasSubstr(cause));
    }
}

TEST_F(Tool, TheEnginesOwnFilesPassCheck) {
    std::string names;
    for (const char* kind : {"moods", "species", "scenes", "effects"}) {
        std::error_code absent;
        for (const auto& entry :
             std::filesystem::directory_iterator(test::sourceDirectory() / "assets" / kind, absent)) {
            names += formatText(" '{}'", entry.path().string());
        }
    }
    EXPECT_EQ(run("check --strict" + names), 0) << log;
}

TEST_F(Tool, InspectDescribesAFileOrAName) {
    test::writeSkinnedGltf(folder, "packs/A/Rigged.gltf");
    for (const char* subject : {"packs/A/Rigged.gltf", "Rigged --assets packs"}) {
        ASSERT_EQ(run(formatText("inspect --json {}", subject)), 0) << log;
        const Value report = json();
        EXPECT_EQ(report["triangles"], Value(2));
        EXPECT_EQ(report["bones"], Value(2));
        EXPECT_EQ(report["size"], Value(Vec3(1, 1, 0)));
        EXPECT_EQ(report["clips"].items().front()["name"].text(), "Nod");
    }
    ASSERT_EQ(run("inspect packs/A/Rigged.gltf"), 0);
    EXPECT_THAT(out, HasSubstr("Nod (1.000 s)"));
    EXPECT_EQ(run("inspect gone.fbx"), 1);
    EXPECT_EQ(run("inspect NoSuchThing"), 1);
}

TEST_F(Tool, ANameMayHoldADot) {
    folder.write("packs/Props_v1.2/Cube.001.lua", "return box{size = 1}");
    for (const char* call : {"inspect Cube.001", "view Cube.001 --headless", "view Props_v1.2 --headless"}) {
        EXPECT_EQ(run(formatText("{} --assets packs", call)), 0) << call << log;
    }
    EXPECT_EQ(run("inspect Cube.002 --assets packs"), 1);
    EXPECT_THAT(log, HasSubstr("did you mean \"Cube.001\"?"));
    EXPECT_EQ(run("inspect packs"), 1);
    EXPECT_THAT(log, HasSubstr("give it to --assets"));
}

TEST_F(Tool, HelpSucceedsAndAWrongCallExitsWithTwo) {
    EXPECT_EQ(run("check --help"), 0);
    EXPECT_THAT(out, HasSubstr("--assets"));
    for (const char* call : {"check", "check a.json --jsno", "inspect", "inspect a.fbx b.fbx"}) {
        EXPECT_EQ(run(call), 2) << call;
    }
}

} // namespace
} // namespace kke
