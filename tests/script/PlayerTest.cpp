#include "Scripted.h"

#include <kke/script/detail/CameraModule.h>
#include <kke/script/detail/PlayerModule.h>
#include <kke/script/detail/ViewModule.h>
#include <kke/world/Player.h>

namespace kke {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class ScriptedPlayer : public testing::Test {
protected:
    ScriptedPlayer() {
        EXPECT_TRUE(world.add(
            {.shape = *CollisionShape::box({80, 1, 80}), .transform = {{0, -0.5f, 0}}, .motion = Motion::Static}));
        lua.add(script::playerModule(lua.host, player, catalog));
        lua.add(script::viewModule(lua.host, player));
        lua.add(script::cameraModule(player));
        lua.step = [this] {
            player.tick(actions);
            ASSERT_OK(world.step());
        };
    }

    Log log{{.print = false}};
    AssetCatalog catalog = AssetCatalog::open({}, log).value();
    RigidWorld world{{.maxBodies = 100, .maxContacts = 1024}};
    InputMap input;
    Player player = Player::create(world, PlayerControls(input)).value();
    CameraRig& rig = player.rig();
    Actions actions;
    test::Scripted lua;
};

TEST_F(ScriptedPlayer, IsMovedAndAskedAbout) {
    ASSERT_EQ(lua.run("player.teleport(Vec(3, 0, 4), 90)"), "");
    lua.tick(2);
    EXPECT_TRUE(test::near(lua.value("player.position()").vec(), {3, 0, 4}, 0.03f));
    EXPECT_TRUE(test::near(lua.value("player.facing()").vec(), {1, 0, 0}));
    EXPECT_EQ(lua.value("player.yaw()").number(), 90);
    EXPECT_TRUE(lua.value("player.grounded()").flag());
    EXPECT_LT(lua.value("camera.position()").vec().x, -0.5f);
    EXPECT_TRUE(test::near(lua.value("camera.target()").vec(), {3, 1.5f, 4}, 0.03f));
    EXPECT_GT(lua.value("camera.forward()").vec().x, 0.9f);

    ASSERT_EQ(lua.error("player.setRespawn(Vec(-5, 0, 0)) player.launch(Vec(0, 9.8, 0))"), "");
    lua.tick(30);
    EXPECT_NEAR(lua.value("player.velocity()").vec().y, 4.9, 0.1);
    EXPECT_FALSE(lua.value("player.grounded()").flag());
    ASSERT_EQ(lua.error("player.respawn()"), "");
    EXPECT_TRUE(test::near(player.position(), {-5, 0, 0}, 0.03f));
}

TEST_F(ScriptedPlayer, APathPlaysAndTellsOfItsEnd) {
    ASSERT_EQ(lua.run(R"(
        ended = 0
        hook.Add("PathEnded", "count", function() ended = ended + 1 end)
        view.path({{pos = Vec(0, 3, 9), target = Vec(0, 0, 0)}, {pos = Vec(8, 3, 9), target = Vec(0, 0, 0)}}))"),
              "");
    lua.tick(60);
    EXPECT_EQ(lua.value("view.mode()").text(), "cinematic");
    EXPECT_TRUE(test::near(lua.value("camera.position()").vec(), {4, 3, 9}));
    EXPECT_EQ(lua.value("ended").integer(), 0);
    lua.tick(120);
    EXPECT_EQ(lua.value("ended").integer(), 1);
}

TEST_F(ScriptedPlayer, TheViewIsChosenTurnedZoomedAndShaken) {
    ASSERT_EQ(lua.run("view.shake() yaw, pitch = view.look(45, -90) zoom = view.zoom(50)"), "");
    EXPECT_EQ(rig.trauma(), 0.5f);
    EXPECT_EQ(lua.value("yaw").number(), 45);
    EXPECT_EQ(lua.value("pitch").number(), -70);
    EXPECT_EQ(lua.value("zoom").number(), 2);
    for (const std::string_view name : kCameraModeNames) {
        EXPECT_EQ(lua.value(formatText("view.mode('{}')", name)).text(), name);
        EXPECT_EQ(cameraModeName(rig.mode()), name);
    }
    lua.tick();
    ASSERT_EQ(lua.error("view.blend(1) view.fixed(Vec(9, 15, 9))"), "");
    lua.tick(30);
    EXPECT_NEAR(player.camera().position.y, 10, 0.01);
    ASSERT_EQ(lua.error("view.mode('topdown', 0)"), "");
    lua.tick();
    EXPECT_NEAR(player.camera().position.y, 11, 0.03);
}

TEST_F(ScriptedPlayer, WhatAScriptChangedGoesBack) {
    ASSERT_EQ(lua.run(R"(
        player.setSpeeds{run = 7} player.setSpeeds{run = 8} player.setModel("mannequin") player.freeze()
        player.setRespawn(Vec(1, 0, 1), 0) view.zoom(0.5) view.blend(2) view.fixed(Vec(1, 2, 3))
        view.path({{pos = Vec(0, 3, 9), target = Vec(0, 0, 0)}, {pos = Vec(8, 3, 9), target = Vec(0, 0, 0)}}, true))"),
              "");
    EXPECT_EQ(lua.value("player.speeds().run").number(), 8);
    EXPECT_TRUE(player.model() && player.frozen() && rig.path()->loops());
    lua.unload();
    EXPECT_EQ(player.speeds().run, 3.6f);
    EXPECT_FALSE(player.model() || player.frozen() || rig.path());
    EXPECT_EQ(player.respawnPoint().feet, Vec3(0));
    EXPECT_EQ(rig.mode(), CameraMode::Third);
    EXPECT_EQ(rig.zoom(), 1);
    EXPECT_EQ(rig.settings().blendSeconds, 0.6f);
    EXPECT_EQ(rig.settings().fixed.position, Vec3(9, 5, 9));
}

TEST_F(ScriptedPlayer, OneScriptsEndLeavesAnothersChanges) {
    ASSERT_EQ(lua.run("view.mode('iso') player.setSpeeds{run = 7}", "a.lua"), "");
    ASSERT_EQ(lua.run("view.mode('side') player.setSpeeds{jump = 9}", "b.lua"), "");
    ASSERT_EQ(lua.run("view.mode('first')", "c.lua"), "");
    lua.unload("a.lua");
    EXPECT_EQ(rig.mode(), CameraMode::First);
    EXPECT_EQ(player.speeds().run, 3.6f);
    EXPECT_EQ(player.speeds().jump, 9);
    lua.unload("c.lua");
    EXPECT_EQ(rig.mode(), CameraMode::Side);
    lua.unload("b.lua");
    EXPECT_EQ(rig.mode(), CameraMode::Third);
}

TEST_F(ScriptedPlayer, AWrongCallIsNamedAndChangesNothing) {
    const auto hash = [&] {
        StateHash sum;
        player.hashState(sum);
        return sum.value();
    };
    const std::uint64_t before = hash();
    for (const auto& [call, cause] : std::vector<std::pair<std::string, std::string>>{
             {"player.teleport(7)", "Vec"},
             {"player.teleport(Vec(0/0, 0, 0))", "finite"},
             {"player.teleport(Vec(1e30, 0, 0))", "position"},
             {"player.launch(Vec(0, 1000, 0))", "velocity"},
             {"player.setSpeeds({jump = 9, run = -1})", "run"},
             {"player.setSpeeds({sprnt = 9})", "sprint"},
             {"player.setModel('nobody')", "no model \"nobody\""},
             {"player.setModel('barrel')", "barrel"},
             {"player.setRespawn(Vec(0, -99, 0))", "above -30"},
             {"view.mode('top')", "first, third, orbit"},
             {"view.shake(-1)", "amount"},
             {"view.zoom(0)", "factor"},
             {"view.fixed(Vec(0, 1e30, 0))", "1000 km"},
             {"view.path({{pos = Vec(0, 1, 0), target = Vec(0, 0, 0)}})", "2 to 1000 keys"},
             {"view.path({{pos = Vec(0, 1, 0)}, {pos = Vec(0, 1, 0)}})", "target"}}) {
        EXPECT_THAT(lua.error(call), AllOf(HasSubstr(call.substr(0, call.find('('))), HasSubstr(cause)));
    }
    EXPECT_EQ(hash(), before);
}

TEST_F(ScriptedPlayer, GetsTheControlsAndTheCameraBackFromAStoppedScript) {
    ASSERT_EQ(lua.run("player.freeze() view.fixed(Vec(9, 9, 9)) timer.Simple(0.1, function() while true do end end)"),
              "");
    lua.tick(2);
    EXPECT_TRUE(player.frozen());
    EXPECT_EQ(cameraModeName(rig.mode()), "fixed");
    lua.tick(10);
    EXPECT_FALSE(player.frozen());
    EXPECT_EQ(cameraModeName(rig.mode()), "third");
}

TEST_F(ScriptedPlayer, ALaunchCanSuspendSteeringUntilTheLandingAndLeavesTheCameraFree) {
    actions.setAxis(player.controls().move, {1, 0});
    actions.setAxis(player.controls().lookRate, {0.2f, 0});
    ASSERT_EQ(lua.run("player.teleport(Vec(0, 0, 0), 0) player.launch(Vec(0, 5, 0), {steer = false})"), "");
    lua.tick(55);
    EXPECT_LT(glm::length(onGround(player.position())), 0.001f);
    EXPECT_GT(std::abs(rig.yaw()), 1);
    lua.tick(35);
    EXPECT_GT(glm::length(onGround(player.position())), 0.3f);

    ASSERT_EQ(lua.error("player.teleport(Vec(0, 0, 0), 0) player.launch(Vec(0, 5, 0), {steer = false}) "
                        "player.launch(Vec(0, 5, 0))"),
              "");
    lua.tick(55);
    EXPECT_GT(glm::length(onGround(player.position())), 0.3f);
}

} // namespace
} // namespace kke
