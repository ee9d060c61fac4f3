#include "support/Support.h"

#include <kke/core/Random.h>
#include <kke/scene/GameManifest.h>
#include <kke/scene/Placement.h>

namespace kke {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SceneFiles : public testing::Test {
protected:
    Result<SceneFile> parse(std::string_view text) {
        return DataFile::parse(text, "a.json").and_then([&](const DataFile& file) {
            return SceneFile::read(file, log);
        });
    }

    Result<SceneFile> withObject(std::string_view keys) {
        return parse(formatText("{{\"format\": \"kke.scene\", \"version\": 1,\n\"objects\": [{{{}}}]}}", keys));
    }

    Log log{{.print = false}};
    test::TempDirectory folder;
};

constexpr std::string_view kEveryKey = R"({
  "format": "kke.scene", "version": 1, "name": "All", "description": "Every key", "packs": ["B", "A"],
  "spawn": {"position": [1, 2, 3], "yaw": 10, "facing": [1, 0], "note": 1},
  "ground": {"size": [70, 80], "color": [0.1, 0.2, 0.3], "cover": 0.5, "note": 2,
             "paint": [{"kind": "mud", "points": [[1, 2]]}, {"kind": "straw", "points": [[0, 0], [3, 4]], "width": 5, "note": 3}]},
  "worldSeed": 4294967295, "mood": "dusk",
  "sun": {"direction": [0, -2, 0], "color": [1, 0, 0], "intensity": 3, "note": 4}, "ambient": [0.2, 0.2, 0.2],
  "lights": [{"position": [0, 3, 0], "color": [0, 1, 0], "intensity": 2, "note": 5}],
  "graph": {"nodes": [{"id": 1}]}, "recipes": {"door": {"nodes": []}},
  "objects": [{"asset": "Wall", "name": "gate", "tags": ["door", "red"],
               "position": [4, 5, 6], "yaw": -90, "scale": [1, 2, 3], "collision": "box", "pivot": true,
               "grid": {"count": [3, 2], "step": [2.5, -1], "note": 6}, "pack": "A", "texture": "blue.png",
               "breakable": "glass", "fractureSeed": 7, "graph": {"nodes": [null]}, "note": {"deep": [7]}}],
  "note": 8
})";

TEST_F(SceneFiles, ReadsEveryKey) {
    const auto scene = parse(kEveryKey);
    ASSERT_OK(scene);
    EXPECT_THAT(scene->packs, ElementsAre("B", "A"));
    EXPECT_FLOAT_EQ(scene->spawn.heading(), 90) << "facing wins over yaw";
    Value note = Value::object();
    note.set("note", 3);
    EXPECT_EQ(scene->ground.paint[1], (GroundPaint{GroundPaintKind::Straw, {{0, 0}, {3, 4}}, 5, note}));
    EXPECT_EQ(scene->worldSeed, 4294967295U);
    EXPECT_EQ(scene->sun->intensity, 3);
    EXPECT_EQ(scene->lights[0].color, Vec3(0, 1, 0));
    EXPECT_EQ(scene->objects[0].collision, Collision::Box);
    EXPECT_EQ(scene->objects[0].breakable, SceneBreakable::Glass);
    EXPECT_EQ(scene->objects[0].name, "gate");
    EXPECT_THAT(scene->objects[0].tags, ElementsAre("door", "red"));
    EXPECT_EQ(scene->instanceCount(), 6U);
    EXPECT_EQ(log.warnings().size(), 8U) << "one for each unknown key";
}

TEST_F(SceneFiles, ANameUsedTwiceIsAWarning) {
    ASSERT_OK(withObject(R"("asset": "A", "name": "door"}, {"asset": "B", "name": "door")"));
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr(R"(objects[1].name "door" is an earlier object's)")));
}

TEST_F(SceneFiles, ASaveLosesNoKey) {
    EXPECT_EQ(DataFile::parse(parse(kEveryKey)->text(), "")->root, DataFile::parse(kEveryKey, "")->root);
}

TEST_F(SceneFiles, ASaveLeavesOutDefaultsAndKeepsTheSyntax) {
    const Path path = folder.write("a.yaml", "objects:\n- {asset: Box, scale: [2, 2, 2], yaw: 0, collision: Mesh}\n"
                                             "version: 1.0\nformat: kke.scene\n");
    const auto scene = SceneFile::load(folder / "a.json", log);
    ASSERT_OK(scene);
    ASSERT_OK(scene->save(scene->path));
    const auto saved = DataFile::load(path, log);
    EXPECT_EQ(saved->syntax, Syntax::Yaml);
    EXPECT_THAT(saved->root.keys(), ElementsAre("format", "version", "spawn", "objects"));
    EXPECT_EQ(saved->root["objects"], DataFile::parse(R"([{"asset": "Box", "scale": 2}])", "")->root);
}

SceneFile randomScene(Random& random) {
    const auto number = [&] { return random.chance(0.3f) ? 1.0f : random.range(0.001f, 300); };
    const auto vector = [&] { return Vec3{number(), number(), number()}; };
    const auto word = [&] { return std::array{"1.10", "yes", "a: b", "\"é\"\n", "null", "007"}[random.below(6)]; };
    SceneFile scene{.syntax = random.chance(0.5f) ? Syntax::Json : Syntax::Yaml, .name = word(), .packs = {word()}};
    scene.spawn = {.position = vector(), .yaw = -number()};
    scene.ground = {.size = vector(), .color = vector(), .paint = {{.points = {vector()}, .width = number()}}};
    scene.worldSeed = random.next();
    if (random.chance(0.5f)) {
        scene.sun = random.chance(0.5f) ? SceneSun() : SceneSun{-vector(), vector(), number()};
        scene.lights.push_back({});
    }
    for (std::uint32_t left = random.below(5); left > 0; --left) {
        scene.objects.push_back(
            {.asset = word(),
             .position = -vector(),
             .yaw = number(),
             .scale = vector(),
             .collision = static_cast<Collision>(random.below(3)),
             .pivot = random.chance(0.5f),
             .grid = {.countZ = static_cast<int>(1 + random.below(3)), .step = vector()},
             .name = random.chance(0.5f) ? word() : "",
             .tags = random.chance(0.5f) ? std::vector<std::string>{word(), "tag"} : std::vector<std::string>()});
    }
    return scene;
}

TEST_F(SceneFiles, AnySceneSavesAndLoadsBackTheSame) {
    Random random(11);
    for (int i = 0; i < 300; ++i) {
        SceneFile scene = randomScene(random);
        scene.path = "a.json";
        const auto back = parse(scene.text());
        ASSERT_OK(back);
        ASSERT_TRUE(*back == scene) << scene.text();
        ASSERT_EQ(back->text(), scene.text());
    }
}

TEST_F(SceneFiles, BadValuesNameTheFileTheLineAndTheKey) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("yaw": 1)", "a.json:2: objects[0].asset is missing"},
        {R"("asset": "")", "asset must not be empty"},
        {R"("asset": "A", "name": [1])", "objects[0].name must be"},
        {R"("asset": "A", "tags": "coin")", "objects[0].tags must be a list"},
        {R"("asset": "A", "tags": ["coin", ""])", "tags[1] must not be empty"},
        {R"("asset": "A", "tags": ["coin", "coin"])", R"(tags[1] repeats "coin")"},
        {R"("asset": "A", "scale": [1, 0, 1])", "scale must not be zero"},
        {R"("asset": "A", "position": [1, 2])", "position must be a list of 3"},
        {R"("asset": "A", "position": [1e30, 2, 3])", "position[0] must be"},
        {R"("asset": "A", "collision": "bx")", R"(did you mean "box")"},
        {R"("asset": "A", "breakable": "ice")", "breakable cannot be"},
        {R"("asset": "A", "grid": {"count": [0, 1]})", "count[0] must be at least 1"},
        {R"("asset": "A", "grid": {"count": [1.5, 1]})", "whole numbers"},
        {R"("asset": "A", "grid": {"count": [101, 100]})", "limit is 10000"},
        {R"("asset": "A", "grid": {"count": [65536, 65536]})", "at most 10000"},
        {R"("asset": "A", "grid": {"count": [4294967297, 1]})", "at most 10000"},
        {R"("asset": "A", "grid": {"count": [1e300, 1e300]})", "too large"},
        {R"("asset": "A", "yaw": 90, "grid": {"count": [1, 3], "step": [0, -60000]})", "grid reaches 120000 m"},
    };
    for (const auto& [keys, message] : cases) {
        EXPECT_THAT(test::errorOf(withObject(keys)), HasSubstr(message));
    }
    EXPECT_THAT(test::errorOf(parse(R"({"format": "x", "version": 1, "objects": []})")), HasSubstr("format must be"));
    EXPECT_THAT(test::errorOf(parse(R"({"format": "kke.scene", "version": 2})")), HasSubstr("reads version 1"));
    EXPECT_THAT(test::errorOf(parse(R"({"format": "kke.scene", "version": 1})")), HasSubstr("objects is missing"));
}

TEST_F(SceneFiles, AFileCutShortIsNeverRead) {
    for (std::size_t length = 0; length < kEveryKey.size(); length += 7) {
        EXPECT_THAT(test::errorOf(parse(kEveryKey.substr(0, length))), HasSubstr("a.json")) << length;
    }
}

TEST_F(SceneFiles, ASceneThatWouldNotLoadIsNotSaved) {
    const Path path = folder.write("a.json", "old");
    EXPECT_THAT(test::errorOf(SceneFile{.objects = {{.asset = "A", .scale = Vec3(0)}}}.save(path)), HasSubstr("scale"));
    EXPECT_THAT(test::errorOf(SceneFile{.spawn = {.yaw = std::nanf("")}}.save(path)), HasSubstr("yaw"));
    const SceneObject field{.asset = "A", .grid = {100, 100}};
    EXPECT_THAT(test::errorOf(SceneFile{.objects = std::vector(101, field)}.save(path)),
                HasSubstr("1010000 instances"));
    Value deep;
    for (int level = 0; level < 300; ++level) {
        Value outer = Value::list();
        outer.push(std::move(deep));
        deep = std::move(outer);
    }
    EXPECT_THAT(test::errorOf(SceneFile{.graph = deep}.save(path)), HasSubstr("256 levels"));
    EXPECT_EQ(*readFile(path), "old");
}

TEST_F(SceneFiles, ReadsAnotherEnginesFiles) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    const auto forest = SceneFile::load(*test::outsideData() / "compat/forest_trail.scene.json", log);
    ASSERT_OK(forest);
    EXPECT_EQ(forest->instanceCount(), 57U);
    EXPECT_EQ(SceneFile::load(*test::outsideData() / "compat/sandbox-toys.scene.json", log)->spawn.heading(), 180);
    EXPECT_THAT(log.warnings(), IsEmpty());
}

TEST(SceneSpawn, FacingWinsAndABareYawIsReadEitherWay) {
    const auto ahead = [](const SceneSpawn& spawn, SpawnYaw reading) {
        return directionFromYaw(spawn.heading(reading));
    };
    EXPECT_TRUE(test::near(ahead({}, SpawnYaw::ZeroFacesPlusZ), {0, 0, 1}));
    EXPECT_TRUE(test::near(ahead({}, SpawnYaw::ZeroFacesMinusZ), {0, 0, -1}));
    for (const SpawnYaw reading : {SpawnYaw::ZeroFacesPlusZ, SpawnYaw::ZeroFacesMinusZ}) {
        EXPECT_TRUE(test::near(ahead({.yaw = 90}, reading), {1, 0, 0}));
        EXPECT_TRUE(test::near(ahead({.yaw = 90, .facing = Vec2(0, -2)}, reading), {0, 0, -1}));
    }
}

TEST(Placement, AGridTurnsWithTheYawAndIsNotScaled) {
    const std::vector<Vec3> cells =
        cellPositions({.position = {-40, 0, 28.75f}, .yaw = 450, .scale = Vec3(3), .grid = {12, 2, {2.5f, 1}}});
    ASSERT_EQ(cells.size(), 24U);
    EXPECT_EQ(cells[11], Vec3(-40, 0, 1.25f));
    EXPECT_EQ(cells[12], Vec3(-39, 0, 28.75f));
}

TEST(Placement, TheAnchorIsTheMiddleOfTheBottomOrThePivot) {
    const Bounds bounds{{2, 1, 4}, {4, 3, 8}};
    SceneObject object{.yaw = 90, .scale = {2, 3, 1}};
    const auto placed = [&](Vec3 point) { return transformPoint(placementMatrix(object, {10, 0, 0}, bounds), point); };
    EXPECT_TRUE(test::near(placed({3, 1, 6}), {10, 0, 0}));
    EXPECT_TRUE(test::near(placed({4, 2, 6}), {10, 3, -2}));
    object.pivot = true;
    EXPECT_TRUE(test::near(placed({0, 0, 1}), {11, 0, 0}));
}

TEST(Placement, CollisionFollowsItsKind) {
    Model model{.vertices = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}, {{9, 9, 0}}},
                .indices = {0, 1, 2, 1, 3, 2},
                .parts = {{.indexCount = 3}, {.firstIndex = 3, .indexCount = 3, .skinned = true}}};
    model.bounds = measureBounds(model);
    EXPECT_EQ(collisionMesh({}, model).bounds().max, Vec3(1, 1, 0));
    EXPECT_EQ(collisionMesh({.collision = Collision::None}, model).triangleCount(), 0U);
    const TriangleMesh box = collisionMesh({.scale = Vec3(0.5f), .collision = Collision::Box}, model);
    EXPECT_TRUE(test::near(box.bounds().size(), {9, 9, 0.08f}));
}

TEST_F(SceneFiles, AManifestNeedsOnlyItsNames) {
    const auto load = [&](std::string_view text) { return GameManifest::load(folder.write("game.json", text), log); };
    const auto manifest = load(R"({"id": "a.b", "title": "B", "tags": ["x", 3], "engine_version": "0.3",
                                   "requirements": {"minimum": {"vram_mb": 256}, "notes": "n"}})");
    ASSERT_OK(manifest);
    EXPECT_EQ(manifest->version, "0.1.0");
    EXPECT_THAT(manifest->tags, ElementsAre("x"));
    EXPECT_EQ(manifest->minimum->videoMemoryMegabytes, 256);
    EXPECT_FALSE(manifest->recommended);
    EXPECT_THAT(test::errorOf(load(R"({"id": "a.b"})")), HasSubstr("title is missing"));
    EXPECT_THAT(test::errorOf(load(R"({"id": "", "title": "B"})")), HasSubstr("id must not be empty"));
}

TEST_F(SceneFiles, AManifestOfANewerFormatIsRefusedForThatAlone) {
    const auto load = [&](std::string_view text) { return GameManifest::load(folder.write("game.json", text), log); };
    ASSERT_OK(load(R"({"format_version": 1, "id": "a", "title": "A", "version": "2.0"})"));
    EXPECT_THAT(log.warnings(), IsEmpty());
    EXPECT_THAT(test::errorOf(load(R"({"format_version": 2, "name": "a"})")),
                HasSubstr("game.json:1: format_version is 2, but this engine reads version 1"));
}

} // namespace
} // namespace kke
