#include "Inspector.h"

#include "Play.h"

namespace farm::test {
namespace {

TEST(Inspector, PicksTheAnimalInTheMiddleOfTheViewAndChangesNothing) {
    Play watched(1);
    Play alone(1);
    kke::InputMap input;
    Inspector inspector(watched.farm(), input);
    const auto press = [&](std::string_view action) {
        kke::Actions actions;
        actions.tap(input.find(action));
        inspector.tick(actions);
    };
    for (Play* play : {&watched, &alone}) {
        play->goTo({-9, 15});
        play->pass(1.5f, Vec2(-25, 15));
    }

    press("farm.why");
    const AgentId picked = inspector.picked();
    ASSERT_TRUE(picked);
    EXPECT_EQ(watched.view(picked).species, "sheep");
    const Vec2 toPicked = glm::normalize(watched.at(picked) - watched.dog());
    EXPECT_GT(glm::dot(toPicked, kke::onGround(watched.farm().rig().forward())), 0.8f);
    press("farm.why");
    EXPECT_FALSE(inspector.picked());
    press("farm.why");

    kke::DrawList draws;
    for (int tick = 0; tick < 180; ++tick) {
        watched.step(Vec2(-25, 15), Pace::Run);
        alone.step(Vec2(-25, 15), Pace::Run);
        inspector.tick({});
        inspector.animate({});
        draws.clear();
        inspector.draw(draws);
    }
    EXPECT_EQ(inspector.picked(), picked);
    kke::StateHash with;
    kke::StateHash without;
    watched.farm().hashState(with);
    alone.farm().hashState(without);
    EXPECT_EQ(with.value(), without.value());

    press("farm.why.close");
    EXPECT_FALSE(inspector.picked());
}

} // namespace
} // namespace farm::test
