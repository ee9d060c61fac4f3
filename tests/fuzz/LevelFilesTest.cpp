// The files that describe a level and what lives in it.

#include "fuzz/Fuzz.h"
#include "render/DrawListContents.h"

#include <kke/ai/AiWorld.h>
#include <kke/app/SpeciesLook.h>
#include <kke/physics/RigidWorld.h>
#include <kke/render/ParticleEffects.h>
#include <kke/scene/Mood.h>
#include <kke/world/Level.h>

namespace kke::fuzz {
namespace {

/// Two of each kind meet a dog.
void liveAMoment(AiWorld& ai, std::span<const std::string> kinds) {
    ASSERT_OK(ai.addActor({.species = "dog"}));
    Random random(1);
    for (const std::string& kind : kinds) {
        for (const float side : {-2.0f, 2.0f}) {
            ASSERT_OK(ai.spawn({.species = kind, .position = {side, 0, random.range(-3, 3)}}));
        }
    }
    ai.makeNoise({.frightening = true});
    for (int tick = 0; tick < 40; ++tick) {
        ai.tick();
    }
    for (const AgentId id : ai.agents()) {
        const AgentView agent = ai.view(id).value();
        EXPECT_TRUE(isFinite(agent.position) && isFinite(Vec3(agent.yaw, agent.fear, agent.score))) << ai.describe(id);
    }
}

void standIn(const Level& level) {
    for (const LevelInstance& instance : level.instances()) {
        EXPECT_TRUE(isFinite(instance.bounds.size())) << instance.asset;
    }
    const Vec3 head = level.scene().spawn.position + kUp;
    const auto hit = level.rayCaster()({head, -kUp, 50});
    EXPECT_TRUE(!hit || std::isfinite(hit->distance));
    RigidWorld physics({.maxBodies = 1024});
    std::ignore = level.addColliders(physics);
}

TEST(Fuzz, DataFiles) {
    const auto samples = filesOf({"tests/fuzz/samples", "assets/moods/night.yaml", "games/template/game.json"});
    run({.samples = samples}, [](const Trial& trial) -> Result<> {
        auto file = DataFile::parse(trial.bytes, trial.file);
        KKE_TRY(file);
        for (const Syntax syntax : {Syntax::Json, Syntax::Yaml}) {
            file->syntax = syntax;
            const auto again = DataFile::parse(file->text(), "saved");
            EXPECT_TRUE(again && again->root == file->root) << test::errorOf(again) << "\n" << file->text();
        }
        return {};
    });
}

TEST(Fuzz, Scenes) {
    Log quiet({.print = false});
    AssetCatalog catalog = AssetCatalog::open({.kitFolder = {}}, quiet).value();
    Workers workers(1);
    run({.samples = filesOf({"tests/fuzz/samples/scene.yaml"}), .rounds = 50}, [&](const Trial& trial) -> Result<> {
        const auto scene = trial.read(SceneFile::read);
        KKE_TRY(scene);
        const std::string saved = scene->text();
        const auto again = Trial{saved, trial.file, trial.log}.read(SceneFile::read);
        EXPECT_TRUE(again && again->text() == saved) << test::errorOf(again);
        EXPECT_TRUE(std::isfinite(scene->spawn.heading()));

        const bool small = std::max(scene->ground.size.x, scene->ground.size.y) < 50; // A large one is only slow.
        if (scene->instanceCount() < 200) {
            if (const auto level = Level::load(*scene, catalog, workers, trial.log, {.bakeNavMesh = small})) {
                standIn(*level);
            }
        }
        return {};
    });
}

TEST(Fuzz, Species) {
    Workers workers(1);
    run({.samples = filesOf({"tests/fuzz/samples/species.yaml"})}, [&](const Trial& trial) -> Result<> {
        AiWorld ai(workers);
        KKE_TRY(ai.loadSpecies(trial.file, trial.log));
        const std::vector<std::string_view> ids = ai.speciesIds();
        std::vector<std::string> kinds(ids.end() - 2, ids.end());
        kinds.emplace_back("sheep");
        liveAMoment(ai, kinds);
        return {};
    });
}

TEST(Fuzz, Lessons) {
    const std::string sample = R"({format: kke.lessons, version: 1, lessons: [{species: sheep, learnt: 2, examples: [
        {action: investigate, about: dog, distance: 6.2, menace: 1, inputs: {hunger: 0.31, alert: 1}},
        {action: flee, about: fox, distance: 2, noise: 0.5, danger: 0.2}, {action: graze}]}]})";
    Workers workers(1);
    run({.samples = {sample}, .rounds = 50}, [&](const Trial& trial) -> Result<> {
        const auto file = trial.read(readLessons);
        KKE_TRY(file);
        const auto again = readLessons({.root = writeLessons(file->lessons, file->unknownKeys)}, trial.log);
        EXPECT_TRUE(again && again->lessons == file->lessons) << test::errorOf(again);
        AiWorld ai(workers);
        EXPECT_EQ(test::errorOf(ai.setLessons(file->lessons)), "");
        liveAMoment(ai, std::array<std::string, 2>{"sheep", "fox"});
        return {};
    });
}

TEST(Fuzz, Looks) {
    run({.samples = filesOf({"assets/looks.yaml"})}, [](const Trial& trial) {
        return trial.read([](const DataFile& file, Log& log) {
            DataReader reader(file, log);
            for (const auto& [species, plan] : readLooks(reader.root()["looks"])) {
                EXPECT_TRUE(plan.callSeconds > 0 && plan.variety < 1) << species;
            }
            return reader.finish();
        });
    });
}

TEST(Fuzz, Moods) {
    run({.samples = filesOf({"assets/moods"})}, [](const Trial& trial) -> Result<> {
        const auto mood = trial.read(Mood::read);
        KKE_TRY(mood);
        EXPECT_TRUE(isFinite(mood->sun.toward() * mood->sun.color * mood->sun.intensity * mood->exposure));
        return {};
    });
}

TEST(Fuzz, Effects) {
    Log quiet({.print = false});
    ParticleEffects effects = ParticleEffects::create({.capacity = 500}, quiet).value();
    run({.samples = filesOf({"assets/effects"}), .rounds = 50}, [&](const Trial& trial) -> Result<> {
        const auto definitions = trial.read(readEffects);
        KKE_TRY(definitions);
        for (const EffectDefinition& definition : *definitions) {
            effects.clear();
            effects.define(definition);
            effects.move(effects.start(definition.name, {}), {.position = {2, 0, 0}});
            effects.update(0.1f);
            effects.update(0.3f);
            DrawList draws;
            effects.draw(draws);
            for (const Sprite& sprite : DrawListContents(draws).sprites) {
                EXPECT_TRUE(isFinite(sprite.position + sprite.stretch * sprite.size) && isFinite(sprite.color));
            }
            effects.undefine(definition.name);
        }
        return {};
    });
}

} // namespace
} // namespace kke::fuzz
