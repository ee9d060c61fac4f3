#pragma once

// The farm's world: a level, the animals' minds and the player's dog. It needs no window, so a test can step it.
//
//     auto farm = Farm::create(plan, level, controls, workers, log, {.seed = 7});
//     farm->tick(actions);

#include "Controls.h"
#include "FarmPlan.h"
#include "Trial.h"

#include <kke/camera/CameraRig.h>
#include <kke/world/Dog.h>
#include <kke/world/Level.h>

namespace farm {

struct FarmSettings {
    std::uint32_t seed = 2026;
    bool lineup = false; ///< One of each animal in a row, facing +X, with their minds off.
};

class Farm {
public:
    /// `level` and `workers` must outlive it.
    [[nodiscard]] static kke::Result<Farm> create(const FarmPlan& plan, const kke::Level& level,
                                                  const Controls& controls, kke::Workers& workers, kke::Log& log,
                                                  const FarmSettings& settings = {});

    void tick(const kke::Actions& actions);

    [[nodiscard]] const kke::Level& level() const { return *m_level; }
    [[nodiscard]] const kke::GroundHeights& ground() const { return m_level->scene().ground.surface(); }

    /// The point `height` m above the ground at a place on the map.
    [[nodiscard]] kke::Vec3 at(kke::Vec2 place, float height = 0) const {
        return ground().above(kke::atHeight(place, height));
    }

    [[nodiscard]] const kke::AiWorld& ai() const { return m_ai; }
    [[nodiscard]] kke::AiWorld& ai() { return m_ai; }
    [[nodiscard]] const kke::Dog& dog() const { return m_dog; }
    [[nodiscard]] kke::Dog& dog() { return m_dog; }
    [[nodiscard]] const kke::CameraRig& rig() const { return m_rig; }
    [[nodiscard]] kke::CameraRig& rig() { return m_rig; }
    [[nodiscard]] const FarmSettings& settings() const { return m_settings; }

    /// Its own copy of the level's, with the gate on it. Null when the level has none.
    [[nodiscard]] const kke::NavMesh* navMesh() const { return m_navMesh.get(); }
    [[nodiscard]] kke::NavMesh* navMesh() { return m_navMesh.get(); }

    /// Each is empty when the plan has none, and the trial also when there are too few animals for it.
    [[nodiscard]] const std::optional<Gate>& gate() const { return m_gate; }
    [[nodiscard]] std::optional<Gate>& gate() { return m_gate; }
    [[nodiscard]] const std::optional<Trial>& trial() const { return m_trial; }
    [[nodiscard]] std::optional<Trial>& trial() { return m_trial; }

    /// There must be a trial(). Every species' lessons are set aside until it is over, so that all times compare.
    void startTrial();
    [[nodiscard]] bool lessonsAreSetAside() const { return m_lessonsAside.has_value(); }

    /// While a trial is paused, tick() changes nothing.
    [[nodiscard]] bool isPaused() const { return m_trial && m_trial->isPaused(); }

    /// Everyone but the dog, in the order of the scene's herds and then the plan's.
    [[nodiscard]] std::span<const kke::AgentId> animals() const { return m_animals; }
    [[nodiscard]] std::int64_t ticks() const { return m_ticks; }

    void hashState(kke::StateHash& hash) const;

private:
    Farm(const kke::Level& level, const Controls& controls, kke::AiWorld ai, kke::Dog dog,
         const FarmSettings& settings);

    [[nodiscard]] kke::Result<> addPlaces(const FarmPlan& plan);
    [[nodiscard]] kke::Result<> spawnHerds(const FarmPlan& plan, kke::Log& log);
    [[nodiscard]] kke::Result<> spawnLineup(const FarmPlan& plan);
    [[nodiscard]] kke::Result<> addGateAndTrial(const FarmPlan& plan, kke::Workers& workers, kke::Log& log);
    void setLessons(std::vector<kke::Lessons> lessons);
    void tickGateAndTrial(const kke::Actions& actions);

    const kke::Level* m_level;
    Controls m_controls;
    FarmSettings m_settings;
    std::unique_ptr<kke::NavMesh> m_navMesh;
    kke::AiWorld m_ai;
    kke::Dog m_dog;
    kke::CameraRig m_rig;
    std::vector<kke::AgentId> m_animals;
    std::optional<Gate> m_gate;
    std::optional<Trial> m_trial;
    std::optional<std::vector<kke::Lessons>> m_lessonsAside;
    kke::Log* m_log = nullptr;
    std::int64_t m_ticks = 0;
};

} // namespace farm
