#include "Harbour.h"

#include <kke/core/Random.h>

#include <algorithm>
#include <limits>

namespace kke::test {
namespace {

using ::testing::HasSubstr;

Vec3 randomVector(Random& random, float low, float high) {
    return Vec3{random.range(low, high), random.range(low, high), random.range(low, high)};
}

Quat randomRotation(Random& random) {
    const Vec3 axis = normalizeOr(randomVector(random, -1, 1), kUp);
    return glm::angleAxis(random.range(0, 6.28f), axis);
}

TEST(Floating, AnyFlatBoxLiesAtTheDraughtOfItsDensity) {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        const float depth = 0.05f * std::pow(160.0f, random.unit());
        const Vec3 size = Vec3{random.range(1.5f, 6), 1, random.range(1.5f, 6)} * depth;
        const float density = random.range(100, 950);
        Harbour harbour({.height = 0, .level = 3});
        const FloaterId box = *harbour.sea.add({.size = size,
                                                .position = {7, 3 + depth, -2},
                                                .rotation = rotationFromYaw(random.range(0, 360)),
                                                .density = density});
        harbour.run(25);
        const float draught = depth * density / kSeaDensity;
        EXPECT_NEAR(3 - (harbour.position(box).y - depth / 2), draught, 0.005f * draught) << "trial " << trial;
        EXPECT_LT(harbour.tilt(box), 0.5f) << "trial " << trial;
    }
}

TEST(Floating, AnyBoxThrownInSettlesOnItsOwnWeightOfWater) {
    Random random(2);
    for (int trial = 0; trial < 40; ++trial) {
        const FloaterSettings settings{.size = glm::exp(randomVector(random, -3, 1.5f)),
                                       .position = {0, 6, 0},
                                       .rotation = randomRotation(random),
                                       .velocity = randomVector(random, -15, 15),
                                       .spin = randomVector(random, -700, 700),
                                       .density = 10 * std::pow(90.0f, random.unit())};
        Harbour harbour;
        const FloaterId box = *harbour.sea.add(settings);
        harbour.run(40);
        EXPECT_NEAR(harbour.state(box).submerged * kSeaDensity / settings.density, 1, 0.02f) << "trial " << trial;
        EXPECT_LT(glm::length(harbour.state(box).velocity), 0.1f) << "trial " << trial;
    }
}

TEST(Floating, ALightPlankClingsToAStormySea) {
    Harbour harbour({.height = 5, .length = 105});
    const FloaterId plank = *harbour.sea.add({.size = {0.2f, 0.05f, 1}, .position = {0, 3, 0}, .density = 100});
    harbour.run(8);
    float farthest = 0;
    harbour.run(40, [&] {
        const Vec3 at = harbour.position(plank);
        farthest = std::max(farthest, std::abs(at.y - harbour.waves.height(onGround(at), harbour.seconds)));
    });
    EXPECT_LT(farthest, 0.06f);
    EXPECT_LT(glm::length(harbour.position(plank)), 10);
}

TEST(Floating, AHeeledShipRollsBackPastUprightAndSettles) {
    for (const ShipType& type : kShipTypes) {
        Harbour harbour;
        const Ship ship = harbour.launch(type);
        harbour.sea.place(ship.id, Vec3(0), glm::angleAxis(glm::radians(30.0f), Vec3(0, 0, 1)));
        float overshoot = 0;
        harbour.run(20, [&] { overshoot = std::max(overshoot, (harbour.state(ship.id).transform.rotation * kUp).x); });
        EXPECT_GT(overshoot, 0.03f);
        EXPECT_LT(overshoot, 0.3f);
        EXPECT_LT(harbour.tilt(ship.id), 0.3f);
    }
}

TEST(Floating, ShipsReachTheirSpeedAndTurnRateInASwell) {
    for (const ShipType& type : kShipTypes) {
        for (const float helm : {0.0f, 1.0f}) {
            Harbour harbour({.height = 1.2f});
            const Ship ship = harbour.launch(type, {0, 0}, 200);
            harbour.run(40, [&] { harbour.sail(ship, helm); });
            float distance = 0;
            float turned = 0;
            float yaw = harbour.yaw(ship.id);
            harbour.run(20, [&] {
                harbour.sail(ship, helm);
                distance += harbour.speed(ship.id) * kTickSeconds;
                turned += wrapDegrees(harbour.yaw(ship.id) - yaw);
                yaw = harbour.yaw(ship.id);
            });
            EXPECT_NEAR(distance / 20, type.speed, 0.03f * type.speed) << "helm " << helm;
            EXPECT_NEAR(turned / 20, helm * type.turnRate, 0.02f * type.turnRate);
        }
    }
}

TEST(Floating, IdleShipsStayWhereTheyAre) {
    for (const float height : {1.2f, 5.0f}) {
        Harbour harbour({.height = height, .length = 45 + 12 * height});
        std::vector<Ship> ships;
        ships.reserve(kShipTypes.size());
        for (const ShipType& type : kShipTypes) {
            ships.push_back(harbour.launch(type, {0, 0}, 20, false));
        }
        harbour.run(60);
        for (const Ship& ship : ships) {
            EXPECT_LT(glm::length(onGround(harbour.position(ship.id))), 2 * height) << ship.type.size.z << " m";
        }
    }
}

TEST(Floating, NoShipCapsizesInFiveMinutesOfStorm) {
    Harbour harbour({.height = 5, .length = 105});
    std::vector<Ship> ships;
    ships.reserve(kShipTypes.size());
    for (const ShipType& type : kShipTypes) {
        ships.push_back(harbour.launch(type, {0, 0}, 150, false));
    }
    std::vector<float> worst(ships.size());
    harbour.run(300, [&] {
        const int leg = static_cast<int>(harbour.seconds / 13) % 5; // Idle, ahead, one way, ahead, the other way.
        for (std::size_t i = 0; i < ships.size(); ++i) {
            if (leg > 0) {
                harbour.sail(ships[i], leg == 2 ? 1 : (leg == 4 ? -0.6f : 0));
            }
            worst[i] = std::max(worst[i], harbour.tilt(ships[i].id));
        }
    });
    EXPECT_THAT(worst, ::testing::Each(::testing::AllOf(::testing::Gt(5), ::testing::Lt(40))));
}

TEST(Floating, WaterLowersAndListsAShipAndThenSinksItToTheFloor) {
    Harbour harbour;
    const Ship ship = harbour.launch(kBrig);
    const float dry = harbour.state(ship.id).mass;
    harbour.sea.setWater(ship.id, dry / 2, {2, -1, 0});
    harbour.run(30);
    EXPECT_NEAR(harbour.state(ship.id).submerged, 1.5f * 470 / kSeaDensity, 0.005f);
    EXPECT_GT((harbour.state(ship.id).transform.rotation * kUp).x, 0.15f);
    EXPECT_FALSE(harbour.state(ship.id).aground);

    harbour.sea.setWater(ship.id, 1.5f * dry, {0, -1, 1});
    harbour.run(80);
    EXPECT_NEAR(harbour.position(ship.id).y, harbour.seabed->floor() + kBrig.size.y / 2, 0.05f);
    EXPECT_EQ(harbour.state(ship.id).velocity, Vec3(0));
    EXPECT_TRUE(harbour.state(ship.id).aground);
}

TEST(Floating, AnImpulseOffCentreTurnsIt) {
    Harbour harbour;
    const Ship ship = harbour.launch(kSchooner);
    harbour.sea.addImpulse(ship.id, Vec3(harbour.state(ship.id).mass, 0, 0), Vec3(0, 0, 10));
    EXPECT_TRUE(near(harbour.state(ship.id).velocity, {1, 0, 0}));
    harbour.run(10);
    EXPECT_GT(harbour.yaw(ship.id), 3);
    EXPECT_LT(harbour.speed(ship.id), 0.15f);
}

TEST(Floating, ACrowdedSeaRepeatsExactly) {
    const auto play = [](float nudge) {
        Harbour harbour({.height = 3}, beach(0.3f));
        Random random(3);
        const Ship ship = harbour.launch(kSchooner, {nudge, -40});
        for (int i = 0; i < 30; ++i) {
            EXPECT_TRUE(harbour.sea.add(
                {.size = randomVector(random, 0.1f, 2), .position = randomVector(random, -8, 8) + Vec3(0, 10, -8)}));
        }
        harbour.run(10, [&] { harbour.sail(ship); });
        StateHash hash;
        harbour.sea.hashState(hash);
        return hash.value();
    };
    EXPECT_EQ(play(0), play(0));
    EXPECT_NE(play(0), play(0.01f));
}

TEST(Floating, BadNumbersAndStaleIdsChangeNothing) {
    constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
    Harbour harbour;
    EXPECT_THAT(errorOf(harbour.sea.add({.size = {1, 0, 1}})), HasSubstr("size"));
    EXPECT_THAT(errorOf(harbour.sea.add({.position = Vec3(kNan)})), HasSubstr("position"));
    EXPECT_THAT(errorOf(harbour.sea.add({.rotation = {0, 0, 0, 0}})), HasSubstr("rotation"));
    EXPECT_THAT(errorOf(harbour.sea.add({.density = kNan})), HasSubstr("density"));
    EXPECT_THAT(errorOf(harbour.sea.add({.centerOfMass = {0, -2, 0}})), HasSubstr("centerOfMass"));
    EXPECT_THAT(errorOf(harbour.sea.add({.drag = Vec3(-1)})), HasSubstr("drag"));
    EXPECT_THAT(errorOf(harbour.sea.add({.keel = -1})), HasSubstr("keel"));

    const FloaterId gone = *harbour.sea.add({});
    harbour.sea.remove(gone);
    const FloaterId box = *harbour.sea.add({.size = {2, 1, 2}});
    for (const auto& [id, number] : {std::pair(gone, 1.0f), std::pair(box, kNan), std::pair(box, kInfinity)}) {
        harbour.sea.addForce(id, Vec3(number));
        harbour.sea.addImpulse(id, Vec3(1), Vec3(number));
        harbour.sea.steer(id, number);
        harbour.sea.setWater(id, number);
        harbour.sea.place(id, Vec3(number), {1, 0, 0, 0});
    }
    harbour.run(1);
    EXPECT_FALSE(harbour.sea.body(gone));
    EXPECT_EQ(harbour.sea.count(), 1U);
    EXPECT_TRUE(near(harbour.position(box), Vec3(0), 0.03f));

    harbour.sea.addImpulse(box, Vec3(1e12f), Vec3(1e7f, 0, 0));
    harbour.run(5);
    EXPECT_LT(glm::length(harbour.position(box)), 2000);
}

} // namespace
} // namespace kke::test
