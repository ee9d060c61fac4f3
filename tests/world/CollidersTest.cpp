#include "world/Levels.h"

#include <kke/physics/RigidWorld.h>

namespace kke {
namespace {

class Colliders : public Levels {
protected:
    /// Of the first thing under a point; NaN for nothing.
    [[nodiscard]] float heightAt(float x, float z) const {
        const auto hit = world.castRay({.origin = {x, 20, z}, .direction = -kUp});
        return hit ? hit->position.y : std::nanf("");
    }

    RigidWorld world;
};

TEST_F(Colliders, EachInstanceGetsItsKindOnGroundHalfAMetreThick) {
    addModel("A/Steps", boxes({{{10, 3, 10}, {2, 1, 2}}, {{12, 3, 10}, {2, 2, 2}}}));
    load({{.asset = "Steps", .position = {0, 0, -10}, .yaw = 90, .scale = {-1, 2, 1}, .grid = {1, 2, {0, 5}}},
          {.asset = "Steps", .yaw = 90, .scale = {-1, 2, 1}, .collision = Collision::Box},
          {.asset = "Steps", .position = {0, 0, 10}, .collision = Collision::None},
          {.asset = "Steps", .position = {0, -3, 0}, .pivot = true}});
    ASSERT_OK(level->addColliders(world));
    EXPECT_EQ(world.bodyCount(), 5U);
    for (const float x : {0.0f, 5.0f}) {
        EXPECT_NEAR(heightAt(x, -11), 2, 1e-3f);
        EXPECT_NEAR(heightAt(x, -9), 4, 1e-3f);
    }
    EXPECT_NEAR(heightAt(0, -1.8f), 4, 1e-3f) << "a box fills its bounds";
    EXPECT_NEAR(heightAt(1.2f, 0), 0, 1e-3f) << "and turns with its yaw";
    EXPECT_NEAR(heightAt(0, 10), 0, 1e-3f);
    EXPECT_NEAR(heightAt(12, 10), 2, 1e-3f);
    EXPECT_TRUE(std::isnan(heightAt(20.1f, 0)));
    EXPECT_NEAR(world.castRay({.origin = {15, -5, 15}, .direction = kUp})->position.y, -0.5f, 1e-3f);
}

TEST_F(Colliders, ASheetsBoxIsFourCentimetresThickAtAnyScale) {
    TriangleMesh sheet;
    sheet.addQuad({0, 0, 0}, {0, 0, 2}, {2, 0, 2}, {2, 0, 0});
    addModel("A/Sheet", sheet);
    load({{.asset = "Sheet", .position = {0, 1, 0}, .scale = Vec3(5), .collision = Collision::Box}}, Vec2(0));
    ASSERT_OK(level->addColliders(world));
    EXPECT_NEAR(heightAt(4, 4), 1.02f, 1e-3f);
}

TEST_F(Colliders, AFenceStopsBodiesButNotTheCamera) {
    addModel("A/Fence", fence(0.1f));
    addModel("A/Wall", boxes({{{0, 0, 0}, {2.5f, 1.2f, 0.2f}}}));
    for (const Collision collision : {Collision::Mesh, Collision::Box}) {
        load({{.asset = "Fence", .collision = collision},
              {.asset = "Wall", .position = {0, 0, 3}, .collision = collision}});
        world = RigidWorld();
        ASSERT_OK(level->addColliders(world));
        EXPECT_NEAR(world.castRay({.origin = {0, 0.5f, -2}})->distance, 2, 0.1f);
        EXPECT_NEAR(world.castRay({.origin = {0, 0.5f, -2}, .stops = RayStops::AtOpaque})->distance, 4.9f, 0.01f);
    }
}

TEST_F(Colliders, ASkinnedModelHasABoxButNoMesh) {
    art = {};
    load({{.asset = "cat"}, {.asset = "cat", .collision = Collision::Box}}, Vec2(0));
    ASSERT_OK(level->addColliders(world));
    EXPECT_EQ(world.bodyCount(), 1U);
}

TEST_F(Colliders, AWorldWithoutRoomGetsNone) {
    addModel("A/Crate", boxes({{{0, 0, 0}, {1, 1, 1}}}));
    load({{.asset = "Crate", .grid = {4, 4, {2, 2}}}});
    world = RigidWorld({.maxBodies = 10});
    EXPECT_THAT(test::errorOf(level->addColliders(world)), testing::StartsWith("The scene: "));
    EXPECT_EQ(world.bodyCount(), 0U);
}

} // namespace
} // namespace kke
