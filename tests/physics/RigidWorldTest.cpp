#include "Yard.h"

#include <kke/physics/StaticGeometry.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace kke::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

std::vector<Contact> contactsDuring(Yard& yard, int ticks) {
    std::vector<Contact> all;
    for (int i = 0; i < ticks; ++i) {
        yard.step(1);
        all.insert(all.end(), yard.world.contacts().begin(), yard.world.contacts().end());
    }
    return all;
}

TEST(RigidWorld, EveryShapeFallsAndComesToRest) {
    const std::array<Vec3, 5> pyramid{{{-1, -0.3f, -1}, {1, -0.3f, -1}, {1, -0.3f, 1}, {-1, -0.3f, 1}, {0, 1, 0}}};
    for (const auto& shape :
         {CollisionShape::box(Vec3(0.6f)), CollisionShape::box(Vec3(1), kUp * 0.2f), CollisionShape::sphere(0.3f),
          CollisionShape::capsule(0.2f, 0.6f), CollisionShape::hull(pyramid)}) {
        Yard yard;
        EXPECT_NEAR(shape.value().bounds().min.y, -0.3f, 0.01f);
        const BodyId id = yard.world.add({.shape = *shape, .transform = {{0, 2, 0}}, .density = 100}).value();
        yard.step(20);
        const BodyState falling = *yard.world.body(id);
        EXPECT_NEAR(falling.velocity.y, -9.8f / 3, 0.05f);
        EXPECT_NEAR(falling.blended(0.5f).position.y, falling.transform.position.y + 9.8f / 360, 0.002f);
        EXPECT_NEAR(falling.mass, 100 * shape->volume(), 0.01f);
        yard.step(150);
        EXPECT_TRUE(near(yard.positionOf(id), {0, 0.3f, 0}, 0.015f));
        EXPECT_FALSE(yard.world.body(id)->awake);
    }
}

TEST(RigidWorld, ImpulsesForcesAndVelocities) {
    Yard yard({.gravity = Vec3(0)});
    const BodyId id = yard.crate({0, 5, 0}, 1, 10);
    ASSERT_OK(yard.world.addImpulse(id, {20, 0, 0}));
    EXPECT_TRUE(near(yard.world.body(id)->velocity, {2, 0, 0}));
    EXPECT_TRUE(near(yard.world.body(id)->spin, Vec3(0)));
    ASSERT_OK(yard.world.addImpulse(id, {1, 0, 0}, Vec3(0, 5, 0.5f)));
    EXPECT_NEAR(yard.world.body(id)->spin.y, glm::degrees(0.3f), 0.01f);
    ASSERT_OK(yard.world.setVelocity(id, Vec3(0)));
    ASSERT_OK(yard.world.setSpin(id, {0, 90, 0}));
    ASSERT_OK(yard.world.addForce(id, {0, 600, 0}));
    yard.step(30);
    EXPECT_NEAR(yard.world.body(id)->velocity.y, 1, 0.03f);
    EXPECT_NEAR(yawFromDirection(yard.world.body(id)->transform.rotation * Vec3(0, 0, 1)), 45, 1);

    ASSERT_OK(yard.world.teleport(id, {9, 9, 9}));
    EXPECT_TRUE(near(yard.world.body(id)->blended(0).position, {9, 9, 9}));
}

TEST(RigidWorld, FrictionAndBounce) {
    Yard yard;
    const CollisionShape cube = CollisionShape::box(Vec3(0.5f)).value();
    const BodyId rough = *yard.world.add({.shape = cube, .transform = {{0, 0.25f, 0}}, .velocity = {3, 0, 0}});
    const BodyId icy =
        *yard.world.add({.shape = cube, .transform = {{0, 0.25f, 2}}, .velocity = {3, 0, 0}, .friction = 0});
    const BodyId rubber = yard.ball({.transform = {{0, 1.25f, 4}}, .bounce = 0.8f});
    yard.step(50);
    EXPECT_NEAR(yard.positionOf(rough).x, 9 / (2 * 0.6f * 9.8f), 0.05f);
    EXPECT_GT(yard.positionOf(icy).x, 2.4f);
    EXPECT_NEAR(yard.positionOf(rubber).y, 0.25f + 0.64f, 0.08f);
}

TEST(RigidWorld, AFastBallDoesNotPassThroughAThinWall) {
    Yard yard;
    const BodyId wall = yard.mesh(meshOf(Bounds{{-5, 0, -10.02f}, {5, 5, -10}}));
    const BodyId shot = yard.ball({.transform = {{0, 2, 0}}, .velocity = {0, 0, -280}}, 0.05f);
    const std::vector<Contact> contacts = contactsDuring(yard, 10);
    EXPECT_GT(yard.positionOf(shot).z, -10);
    ASSERT_FALSE(contacts.empty());
    EXPECT_EQ(contacts[0].a, wall);
    EXPECT_NEAR(contacts[0].speed, 280, 3);
}

TEST(RigidWorld, AContactIsToldOnceWithItsSpeedAndMaterials) {
    Yard yard;
    const BodyId id = yard.ball({.transform = {{1, 1.25f, 2}}, .bounce = 0, .material = 7});
    const std::vector<Contact> contacts = contactsDuring(yard, 120);
    ASSERT_EQ(contacts.size(), 1);
    EXPECT_EQ(contacts[0].a, yard.floor);
    EXPECT_EQ(contacts[0].b, id);
    EXPECT_EQ(contacts[0].materialB, 7);
    EXPECT_NEAR(contacts[0].speed, std::sqrt(2 * 9.8f), 0.2f);
    EXPECT_TRUE(near(contacts[0].position, {1, 0, 2}, 0.08f));
    EXPECT_TRUE(near(contacts[0].normal, kUp, 0.01f));

    ASSERT_FALSE(yard.world.body(id)->awake);
    ASSERT_OK(yard.world.setVelocity(id, {1, 0, 0}));
    EXPECT_TRUE(contactsDuring(yard, 30).empty()) << "waking is not touching anew";
}

TEST(RigidWorld, GroupsAndSensorsStopNothing) {
    Yard yard;
    const CollisionShape slab = CollisionShape::box({4, 0.2f, 4}).value();
    const BodyId shelf =
        *yard.world.add({.shape = slab, .transform = {{0, 2, 0}}, .motion = Motion::Static, .group = 3});
    const BodyId sensor =
        *yard.world.add({.shape = slab, .transform = {{0, 1, 0}}, .motion = Motion::Static, .sensor = true});
    const BodyId member = yard.ball({.transform = {{-1, 3, 0}}, .group = 3});
    const BodyId stranger = yard.ball({.transform = {{1, 3, 0}}, .group = 4});
    std::vector<Contact> contacts = contactsDuring(yard, 120);
    EXPECT_NEAR(yard.positionOf(member).y, 0.25f, 0.02f);
    EXPECT_NEAR(yard.positionOf(stranger).y, 2.35f, 0.02f);
    std::erase_if(contacts, [](const Contact& contact) { return !contact.sensor; });
    ASSERT_EQ(contacts.size(), 1);
    EXPECT_EQ(std::pair(contacts[0].a, contacts[0].b), std::pair(sensor, member));

    EXPECT_EQ(yard.world.castRay({{0, 1.5f, 0}, -kUp})->body, yard.floor);
    EXPECT_EQ(yard.world.castRay({{0, 1.5f, 0}, -kUp}, {.sensors = true})->body, sensor);

    yard.world.remove(shelf);
    yard.step(90);
    EXPECT_NEAR(yard.positionOf(stranger).y, 0.25f, 0.02f) << "what rested on it wakes";
}

TEST(RigidWorld, AKinematicBodyCarriesItsLoadAndStops) {
    Yard yard;
    const CollisionShape deck = CollisionShape::mesh(meshOf(Bounds{{-1, -0.1f, -1}, {1, 0, 1}})).value();
    const BodyId lift = *yard.world.add({.shape = deck, .transform = {{0, 1, 0}}, .motion = Motion::Kinematic});
    const BodyId load = yard.crate({0, 1.3f, 0});
    for (int tick = 1; tick <= 60; ++tick) {
        ASSERT_OK(yard.world.moveTo(lift, {0, 1 + static_cast<float>(tick) / 60, 0}));
        yard.step(1);
    }
    yard.step(60);
    EXPECT_TRUE(near(yard.positionOf(lift), {0, 2, 0}));
    EXPECT_TRUE(near(yard.positionOf(load), {0, 2.3f, 0}, 0.02f));
    EXPECT_THAT(errorOf(yard.world.moveTo(load, {0, 3, 0})), HasSubstr("kinematic"));
}

TEST(RigidWorld, OneShapeServesScaledAndMirroredInstances) {
    Yard yard;
    const Bounds corner{{0, 0, 0}, {1, 1, 1}};
    float x = 0;
    for (const auto& shape : {CollisionShape::mesh(meshOf(corner)), CollisionShape::box(Vec3(1), Vec3(0.5f))}) {
        x += 20;
        const BodyId id = *yard.world.add(
            {.shape = *shape, .transform = {{x, 0, 0}, rotationFromYaw(90), {-3, 2, 1}}, .motion = Motion::Static});
        const auto hit = yard.world.castRay({{x + 0.5f, 5, 2.9f}, -kUp});
        EXPECT_EQ(hit->body, id);
        EXPECT_TRUE(near(hit->position, {x + 0.5f, 2, 2.9f}, 0.001f));
        EXPECT_EQ(yard.world.castRay({{x + 0.5f, 5, -0.1f}, -kUp})->body, yard.floor);
        const BodyId load = yard.crate({x + 0.5f, 3, 1.5f});
        yard.step(90);
        EXPECT_NEAR(yard.positionOf(load).y, 2.3f, 0.02f);
    }
}

TEST(RigidWorld, TakesAHundredThousandInstancesInOneBatch) {
    Yard yard({});
    std::vector<BodySettings> rocks(100'000,
                                    {.shape = *CollisionShape::mesh(meshOf(Lump{})), .motion = Motion::Static});
    for (std::size_t i = 0; i < rocks.size(); ++i) {
        const std::size_t row = i / 400;
        rocks[i].transform = {.position = Vec3(i % 400, 0, row) * 3.0f, .scale = {1, 2, -1}};
    }
    const std::vector<BodyId> ids = yard.world.addAll(rocks).value();
    yard.step(2);
    for (const std::size_t i : {0, 777, 54'321, 99'999}) {
        EXPECT_EQ(yard.world.castRay({rocks[i].transform.position + kUp * 5.0f, -kUp})->body, ids[i]);
    }
    yard.world.removeAll(ids);
    EXPECT_EQ(yard.world.bodyCount(), 1);
}

TEST(RigidWorld, CastsAndOverlaps) {
    Yard yard;
    const BodyId wall = yard.mesh(flipped(meshOf(Bounds{{-5, 0, -6}, {5, 3, -5}})));
    const BodyId fence = *yard.world.add({.shape = *CollisionShape::box({10, 3, 0.2f}, {0, 1.5f, -2.1f}),
                                          .motion = Motion::Static,
                                          .material = 2,
                                          .opaque = false});
    const Ray any{{0, 1, 0}, kAhead};
    const Ray sight{{0, 1, 0}, kAhead, kInfinity, RayStops::AtOpaque};
    EXPECT_EQ(yard.world.castRay(any)->material, 2);
    EXPECT_FALSE(yard.world.rayCaster()(any)->opaque);
    EXPECT_EQ(yard.world.castRay(any, {.ignore = fence})->body, wall);
    EXPECT_TRUE(near(yard.world.castRay(sight)->position, {0, 1, -5}, 0.001f));
    EXPECT_TRUE(near(yard.world.castRay(sight)->normal, -kAhead));

    EXPECT_NEAR(yard.world.castSphere(any, 0.5f)->distance, 1.5f, 0.001f);
    EXPECT_NEAR(yard.world.sphereCaster()(sight, 0.5f)->distance, 4.5f, 0.001f);
    EXPECT_TRUE(near(yard.world.castSphere(any, 0.5f)->position, {0, 1, -2}, 0.01f));
    EXPECT_EQ(yard.world.castSphere({{0, 1, -1.9f}, kAhead}, 0.5f)->distance, 0);
    EXPECT_FALSE(yard.world.castSphere({{0, 1, -1.9f}, -kAhead}, 0.5f));
    EXPECT_NEAR(yard.world.castCapsule({{0, 2, 0}}, {0, -5, 0})->distance, 2, 0.001f);
    EXPECT_FALSE(yard.world.castCapsule({{0, 2, 0}}, {0, -1.9f, 0}));

    const BodyId loose = yard.crate({0, 2, -3});
    EXPECT_THAT(yard.world.overlapSphere({0, 2, -3.5f}, 1.6f), ElementsAre(wall, fence, loose));
    EXPECT_THAT(yard.world.overlapSphere({0, 2, -3.5f}, 1.6f, {.dynamic = false}), ElementsAre(wall, fence));
    EXPECT_THAT(yard.world.overlapCapsule({{0, 0.1f, -3}}), ElementsAre(loose));

    EXPECT_FALSE(yard.world.castRay({{kNan, 0, 0}}));
    EXPECT_FALSE(yard.world.castSphere(any, kNan));
    EXPECT_TRUE(yard.world.overlapCapsule({Vec3(kInfinity)}).empty());
}

TEST(StaticGeometry, SweepsABall) {
    const auto level = StaticGeometry::build(flipped(meshOf(Bounds{{-5, 0, -6}, {5, 3, -5}})),
                                             meshOf(Bounds{{0.3f, 0, -3}, {5, 3, -2}}));
    const SphereCaster cast = level.value().sphereCaster();
    EXPECT_NEAR(cast({{0, 1, 0}, kAhead}, 0.5f)->distance, 1.6f, 0.001f);
    EXPECT_FALSE(cast({{0, 1, 0}, kAhead}, 0.5f)->opaque);
    EXPECT_TRUE(cast({{0, 1, 0}, kAhead}, 0.2f)->opaque);
    EXPECT_NEAR(cast({{0, 1, 0}, kAhead, 9, RayStops::AtOpaque}, 0.5f)->distance, 4.5f, 0.001f);
    EXPECT_FALSE(cast({{0, 1, -4.9f}, -kAhead, 1}, 0.2f));
}

TEST(RigidWorld, BadNumbersAndAFullWorldAreErrorsThatChangeNothing) {
    Yard yard({.maxBodies = 3});
    const CollisionShape ball = CollisionShape::sphere(1).value();
    const auto errorFor = [&](const BodySettings& body) { return errorOf(yard.world.add(body)); };
    EXPECT_THAT(errorFor({}), HasSubstr("needs a shape"));
    EXPECT_THAT(errorFor({.shape = ball, .transform = {Vec3(kNan)}}), HasSubstr("position"));
    EXPECT_THAT(errorFor({.shape = ball, .transform = {.rotation = {0, 0, 0, 0}}}), HasSubstr("rotation"));
    EXPECT_THAT(errorFor({.shape = ball, .transform = {.scale = {1, 0, 1}}}), HasSubstr("scale.y"));
    EXPECT_THAT(errorFor({.shape = ball, .transform = {.scale = {1, 2, 1}}}), HasSubstr("scaled alike"));
    EXPECT_THAT(errorFor({.shape = ball, .velocity = Vec3(kInfinity)}), HasSubstr("velocity"));
    EXPECT_THAT(errorFor({.shape = ball, .density = 0}), HasSubstr("density"));
    EXPECT_THAT(errorFor({.shape = *CollisionShape::mesh(meshOf(Lump{}))}), HasSubstr("hull"));
    EXPECT_THAT(errorOf(CollisionShape::box({1, -1, 1})), HasSubstr("height"));
    EXPECT_THAT(errorOf(CollisionShape::sphere(kNan)), HasSubstr("radius"));
    EXPECT_THAT(errorOf(CollisionShape::capsule(1, 1)), HasSubstr("height"));
    EXPECT_THAT(errorOf(CollisionShape::hull({})), HasSubstr("plane"));
    EXPECT_THAT(errorOf(CollisionShape::hull(std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 0, 1}})),
                HasSubstr("plane"));
    EXPECT_TRUE(CollisionShape::mesh({})->empty());

    EXPECT_THAT(errorOf(yard.world.addAll(std::vector<BodySettings>{{ball}, {}})), HasSubstr("Body 2 of 2"));
    EXPECT_THAT(errorOf(yard.world.addAll(std::vector<BodySettings>(3, {ball}))), HasSubstr("full"));
    EXPECT_EQ(yard.world.bodyCount(), 1);

    const BodyId id = yard.crate({0, 1, 0});
    EXPECT_FALSE(yard.world.setVelocity(id, Vec3(kNan)));
    EXPECT_FALSE(yard.world.addImpulse(id, Vec3(1e30f)));
    EXPECT_FALSE(yard.world.teleport(id, Vec3(kNan)));
    EXPECT_EQ(yard.world.body(id)->velocity, Vec3(0));
    yard.crate({3, 1, 0});
    EXPECT_THAT(errorOf(Locomotion::create(yard.world, Vec3(0))), HasSubstr("full"));
}

TEST(RigidWorld, TooManyContactsAreReported) {
    Yard yard({.maxContacts = 4});
    for (int i = 0; i < 40; ++i) {
        yard.crate({static_cast<float>(i), 0.3f, 0});
    }
    EXPECT_THAT(errorOf(yard.world.step()), HasSubstr("maxContacts"));
}

TEST(RigidWorld, AStaleHandleNeverNamesAnotherBody) {
    Yard yard({.maxBodies = 2});
    const BodyId stale = yard.crate({0, 1, 0});
    yard.world.remove(stale);
    for (int i = 0; i < 10'000; ++i) {
        const BodyId next = yard.crate({0, 1, 0});
        ASSERT_FALSE(yard.world.body(stale));
        yard.world.remove(stale);
        ASSERT_OK(yard.world.setVelocity(stale, kUp));
        ASSERT_OK(yard.world.addImpulse(stale, kUp));
        ASSERT_OK(yard.world.teleport({}, kUp));
        ASSERT_EQ(yard.world.body(next)->velocity, Vec3(0));
        yard.world.removeAll(std::array{next, next});
    }
}

TEST(RigidWorld, IsTheSameAtAnyThreadCountWithTwoWorldsAtOnce) {
    Yard one({.threads = 1});
    Yard four({.threads = 4});
    std::array<StateHash, 2> hashes;
    std::array runners{Runner(one, {0, 0, 6}), Runner(four, {0, 0, 6})};
    for (const Runner& runner : runners) {
        Random random(5);
        for (int i = 0; i < 300; ++i) {
            const float x = random.range(-2, 2);
            const float z = random.range(-2, 2);
            runner.yard->crate({x, 0.5f + static_cast<float>(i) * 0.04f, z}, 0.4f);
        }
    }
    std::size_t contactCount = 0;
    for (int tick = 0; tick < 120; ++tick) {
        for (std::size_t i = 0; i < 2; ++i) {
            Yard& yard = *runners[i].yard;
            runners[i].body.tick({.move = kAhead, .jump = tick % 40 == 0});
            yard.step(1);
            yard.world.hashState(hashes[i]);
            runners[i].body.hashState(hashes[i]);
            for (const Contact& contact : yard.world.contacts()) {
                hashes[i].add(std::array{contact.a, contact.b});
                hashes[i].add(Vec4(contact.position, contact.speed));
                ++contactCount;
            }
            ASSERT_TRUE(std::ranges::is_sorted(yard.world.contacts(), {}, &Contact::a));
        }
        ASSERT_EQ(hashes[0].value(), hashes[1].value()) << "tick " << tick;
    }
    EXPECT_GT(contactCount, 1000);

    ASSERT_OK(one.world.addImpulse({10}, {0.01f, 0, 0}));
    one.world.hashState(hashes[0]);
    four.world.hashState(hashes[1]);
    EXPECT_NE(hashes[0].value(), hashes[1].value());
}

TEST(Joints, AHingeKeepsToItsLimitsAndObeysItsMotor) {
    Yard yard;
    const BodyId door = yard.crate({1, 3, 0});
    const JointId hinge =
        *yard.world.addJoint({.type = JointType::Hinge, .a = door, .anchor = {0, 3, 0}, .axis = {0, 0, 1}, .min = -30});
    yard.step(90);
    EXPECT_NEAR(yard.world.joint(hinge)->value, -30, 1);
    EXPECT_NEAR(yard.positionOf(door).y, 2.5f, 0.02f);
    ASSERT_OK(yard.world.setMotor(hinge, {MotorMode::Velocity, 60}));
    yard.step(60);
    EXPECT_NEAR(yard.world.joint(hinge)->value, 30, 2);
    ASSERT_OK(yard.world.setMotor(hinge, {MotorMode::Position, 90}));
    yard.step(90);
    EXPECT_TRUE(near(yard.positionOf(door), {0, 4, 0}, 0.03f));
    ASSERT_OK(yard.world.setMotor(hinge, {MotorMode::Velocity, -60}));
    yard.step(60);
    ASSERT_OK(yard.world.setMotor(hinge, {MotorMode::Position, 90, 10}));
    yard.step(90);
    EXPECT_NEAR(yard.world.joint(hinge)->value, -30, 1) << "too weak to lift it";
}

TEST(Joints, ASliderSlidesUnlessFrictionHoldsIt) {
    Yard yard;
    const JointId loose = *yard.world.addJoint(
        {.type = JointType::Slider, .a = yard.crate({0, 3, 0}), .anchor = {0, 3, 0}, .min = -1, .max = 2});
    const JointId stiff = *yard.world.addJoint(
        {.type = JointType::Slider, .a = yard.crate({2, 3, 0}), .anchor = {2, 3, 0}, .friction = 400});
    yard.step(60);
    EXPECT_NEAR(yard.world.joint(loose)->value, -1, 0.02f);
    EXPECT_NEAR(yard.world.joint(stiff)->value, 0, 0.02f);
    ASSERT_OK(yard.world.setMotor(loose, {MotorMode::Position, 1.5f}));
    yard.step(90);
    EXPECT_NEAR(yard.world.joint(loose)->value, 1.5f, 0.03f);
}

TEST(Joints, ASpringStretchesAndARopeDoesNot) {
    Yard yard;
    const auto hang = [&](JointType type, float x, std::optional<float> max) {
        const BodyId load = yard.crate({x, 4, 0}, 1, 10);
        return *yard.world.addJoint(
            {.type = type, .a = load, .anchor = {x, 4, 0}, .anchorB = Vec3(x, 5, 0), .max = max});
    };
    const JointId spring = hang(JointType::Spring, 0, {});
    const JointId rope = hang(JointType::Rope, 3, 2);
    yard.step(15);
    EXPECT_EQ(yard.world.joint(rope)->force, 0);
    yard.step(200);
    EXPECT_NEAR(yard.world.joint(spring)->value, 1 + 9.8f / std::pow(glm::radians(720.0f), 2.0f), 0.01f);
    EXPECT_NEAR(yard.world.joint(rope)->value, 2, 0.01f);
    EXPECT_NEAR(yard.world.joint(rope)->force, 98, 1);
    EXPECT_THAT(errorOf(yard.world.setMotor(rope, {})), HasSubstr("hinge or a slider"));
}

TEST(Joints, ABallSwingsWithinItsCone) {
    Yard yard;
    const BodyId arm = yard.crate({1, 3, 0});
    const JointId ball =
        *yard.world.addJoint({.type = JointType::Ball, .a = arm, .anchor = {0, 3, 0}, .axis = {1, 0, 0}, .max = 40});
    yard.step(90);
    EXPECT_NEAR(yard.world.joint(ball)->value, 40, 1);
    EXPECT_NEAR(glm::distance(yard.positionOf(arm), {0, 3, 0}), 1, 0.01f);
}

TEST(Joints, AWeldHoldsOverlappingBodiesUntilOneGoes) {
    Yard yard;
    const BodyId post = yard.box({{-0.5f, 0, -0.5f}, {0.5f, 3, 0.5f}});
    const BodyId sign = yard.crate({0.7f, 2, 0});
    const JointId weld = *yard.world.addJoint({.a = sign, .b = post});
    EXPECT_TRUE(contactsDuring(yard, 60).empty());
    EXPECT_TRUE(near(yard.positionOf(sign), {0.7f, 2, 0}, 0.01f));
    EXPECT_NEAR(yard.world.joint(weld)->force, yard.world.body(sign)->mass * 9.8f, 5);

    yard.world.remove(post);
    EXPECT_FALSE(yard.world.joint(weld));
    yard.world.removeJoint(weld);
    yard.step(90);
    EXPECT_NEAR(yard.positionOf(sign).y, 0.3f, 0.02f);

    EXPECT_THAT(errorOf(yard.world.addJoint({.a = sign, .b = post})), HasSubstr("not in the world"));
    EXPECT_THAT(errorOf(yard.world.addJoint({.a = yard.floor})), HasSubstr("dynamic"));
    EXPECT_THAT(errorOf(yard.world.addJoint({.a = sign, .axis = Vec3(0)})), HasSubstr("axis"));
    EXPECT_THAT(errorOf(yard.world.addJoint({.type = JointType::Hinge, .a = sign, .min = 10})), HasSubstr("min"));
    EXPECT_THAT(errorOf(yard.world.addJoint({.type = JointType::Rope, .a = sign})), HasSubstr("anchorB"));
}

} // namespace
} // namespace kke::test
