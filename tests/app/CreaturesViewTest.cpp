#include "render/DrawListContents.h"
#include "support/Support.h"

#include <kke/app/CreaturesView.h>
#include <kke/world/Creatures.h>
#include <kke/world/Player.h>

namespace kke {
namespace {

class CreaturesOnView : public testing::Test {
protected:
    DrawListContents show() {
        creatures.tick();
        EXPECT_TRUE(world.step());
        view.animate(1, kTickSeconds, Vec3(0));
        draws.clear();
        view.draw(draws);
        return DrawListContents(draws);
    }

    Log log{{.print = false}};
    Workers workers{1};
    AssetCatalog catalog = AssetCatalog::open({}, log).value();
    World world{{.maxBodies = 1000, .maxContacts = 1024}};
    InputMap input;
    Player player = Player::create(world.physics(), PlayerControls(input), {.spawn = {{0, 0, -90}}}).value();
    Creatures creatures{world, player, workers, log};
    CreaturesView view{creatures, catalog, nullptr, log};
    DrawList draws;
};

TEST_F(CreaturesOnView, EveryBuiltInSpeciesHasALook) {
    for (const Species& species : builtinSpecies()) {
        ASSERT_OK(creatures.spawn({.species = species.id}));
    }
    EXPECT_EQ(show().instances.size(), builtinSpecies().size());
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

TEST_F(CreaturesOnView, DrawsExactlyThoseThatAreThereAsTheyComeAndGo) {
    Random random(5);
    std::vector<ThingId> herd;
    for (int round = 0; round < 300; ++round) {
        if (herd.empty() || random.chance(0.65f)) {
            const char* species = std::array{"sheep", "cat", "pig"}[random.below(3)];
            herd.push_back(creatures.spawn({.species = species, .position = Vec3(round * 3, 0, 0)}).value());
        } else {
            std::swap(herd[random.below(static_cast<std::uint32_t>(herd.size()))], herd.back());
            world.things().remove(herd.back());
            herd.pop_back();
        }
        const auto instances = show().instances;
        ASSERT_EQ(instances.size(), herd.size());
        for (const ThingId id : herd) {
            ASSERT_TRUE(std::ranges::any_of(instances, [&](const auto& instance) {
                return glm::distance(Vec3(instance.matrix[3]), world.things().transform(id).position) < 0.01f;
            }));
        }
    }
    world.things().find(herd.front())->look.visible = false;
    EXPECT_EQ(show().instances.size(), herd.size() - 1);
}

TEST_F(CreaturesOnView, ALoadGoesDownWithTheHeadOfOneThatPerformsAMeal) {
    const ThingId dog = creatures.spawn({.species = "dog"}).value();
    const ModelRef model = catalog.load({.name = "coin"}).model;
    const ThingId coin =
        world.things().add({.look = {.shape = LookShape::Model, .model = model}, .kind = ThingKind::Model}).value();
    ASSERT_OK(creatures.ai().give(creatures.agentOf(dog), Order::hold()));
    ASSERT_OK(creatures.carry(dog, coin));
    const auto loadAfter = [&](const char* clip) {
        creatures.perform(dog, clip);
        for (int tick = 0; tick < kTicksPerSecond; ++tick) {
            show();
        }
        const auto instances = show().instances;
        EXPECT_EQ(instances.size(), 2U);
        return Vec3(instances.back().matrix[3]);
    };
    const Vec3 held = loadAfter("");
    EXPECT_GT(held.z, 0.4f);
    EXPECT_LT(loadAfter("eat").y, held.y - 0.4f);

    world.things().detach(coin);
    EXPECT_EQ(show().instances.size(), 1U);
    EXPECT_FALSE(world.things().find(coin)->look.drawnElsewhere);
}

TEST_F(CreaturesOnView, OnAHillTheirFeetAreOnTheGroundForeAndAft) {
    SceneFile scene{.ground = {.size = Vec2(40)}, .herds = {{"sheep", 80, Vec3(0), 12}}};
    scene.ground.heights.sculpt({.radius = 14, .amount = 4});
    const Vec3 origin(3.5f, 2, 0);
    ASSERT_OK(world.addScene(Level::load(scene, catalog, workers, log, {.bakeNavMesh = false}).value(), origin));
    for (int frame = 0; frame < 40; ++frame) {
        show();
    }
    const auto instances = show().instances;
    ASSERT_EQ(instances.size(), 80U);
    for (const auto& instance : instances) {
        for (const float ahead : {-0.3f, 0.3f}) {
            const Vec3 foot = transformPoint(instance.matrix, {0.1f, 0, ahead}) - origin;
            EXPECT_NEAR(foot.y, scene.ground.heights.at(onGround(foot)), 0.04f);
        }
    }
}

/// A model's own clips are paced by the ground that it covers, at the scale at which it is drawn.
TEST_F(CreaturesOnView, ThePlantedFeetOfAScaledModelStayPut) {
    const ModelRef model = catalog.load({.name = "german_shepherd"}).model;
    const ThingId dog = world.things()
                            .add({.transform = {.scale = Vec3(1.5f)},
                                  .look = {.shape = LookShape::Model, .model = model},
                                  .kind = ThingKind::Model})
                            .value();
    ASSERT_OK(creatures.add(dog, "dog"));
    ASSERT_OK(creatures.ai().give(creatures.agentOf(dog), Order::goTo({0, 0, 50})));
    const auto lowest = std::ranges::min_element(model->vertices, {}, [](const Vertex& at) { return at.position.y; });
    const int joint = model->skin[static_cast<std::size_t>(lowest - model->vertices.begin())].joints[0];
    std::vector<float> speeds;
    Vec3 last(0);
    for (int tick = 0; tick < 300; ++tick) {
        const DrawListContents drawn = show();
        const auto& instance = drawn.instances[0];
        const Vec3 posed = Vec4(lowest->position, 1) * drawn.joints[instance.firstJoint + joint];
        const Vec3 paw = transformPoint(instance.matrix, posed);
        if (tick > 120) {
            speeds.push_back(glm::length(onGround(paw - last)) / kTickSeconds);
        }
        last = paw;
    }
    std::ranges::sort(speeds);
    EXPECT_LT(speeds[speeds.size() / 3], 0.15f) << "it walks at 1.5 m/s";
    EXPECT_GT(speeds.back(), 2);
}

} // namespace
} // namespace kke
