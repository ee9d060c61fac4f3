#pragma once

// The real farm, played with a player's actions and no window.

#include "Autopilot.h"
#include "support/Support.h"

#include <algorithm>

namespace farm::test {

using kke::AgentId;
using kke::AgentView;
using kke::Vec2;
using kke::Vec3;

/// The game's own seed, and three more. --gtest_random_seed=N tries others.
inline std::array<std::uint32_t, 4> seeds() {
    const auto first = 10 * static_cast<std::uint32_t>(GTEST_FLAG_GET(random_seed));
    return {first + 2026, first + 1, first + 2, first + 3};
}

/// The game's own plan and level, loaded once.
struct Shipped {
    static Shipped& get() {
        static Shipped shipped;
        return shipped;
    }

    template <class T>
    static T take(kke::Result<T> result) {
        EXPECT_EQ(kke::test::errorOf(result), "");
        return std::move(result).value();
    }

    kke::Log log;
    kke::Workers workers{2};
    kke::AssetCatalog catalog = take(kke::AssetCatalog::open({}, log));
    FarmPlan plan = take(FarmPlan::load(kke::dataDirectory() / "games/farm_demo/farm.yaml", log));
    kke::Level level = take(kke::Level::load(take(kke::SceneFile::load(plan.scene, log)), catalog, workers, log,
                                             {.navigation = plan.navigation}));
};

enum class Pace { Walk, Run };
enum class Herds { All, None };

class Play {
public:
    explicit Play(std::uint32_t seed, Herds herds = Herds::All)
        : m_trace(__FILE__, __LINE__, kke::formatText("seed {}", seed)),
          m_controls(m_input),
          m_farm(create(seed, herds)),
          m_pilot(m_farm, m_controls) {}

    /// One tick, with the dog heading for `goal` or standing. Returns whether it is still on its way.
    bool step(std::optional<Vec2> goal = {}, Pace pace = Pace::Walk, bool bark = false) {
        kke::Actions actions;
        const bool going = goal && m_pilot.headFor(kke::atHeight(*goal), pace == Pace::Run, actions);
        if (bark) {
            actions.tap(m_controls.bark);
        }
        m_farm.tick(actions);
        return going;
    }

    /// Holds the stick, which is relative to the camera.
    void push(Vec2 stick, Pace pace, int ticks) {
        kke::Actions actions;
        actions.setAxis(m_controls.move, stick);
        if (pace == Pace::Run) {
            actions.hold(m_controls.sprint);
        }
        for (int tick = 0; tick < ticks; ++tick) {
            m_farm.tick(actions);
        }
    }

    /// Steps until `done`, for `seconds` at most.
    bool until(float seconds, const std::function<bool()>& done, std::optional<Vec2> goal = {},
               Pace pace = Pace::Walk) {
        for (auto ticks = std::lround(seconds * kke::kTicksPerSecond); ticks > 0; --ticks) {
            step(goal, pace);
            if (done()) {
                return true;
            }
        }
        return false;
    }

    void pass(float seconds, std::optional<Vec2> goal = {}, Pace pace = Pace::Walk) {
        until(seconds, [] { return false; }, goal, pace);
    }

    void goTo(Vec2 goal, Pace pace = Pace::Walk) {
        EXPECT_TRUE(until(
            60, [&] { return glm::distance(dog(), goal) < 1; }, goal, pace))
            << "the dog cannot reach " << goal.x << ", " << goal.y;
    }

    AgentId spawnFacingDog(std::string_view species, Vec2 place) {
        const float yaw = kke::yawFromDirection(kke::atHeight(dog() - place));
        return Shipped::take(ai().spawn({.species = species, .position = kke::atHeight(place), .yaw = yaw}));
    }

    [[nodiscard]] const Farm& farm() const { return m_farm; }
    [[nodiscard]] Farm& farm() { return m_farm; }
    [[nodiscard]] const Controls& controls() const { return m_controls; }
    [[nodiscard]] kke::AiWorld& ai() { return m_farm.ai(); }
    [[nodiscard]] AgentView view(AgentId id) const { return *m_farm.ai().view(id); }
    [[nodiscard]] Vec2 at(AgentId id) const { return kke::onGround(view(id).position); }
    [[nodiscard]] Vec2 dog() const { return kke::onGround(m_farm.dog().position()); }
    [[nodiscard]] float distanceToDog(AgentId id) const { return glm::distance(at(id), dog()); }

    [[nodiscard]] std::vector<AgentId> all(std::string_view species) const {
        std::vector<AgentId> herd;
        std::ranges::copy_if(m_farm.animals(), std::back_inserter(herd),
                             [&](AgentId id) { return view(id).species == species; });
        return herd;
    }

    [[nodiscard]] Vec2 middleOf(std::span<const AgentId> herd) const {
        Vec2 sum(0);
        for (const AgentId id : herd) {
            sum += at(id);
        }
        return sum / static_cast<float>(herd.size());
    }

    /// In the latest tick.
    [[nodiscard]] bool happened(kke::AiEvent::Kind kind, AgentId id) const {
        return std::ranges::any_of(m_farm.ai().events(),
                                   [&](const kke::AiEvent& event) { return event.kind == kind && event.agent == id; });
    }

private:
    Farm create(std::uint32_t seed, Herds herds) {
        Shipped& shipped = Shipped::get();
        FarmPlan plan = shipped.plan;
        plan.herds.resize(herds == Herds::All ? plan.herds.size() : 0);
        return Shipped::take(Farm::create(plan, shipped.level, m_controls, m_workers, shipped.log, {.seed = seed}));
    }

    testing::ScopedTrace m_trace;
    kke::Workers m_workers{1};
    kke::InputMap m_input;
    Controls m_controls;
    Farm m_farm;
    Autopilot m_pilot;
};

} // namespace farm::test
