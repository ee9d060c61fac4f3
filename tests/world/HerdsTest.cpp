#include "support/Pen.h"
#include "support/Support.h"

#include <kke/world/Creatures.h>
#include <kke/world/Herds.h>

#include <set>

namespace kke {
namespace {

using test::isInPen;
using test::penScene;
using testing::ElementsAre;
using testing::HasSubstr;

class Herds : public testing::Test {
protected:
    SceneId add(SceneFile scene, Vec3 origin = Vec3(0)) {
        const SceneId id =
            world.addScene(Level::load(std::move(scene), catalog, workers, log, {.bakeNavMesh = false}).value(), origin)
                .value();
        creatures.followScenes();
        return id;
    }

    [[nodiscard]] std::vector<AgentView> animals() const {
        std::vector<AgentView> all;
        for (const auto& [thing, creature] : creatures.all()) {
            all.push_back(*creatures.ai().view(creature.agent));
        }
        return all;
    }

    Log log{{.print = false}};
    Workers workers{1};
    AssetCatalog catalog = AssetCatalog::open({}, log).value();
    World world;
    Creatures creatures{world, workers, log};
};

TEST_F(Herds, StartSpreadOutInsideAPenThatTheyOverlapAndStayThereWhenChased) {
    for (const char* fence : {"plank_fence", "log_fence", "picket_fence"}) {
        SCOPED_TRACE(fence);
        SceneFile scene = penScene(fence);
        scene.herds = {{"sheep", 10, {3, 0, 3}, 8}, {"chicken", 6, {-4, 0, -4}, 6}, {"cow", 2, {-3, 0, 3}, 5}};
        const SceneId id = add(scene);
        const std::vector<AgentView> start = animals();
        ASSERT_EQ(start.size(), 18u);
        for (std::size_t a = 0; a < start.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                EXPECT_GT(glm::distance(start[a].position, start[b].position),
                          creatures.ai().species(start[a].species)->radius);
            }
        }
        const AgentId dog = creatures.ai().addActor({.species = "dog"}).value();
        for (int tick = 0; tick < 40 * kTicksPerSecond; ++tick) {
            const auto bearing = static_cast<float>(tick);
            creatures.ai().setTransform(dog, directionFromYaw(bearing) * 3.0f, directionFromYaw(bearing + 90) * 6.0f,
                                        0);
            creatures.tick();
            for (const AgentView& animal : animals()) {
                ASSERT_TRUE(isInPen(animal.position)) << creatures.ai().describe(animal.id);
            }
        }
        creatures.ai().remove(dog);
        world.removeScene(id);
    }
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

TEST_F(Herds, EveryKindOfLivestockGoesToEatAndDrink) {
    for (const char* species : {"sheep", "cow", "pig", "horse", "chicken", "goose"}) {
        SceneFile scene = penScene();
        scene.herds = {{species, 2, {0, 0, -2}, 2}};
        scene.places = {{"food", {3, 0, 3}, 1}, {"water", {-3, 0, 3}, 1}};
        const SceneId id = add(scene);
        const AgentId watched = animals().front().id;
        for (const auto& [need, anim, place] : {std::tuple{"hunger", "eat", 0}, {"thirst", "drink", 1}}) {
            creatures.ai().setNeed(watched, need, 1);
            for (int tick = 0; tick < 60 * kTicksPerSecond && creatures.ai().view(watched)->anim != anim; ++tick) {
                creatures.tick();
            }
            EXPECT_EQ(creatures.ai().view(watched)->anim, anim) << species;
            EXPECT_LT(glm::distance(creatures.ai().view(watched)->position, scene.places[place].position), 2.2f)
                << species << " " << anim;
        }
        world.removeScene(id);
    }
}

TEST_F(Herds, ComeAndGoWithTheirScene) {
    SceneFile scene = penScene();
    scene.herds = {{"pig", 3}};
    add(scene);
    const Vec3 origin{60, 2, 0};
    const SceneId second = add(scene, origin);
    ASSERT_EQ(world.things().tagged("pig").size(), 6u);
    EXPECT_TRUE(isInPen(animals().back().position - origin));
    EXPECT_NEAR(animals().back().position.y, origin.y, 0.2f);

    world.removeScene(second);
    creatures.tick();
    EXPECT_EQ(world.things().tagged("pig").size(), 3u);
    EXPECT_EQ(creatures.ai().agents().size(), 3u);
}

TEST_F(Herds, FollowTheSeedAndTheGround) {
    SceneFile scene{
        .ground = {.size = Vec2(40)}, .herds = {{"sheep", 5, {10, 0, 0}, 3}}, .places = {{"water", {10, 1, 0}}}};
    scene.ground.heights.sculpt({.center = {10, 0}, .radius = 8, .amount = 3});
    const auto first = [&](std::uint64_t seed) {
        return herdStarts(scene, creatures.ai(), {.seed = seed}, log).front().position;
    };
    EXPECT_EQ(first(1), first(1));
    EXPECT_NE(first(1), first(2));
    EXPECT_NEAR(first(1).y, scene.ground.heights.at(onGround(first(1))), 1e-3f);
    EXPECT_NEAR(placesOf(scene).front().position.y, 4, 0.01f);
}

TEST_F(Herds, OneThatCannotBeIsAWarningAndTheRestLive) {
    SceneFile scene = penScene();
    scene.herds = {{"shep", 2}, {"cow", 2, {90, 0, 0}}, {"pig", 40, {0, 0, 0}, 0}};
    scene.places = {{"watr"}, {"grain"}};
    add(scene);
    creatures.tick();
    EXPECT_EQ(animals().size(), 40u);
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("herds[0]: there is no species 'shep'; did you mean 'sheep'?"),
                                            HasSubstr("herds[1]: a cow has no ground")));

    Log checked({.print = false});
    checkHerds(scene, builtinSpecies(), checked);
    EXPECT_THAT(checked.warnings(), ElementsAre(HasSubstr("'sheep'?"), HasSubstr("'watr'; did you mean 'water'?")));
}

TEST_F(Herds, SurviveASave) {
    SceneFile scene{.herds = {{"sheep", 5, {1, 2, 3}, 4}, {"cat"}}, .places = {{"water", {4, 5, 6}, 0.5f}}};
    const auto read = SceneFile::read(DataFile::parse(scene.text(), "pen.scene.json").value(), log);
    ASSERT_OK(read);
    EXPECT_EQ(read->text(), scene.text());
    EXPECT_EQ(read->herds.front().position, scene.herds.front().position);
    EXPECT_EQ(read->herds.front().count, 5);
    EXPECT_EQ(read->places.front().radius, 0.5f);
    scene.herds.back().count = 0;
    EXPECT_THAT(test::errorOf(scene.check()), HasSubstr("count"));
}

} // namespace
} // namespace kke
