#include "parkour/Run.h"

namespace parkour::test {
namespace {

class Course : public Run {
protected:
    void SetUp() override { enter("course"); }

    [[nodiscard]] Vec3 placeOf(const Prop& prop) const { return stage->world().body(prop.body)->transform.position; }
};

TEST_F(Course, TheAutopilotVaultsThreeTimesAndClimbsTwice) {
    float highest = 0;
    EXPECT_TRUE(autopilotPasses(-17, [&] { highest = std::max(highest, feet().y); }));
    EXPECT_EQ(vaults(), 3);
    EXPECT_EQ(climbs(), 2);
    EXPECT_NEAR(highest, 3.6f, 0.25f);
    EXPECT_THAT(stage->level().missingAssets(), testing::IsEmpty());
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

TEST_F(Course, EveryStationStartsOnOpenGroundInItsOwnArea) {
    for (const Station& station : stage->plan().stations) {
        stage->goTo(station);
        wait(0.3f);
        EXPECT_TRUE(kke::test::near(feet(), station.start, 0.05f)) << station.name;
        EXPECT_EQ(stage->station(), &station) << station.name;
    }
}

TEST_F(Course, StairsAndThreeOfTheSlopesAreRunUp) {
    goToStation("Stairs");
    EXPECT_TRUE(runTo({-9, 3}, 3));
    EXPECT_NEAR(feet().y, 2, 0.05f);
    EXPECT_TRUE(runTo({-9, -3}, 3));
    for (const float x : {-18.0f, -15.6f, -13.2f, -10.8f}) {
        stage->goTo({.start = {x, 0, -9}, .yaw = 180});
        EXPECT_EQ(runTo({x, -19.5f}, 5), x < -11) << x;
    }
}

TEST_F(Course, TheCrawlIsPassedOnlyCrouching) {
    goToStation("Crawl");
    EXPECT_FALSE(runTo({-16, 2}, 4));
    kke::Actions crouch;
    crouch.hold(controls.crouch);
    EXPECT_TRUE(runTo({-16, 6}, 4, crouch));
    wait(0.3f);
    EXPECT_TRUE(stage->player().pose().crouching);
    EXPECT_TRUE(runTo({-16, 2}, 4));
    EXPECT_FALSE(stage->player().pose().crouching);
}

TEST_F(Course, ThePoolSlowsThePlayerAndFloatsWhatIsInIt) {
    goToStation("Pool");
    ASSERT_TRUE(runTo({13, 9.6f}));
    EXPECT_TRUE(stage->wading());
    EXPECT_LT(glm::length(stage->player().pose().velocity), 1.7f);
    wait(3);
    int floating = 0;
    for (const Prop& prop : stage->props()) {
        if (stage->plan().water.front().area.contains(placeOf(prop))) {
            ++floating;
            EXPECT_NEAR(placeOf(prop).y, 0.9f, 0.25f);
        }
    }
    EXPECT_EQ(floating, 2);
    EXPECT_TRUE(runTo({5, 9})) << "the steps lead out";
}

TEST_F(Course, LavaSendsThePlayerBackAndItsStonesCarryThemOver) {
    goToStation("Lava");
    const Vec3 start = feet();
    for (int tick = 0; tick < 180 && !stage->burnedAt(); ++tick) {
        step({12, -3.6f});
    }
    EXPECT_TRUE(stage->burnedAt());
    EXPECT_TRUE(kke::test::near(feet(), start, 0.05f));

    const int cuts = stage->cuts();
    kke::Actions jump;
    jump.tap(controls.jump);
    ASSERT_TRUE(runTo({5.4f, -5.3f}));
    for (const Vec2 stone :
         {Vec2(8, -5.2), Vec2(10.6, -7.2), Vec2(13.1, -5), Vec2(15.6, -7), Vec2(18, -5.4), Vec2(21, -5.4)}) {
        runTo(glm::mix(kke::onGround(feet()), stone, 0.22f), 1);
        step(stone, jump);
        for (int tick = 0; tick < 120 && stage->player().pose().state != kke::LocomotionState::Grounded; ++tick) {
            const Vec2 velocity = kke::onGround(stage->player().pose().velocity);
            const Vec2 braking = velocity * glm::length(velocity) / (2 * kke::LocomotionSettings().airSteering);
            step(stone - braking);
        }
        EXPECT_TRUE(runTo(stone, 2));
        wait(0.6f);
    }
    EXPECT_EQ(stage->cuts(), cuts);

    ASSERT_OK(stage->avatar().teleport({9.6f, 1.2f, -4}, 90.0f));
    wait(1);
    EXPECT_TRUE(kke::test::near(feet(), start, 0.05f)) << "it burns whoever lands on it, too";
}

TEST_F(Course, TheStackOfCratesStandsUntilItIsPushed) {
    const Prop& top = *std::ranges::max_element(stage->props(), {}, [&](const Prop& prop) { return placeOf(prop).y; });
    const Vec3 before = placeOf(top);
    wait(3);
    EXPECT_TRUE(kke::test::near(placeOf(top), before, 0.08f));
    goToStation("Crate yard");
    runTo({12, -26}, 8);
    wait(2);
    EXPECT_GT(glm::distance(placeOf(top), before), 0.6f);
}

TEST(CoursePlan, AFaultIsNamedWithItsFileAndLine) {
    const kke::test::TempDirectory folder;
    kke::Log log({.print = false});
    const auto errorOf = [&](std::string_view rest) {
        return kke::test::errorOf(
            CoursePlan::load(folder.write("c.yaml", "version: 1\nscene: s.json\n" + std::string(rest)), log));
    };
    EXPECT_EQ(errorOf(""), "");
    EXPECT_THAT(errorOf("water: [{area: [[0, 0]], level: 1}]"), testing::ContainsRegex("c.yaml:3: .*two corners"));
    EXPECT_THAT(errorOf("stations: [{name: A, area: [[0, 0], [1, 1]], start: [0, 0, 0], lava: {area: [[-1, -1], [1, "
                        "1]], level: 1}}]"),
                testing::HasSubstr("covers the start"));
}

} // namespace
} // namespace parkour::test
