#include "world/Levels.h"

namespace kke {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Four thin walls round 8 x 12 m under a pitched roof that overhangs by a metre.
TriangleMesh barn(float doorway) {
    const float jamb = 4 - doorway / 2;
    TriangleMesh mesh = boxes({{{-4, 0, 0}, {0.1f, 4, 12}},
                               {{4, 0, 0}, {0.1f, 4, 12}},
                               {{0, 0, -6}, {8, 4, 0.1f}},
                               {{jamb / 2 - 4, 0, 6}, {jamb, 4, 0.1f}},
                               {{4 - jamb / 2, 0, 6}, {jamb, 4, 0.1f}}});
    mesh.addQuad({-5, 3.5f, -7}, {-5, 3.5f, 7}, {0, 6, 7}, {0, 6, -7});
    mesh.addQuad({0, 6, -7}, {0, 6, 7}, {5, 3.5f, 7}, {5, 3.5f, -7});
    return mesh;
}

TEST_F(Levels, PlacesEveryCellAndCountsWhatIsMissing) {
    addModel("A/Crate", boxes({{{5, 5, 5}, {2, 1, 4}}}));
    addModel("B/Crate", boxes({{{0, 0, 0}, {1, 3, 1}}}));
    addModel("../kit/crate", boxes({{{0, 0, 0}, {1, 1, 1}}}));
    folder.write("kit/stand-ins.yaml", "{version: 1, exact: {SM_Crate: crate}}");
    load({{.asset = "Crate", .position = {1, 0, 2}, .yaw = 90, .grid = {2, 1, {3, 0}}},
          {.asset = "Crate", .pack = "B"},
          {.asset = "SM_Crate", .grid = {1, 3, {0, 2}}},
          {.asset = "Gone", .grid = {2, 1, {1, 0}}}});

    ASSERT_EQ(level->instances().size(), 8U);
    const LevelInstance& second = level->instances()[1];
    EXPECT_TRUE(test::near(second.position, {1, 0, -1}));
    EXPECT_TRUE(test::near(second.bounds.min, {-1, 0, -2}));
    EXPECT_TRUE(test::near(level->bounds().max, {20, 3, 20}));
    EXPECT_EQ(level->standInCount(), 3U);
    EXPECT_THAT(level->missingAssets(), ElementsAre("Gone"));
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("Gone")));
}

TEST_F(Levels, ThinFencesHoldAtEveryAngleAndHideNothing) {
    addModel("A/Wire", fence(0.01f));
    addModel("A/Rails", fence(0.18f));
    for (int step = 0; step < 8; ++step) {
        const float turn = static_cast<float>(step) * 12.5f;
        std::vector<SceneObject> sides;
        for (const float yaw : {turn, turn + 90, turn + 180, turn + 270}) {
            sides.push_back({.asset = step % 2 == 0 ? "Wire" : "Rails",
                             .position = rotationFromYaw(yaw) * Vec3(-3.75f, 0, 5),
                             .yaw = yaw,
                             .collision = step % 4 < 2 ? Collision::Mesh : Collision::Box,
                             .grid = {4, 1, {2.5f, 0}}});
        }
        load(sides, Vec2(24));
        SCOPED_TRACE(step);
        EXPECT_EQ(regions(), 2U);
        EXPECT_FALSE(connected({0, 0, 0}, {10, 0, 0}));
        for (int degrees = 1; degrees < 360; degrees += 7) {
            const Vec3 outside = directionFromYaw(static_cast<float>(degrees)) * 10.0f + Vec3(0, 0.75f, 0);
            ASSERT_FALSE(blocked({0, 0.75f, 0}, outside));
            ASSERT_TRUE(blocked({0, 0.75f, 0}, outside, RayStops::AtAnything)) << degrees;
        }
    }
}

TEST_F(Levels, APenThatIsOneModelKeepsItsYard) {
    TriangleMesh pen;
    for (const float yaw : {0.0f, 90.0f, 180.0f, 270.0f}) {
        pen.append(fence(0.1f), Transform{directionFromYaw(yaw) * 5.0f, rotationFromYaw(yaw), {4, 1, 1}}.matrix());
    }
    addModel("A/Pen", pen);
    load({{.asset = "Pen"}});
    EXPECT_EQ(regions(), 2U);
    EXPECT_TRUE(connected({-4, 0, -4}, {4, 0, 4}));
    EXPECT_FALSE(blocked({0, 0.5f, 0}, {10, 0.5f, 0}));
}

TEST_F(Levels, AWallHidesWhatAPaneOfGlassDoesNot) {
    const TriangleMesh panel = boxes({{{0, 0, 0}, {2.5f, 1.2f, 0.05f}}});
    folder.write("packs/A/glass.mtl", "newmtl Glass\nd 0.3\n");
    addModel("A/Fence", panel);
    addModel("A/Pane", panel, "mtllib glass.mtl\nusemtl Glass\n");
    load({{.asset = "Fence"}, {.asset = "Pane", .position = {5, 0, 0}}});
    EXPECT_TRUE(blocked({0, 0.8f, -3}, {0, 0.8f, 3})) << "geometry decides, not the name";
    EXPECT_FALSE(blocked({0, 1.3f, -3}, {0, 1.3f, 3}));
    EXPECT_FALSE(blocked({5, 0.8f, -3}, {5, 0.8f, 3}));
    EXPECT_TRUE(blocked({5, 0.8f, -3}, {5, 0.8f, 3}, RayStops::AtAnything));
}

TEST_F(Levels, ABodyThatOverhangsItsBaseStillHides) {
    addModel("A/Boat", boxes({{{0, 0, 0}, {1.5f, 0.7f, 1.5f}}, {{0, 0.7f, 0}, {6, 1, 2}}}));
    for (const Collision collision : {Collision::Mesh, Collision::Box}) {
        load({{.asset = "Boat", .collision = collision}});
        EXPECT_TRUE(blocked({2, 1, -5}, {2, 1, 5}));
    }
}

TEST_F(Levels, AClosedBarnHasNoIslandInsideOrOnTop) {
    addModel("A/Barn", barn(0.1f));
    for (const Collision collision : {Collision::Mesh, Collision::Box}) {
        load({{.asset = "Barn", .yaw = 180, .collision = collision}});
        EXPECT_EQ(regions(), 1U);
        EXPECT_FALSE(floorAt({0, 0, 0}));
        EXPECT_TRUE(floorAt({4.8f, 0, 0})) << "under the eaves";
        EXPECT_TRUE(blocked({-10, 0.8f, 0}, {10, 0.8f, 0}));
        EXPECT_TRUE(blocked({-10, 3.5f, 0}, {10, 3.5f, 0}));
        ASSERT_EQ(level->footprints().size(), 1U);
        EXPECT_EQ(level->footprints()[0].size(), 8U) << "the walls' boxes meet in notched corners";
    }
}

TEST_F(Levels, AnOpenBarnCanBeEntered) {
    addModel("A/Barn", barn(2));
    load({{.asset = "Barn", .yaw = 30}});
    EXPECT_EQ(regions(), 1U);
    EXPECT_TRUE(connected({0, 0, 0}, {15, 0, 0}));
    EXPECT_GT(NavQuery(*level->navMesh()).findPath(floorAt({0, 0, 0}), floorAt({0, 0, -12})).corners.size(), 3U);
    EXPECT_TRUE(blocked({0, 0.8f, 0}, {0, 0.8f, -12}));
}

TEST_F(Levels, AClumpOfBoxTreesBlocksItsTrunksAlone) {
    const Vec3 trunk(0.4f, 3, 0.4f);
    addModel("A/Clump", boxes({{{-3, 0, 0}, trunk},
                               {{3, 0, 0}, trunk},
                               {{0, 0, 3}, trunk},
                               {{0, 2, 0}, {10, 1, 10}},
                               {{0, 3, 0}, {4, 2, 4}}}));
    load({{.asset = "Clump", .scale = {-1, 1, 1}, .collision = Collision::Box}});
    EXPECT_EQ(level->footprints().size(), 3U);
    EXPECT_EQ(regions(), 1U);
    EXPECT_TRUE(floorAt({0, 0, 0}));
    EXPECT_FALSE(floorAt({3, 0, 0}));
    EXPECT_TRUE(blocked({3, 0.8f, -9}, {3, 0.8f, 9}));
    EXPECT_FALSE(blocked({1.5f, 2.5f, -9}, {1.5f, 2.5f, 9}, RayStops::AtAnything)) << "through the leaves";

    load({{.asset = "Clump", .position = {0, -1.5f, 0}, .collision = Collision::Box}});
    EXPECT_FALSE(floorAt({0, 0, 0})) << "sunk until the leaves are in the way";
}

TEST_F(Levels, NobodyStandsOnATroughOrABale) {
    addModel("A/Trough", boxes({{{0, 0, 0}, {2.6f, 0.25f, 0.9f}}, {{0, 0, 0}, {2.4f, 0.5f, 0.5f}}}));
    addModel("A/Bale", boxes({{{0, 0, 0}, {2, 0.45f, 1.8f}}}));
    for (const Collision collision : {Collision::Mesh, Collision::Box}) {
        load({{.asset = "Trough", .collision = collision},
              {.asset = "Bale", .position = {5, 0, 0}, .collision = collision}});
        EXPECT_EQ(regions(), 1U);
        EXPECT_LT(highestFloor(), 0.1f);
        EXPECT_FALSE(floorAt({0, 0, 0}) || floorAt({5, 0, 0}));
    }
}

TEST_F(Levels, ARampLeadsOntoADeckThatIsAnotherObject) {
    TriangleMesh ramp;
    ramp.addQuad({0, 0, -1.5f}, {0, 0, 1.5f}, {6, 2, 1.5f}, {6, 2, -1.5f});
    addModel("A/Ramp", ramp);
    addModel("A/Deck", boxes({{{0, 0, 0}, {6, 2, 6}}}));
    for (const Collision collision : {Collision::Mesh, Collision::Box}) {
        load({{.asset = "Ramp", .position = {-6, 0, 0}}, {.asset = "Deck", .collision = collision}});
        EXPECT_TRUE(connected({-15, 0, 0}, {0, 2, 0}));
        EXPECT_FALSE(floorAt({0, 0, 0}));
        EXPECT_EQ(regions(), 1U);
    }
}

TEST_F(Levels, TilesAreAFloorWhereThereIsNoGround) {
    TriangleMesh tile;
    tile.addQuad({0, 0, 0}, {0, 0, 5}, {5, 0, 5}, {5, 0, 0});
    addModel("A/Tile", tile);
    for (const Collision collision : {Collision::Mesh, Collision::Box}) {
        load({{.asset = "Tile", .position = {0, -3, 0}, .collision = collision, .grid = {3, 2, {5, 5}}}}, Vec2(0));
        ASSERT_TRUE(level->navMesh());
        EXPECT_TRUE(connected({0, -3, 0}, {10, -3, 5}));
        EXPECT_TRUE(blocked({4, 0, 4}, {4, -5, 4}));
    }
}

TEST_F(Levels, TheKitsFencesHideNothingAndItsBuildingsAndTrunksDo) {
    art = {};
    for (const auto& [asset, hides] : std::vector<std::pair<std::string, bool>>{{"SM_Prop_Fence_Wood_01", false},
                                                                                {"SM_Prop_Fence_Wood_Round_01", false},
                                                                                {"SM_Prop_Fence_Wire_01", false},
                                                                                {"SM_Bld_Barn_01", true},
                                                                                {"SM_Bld_Silo_01", true},
                                                                                {"SM_Prop_Hay_Bale_Round_01", true},
                                                                                {"SM_Env_Tree_Large_01", true}}) {
        for (const Collision collision : {Collision::Mesh, Collision::Box}) {
            load({{.asset = asset, .collision = collision, .pivot = true}}, Vec2(24));
            SCOPED_TRACE(asset);
            EXPECT_TRUE(blocked({0, 0.7f, -11}, {0, 0.7f, 11}, RayStops::AtAnything));
            EXPECT_EQ(blocked({0, 0.7f, -11}, {0, 0.7f, 11}), hides);
            EXPECT_FALSE(floorAt({0, 0, 0}));
            EXPECT_EQ(regions(), 1U);
        }
    }
    EXPECT_THAT(log.warnings(), IsEmpty());
}

TEST_F(Levels, ALevelWithNoRoomToStandLoadsWithoutANavMesh) {
    addModel("A/Barn", barn(0));
    load({{.asset = "Barn"}}, Vec2(4));
    EXPECT_FALSE(level->navMesh());
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("navmesh")));
}

TEST_F(Levels, SceneryWithoutCollisionIsOnlySeen) {
    addModel("A/Hill", boxes({{{0, 0, 0}, {900, 50, 900}}}));
    load({{.asset = "Hill", .collision = Collision::None}});
    EXPECT_THAT(level->footprints(), IsEmpty());
    EXPECT_TRUE(floorAt({0, 0, 0}));
    const RayCaster cast = level->rayCaster();
    load({{.asset = "Hill", .collision = Collision::None}}, Vec2(0));
    EXPECT_FALSE(level->navMesh());
    EXPECT_NEAR(cast({.origin = {1, 70, 2}, .direction = -kUp})->distance, 70, 1e-3f) << "it outlives its level";
    EXPECT_THAT(log.warnings(), IsEmpty());
}

} // namespace
} // namespace kke
