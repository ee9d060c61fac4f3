// The files that describe a game and its art, and the games' own.

#include "CoursePlan.h"
#include "FarmPlan.h"
#include "assets/catalog/PackSettings.h"
#include "assets/catalog/StandIns.h"
#include "assets/kit/Palette.h"
#include "battle/Battle.h"
#include "fuzz/Fuzz.h"
#include "palette/Palette.h"

#include <kke/scene/GameManifest.h>

namespace kke::fuzz {
namespace {

TEST(Fuzz, GameManifests) {
    std::vector<std::string> samples = filesOf({"games/template/game.json"});
    samples.emplace_back(R"({id: a.b, title: B, assets: ["x*"], requirements: {notes: None,
        minimum: {vram_mb: 512, vulkan_api_version: "1.1", required_device_features: [any]}}})");
    run({.samples = samples}, [](const Trial& trial) -> Result<> {
        const auto manifest = trial.read(GameManifest::read);
        KKE_TRY(manifest);
        EXPECT_EQ(Path(manifest->name()).filename(), manifest->name()) << "it names a folder among the user's";
        return {};
    });
}

TEST(Fuzz, PackSettings) {
    const std::string sample = R"({format: kke.pack, version: 1, atlas: a.png, scale: 0.01, rules: [
        {model: "Coin_*", scale: 1}, {model: "Tree_?*", material: "Leave*", texture: b.png, cutout: true}]})";
    run({.samples = {sample}}, [](const Trial& trial) -> Result<> {
        const auto settings = trial.read(catalog::PackSettings::read);
        KKE_TRY(settings);
        EXPECT_GT(settings->overridesFor("Coin_01").scale.value_or(1), 0);
        return {};
    });
}

TEST(Fuzz, StandIns) {
    run({.samples = filesOf({"assets/kit/stand-ins.yaml"}), .rounds = 40}, [](const Trial& trial) {
        return catalog::StandIns::load(trial.file, trial.log).transform([](const catalog::StandIns& standIns) {
            std::ignore = standIns.find("SM_Prop_Unheard_Of_01");
        });
    });
}

TEST(Fuzz, KitPalettes) {
    const test::TempDirectory folder;
    run({.samples = filesOf({"assets/kit/palette.yaml"})}, [&](const Trial& trial) -> Result<> {
        overwrite(folder / "palette.yaml", trial.bytes);
        return kit::Palette::load({&folder.path(), 1}, trial.log) ? Result<>() : refused(trial);
    });
}

TEST(Fuzz, FarmPlans) {
    run({.samples = filesOf({"games/farm_demo/farm.yaml"}), .rounds = 50}, [](const Trial& trial) {
        return farm::FarmPlan::load(trial.file, trial.log).transform([](const farm::FarmPlan& plan) {
            EXPECT_TRUE(plan.gate || !plan.trial);
        });
    });
}

TEST(Fuzz, CoursePlans) {
    run({.samples = filesOf({"games/kke_demo/course.yaml"})}, [](const Trial& trial) {
        return parkour::CoursePlan::load(trial.file, trial.log).transform([](const parkour::CoursePlan& plan) {
            EXPECT_GE(plan.waterDepthOf(Vec3(0)), 0);
        });
    });
}

TEST(Fuzz, SandboxPalettes) {
    Log quiet({.print = false});
    const AssetCatalog catalog = AssetCatalog::open({}, quiet).value();
    run({.samples = filesOf({"games/sandbox/palette.yaml"}), .rounds = 40}, [&](const Trial& trial) {
        return sandbox::Palette::load(trial.file, catalog, trial.log).transform([](const sandbox::Palette& palette) {
            EXPECT_LE(palette.find("", "fence").size(), palette.find("", "").size());
        });
    });
}

TEST(Fuzz, Ships) {
    run({.samples = filesOf({"games/sea_demo/ships.yaml"}), .rounds = 40}, [](const Trial& trial) -> Result<> {
        const auto classes = trial.read(sea::readShipClasses);
        KKE_TRY(classes);
        sea::Battle battle(*classes, sea::Land::create().value(), {.enemies = 0}, 1);
        for (std::size_t kind = 0; kind < std::min<std::size_t>(classes->size(), 8); ++kind) {
            const sea::CrewId crew = battle.fleet().join(0, "Me", kind);
            battle.order(crew, {.rudder = 1, .sails = sea::Sails::Full, .fire = sea::Aim{.mark = {60, 0, 0}}});
        }
        for (int tick = 0; tick < 30; ++tick) {
            battle.tick();
        }
        for (const sea::Ship& ship : battle.sea().ships) {
            EXPECT_TRUE(isFinite(ship.position())) << ship.kind->id;
        }
        return {};
    });
}

TEST(Fuzz, Forts) {
    run({.samples = filesOf({"games/sea_demo/fort.yaml"}), .rounds = 40}, [](const Trial& trial) -> Result<> {
        const auto palisade = trial.read(sea::Palisade::read);
        KKE_TRY(palisade);
        if (const auto land = sea::Land::create({}, *palisade)) {
            EXPECT_EQ((*land)->fortIntact(), palisade->panels > 0 ? 1 : 0);
        }
        return {};
    });
}

} // namespace
} // namespace kke::fuzz
