#pragma once

// The real levels, played with a player's actions and no window.

#include "Autopilot.h"
#include "Levels.h"
#include "support/Support.h"

namespace parkour::test {

using kke::Vec2;
using kke::Vec3;

class Run : public testing::Test {
protected:
    void enter(const std::string& word) {
        const auto id = levels.find(word);
        ASSERT_OK(id);
        auto loaded = levels.load(*id);
        ASSERT_OK(loaded);
        stage.emplace(std::move(*loaded));
    }

    void goToStation(std::string_view name) {
        const auto found = std::ranges::find(stage->plan().stations, name, &Station::name);
        ASSERT_NE(found, stage->plan().stations.end());
        stage->goTo(*found);
    }

    /// Whether the autopilot gets beyond `z` within 20 s.
    bool autopilotPasses(float z, const std::function<void()>& eachTick = [] {}) {
        Autopilot pilot(controls);
        for (int tick = 0; tick < 20 * kke::kTicksPerSecond && feet().z >= z; ++tick) {
            kke::Actions actions;
            pilot.play(*stage, actions);
            stage->tick(actions);
            eachTick();
        }
        return feet().z < z;
    }

    /// One tick with the stick towards `goal`.
    void step(Vec2 goal, kke::Actions actions = {}) {
        const Vec3 way = kke::normalizeOr(kke::atHeight(goal - kke::onGround(feet())), Vec3(0));
        actions.setAxis(controls.move, {glm::dot(way, stage->rig().right()), glm::dot(way, stage->rig().forward())});
        stage->tick(actions);
    }

    /// Whether it gets there within `seconds`.
    bool runTo(Vec2 goal, float seconds = 8, const kke::Actions& actions = {}) {
        for (auto ticks = std::lround(seconds * kke::kTicksPerSecond); ticks > 0 && !isAt(goal); --ticks) {
            step(goal, actions);
        }
        return isAt(goal);
    }

    void wait(float seconds) {
        for (auto ticks = std::lround(seconds * kke::kTicksPerSecond); ticks > 0; --ticks) {
            stage->tick({});
        }
    }

    [[nodiscard]] bool isAt(Vec2 goal) const { return glm::distance(kke::onGround(feet()), goal) < 0.25f; }
    [[nodiscard]] Vec3 feet() const { return stage->player().pose().position; }
    [[nodiscard]] int vaults() const { return stage->player().vaultCount(); }
    [[nodiscard]] int climbs() const { return stage->player().climbCount(); }

    kke::Log log{{.print = false}};
    kke::Workers workers{2};
    kke::InputMap input;
    Controls controls{input};
    kke::AssetCatalog catalog = kke::AssetCatalog::open({}, log).value();
    Levels levels{{.plan = kke::dataDirectory() / "games/kke_demo/course.yaml",
                   .sceneFolders = {kke::dataDirectory() / "assets/scenes"}},
                  controls,
                  catalog,
                  workers,
                  log};
    std::optional<Stage> stage;
};

} // namespace parkour::test
