// Small programs, as a user of release 0.1 would write them.

#include "support/Process.h"

#include <kke/ai/AiWorld.h>
#include <kke/anim/Animator.h>
#include <kke/app/LuaGame.h>
#include <kke/camera/CameraFollower.h>
#include <kke/core/DataReader.h>
#include <kke/lua/ScriptVM.h>
#include <kke/nav/NavMesh.h>
#include <kke/net/Packet.h>
#include <kke/physics/Locomotion.h>
#include <kke/water/FloatingBodies.h>

namespace kke::released {
namespace {

Result<float> readSpeed(std::string_view text, Log& log) {
    const auto file = DataFile::parse(text, "cart.yaml");
    KKE_TRY(file);
    DataReader reader(*file, log);
    float speed = 1;
    reader.root().required("speed").read(speed, Range::above(0));
    KKE_TRY(reader.finish());
    return speed;
}

TEST(Program, ReadsItsOwnFile) {
    Log log({.print = false});
    EXPECT_EQ(readSpeed("speed: 2.5", log).value(), 2.5f);
    EXPECT_THAT(test::errorOf(readSpeed("speed: -1", log)), testing::StartsWith("cart.yaml:1: speed"));
}

TEST(Program, KeepsItsSeeds) {
    Random random(mixSeeds(7, 1));
    EXPECT_EQ(random.next(), 3234773196u);
    EXPECT_EQ(random.below(1000), 706u);
}

TEST(Program, SendsADogRoundAWall) {
    Workers workers(1);
    NavGeometry level{.obstacles = {NavObstacle::fromBox({.min = {-0.2f, 0, -10}, .max = {0.2f, 2, 3}})}};
    level.triangles.addBox({.min = {-10, -1, -10}, .max = {10, 0, 10}});
    const NavMesh mesh = NavMesh::build(level, {}, workers).value();
    AiWorld ai(workers, {.seed = 3, .navMesh = &mesh});
    const AgentId dog = ai.spawn({.species = "dog", .position = {-4, 0, 0}}).value();
    ASSERT_OK(ai.give(dog, Order::goTo({4, 0, 0}, true)));

    float farthest = 0;
    bool arrived = false;
    for (int tick = 0; tick < 20 * kTicksPerSecond && !arrived; ++tick) {
        ai.tick();
        farthest = std::max(farthest, ai.view(dog)->position.z);
        arrived = std::ranges::contains(ai.events(), AiEvent::Kind::Arrived, &AiEvent::kind);
    }
    EXPECT_TRUE(arrived);
    EXPECT_GT(farthest, 3);
}

TEST(Program, VaultsAFenceWithACameraBehind) {
    RigidWorld world;
    for (const auto& [size, middle] : {std::pair{Vec3(40, 1, 40), Vec3(0, -0.5f, 0)}, {{8, 1, 0.2f}, {0, 0.5f, 4}}}) {
        ASSERT_OK(world.add({.shape = *CollisionShape::box(size), .transform = {middle}, .motion = Motion::Static}));
    }
    Locomotion runner = Locomotion::create(world, Vec3(0)).value();
    CameraRig rig({.armLength = 3});
    for (int tick = 0; tick < 3 * kTicksPerSecond; ++tick) {
        rig.tick();
        runner.tick({.move = rig.movement({0, 1}), .jump = runner.ledgeAhead().has_value()});
        ASSERT_OK(world.step());
    }
    EXPECT_EQ(runner.vaultCount(), 1);
    const Vec3 feet = runner.pose().position;
    EXPECT_GT(feet.z, 5);
    EXPECT_LT(CameraFollower().follow(rig, {.target = feet}, world.sphereCaster()).position.z, feet.z);
}

TEST(Program, FloatsARaft) {
    const OceanWaves calm({.height = 0});
    FloatingBodies sea;
    const FloaterId raft = sea.add({.size = {3, 0.5f, 3}, .position = {0, 1, 0}, .density = kSeaDensity / 2}).value();
    for (int tick = 1; tick <= 20 * kTicksPerSecond; ++tick) {
        sea.step(calm, static_cast<double>(tick) / kTicksPerSecond);
    }
    EXPECT_NEAR(sea.body(raft)->submerged, 0.5f, 0.05f);
}

TEST(Program, PlaysAClip) {
    const Skeleton skeleton{{{.name = "lid"}}};
    const std::vector<Clip> clips{{.name = "lift", .seconds = 2, .tracks = {{.position = {{0, 2}, {Vec3(0), kUp}}}}}};
    Animator animator(skeleton, clips);
    animator.play(0, {.loop = false});
    animator.update(0.5f);
    Pose pose = skeleton.restPose();
    animator.sample(pose);
    EXPECT_TRUE(test::near(bonePosition(skeleton, pose, 0), {0, 0.25f, 0}));
}

TEST(Program, WritesAndReadsAMessage) {
    PacketWriter out;
    out.integer(42, 0, 100).text("Ann", 8).list(std::array{1, 2}, 4, [&](int item) { out.integer(item, 0, 9); });
    PacketReader in(out.bytes());
    EXPECT_EQ(in.integer(0, 100), 42);
    EXPECT_EQ(in.text(8), "Ann");
    EXPECT_THAT(in.list(4, [&] { return in.integer(0, 9); }), testing::ElementsAre(1, 2));
    EXPECT_TRUE(in.finished());
}

TEST(Program, LendsLuaAFunction) {
    Log log({.print = false});
    ScriptVM vm({}, log);
    vm.define({.name = "twice", .parameters = {{"n", "number"}}, .returns = "number", .run = [](ScriptArguments in) {
                   return in[0].number() * 2;
               }});
    EXPECT_EQ(vm.run("return twice(21)", "answer.lua").value().integer(), 42);
}

class Stroll final : public LuaGame {
public:
    Stroll(App& app, const float& goal) : LuaGame(create(app).value()), m_goal(goal) {
        app.panel.addStatus([this] { return formatText("{:.0f} m", player().position().x); });
        app.panel.menu().toggle("Show the goal", m_showsGoal).slider("Size", m_size, {.low = 1, .high = 3});
    }

    void autopilot(Actions& actions) override { player().walkTowards({m_goal, 0, 8}, actions); }

    void drawInterface(Canvas& canvas) override {
        if (m_showsGoal) {
            canvas.text({32, 600}, "Go east", {.size = 20 * m_size, .color = theme::kAccent});
        }
    }

private:
    float m_goal;
    float m_size = 1;
    bool m_showsGoal = true;
};

TEST(Program, IsAWholeGame) {
    const test::TempDirectory folder;
    const std::string scene = folder.write("lawn.scene.yaml", R"(
        {format: kke.scene, version: 1, spawn: {position: [0, 0, 8]}, ground: {size: [40, 40]}, objects: []})");
    const std::string report = folder / "report.json";
    const std::string shot = folder / "shot.png";
    const std::array words{"stroll",  "--headless",  "--autopilot", "--seconds",    "3",      "--goal",     "5",
                           "--scene", scene.c_str(), "--report",    report.c_str(), "--shot", shot.c_str(), "--size",
                           "160x90",  "--quality",   "low"};
    float goal = 0;
    ASSERT_EQ(runGame(static_cast<int>(words.size()), words.data(),
                      {.name = "stroll",
                       .flags = {{.name = "--goal", .target = &goal}},
                       .create = [&](App& app) { return std::make_unique<Stroll>(app, goal); }}),
              0);
    EXPECT_NEAR(test::readData(report)["state"]["player"]["position"].items()[0].number(), 5, 1);
    EXPECT_EQ(loadImage(shot).value().width, 160);
}

} // namespace
} // namespace kke::released
