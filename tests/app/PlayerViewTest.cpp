#include "render/DrawListContents.h"
#include "support/Support.h"

#include <kke/app/PlayerView.h>

namespace kke {
namespace {

class ShownPlayer : public testing::Test {
protected:
    ShownPlayer() {
        EXPECT_TRUE(world.add(
            {.shape = *CollisionShape::box({80, 1, 80}), .transform = {{0, -0.5f, 0}}, .motion = Motion::Static}));
    }

    DrawListContents play(int ticks, const Actions& actions = {}, const PlayerFrame& frame = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            player.tick(actions);
            EXPECT_TRUE(world.step());
            view.animate({.seconds = kTickSeconds}, frame);
        }
        draws.clear();
        view.draw(draws);
        return DrawListContents(draws);
    }

    Log log{{.print = false}};
    AssetCatalog catalog = AssetCatalog::open({}, log).value();
    Audio audio{log, {.output = AudioOutput::Silent}};
    RigidWorld world{{.maxBodies = 100, .maxContacts = 1024}};
    InputMap input;
    Player player = Player::create(world, PlayerControls(input)).value();
    PlayerView view = PlayerView::create(player, catalog, audio, log).value();
    DrawList draws;
};

TEST_F(ShownPlayer, InFirstPersonOnlyItsShadowIsDrawn) {
    ASSERT_EQ(play(1).instances.size(), 1u);
    EXPECT_TRUE(play(1).instances[0].seen);
    player.rig().setMode(CameraMode::First);
    const DrawListContents drawn = play(60);
    ASSERT_EQ(drawn.instances.size(), 1u);
    EXPECT_TRUE(!drawn.instances[0].seen && drawn.instances[0].castsShadow);
}

TEST_F(ShownPlayer, ItsCameraIsThePlayersWithShakeAndCutsWithATeleport) {
    play(1);
    player.rig().setMode(CameraMode::Isometric);
    player.rig().shake(1);
    play(10, {}, {.shake = 0});
    EXPECT_TRUE(test::near(view.camera().position, player.camera().position, 1e-3f));
    EXPECT_TRUE(test::near(view.camera().forward(), player.camera().forward()));
    ASSERT_OK(player.teleport({5, 0, 5}, {}));
    play(1);
    EXPECT_TRUE(test::near(view.camera().position, {14, 11, 14}, 0.03f));
    EXPECT_FALSE(test::near(view.camera().forward(), player.camera().forward(), 0.005f));
}

TEST_F(ShownPlayer, ASprintRaisesDustUnlessTheGameTakesTheFootsteps) {
    Actions sprint;
    sprint.setAxis(player.controls().move, {0, 1});
    sprint.hold(player.controls().sprint);
    EXPECT_TRUE(play(90, sprint, {.footsteps = false}).sprites.empty());
    EXPECT_FALSE(play(90, sprint).sprites.empty());
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

TEST_F(ShownPlayer, ItWearsThePlayersModel) {
    const std::string own = view.character().model()->name;
    auto twin = std::make_shared<Model>(*catalog.load({.name = "mannequin"}).model);
    twin->name = "twin";
    ASSERT_OK(player.setModel(twin));
    EXPECT_EQ(play(1).models[0]->name, "twin");
    ASSERT_OK(player.setModel(nullptr));
    EXPECT_EQ(play(1).models[0]->name, own);
}

} // namespace
} // namespace kke
