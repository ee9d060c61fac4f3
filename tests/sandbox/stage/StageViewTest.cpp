#include "Staged.h"
#include "render/DrawListContents.h"
#include "render/ground/GroundChanges.h"
#include "render/ground/GroundMap.h"

#include <kke/app/LevelView.h>
#include <kke/world/Level.h>

#include <algorithm>
#include <utility>

namespace sandbox::test {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

const StageFrame kFromAbove{.viewport = {.camera = {.position = {0, 40, -10}}}, .overlays = {.navMesh = true}};

/// Each triangle as its corners to the centimetre, in an order that does not depend on the mesh's.
std::vector<std::array<long, 9>> sortedTriangles(const kke::TriangleMesh& mesh) {
    std::vector<std::array<long, 9>> triangles(mesh.triangleCount());
    for (std::size_t i = 0; i < 3 * mesh.indices.size(); ++i) {
        triangles[i / 9].at(i % 9) = std::lround(mesh.positions[mesh.indices[i / 3]][static_cast<int>(i % 3)] * 100);
    }
    std::ranges::sort(triangles);
    return triangles;
}

int greatestDifference(const kke::Image& a, const kke::Image& b) {
    int greatest = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        greatest = std::max(greatest, std::abs(a.pixels[i] - b.pixels.at(i)));
    }
    return greatest;
}

bool covers(const kke::TriangleMesh& mesh, kke::Vec2 place) {
    return kke::castOnMesh({kke::atHeight(place, 50), -kke::kUp}, mesh, kke::Mat4(1)).has_value();
}

TEST(StageView, TheNavMeshFollowsEditsAndAgreesWithAFreshViewAndAGame) {
    kke::Random random(3);
    Staged staged({.ground = {.size = {45, 41}}});
    StageView view(staged.stage, {}, Staged::kit(), staged.log, true);
    for (int edit = 0; edit < 30; ++edit) {
        staged.editAtRandom(random, 14);
        if (edit % 3 == 2) {
            view.catchUp(kFromAbove);
        }
    }
    StageView fresh(staged.stage, {}, Staged::kit(), staged.log, true);
    fresh.catchUp(kFromAbove);
    const kke::TriangleMesh shown = view.navSurface();
    EXPECT_EQ(sortedTriangles(shown), sortedTriangles(fresh.navSurface()));

    const auto level = kke::Level::load(staged.document.scene(), Staged::kit(), staged.workers, staged.log);
    ASSERT_OK(level);
    const kke::TriangleMesh inGame = level->navMesh()->triangles();
    int shut = 0;
    int differing = 0;
    for (int sample = 0; sample < 1500; ++sample) {
        const kke::Vec2 place{random.range(-22, 22), random.range(-20, 20)};
        shut += covers(inGame, place) ? 0 : 1;
        differing += covers(inGame, place) != covers(shown, place) ? 1 : 0;
    }
    EXPECT_GT(shut, 100);
    EXPECT_EQ(differing, 0);
}

TEST(StageView, AViewThatHasMissedManyEditsStillCatchesUp) {
    Staged staged({.ground = {.size = {20, 20}}, .objects = {{.asset = "trough"}}});
    StageView view(staged.stage, {}, Staged::kit(), staged.log, true);
    view.catchUp(kFromAbove);
    ASSERT_FALSE(covers(view.navSurface(), {0, 0}));
    for (int edit = 0; edit < 2500; ++edit) {
        ASSERT_OK(staged.document.set(kFirstObject, kke::SceneObject{"trough", {500 + edit % 2, 0, 0}}));
        staged.stage.follow(staged.document);
    }
    view.catchUp(kFromAbove);
    EXPECT_TRUE(covers(view.navSurface(), {0, 0}));
}

TEST(StageView, DrawsWhatAGameDrawsAndKeepsTheGroundUntilItChanges) {
    Staged staged({.ground = {.size = {40, 40}},
                   .lights = {{.position = {9, 2, 9}}},
                   .objects = {{.asset = "trough", .position = {3, 0, 4}, .yaw = 30, .grid = {2, 1, {20, 0}}},
                               {.asset = "crate", .position = {0, 1, 0}},
                               {.asset = "windmill", .position = {-9, 0, 0}, .collision = kke::Collision::None}}});
    staged.changeSettings([](auto& settings) { settings.ground.heights.sculpt({.center = {9, 9}, .amount = 2}); });
    StageView view(staged.stage, {}, Staged::kit(), staged.log, true);
    kke::DrawList draws;
    const auto drawn = [&] {
        draws.clear();
        view.draw(draws, {.overlays = {.markers = false}});
        return kke::DrawListContents(draws);
    };
    const auto ground = drawn().ground;
    EXPECT_TRUE(kke::test::near(drawn().lights[0].position, {9, 4, 9}));
    ASSERT_THAT(drawn().instances, SizeIs(1)) << "only the windmill moves";
    EXPECT_NE(drawn().instances[0].firstJoint, kke::DrawListContents::kRestPose);

    const auto level =
        kke::Level::load(staged.document.scene(), Staged::kit(), staged.workers, staged.log, {.bakeNavMesh = false});
    const kke::GroundLook inGame = *kke::LevelView(level.value(), {}).ground();
    kke::Image map = kke::paintGroundMap(*ground);
    EXPECT_LE(greatestDifference(map, kke::paintGroundMap(inGame)), 1);
    EXPECT_GT(greatestDifference(map, kke::paintGroundMap({ground->ground})), 100);

    staged.changeSettings([](auto& settings) { settings.name = "Renamed"; });
    EXPECT_EQ(drawn().ground, ground);
}

TEST(StageView, TheGroundRepaintedAfterEachEditEqualsAFreshOne) {
    kke::Random random(8);
    Staged staged({.ground = {.size = {150, 150}}});
    StageView view(staged.stage, {}, Staged::kit(), staged.log, true);
    const auto groundOf = [](StageView& shown) {
        kke::DrawList draws;
        shown.draw(draws, {});
        return kke::DrawListContents(draws).ground;
    };
    auto look = groundOf(view);
    kke::Image map = kke::paintGroundMap(*look);
    for (int edit = 0; edit < 60; ++edit) {
        staged.editAtRandom(random, 70);
        const auto before = std::exchange(look, groundOf(view));
        kke::repaintGroundMap(map, *look, kke::GroundChanges(*before, *look).paint);
    }
    StageView fresh(staged.stage, {}, Staged::kit(), staged.log, true);
    EXPECT_EQ(greatestDifference(map, kke::paintGroundMap(*groundOf(fresh))), 0);
    EXPECT_GT(greatestDifference(map, kke::paintGroundMap({look->ground})), 100);
}

TEST(StageView, AMissingMoodIsOneWarningAndTheScenesSunStillShines) {
    Staged staged({.mood = "no_such_mood", .sun = kke::SceneSun{.color = {1, 0, 0}}});
    StageView view(staged.stage, {}, Staged::kit(), staged.log, true);
    kke::DrawList draws;
    view.draw(draws, {});
    ASSERT_THAT(staged.log.warnings(), SizeIs(1));
    EXPECT_THAT(staged.log.warnings()[0], HasSubstr("no_such_mood"));
    EXPECT_THAT(staged.log.errors(), SizeIs(0));
    EXPECT_EQ(draws.mood().sun.color, kke::Vec3(1, 0, 0));
    staged.changeSettings([](auto& settings) { settings.sun.reset(); });
    view.draw(draws, {});
    EXPECT_EQ(draws.mood().sun.color, kke::Mood::load("clear_day", staged.log).value().sun.color);
}

} // namespace
} // namespace sandbox::test
