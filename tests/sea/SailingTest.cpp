#include "battle/Sailing.h"

#include "Voyage.h"

namespace sea::test {
namespace {

using kke::Vec3;

float tiltOf(const Ship& ship) {
    return glm::degrees(std::acos(std::min((ship.state.transform.rotation * kke::kUp).y, 1.0f)));
}

/// m/s, as a mean.
float speedOver(Voyage& voyage, float seconds) {
    float sum = 0;
    voyage.run(seconds, [&] { sum += voyage.ship().speed() * kke::kTickSeconds; });
    return sum / seconds;
}

class EachShip : public testing::TestWithParam<std::size_t> {};

TEST_P(EachShip, ReachesItsSpeedAndTurnRate) {
    constexpr std::array<float, 5> kSpeeds{3.6f, 4.6f, 9.5f, 8.5f, 7};
    constexpr std::array<float, 5> kTurnRates{45, 32, 20, 13, 8.5f};
    Voyage voyage({.mode = Mode::FreeSail, .windYaw = 0}, GetParam());
    voyage.battle.order(voyage.me, {.sails = Sails::Full});
    voyage.run(60);
    const float speed = speedOver(voyage, 30);
    EXPECT_NEAR(speed, kSpeeds[GetParam()], 0.1f * kSpeeds[GetParam()]);

    voyage.battle.order(voyage.me, {.rudder = 1, .sails = Sails::Full});
    voyage.run(3);
    float turned = 0;
    float yaw = voyage.ship().yaw();
    voyage.run(4, [&] { turned += kke::wrapDegrees(std::exchange(yaw, voyage.ship().yaw()) - voyage.ship().yaw()); });
    EXPECT_NEAR(turned / 4, kTurnRates[GetParam()], 0.1f * kTurnRates[GetParam()]);
    std::printf("%s: %.2f m/s, %.1f degrees a second\n", voyage.ship().kind->id.c_str(), speed, turned / 4);
}

TEST_P(EachShip, StaysUprightForFiveMinutesInTheWorstSea) {
    BattleOptions worst{.mode = Mode::FreeSail};
    for (const char* name : {"waveHeight", "windSpeed"}) {
        findOption(name)->set(worst, static_cast<float>(findOption(name)->range.high));
    }
    Voyage voyage(worst, GetParam());
    kke::Random random(GetParam());
    float tilt = 0;
    kke::Bounds surface;
    for (int leg = 0; leg < 20; ++leg) {
        const float rudder = static_cast<float>(random.below(3)) - 1;
        const Aim aim = layGuns(voyage.battle.sea(), voyage.ship(), {.yaw = random.range(-180, 180)}, false);
        voyage.battle.order(voyage.me, {rudder, leg % 5 == 4 ? Sails::Furled : Sails::Full, aim});
        voyage.run(15, [&] {
            tilt = std::max(tilt, tiltOf(voyage.ship()));
            surface.include(kke::kUp * voyage.battle.sea().waterAt(Vec3(0)));
        });
    }
    EXPECT_GE(surface.size().y, 4);
    EXPECT_LT(tilt, 45);
    EXPECT_LT(voyage.ship().state.submerged, 1);
    std::printf("%s: %.0f degrees in %.1f m\n", voyage.ship().kind->id.c_str(), tilt, surface.size().y);
}

TEST_P(EachShip, RunsAgroundAndACaptainWorksItFree) {
    Voyage voyage({.mode = Mode::FreeSail}, GetParam(), islands());
    const Palisade& fort = voyage.battle.land().palisade();
    const Vec3 shore = (fort.from + fort.to) / 2.0f;
    voyage.battle.fleet().place(voyage.me, kke::onGround(shore) * 0.7f, kke::yawFromDirection(shore));
    voyage.battle.order(voyage.me, {.sails = Sails::Full});
    bool grounded = false;
    voyage.run(50, [&] { grounded = grounded || voyage.ship().state.aground; });
    EXPECT_TRUE(grounded);
    EXPECT_LT(voyage.battle.sea().seabed->height(kke::onGround(voyage.ship().position())), 0);

    Captain captain(0);
    voyage.run(
        70, [&] { voyage.battle.order(voyage.me, captain.command(voyage.battle.sea(), voyage.ship(), Skill::Able)); });
    EXPECT_FALSE(voyage.ship().state.aground);
    EXPECT_GT(glm::distance(voyage.ship().position(), shore), 50);
}

INSTANTIATE_TEST_SUITE_P(Classes, EachShip, testing::Range<std::size_t>(0, 5));

TEST(Sailing, TheWindAndTheSailsSetThePaceOfAShipButNotOfABoat) {
    const auto pace = [](std::size_t shipClass, float yaw, Sails sails, bool windFillsSails = true) {
        BattleOptions options = kFlatCalm;
        options.windFillsSails = windFillsSails;
        Voyage voyage(options, shipClass);
        voyage.battle.fleet().place(voyage.me, {0, 0}, yaw);
        voyage.battle.order(voyage.me, {.sails = sails});
        voyage.run(70);
        return voyage.ship().speed();
    };
    const float running = pace(kBrig, 0, Sails::Full);
    EXPECT_LT(pace(kBrig, 90, Sails::Full), 0.93f * running);
    EXPECT_LT(pace(kBrig, 180, Sails::Full), 0.45f * running);
    EXPECT_NEAR(pace(kBrig, 180, Sails::Full, false), running, 0.05f);
    EXPECT_NEAR(pace(kBrig, 0, Sails::Half), 0.57f * running, 0.3f);
    EXPECT_LT(pace(kBrig, 0, Sails::Furled), 0.1f);
    EXPECT_NEAR(pace(kRowingBoat, 180, Sails::Full), pace(kRowingBoat, 0, Sails::Full), 0.01f);
}

TEST(Sailing, TwoShipsSailSideBySideAndOneThatRamsDoesNotPassThrough) {
    Voyage voyage({.mode = Mode::FreeSail, .windYaw = 0});
    const CrewId other = voyage.addTarget(kBrig, {voyage.ship().kind->size.x + 1.5f, 0}, 0);
    voyage.battle.fleet().place(voyage.me, {0, 0}, 0);
    for (const CrewId crew : {voyage.me, other}) {
        voyage.battle.order(crew, {.sails = Sails::Full});
    }
    voyage.run(40);
    const Vec3 gap = voyage.battle.shipOf(other)->position() - voyage.ship().position();
    EXPECT_NEAR(gap.x, voyage.ship().kind->size.x + 1.5f, 1.5f);
    EXPECT_NEAR(gap.z, 0, 4);
    EXPECT_GT(voyage.ship().speed(), 7.5f);
    EXPECT_EQ(voyage.ship().healthShare(), 1);

    voyage.battle.fleet().place(other, kke::onGround(voyage.ship().position() + voyage.ship().forward() * 40.0f), 90);
    voyage.battle.order(other, {.sails = Sails::Furled});
    voyage.run(5,
               [&] { ASSERT_GT(glm::distance(voyage.battle.shipOf(other)->position(), voyage.ship().position()), 7); });
    EXPECT_LT(voyage.battle.shipOf(other)->healthShare(), 1);
}

TEST(Sailing, WhatIsThrownOverboardFloatsButTheIronChest) {
    Voyage voyage(kFlatCalm);
    for (const kke::ActionId thing : voyage.controls.things) {
        kke::Actions actions;
        actions.tap(thing);
        actions.tap(voyage.controls.throwThing);
        voyage.play(actions);
        voyage.run(2);
    }
    voyage.run(15);
    ASSERT_EQ(voyage.battle.flotsam().size(), 5);
    for (const FlotsamPiece& piece : voyage.battle.flotsam()) {
        const float height = piece.state.transform.position.y;
        EXPECT_TRUE(piece.kind == FlotsamKind::Chest ? height < -10 : std::abs(height) < 0.4f) << height;
    }
}

} // namespace
} // namespace sea::test
