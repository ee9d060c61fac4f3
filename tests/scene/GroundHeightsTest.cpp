#include "support/Hills.h"
#include "support/Support.h"

#include <kke/core/Random.h>
#include <kke/scene/SceneFile.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using test::anyHills;
using test::anyPoint;

TEST(GroundHeights, PassThroughTheirPointsAndHaveNoSteps) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random(seed);
        const GroundHeights heights = anyHills(random);
        for (int i = 0; i < 300; ++i) {
            const glm::ivec2 point(anyPoint(random, 30));
            const Vec2 corner = Vec2(point) * heights.spacing();
            ASSERT_NEAR(heights.at(corner), heights.atPoint(point), 1e-3f);
            for (const Vec2 edge : {Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
                const Vec2 middle = corner + edge * heights.spacing() / 2.0f;
                const Vec2 across = Vec2(edge.y, -edge.x) * 1e-4f;
                const float mean = (heights.atPoint(point) + heights.atPoint(point + glm::ivec2(edge))) / 2;
                ASSERT_NEAR(heights.at(middle + across), mean, 5e-3f);
                ASSERT_NEAR(heights.at(middle - across), mean, 5e-3f);
            }
        }
    }
}

TEST(GroundHeights, ARayStopsWhereItFirstMeetsTheSurface) {
    int hits = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random(seed);
        const GroundHeights heights = anyHills(random);
        for (int i = 0; i < 100; ++i) {
            // Every fourth runs along a line of the grid, and every fifth starts under the ground.
            const Vec2 start = i % 4 == 0 ? glm::round(anyPoint(random, 40)) : anyPoint(random, 70);
            const Vec2 way = i % 4 == 0 ? Vec2(i % 3 - 1, 1) : glm::normalize(anyPoint(random, 20) - start);
            const float side = i % 5 == 0 ? -1 : 1;
            const Vec3 origin = heights.above(atHeight(start, side * random.range(0.1f, 6)));
            const Ray ray{origin, glm::normalize(atHeight(way, side * random.range(-0.3f, 0.05f))), 120};
            const auto hit = heights.cast(ray);
            for (int step = 0; step < 200; ++step) {
                const Vec3 point =
                    origin + ray.direction * (hit ? hit->distance : ray.length) * (static_cast<float>(step) / 200);
                ASSERT_GT(side * (point.y - heights.at(onGround(point))), -1e-3f) << seed << " " << i;
            }
            if (hit) {
                ++hits;
                ASSERT_NEAR(hit->position.y, heights.at(onGround(hit->position)), 1e-3f) << seed << " " << i;
                ASSERT_LE(glm::dot(hit->normal, ray.direction), 0) << seed << " " << i;
            }
        }
    }
    EXPECT_GT(hits, 600);
}

TEST(GroundHeights, OddRaysEndAndFarOnesMeetThePlane) {
    GroundHeights heights;
    heights.sculpt({.radius = 8, .amount = 3});
    EXPECT_NEAR(heights.cast({{0, 10, 0}, -kUp, kInfinity}).value().distance, 7, 1e-3f);
    EXPECT_NEAR(heights.cast({{0, 10, 0}, glm::normalize(Vec3(100, -1, 0)), kInfinity}).value().position.x, 1000, 0.1f);
    EXPECT_FALSE(heights.cast({{0, 10, 0}, {1, 0, 0}, kInfinity}));
    EXPECT_FALSE(heights.cast({{0, 10, 0}, -kUp, 6.9f}));
    EXPECT_FALSE(heights.cast({Vec3(std::nanf("")), -kUp}));
    EXPECT_FALSE(heights.cast({{0, 1, 0}, Vec3(0)}));
}

TEST(GroundHeights, ADabChangesOnlyWhatIsUnderItAndDifferencesHoldAllOfThat) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const GroundHeights before = anyHills(random);
        GroundHeights after = before;
        EXPECT_TRUE(after.differencesFrom(before).empty());
        const SculptDab dab{static_cast<SculptMode>(seed % 3), anyPoint(random, 15), random.range(3, 9), 1, 7};
        after.sculpt(dab);
        const std::vector<Bounds> boxes = after.differencesFrom(before);
        EXPECT_EQ(boxes.empty(), after == before);
        for (int i = 0; i < 500; ++i) {
            const Vec2 point = dab.center + anyPoint(random, 14);
            if (after.at(point) != before.at(point)) {
                ASSERT_LT(glm::distance(point, dab.center), dab.radius + 1.5f * before.spacing());
                ASSERT_TRUE(std::ranges::any_of(boxes, [&](const Bounds& box) {
                    return point == glm::clamp(point, onGround(box.min), onGround(box.max));
                }));
            }
        }
    }
}

TEST(GroundHeights, BrushesRaiseLevelAndSmooth) {
    GroundHeights heights;
    heights.sculpt({.center = {16, -16}, .radius = 3, .amount = 2});
    EXPECT_FLOAT_EQ(heights.at({16, -16}), 2);
    EXPECT_EQ(heights.tiles().size(), 4U);

    GroundHeights changed = heights;
    changed.sculpt({.mode = SculptMode::Smooth, .center = {16, -16}, .radius = 6});
    EXPECT_LT(changed.at({16, -16}), 1.9f);
    EXPECT_GT(changed.at({19, -16}), heights.at({19, -16}));
    changed.sculpt({.mode = SculptMode::Flatten, .center = {16, -16}, .radius = 6, .level = -1});
    EXPECT_FLOAT_EQ(changed.at({17.5f, -15}), -1);

    heights.sculpt({.center = {16, -16}, .radius = 3, .amount = -2});
    EXPECT_TRUE(heights.flat());
}

TEST(GroundHeights, BoundsHoldTheSurface) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random(seed);
        const GroundHeights heights = anyHills(random);
        const Vec2 least = anyPoint(random, 30);
        const Vec2 size = glm::abs(anyPoint(random, 25));
        const Bounds bounds = heights.boundsOver(least, least + size);
        for (int i = 0; i < 200; ++i) {
            const float height = heights.at(least + size * glm::abs(anyPoint(random, 1)));
            ASSERT_NEAR(height, std::clamp(height, bounds.min.y, bounds.max.y), 1e-4f);
        }
    }
    GroundHeights plateau;
    plateau.sculpt({.mode = SculptMode::Flatten, .radius = 10, .level = 4});
    EXPECT_EQ(plateau.boundsOver(Vec2(-2), Vec2(2)).min.y, 4);
}

Result<SceneFile> sceneWithHeights(std::string_view heights, Log& log) {
    const std::string text = formatText(R"({{"format": "kke.scene", "version": 1, "objects": [],
"ground": {{"size": [9, 9], "heights": {}}}}})",
                                        heights);
    return DataFile::parse(text, "a.json").and_then([&](const DataFile& file) { return SceneFile::read(file, log); });
}

/// The first row is given, and the rest are flat.
std::string tileText(std::string_view place, std::string_view firstRow) {
    std::string rows = formatText(R"("{}")", firstRow);
    for (int row = 1; row < GroundHeights::kTileSide; ++row) {
        rows += R"(, "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0")";
    }
    return formatText(R"({{"spacing": 2, "by": {{"hand": [1]}}, "tiles": {{"{}": [{}]}}}})", place, rows);
}

TEST(HeightsInAFile, AreMillimetresAlongXAndKeepUnknownKeys) {
    Log log({.print = false});
    auto scene = sceneWithHeights(tileText("-1,2", " 0  1500 -250 0 0 0 0 0 0 0 0 0 0 0 0 0 "), log);
    ASSERT_OK(scene);
    EXPECT_FLOAT_EQ(scene->ground.surface().at({-30, 64}), 1.5f);
    EXPECT_FLOAT_EQ(scene->ground.surface().at({-28, 64}), -0.25f);
    EXPECT_THAT(scene->text(), testing::HasSubstr(R"("hand": [1])"));
    scene->ground.size = Vec2(0);
    EXPECT_TRUE(scene->ground.surface().flat());
}

TEST(HeightsInAFile, ReadBackExactlyInBothSyntaxes) {
    Log log({.print = false});
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random(seed);
        SceneFile scene{.path = "a", .syntax = seed % 2 == 0 ? Syntax::Json : Syntax::Yaml};
        scene.ground = {.size = Vec2(50), .heights = anyHills(random)};
        const auto read = SceneFile::read(DataFile::parse(scene.text(), "a").value(), log);
        ASSERT_OK(read);
        EXPECT_TRUE(*read == scene);
        EXPECT_EQ(read->text(), scene.text());
    }
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
    EXPECT_THAT(SceneFile{.ground = {.size = Vec2(5)}}.text(), testing::Not(testing::HasSubstr("heights")));
}

TEST(HeightsInAFile, SayWhatIsWrongWithThem) {
    constexpr std::string_view kRow = "1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0";
    for (const auto& [heights, message] : std::vector<std::pair<std::string, std::string>>{
             {R"({"spacing": 0})", "a.json:2: ground.heights.spacing must be"},
             {R"({"tiles": [1]})", "ground.heights.tiles must be"},
             {R"({"tiles": {"0,0": ["1"]}})", "0,0 must have 16 rows, not 1"},
             {tileText("0", kRow), "is not a tile's place"},
             {tileText("00,1", kRow), "is not a tile's place"},
             {tileText("2147483647,0", kRow), "lies over 100000 m from the origin"},
             {tileText("0,0", "1 2 3"), "0,0[0] must hold 16 heights with spaces between them, not 3"},
             {tileText("0,0", std::string(kRow) + " 4"), "not 17"},
             {tileText("0,0", "1.5"), R"(whole millimetres from -1000000 to 1000000, not "1.5")"},
             {tileText("0,0", "1000001"), R"(not "1000001")"}}) {
        Log log({.print = false});
        EXPECT_THAT(test::errorOf(sceneWithHeights(heights, log)), testing::HasSubstr(message));
    }
}

TEST(HeightsInAFile, HoldAllThatCanBeSculpted) {
    SceneFile scene{.ground = {.size = Vec2(50)}};
    GroundHeights& heights = scene.ground.heights;
    heights.sculpt({.center = {2e5f, 0}});
    EXPECT_TRUE(heights.flat());
    for (int tile = 0; heights.tiles().size() < GroundHeights::kMaxTiles; ++tile) {
        heights.setTile({tile % 64, tile / 64}, {1});
    }
    heights.sculpt({.center = {-40, -40}});
    heights.sculpt({.center = {40, 40}, .amount = 1e9f});
    EXPECT_EQ(heights.at({40, 40}), GroundHeights::kHighest);
    ASSERT_OK(scene.check());
    heights.setTile({-9, -9}, {1});
    EXPECT_THAT(test::errorOf(scene.check()), testing::HasSubstr("are 4097, and the limit is 4096"));
}

} // namespace
} // namespace kke
