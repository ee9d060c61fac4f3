#include "support/Support.h"

#include <kke/core/Random.h>
#include <kke/world/Player.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using enum CameraMode;
using testing::HasSubstr;

constexpr Vec2 kScreen{1920, 1080};
constexpr std::array kViews{First, Third, Orbit, Cinematic, TopDown, Isometric, Side, Fixed};

/// A player on a floor.
struct Game {
    explicit Game(const PlayerSettings& settings = {}) : player(enter(settings)) {}

    Player enter(const PlayerSettings& settings) {
        box({{-60, -1, -60}, {60, 0, 60}});
        return Player::create(world, controls, settings).value();
    }

    void box(const Bounds& bounds) {
        ASSERT_OK(world.add(
            {.shape = *CollisionShape::box(bounds.size()), .transform = {bounds.center()}, .motion = Motion::Static}));
    }

    void tick(int count = 1, const Actions& actions = {}) {
        for (int done = 0; done < count; ++done) {
            player.tick(actions);
            ASSERT_OK(world.step());
        }
    }

    [[nodiscard]] Actions pushing(Vec2 move, Vec2 look = Vec2(0)) const {
        Actions actions;
        actions.setAxis(controls.move, move);
        actions.setAxis(controls.lookRate, look);
        return actions;
    }

    /// Runs the ticks that are due, as the application does, and gives the camera that is drawn.
    Camera frame(float seconds, const Actions& actions) {
        owed += seconds;
        while (owed >= kTickSeconds) {
            tick(1, actions);
            owed -= kTickSeconds;
        }
        return follower.follow(
            player.rig(), {.target = drawnFeet(), .seconds = seconds, .fraction = owed / kTickSeconds}, player.walls());
    }

    [[nodiscard]] Vec3 drawnFeet() const { return player.locomotion().pose().drawnPosition(owed / kTickSeconds); }

    RigidWorld world{{.maxBodies = 100, .maxContacts = 1024}};
    InputMap input;
    PlayerControls controls{input, {.zoom = true}};
    Player player;
    CameraFollower follower;
    float owed = 0; ///< s
};

/// Its corners, on the widest screen.
std::array<Vec3, 4> nearPlaneOf(const Camera& camera) {
    const Mat4 toWorld = glm::inverse(camera.projectionMatrix(21.0f / 9) * camera.viewMatrix());
    const auto corner = [&](float x, float y) {
        const Vec4 point = toWorld * Vec4(x, y, 1, 1);
        return Vec3(point) / point.w;
    };
    return {corner(-1, -1), corner(-1, 1), corner(1, -1), corner(1, 1)};
}

TEST(Player, TheStickMovesItTheWayTheScreenSuggestsInEveryView) {
    for (const CameraMode view : kViews) {
        for (const RespawnPoint start :
             {RespawnPoint{}, RespawnPoint{{20, 0, 3}, 130}, RespawnPoint{{4, 0, 18}, -75}}) {
            for (const Vec2 stick : {Vec2(0, 1), Vec2(1, 0), Vec2(0, -1), Vec2(-1, 0)}) {
                SCOPED_TRACE(formatText("{} at {}, stick {} {}", cameraModeName(view), start.yaw, stick.x, stick.y));
                Game game({.spawn = start, .view = view});
                if (view == Cinematic && start.yaw != 0) {
                    const Vec3 feet = start.feet;
                    game.player.rig().play(
                        CameraPath::create({{feet + Vec3(-8, 4, 5), feet, 0}, {feet + Vec3(3, 6, 9), feet, 4}})
                            .value());
                }
                game.tick(20, game.pushing(stick));
                const Camera camera = game.player.camera();
                const Vec3 from = game.player.position();
                game.tick(2, game.pushing(stick));
                const Vec3 moved = game.player.position() - from;
                if (view == Side && stick.x == 0) {
                    EXPECT_LT(glm::length(moved), 1e-4f);
                    continue;
                }
                EXPECT_NEAR(glm::length(moved), 2 * 3.6f * kTickSeconds, 0.005);

                // In first person the feet are out of sight, so the same step is taken on the floor ahead.
                const Vec3 mark = view == First ? from + directionFromYaw(game.player.yaw()) * 4.0f : from;
                const Vec2 pixels =
                    camera.project(mark + moved, kScreen).value() - camera.project(mark, kScreen).value();
                EXPECT_GT(glm::dot(glm::normalize(pixels * Vec2(1, -1)), stick), std::cos(glm::radians(5.0f)));
            }
        }
    }
}

TEST(Player, AFullOrbitInACornerKeepsTheNearPlaneOutOfTheWalls) {
    constexpr float kFrame = 1.0f / 90;
    Random random(2);
    for (int trial = 0; trial < 96; ++trial) {
        const Vec2 gap = trial % 2 == 0 ? Vec2(0.31f) : Vec2(random.range(0.31f, 3.0f), random.range(0.31f, 3.0f));
        Game game({.view = trial / 2 % 2 == 0 ? Third : Orbit,
                   .camera = {.shoulderOffset = trial % 3 == 0 ? 0.6f : 0, .closeLift = 0.5f}});
        game.box({{-gap.x - 1, 0, -20}, {-gap.x, 20, 20}});
        game.box({{-20, 0, -gap.y - 1}, {20, 20, -gap.y}});
        CameraRig& rig = game.player.rig();
        rig.cutTo({.pitch = -70 + 15 * static_cast<float>(trial / 4 % 8)});
        rig.setZoom(rig.mode(), std::array{0.01f, 1.0f, 100.0f}[trial / 32]);

        // One turn in the view, and one while the view keeps changing.
        for (int frame = 0; frame < 480; ++frame) {
            rig.shake(1);
            if (frame >= 240 && frame % 40 == 0) {
                rig.setMode(kViews[static_cast<std::size_t>(random.range(0.0f, 2.99f))]);
            }
            for (const Vec3 point : nearPlaneOf(game.frame(kFrame, game.pushing(Vec2(0), {1, 0})))) {
                ASSERT_TRUE(point.x > -gap.x && point.y > 0 && point.z > -gap.y) << trial << ", frame " << frame;
            }
        }
    }
}

TEST(Player, ABlendOutOfACornerAndBackIsNeverInAWall) {
    const std::array<Bounds, 3> solids{
        {{{0.5f, 0, -4}, {1, 4, 1}}, {{-4, 0, 0.5f}, {1, 4, 1}}, {{-60, -9, -60}, {60, 0, 60}}}};
    for (const CameraMode far : {TopDown, Isometric, Side, Fixed}) {
        for (int turn = 0; turn < 24; ++turn) {
            Game game({.view = turn % 2 == 0 ? Third : Orbit});
            game.box(solids[0]);
            game.box(solids[1]);
            CameraRig& rig = game.player.rig();
            rig.cutTo({15 * static_cast<float>(turn), std::array{-70.0f, -14.0f, 35.0f}[turn % 3]});
            for (const CameraMode view : {rig.mode(), far, rig.mode()}) {
                rig.setMode(view);
                for (int frame = 0; frame < 90; ++frame) {
                    rig.shake(1);
                    for (const Vec3 point : nearPlaneOf(game.frame(1.0f / 144, {}))) {
                        const auto holds = [&](const Bounds& box) {
                            return glm::clamp(point, box.min, box.max) == point;
                        };
                        ASSERT_TRUE(std::ranges::none_of(solids, holds))
                            << cameraModeName(far) << ", turn " << turn << ", frame " << frame;
                    }
                }
            }
        }
    }
}

TEST(Player, IsSteadyOnScreenAt30And60And144FramesASecond) {
    for (const CameraMode view : kViews) {
        for (const int rate : {30, 60, 144}) {
            SCOPED_TRACE(formatText("{} at {}", cameraModeName(view), rate));
            Game game({.view = view});
            Actions actions = game.pushing({1, 0}, {0.3f, 0});
            actions.hold(game.controls.sprint);
            const float seconds = 1 / static_cast<float>(rate);
            const float aim = view == TopDown || view == Isometric ? 0 : 1.2f;
            std::optional<Vec2> first;
            Vec3 last(0);
            for (int frame = 0; frame < 2 * rate; ++frame) {
                const Camera camera = game.frame(seconds, actions);
                const Vec3 feet = game.drawnFeet();
                if (view == First) {
                    ASSERT_TRUE(test::near(camera.position, feet + kUp * 1.65f));
                } else {
                    const Vec2 pixel = camera.project(feet + kUp * aim, kScreen).value();
                    first = first.value_or(pixel);
                    ASSERT_LT(glm::distance(pixel, *first), 0.05f);
                }
                if (frame > rate) { // The ground goes by evenly too.
                    ASSERT_NEAR(glm::distance(feet, last) / seconds, 6.2, 0.02);
                }
                last = feet;
            }
        }
    }
}

TEST(Player, InFirstPersonItsBodyTurnsWithTheView) {
    Game game;
    Actions toggle;
    toggle.tap(game.controls.viewToggle);
    game.tick(1, toggle);
    EXPECT_EQ(game.player.rig().mode(), First);
    game.tick(30, game.pushing({0, -1}, {1, 0}));
    EXPECT_NEAR(game.player.yaw(), -70, 0.01);
    EXPECT_LT(glm::dot(game.player.velocity(), directionFromYaw(-70)), -3.3f) << "it backs away at full speed";
    game.tick(1, toggle);
    EXPECT_EQ(game.player.rig().mode(), Third);

    game.player.rig().setMode(TopDown);
    game.tick(1, toggle);
    EXPECT_EQ(game.player.rig().mode(), TopDown);
}

TEST(Player, ItsOwnCameraKeepsOutOfWallsAndRoofsAndDoesNotShake) {
    Game game({.startPitch = 0, .camera = {}});
    game.box({{-5, 0, -3}, {5, 5, -2}});
    game.player.rig().shake(1);
    game.tick(5);
    EXPECT_TRUE(test::near(game.player.camera().position, {0, 1.5f, -1.8f}, 0.01f));
    EXPECT_TRUE(test::near(game.player.camera().forward(), {0, 0, 1}));

    game.player.rig().setMode(First, 0);
    Actions crouch;
    crouch.hold(game.controls.crouch);
    game.tick(1, crouch);
    game.box({{-5, 1.25f, -2}, {5, 1.5f, 5}});
    game.tick(1, crouch);
    EXPECT_NEAR(game.player.camera().position.y, 1.05, 0.01);
}

TEST(Player, RespawnsAfterAFallAndCountsTheCut) {
    Game game({.spawn = {{58, 0, 0}, 90}});
    ASSERT_OK(game.player.setRespawnPoint({{1, 0, 2}, -90}));
    game.tick(60, game.pushing({0, 1}));
    EXPECT_EQ(game.player.cuts(), 0);
    game.tick(180);
    EXPECT_EQ(game.player.cuts(), 1);
    EXPECT_TRUE(test::near(game.player.position(), {1, 0, 2}, 0.03f));
    EXPECT_NEAR(game.player.rig().yaw(), -90, 1e-3);
    EXPECT_THAT(test::errorOf(game.player.setRespawnPoint({{0, -31, 0}})), HasSubstr("above -30 m"));
}

TEST(Player, IsLaunchedAndTakesNewSpeeds) {
    Game game;
    ASSERT_OK(game.player.launch({3, 9.8f, 0}));
    EXPECT_FALSE(game.player.grounded());
    Actions jump;
    jump.tap(game.controls.jump);
    game.tick(60, jump);
    EXPECT_TRUE(test::near(game.player.position(), {3, 4.9f, 0}, 0.05f)) << "a press of jump takes nothing away";
    game.tick(90);
    EXPECT_TRUE(game.player.grounded());

    ASSERT_OK(game.player.setSpeeds({1, 8, 12, 3}));
    EXPECT_THAT(test::errorOf(game.player.setSpeeds({1, -8, 12, 3})), HasSubstr("runSpeed"));
    EXPECT_THAT(test::errorOf(game.player.launch(Vec3(kInfinity))), HasSubstr("velocity"));
    game.tick(60, game.pushing({0, 1}));
    EXPECT_NEAR(glm::length(game.player.velocity()), 8, 0.01);
}

TEST(Player, ALaunchEndsAVault) {
    Game game;
    game.box({{-3, 0, 0.8f}, {3, 1, 1}});
    Actions actions = game.pushing({0, 1});
    actions.tap(game.controls.jump);
    game.tick(1);
    game.tick(10, actions);
    ASSERT_EQ(game.player.locomotion().pose().state, LocomotionState::Vaulting);
    ASSERT_OK(game.player.launch({0, 6, -3}));
    game.tick(120);
    EXPECT_TRUE(game.player.grounded() && game.player.position().z < -2);
    EXPECT_EQ(game.player.locomotion().vaultCount(), 0);
}

TEST(Player, FrozenItIgnoresTheControls) {
    Game game;
    ASSERT_OK(game.player.setFrozen(true));
    game.tick(30, game.pushing({1, 1}, {1, 1}));
    EXPECT_TRUE(test::near(game.player.position(), Vec3(0), 0.03f));
    EXPECT_EQ(game.player.rig().yaw(), 0);
}

TEST(Player, AnAutopilotWalksItToAPointInEveryView) {
    for (const CameraMode view : kViews) {
        Game game({.spawn = {.yaw = 40}, .view = view});
        const Vec3 goal{-6, 0, view == Side ? 0 : 5};
        int ticks = 0;
        for (Actions actions; !game.player.walkTowards(goal, actions) && ticks < 600; ++ticks) {
            game.tick(1, actions);
        }
        EXPECT_LT(ticks, 150) << cameraModeName(view);
    }
}

TEST(Player, ZoomsOnlyWhereTheGameAsks) {
    InputMap plain;
    EXPECT_EQ(PlayerControls(plain).zoomIn, ActionId());
    Game game;
    Actions actions;
    actions.hold(game.input.find("camera.zoomIn"));
    game.tick(15, actions);
    EXPECT_NEAR(game.player.rig().zoom(), 0.75, 1e-4);
}

} // namespace
} // namespace kke
