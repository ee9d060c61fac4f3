// The stored files of 0.1 whose readers are no public API. The files stay as they are, and this follows the readers.

#include "0.1/programs/Stored.h"
#include "BestTime.h"
#include "Choices.h"
#include "CoursePlan.h"
#include "FarmPlan.h"
#include "app/UserSettings.h"
#include "battle/Land.h"
#include "palette/Palette.h"

namespace kke::released {
namespace {

TEST_F(Stored, Settings) {
    UserSettings read;
    ASSERT_OK(read.load(path("user/settings.json"), log));
    EXPECT_EQ(std::tie(read.quality, read.fullScreen, read.vsync, read.interfaceSize, read.frameTimes),
              std::tuple(Quality::Medium, true, false, 1.25f, true));
    EXPECT_EQ(std::tie(read.volume, read.musicVolume, read.effectsVolume), std::tuple(0.5f, 0.25f, 0.75f));
    EXPECT_EQ(std::tie(read.mouseSensitivity, read.stickSensitivity, read.invertY, read.cameraShake),
              std::tuple(2, 1.5f, true, 0.125f));
}

TEST_F(Stored, FarmPlanAndBestTime) {
    const auto plan = farm::FarmPlan::load(path("games/farm.yaml"), log);
    ASSERT_OK(plan);
    const farm::HerdPlan& herd = plan->herds.at(0);
    EXPECT_EQ(std::tie(herd.species, herd.count, herd.center, herd.spread), std::tuple("cow", 5, Vec2(27, 18), 12));
    EXPECT_EQ(plan->navigation.widerRadii, std::vector{0.75f});
    EXPECT_EQ(plan->places.at(0).radius, 2.5f);
    EXPECT_EQ(plan->paddocks.uses.at(0).count, 60);
    EXPECT_EQ(plan->trial.value().enough, 3);
    EXPECT_EQ(plan->tour.at(0).face, Vec2(1, 2));

    Saves saves(path("user"), log);
    EXPECT_EQ(farm::BestTime(saves, log).seconds(), 84.5f);
}

TEST_F(Stored, CoursePlan) {
    const auto plan = parkour::CoursePlan::load(path("games/course.yaml"), log);
    ASSERT_OK(plan);
    const parkour::Station& pit = plan->stations.at(0);
    EXPECT_EQ(std::tie(pit.name, pit.start, pit.lava.value().level), std::tuple("Pit", Vec3(0, 0, 10), 0.25f));
    EXPECT_EQ(plan->waterDepthOf({10, 0, 8}), 0.75f);
    EXPECT_EQ(std::tie(plan->props.at(0).density, plan->props[0].bounce), std::tuple(40, 0.5f));
}

TEST_F(Stored, ShipsFortAndChoices) {
    const auto ships = sea::readShipClasses(file("games/ships.yaml"), log);
    ASSERT_OK(ships);
    const sea::ShipClass& punt = ships->at(0);
    EXPECT_EQ(std::tuple(punt.size, punt.rowed, punt.health, punt.guns.size(), punt.reload),
              std::tuple(Vec3(2, 1, 6), true, 70, 2u, 1.5f));
    EXPECT_EQ(ships->at(1).masts.at(0).top, 12);

    const auto fort = sea::Palisade::read(file("games/fort.yaml"), log);
    ASSERT_OK(fort);
    EXPECT_EQ(std::tie(fort->to, fort->panels, fort->height), std::tuple(Vec3(21, 3, 2), 4, 5));

    const auto chosen = sea::Choices::read(file("games/choices.json"), *ships, log);
    ASSERT_OK(chosen);
    const sea::BattleOptions& options = chosen->options;
    EXPECT_EQ(std::tie(chosen->shipClass, options.enemyClass, options.enemies, options.windSpeed, options.waveHeight),
              std::tuple(1u, 0, 5, 12, 3));
}

TEST_F(Stored, SandboxPalette) {
    const auto palette = sandbox::Palette::load(path("games/palette.yaml"), AssetCatalog::open({}, log).value(), log);
    ASSERT_OK(palette);
    for (const char* name : {"trough", "torch"}) {
        EXPECT_EQ(palette->find("", name).at(0)->items.size(), 2u) << name << " brings its place or its light";
    }
}

} // namespace
} // namespace kke::released
