#include "Levels.h"
#include "support/StillAvatar.h"

#include <kke/core/Random.h>
#include <kke/physics/Locomotion.h>
#include <kke/world/Picking.h>
#include <kke/world/World.h>

namespace kke {
namespace {

using test::near;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Quat kUpright{1, 0, 0, 0};

class Worlds : public Levels {
protected:
    ThingId box(Vec3 position, Vec3 size = Vec3(1), Motion motion = Motion::Dynamic) {
        return things
            .add({.transform = {position},
                  .body = BodySettings{.shape = *CollisionShape::box(size), .motion = motion},
                  .look = {.shape = LookShape::Box, .size = size}})
            .value();
    }

    ThingId ghost(Vec3 position, ThingId parent = {}) {
        return things.add({.transform = {position}, .look = {.shape = LookShape::Box}, .parent = parent}).value();
    }

    /// The triggers' events as "+3 -0", where 0 is the avatar.
    std::string step(int count = 1) {
        std::string events;
        for (int done = 0; done < count; ++done) {
            EXPECT_EQ(test::errorOf(world.step()), "");
            for (const TriggerEvent& event : world.triggerEvents()) {
                events += formatText("{}{}{}", events.empty() ? "" : " ", event.entered ? '+' : '-', event.thing.value);
            }
        }
        return events;
    }

    /// A wall at x = 5 that is called "door", with its origin far from its middle, and three coins.
    void loadYard() {
        addModel("Wall", boxes({{{7, 1, 3}, {4, 2, 0.5f}}}));
        addModel("Coin", boxes({{{0, 0, 0}, Vec3(0.3f)}}));
        load({{.asset = "Wall", .position = {5, 0, 0}, .yaw = 90, .name = "door"},
              {.asset = "Wall", .position = {-5, 0, 0}, .yaw = 90},
              {.asset = "Coin",
               .position = {0, 1, 8},
               .collision = Collision::None,
               .grid = {3, 1, {2, 0}},
               .tags = {"coin"}}});
    }

    [[nodiscard]] std::optional<BodyHit> cast(Vec3 from, Vec3 direction) const {
        return world.physics().castRay({from, direction});
    }

    [[nodiscard]] bool walkable(Vec3 point) {
        const NavMesh mesh = NavMesh::build(world.navGeometry({}, workers).value(), {}, workers).value();
        const NavPoint found = NavQuery(mesh).nearestPoint(point, {0.05f, 0.4f, 0.05f});
        return found && glm::distance(onGround(found.position), onGround(point)) < 0.05f;
    }

    World world;
    Things& things = world.things();
};

TEST_F(Worlds, AnIdIsNotUsedAgainAndARemovedOneIsHarmless) {
    const ThingId first = box({0, 0, 0});
    things.remove(first);
    EXPECT_NE(box({0, 0, 0}), first);
    EXPECT_FALSE(things.exists(first));
    EXPECT_TRUE(things.move(first, Vec3(1), kUpright));
    EXPECT_EQ(world.physics().bodyCount(), 1U);
}

TEST_F(Worlds, IdsStayBelowTheLimitAndPassOverTheLiving) {
    const ThingId kept = ghost(Vec3(0));
    ThingId last;
    for (std::uint32_t made = 1; made < kThingIdLimit - 1; ++made) {
        last = things.add({}).value();
        things.remove(last);
    }
    EXPECT_EQ(last.value, kThingIdLimit - 1);
    EXPECT_EQ(things.add({})->value, kept.value + 1);
}

TEST_F(Worlds, AMoveIsDrawnOnItsWayAndATeleportIsNot) {
    for (const ThingId id : {ghost(Vec3(0)), box(Vec3(0), Vec3(1), Motion::Static), box(Vec3(0))}) {
        ASSERT_OK(things.teleport(id, Vec3(0), kUpright));
        ASSERT_OK(things.move(id, {1, 0, 0}, rotationFromYaw(40)));
        EXPECT_TRUE(near(things.transform(id).position, {1, 0, 0}));
        step();
        EXPECT_TRUE(near(things.blended(id, 0.25f).position, {0.25f, 0, 0}));
        EXPECT_NEAR(yawFromDirection(things.blended(id, 0.5f).rotation * Vec3(0, 0, 1)), 20, 0.1f);
        EXPECT_TRUE(near(things.velocity(id), {60, 0, 0}, 0.01f));

        ASSERT_OK(things.move(id, {2, 0, 0}, kUpright));
        ASSERT_OK(things.teleport(id, {0, 5, 0}, kUpright));
        step();
        EXPECT_TRUE(near(things.blended(id, 0).position, {0, 5, 0}));
        EXPECT_TRUE(near(things.blended(id, 1).position, {0, 5, 0}));
        EXPECT_THAT(test::errorOf(things.move(id, Vec3(NAN), kUpright)), HasSubstr("position must be"));
        things.remove(id);
    }
}

TEST_F(Worlds, WhatIsAttachedFollowsAndIsRemovedWithItsParent) {
    const ThingId parent = box({0, 10, 0});
    const ThingId child = ghost({0, 0, 2}, parent);
    const ThingId grandchild = ghost({0, 1, 0}, child);
    ASSERT_OK(things.teleport(parent, {3, 10, 0}, rotationFromYaw(90)));
    EXPECT_TRUE(near(things.transform(grandchild).position, {5, 11, 0}));
    step(10);
    EXPECT_TRUE(near(things.velocity(child), things.velocity(parent), 0.01f));
    EXPECT_THAT(test::errorOf(things.attach(child, grandchild, Vec3(0), kUpright)), HasSubstr("itself"));
    EXPECT_THAT(test::errorOf(things.attach(parent, ghost(Vec3(0)), Vec3(0), kUpright)), HasSubstr("use a joint"));

    const Vec3 before = things.transform(grandchild).position;
    things.detach(grandchild);
    things.remove(parent);
    EXPECT_FALSE(things.exists(child));
    EXPECT_TRUE(near(things.transform(grandchild).position, before));
}

TEST_F(Worlds, AMovedPlatformCarriesACharacter) {
    const ThingId platform = box({0, -0.25f, 0}, {3, 0.5f, 3}, Motion::Static);
    Locomotion walker = Locomotion::create(world.physics(), Vec3(0), 0).value();
    for (int tick = 1; tick <= 180; ++tick) {
        walker.tick({});
        const float seconds = static_cast<float>(std::clamp(tick - 20, 0, 120)) * kTickSeconds;
        ASSERT_OK(things.move(platform, {2 * seconds, seconds - 0.25f, 0}, kUpright));
        step();
    }
    EXPECT_TRUE(near(walker.pose().position, {4, 2, 0}, 0.1f));
}

TEST_F(Worlds, TriggersFeelBodiesComeAndGoHoweverThatHappens) {
    box({0, -0.5f, 0}, {20, 1, 20}, Motion::Static);
    const ThingId crate = box({0, 4, 0});
    const ThingId trigger = things.add({.trigger = TriggerVolume{Vec3(2)}}).value();
    EXPECT_EQ(step(200), "+2") << "once, though it falls asleep; and never the floor";
    EXPECT_THAT(world.inside(trigger), ElementsAre(crate));
    ASSERT_OK(things.teleport(crate, {5, 0.5f, 0}, kUpright));
    EXPECT_EQ(step(), "-2");
    ASSERT_OK(things.teleport(trigger, {5, 0, 1.8f}, rotationFromYaw(45)));
    EXPECT_EQ(step(), "+2") << "its corner reaches";
    things.remove(crate);
    EXPECT_EQ(step(5), "-2");
}

TEST_F(Worlds, TriggersTakeTurnsWhenThereIsTooMuchInThem) {
    constexpr std::size_t kBoxes = 200;
    constexpr std::size_t kTriggers = 100;
    for (std::size_t index = 0; index < kBoxes; ++index) {
        box({2 * (index % 20), 0, 2 * (index / 20)}, Vec3(1), Motion::Kinematic);
    }
    for (std::size_t index = 0; index < kTriggers; ++index) {
        ASSERT_OK(things.add({.trigger = TriggerVolume{Vec3(100)}}));
    }
    std::size_t entries = 0;
    for (int tick = 0; tick < 9; ++tick) {
        ASSERT_OK(world.step());
        EXPECT_LE(world.triggerEvents().size(), 5000U);
        EXPECT_TRUE(std::ranges::all_of(world.triggerEvents(), &TriggerEvent::entered));
        entries += world.triggerEvents().size();
    }
    EXPECT_EQ(entries, kBoxes * kTriggers);
}

TEST_F(Worlds, TriggersFeelTheAvatarWithOrWithoutABodyAndWhatHasBeenMoved) {
    test::StillAvatar avatar;
    world.watch(&avatar);
    const ThingId ornament = ghost({0, 0.5f, 0});
    ASSERT_OK(things.add({.transform = {{0, 1, 0}}, .trigger = TriggerVolume{Vec3(2), true}}));
    EXPECT_EQ(step(), "");
    avatar.feet = {1.2f, 0, 0};
    ASSERT_OK(things.move(ornament, {0, 0.5f, 1}, kUpright));
    EXPECT_EQ(step(), "+0 +1");
    avatar.feet = {1.1f, 0, 1.1f};
    ASSERT_OK(things.teleport(ornament, {0, 0.5f, 1.6f}, kUpright));
    EXPECT_EQ(step(), "-0 -1");

    Locomotion walker = Locomotion::create(world.physics(), Vec3(0), 0).value();
    avatar.capsule = walker.body();
    EXPECT_EQ(step(), "+0");
    ASSERT_OK(walker.teleport({9, 0, 0}, 0));
    EXPECT_EQ(step(), "-0");
}

TEST_F(Worlds, ASceneIsSolidAtItsOriginAndItsNamedObjectsAreThings) {
    loadYard();
    const SceneId scene = world.addScene(std::move(*level), {100, 0, 0}).value();
    const ThingId door = things.named("door");
    EXPECT_TRUE(near(things.transform(door).position, {105, 0, 0}));
    ASSERT_EQ(things.tagged("coin").size(), 3U);
    EXPECT_TRUE(near(things.transform(things.tagged("coin")[2]).position, {104, 1, 8}));
    EXPECT_NEAR(cast({100, 1, 0}, {1, 0, 0})->distance, 4.75f, 0.01f);
    EXPECT_EQ(things.ofBody(cast({100, 1, 0}, {1, 0, 0})->body), door);
    const ThingId wall = things.ofBody(cast({100, 1, 0}, {-1, 0, 0})->body);
    EXPECT_EQ(things.ofBody(cast({100, 1, 0}, {-1, 0, 0})->body), wall);
    EXPECT_FALSE(walkable({105, 0, 0}));

    ASSERT_OK(things.teleport(door, {100, 0, -6}, kUpright));
    EXPECT_FALSE(cast({100, 1, 0}, {1, 0, 0}));
    EXPECT_NEAR(cast({101.9f, 1, 0}, {0, 0, -1})->distance, 5.75f, 0.01f);
    EXPECT_TRUE(walkable({105, 0, 0}));
    EXPECT_FALSE(walkable({100, 0, -6}));

    world.removeScene(scene);
    EXPECT_FALSE(things.exists(wall));
    EXPECT_THAT(things.all(), testing::IsEmpty());
    EXPECT_EQ(world.physics().bodyCount(), 0U);
}

TEST_F(Worlds, StaticBoxesAreWalkedOnAndRoundButNotIn) {
    box({0, -0.5f, 0}, {20, 1, 20}, Motion::Static);
    box({5, 1.5f, 0}, {4, 3, 4}, Motion::Static);
    box({-5, 0.5f, 0});
    EXPECT_TRUE(walkable({-5, 0, 0}));
    EXPECT_TRUE(walkable({5, 3, 0}));
    EXPECT_FALSE(walkable({5, 0, 0}));
}

TEST_F(Worlds, ItBorrowsAGamesBodiesAndLevelAndLeavesThemAsTheyWere) {
    loadYard();
    RigidWorld physics;
    const std::vector<BodyId> colliders = level->addColliders(physics).value();
    {
        World guest(physics);
        ASSERT_OK(guest.adoptScene(*level, colliders));
        EXPECT_EQ(physics.bodyCount(), 3U);
        const ThingId door = guest.things().named("door");
        EXPECT_EQ(guest.things().ofBody(colliders[0]), door);
        EXPECT_TRUE(near(guest.things().transform(door).position, {5, 0, 0}));
        EXPECT_TRUE(guest.things().find(door)->look.drawnElsewhere);

        const ThingId ball =
            guest.things().add({.transform = {{0, 5, 0}}, .body = BodySettings{*CollisionShape::sphere(1)}}).value();
        ASSERT_OK(guest.step());
        EXPECT_EQ(guest.things().transform(ball).position.y, 5) << "the game steps its own bodies";
    }
    EXPECT_EQ(physics.bodyCount(), 3U);

    ASSERT_OK(world.adoptScene(*level));
    EXPECT_EQ(things.ofBody(cast({0, 1, 0}, {1, 0, 0})->body), things.named("door"));
    EXPECT_FALSE(walkable({-5, 0, 0}));
}

TEST_F(Worlds, ASceneThatDoesNotFitLeavesNothingBehind) {
    loadYard();
    World small({.maxBodies = 2});
    EXPECT_THAT(test::errorOf(small.addScene(std::move(*level))), HasSubstr("full"));
    EXPECT_THAT(small.things().all(), testing::IsEmpty());
    EXPECT_EQ(small.physics().bodyCount(), 0U);
}

TEST(Picking, TheRayThroughAPixelProjectsBackOntoIt) {
    Random random(3);
    const auto anywhere = [&] { return Vec3{random.range(-20, 20), random.range(-20, 20), random.range(-20, 20)}; };
    for (int i = 0; i < 200; ++i) {
        const Camera camera{anywhere(), anywhere(), random.range(20, 100)};
        const Vec2 size{random.range(200, 2000), random.range(200, 2000)};
        const Vec2 pixel = size * Vec2{random.unit(), random.unit()};
        const Ray ray = rayThrough(camera, pixel, size);
        ASSERT_LT(glm::distance(camera.project(ray.origin + ray.direction * 30.0f, size).value(), pixel), 0.1f);
    }
}

TEST_F(Worlds, PickingFindsWhatIsSeen) {
    addModel("Arch", boxes({{{-1, 0, 0}, {0.5f, 2, 0.5f}}, {{1, 0, 0}, {0.5f, 2, 0.5f}}}));
    load({{.asset = "Arch", .position = {0, 0, 5}, .scale = Vec3(2), .collision = Collision::None, .name = "arch"}});
    ASSERT_OK(world.addScene(std::move(*level)));
    const ThingId screen = box({0, 1, 2}, {9, 2, 0.2f}, Motion::Static);
    const ThingId far = box({0, 1, 9}, {9, 2, 1}, Motion::Static);
    const auto pickAt = [&](float x) { return pick(things, world.physics(), {{x, 1, 0}}).value(); };
    EXPECT_EQ(pickAt(2).thing, screen);

    things.find(screen)->look.visible = false;
    EXPECT_EQ(pickAt(2.1f).thing, things.named("arch"));
    EXPECT_TRUE(near(pickAt(2.1f).position, {2.1f, 1, 4.5f}));
    EXPECT_TRUE(near(pickAt(2.1f).normal, {0, 0, -1}));
    EXPECT_EQ(pickAt(0).thing, far) << "between the posts";
    EXPECT_NEAR(pickAt(0).distance, 8.5f, 1e-3f);

    ghost(Vec3(0), screen);
    EXPECT_EQ(pickAt(0).thing, far) << "a box without a body is a ghost";
    ASSERT_OK(things.attach(things.named("arch"), screen, {0, -1, 3}, rotationFromYaw(0)));
    EXPECT_EQ(pickAt(2.1f).thing, screen) << "a model that is attached stands for its body";
}

} // namespace
} // namespace kke
