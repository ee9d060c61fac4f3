// The files that a game's author writes.

#include "Stored.h"

#include <kke/ai/Species.h>
#include <kke/app/SpeciesLook.h>
#include <kke/assets/AssetCatalog.h>
#include <kke/input/InputScript.h>
#include <kke/render/EffectDefinition.h>
#include <kke/scene/GameManifest.h>
#include <kke/scene/Mood.h>
#include <kke/scene/SceneFile.h>

namespace kke::released {
namespace {

using testing::ElementsAre;

TEST_F(Stored, Scene) {
    const auto scene = SceneFile::load(path("yard.scene.json"), log);
    ASSERT_OK(scene);
    EXPECT_EQ(scene->name + ": " + scene->description, "Yard: One of everything");
    EXPECT_THAT(scene->packs, ElementsAre("Yard"));
    EXPECT_EQ(scene->spawn.position, Vec3(1, 0.5f, 8));
    EXPECT_FLOAT_EQ(scene->spawn.heading(), 90);
    EXPECT_EQ(std::tie(scene->ground.size, scene->ground.color, scene->ground.cover),
              std::tuple(Vec2(40, 50), Vec3(0.2f, 0.4f, 0.1f), 1.5f));
    const GroundPaint& stroke = scene->ground.paint.at(0);
    EXPECT_EQ(std::tie(stroke.kind, stroke.points.at(1), stroke.width),
              std::tuple(GroundPaintKind::Mud, Vec2(2, -4), 3));
    EXPECT_FLOAT_EQ(scene->ground.heights.at({4, -30}), 1.25f);
    EXPECT_EQ(std::tie(scene->worldSeed, scene->mood), std::tuple(77u, "dusk"));
    EXPECT_EQ(std::tie(scene->sun.value().direction, scene->sun->intensity), std::tuple(Vec3(0.5f, -1, 0.25f), 2));
    EXPECT_EQ(scene->ambient, Vec3(0.125f, 0.25f, 0.5f));
    EXPECT_EQ(std::tie(scene->lights.at(0).position, scene->lights[0].intensity), std::tuple(Vec3(0, 3, 1), 4));
    const SceneHerd& herd = scene->herds.at(0);
    EXPECT_EQ(std::tie(herd.species, herd.count, herd.position, herd.radius),
              std::tuple("sheep", 6, Vec3(12, 0, 4), 4));
    EXPECT_EQ(std::tie(scene->places.at(0).kind, scene->places[0].radius), std::tuple("water", 2.5f));

    const SceneObject& barn = scene->objects.at(0);
    EXPECT_EQ(std::tie(barn.scale, barn.collision, barn.pivot), std::tuple(Vec3(1), Collision::Mesh, false));
    const SceneObject& fence = scene->objects.at(1);
    EXPECT_EQ(std::tie(fence.asset, fence.name, fence.pack, fence.texture),
              std::tuple("SM_Prop_Fence_Wood_01", "north fence", "Yard", "Yard_02.png"));
    EXPECT_THAT(fence.tags, ElementsAre("fence", "old"));
    EXPECT_EQ(std::tie(fence.position, fence.yaw, fence.scale, fence.pivot, fence.collision),
              std::tuple(Vec3(4, 0.25f, -2), 90, Vec3(1, 2, 1), true, Collision::Box));
    EXPECT_EQ(std::tie(fence.grid.countX, fence.grid.countZ, fence.grid.step), std::tuple(6, 2, Vec2(2.5f, 5)));
    EXPECT_EQ(std::tie(fence.breakable, fence.fractureSeed), std::tuple(SceneBreakable::Ceramic, 9u));

    const Value saved = DataFile::parse(scene->text(), "again.json").value().root;
    EXPECT_EQ(saved["graph"], file("yard.scene.json").root["graph"]);
    EXPECT_EQ(saved["recipes"], file("yard.scene.json").root["recipes"]);
}

TEST_F(Stored, Species) {
    const auto species = readSpecies(file("species.yaml"), {}, log);
    ASSERT_OK(species);
    const Species wolf{.id = "wolf",
                       .label = "Grey wolf",
                       .walkSpeed = 1.5f,
                       .runSpeed = 8,
                       .acceleration = 10,
                       .turnRate = 400,
                       .radius = 0.5f,
                       .senses = {30, 200, 2, 1.5f, 3, 3, 0.25f, 20, 0.75f},
                       .temperament = {0.75f, 0.5f, 0.625f, 0.25f},
                       .fears = {"farmer"},
                       .hunts = {"sheep"},
                       .friends = {"fox"},
                       .hostileTo = {"dog"},
                       .eats = {"meat"},
                       .drinks = {"pond"},
                       .fearDistance = 9,
                       .investigateDistance = 4,
                       .attackRange = 1,
                       .attackCooldown = 2,
                       .homeRadius = 40,
                       .flocks = true,
                       .flockRadius = 7,
                       .flock = {2, 0.5f, 0.25f, 1},
                       .footstepsWalk = 1,
                       .footstepsRun = 4,
                       .scent = 0.5f,
                       .needs = {{"hunger", 0.125f, 0.5f}},
                       .actions = {{"prowl",
                                    Behavior::Hunt,
                                    2,
                                    0.25f,
                                    3,
                                    {{"hunger", {ResponseCurve::Shape::Logistic, 12, 0.5f, 0.75f, 0.25f, true}}}}}};
    EXPECT_THAT(*species, ElementsAre(wolf));
}

TEST_F(Stored, Looks) {
    const DataFile looks = file("looks.yaml");
    DataReader reader(looks, log);
    reader.root().ignore("version");
    const SpeciesLookPlan wolf = readLooks(reader.root()["looks"]).at("wolf");
    ASSERT_OK(reader.finish());
    EXPECT_EQ(std::tie(wolf.voice, wolf.steps, wolf.callSeconds, wolf.variety),
              std::tuple("dog_bark", "step_paw", 20, 0.125f));
    const CreatureModelPlan& model = wolf.models.at(0);
    EXPECT_EQ(std::tie(model.pack, model.model, model.parts, model.height, model.yaw, model.clips.at("walk")),
              std::tuple("Yard", "Wolves", "Grey_", 0.75f, 90, "Wolf_Walk"));
}

TEST_F(Stored, Mood) {
    const auto mood = Mood::load(path("mood.yaml"), log);
    ASSERT_OK(mood);
    const MoodSky& sky = mood->sky.value();
    EXPECT_EQ(std::tie(sky.zenith, sky.horizonFalloff, sky.sunSize, sky.sunDisc, sky.sunGlow, sky.clouds, sky.stars),
              std::tuple(Vec3(0.125f, 0.25f, 0.5f), 3, 2, 30, 1.5f, 0.5f, 4));
    EXPECT_TRUE(test::near(sky.horizon, {1, 0, 0}));
    EXPECT_EQ(std::tie(sky.ambientStrength, sky.ambientSaturation, sky.lightsScene), std::tuple(0.75f, 0.25f, false));
    EXPECT_EQ(std::tie(mood->sun.azimuth, mood->sun.elevation, mood->sun.intensity, mood->fill.intensity),
              std::tuple(90, 10, 3, 0.25f));
    const MoodFog& fog = mood->fog.value();
    EXPECT_EQ(std::tie(fog.density, fog.heightFalloff, fog.height, fog.maxOpacity, fog.sunScatter, fog.color),
              std::tuple(0.125f, 0.5f, 2, 0.75f, 1, Vec3(0.5f, 0.25f, 0.25f)));
    EXPECT_EQ(std::tie(mood->look.slope, mood->look.offset, mood->look.power, mood->look.saturation),
              std::tuple(Vec3(1.25f), Vec3(0.125f), Vec3(1, 1.5f, 2), 0.5f));
    EXPECT_EQ(std::tie(mood->title, mood->exposure, mood->wind, mood->ambience),
              std::tuple("Embers", 2, 3, "night_crickets"));
}

TEST_F(Stored, Effects) {
    const auto effects = readEffects(file("effects.yaml"), log);
    ASSERT_OK(effects);
    const EffectDefinition& effect = effects->at(0);
    EXPECT_EQ(std::tie(effect.name, effect.seconds, effect.light.value().range, effect.light->flicker),
              std::tuple("sparkler", 3, 8, 0.5f));
    const EffectLayer& layer = effect.layers.at(0);
    EXPECT_EQ(std::tie(layer.count, layer.rate, layer.perMeter, layer.life, layer.speed, layer.cone, layer.gravity),
              std::tuple(5, 14, 2, Vec2(1, 2), Vec2(2, 4), Vec2(10, 40), 9));
    EXPECT_EQ(std::tie(layer.look.shape, layer.tinted, layer.weakens, layer.joined),
              std::tuple(ParticleShape::Drop, false, true, true));
    EXPECT_FLOAT_EQ(layer.look.size.at(0.5f), 0.375f);
    EXPECT_FLOAT_EQ(layer.look.alpha.at(0.25f), 0.75f);
}

TEST_F(Stored, PackSettingsStandInsAndAPalette) {
    auto catalog = AssetCatalog::open({.packFolders = {path("packs")}, .kitFolder = path("kit")}, log);
    ASSERT_OK(catalog);
    EXPECT_FLOAT_EQ(catalog->load({"Tall"}).model->bounds.size().y, 2);
    EXPECT_FLOAT_EQ(catalog->load({"Short"}).model->bounds.size().y, 3);
    for (const char* name : {"SM_Post_01", "SM_Pole_07"}) {
        const Asset post = catalog->load({name});
        EXPECT_EQ(post.origin, AssetOrigin::StandIn);
        EXPECT_TRUE(test::near(post.model->bounds.size(), {0.25f, 2, 0.25f}));
        EXPECT_TRUE(test::near(post.model->vertices.at(0).color, {0, 1, 0}, 0.1f));
    }
}

TEST_F(Stored, GameDescription) {
    const auto game = GameManifest::load(path("game.json"), log);
    ASSERT_OK(game);
    EXPECT_EQ(game->name(), "yard");
    EXPECT_EQ(
        std::tie(game->title, game->version, game->engineVersion, game->seats, game->online, game->requirementNotes),
        std::tuple("Yard", "2.3.4", "0.1.0", 3, true, "Any laptop"));
    EXPECT_THAT(game->assets, ElementsAre("Wolf_*"));
    EXPECT_EQ(game->minimum.value().videoMemoryMegabytes, 512);
    EXPECT_EQ(game->recommended.value().videoMemoryMegabytes, 2048);
}

TEST_F(Stored, InputScript) {
    const auto script = InputScript::load(path("presses.input"));
    ASSERT_OK(script);
    const auto has = [&](std::int64_t tick, const DeviceEvent& event) {
        return std::ranges::contains(script->eventsAt(tick), event, &InputScript::Event::event);
    };
    EXPECT_TRUE(has(6, DeviceEvent::key(44, true)));
    EXPECT_TRUE(has(12, DeviceEvent::key(44, false)));
    EXPECT_TRUE(has(12, DeviceEvent::key(225, true)));
    EXPECT_TRUE(has(18, DeviceEvent::padAxis(1, 0, -0.5f)));
    EXPECT_TRUE(has(24, DeviceEvent::padButton(1, 0, true)));
    EXPECT_TRUE(has(30, DeviceEvent::unplugged(1)));
    EXPECT_TRUE(has(36, DeviceEvent::mouseMotion({40, 0})));
    EXPECT_TRUE(has(36, DeviceEvent::mousePosition({640, 360})));
    EXPECT_TRUE(has(42, DeviceEvent::mouseButton(1, true)));
}

} // namespace
} // namespace kke::released
