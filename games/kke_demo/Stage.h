#pragma once

// One level with the player in it. It needs no window: a test steps it as the game does.

#include "Controls.h"
#include "Props.h"

#include <kke/world/Level.h>
#include <kke/world/Player.h>

namespace parkour {

class Stage {
public:
    /// `log` must outlive it.
    [[nodiscard]] static kke::Result<Stage> create(kke::Level level, CoursePlan plan, const Controls& controls,
                                                   kke::AssetCatalog& catalog, kke::Log& log);

    void tick(const kke::Actions& actions);

    /// Between ticks.
    void goTo(const Station& station) { logFailure(m_player.teleport(station.start, station.yaw)); }

    [[nodiscard]] const kke::Level& level() const { return m_level; }
    [[nodiscard]] const CoursePlan& plan() const { return m_plan; }
    [[nodiscard]] std::span<const kke::BodyId> colliders() const { return m_colliders; } ///< The level's.
    [[nodiscard]] kke::RigidWorld& world() { return m_world; }
    [[nodiscard]] const kke::RigidWorld& world() const { return m_world; }
    [[nodiscard]] kke::Player& avatar() { return m_player; }
    [[nodiscard]] const kke::Player& avatar() const { return m_player; }
    [[nodiscard]] const kke::Locomotion& player() const { return m_player.locomotion(); }
    [[nodiscard]] const kke::CameraRig& rig() const { return m_player.rig(); }
    [[nodiscard]] std::span<const Prop> props() const { return m_props; }

    /// The one that the player is at; null between them.
    [[nodiscard]] const Station* station() const;
    [[nodiscard]] bool wading() const;

    /// Where the lava caught the player in the last tick.
    [[nodiscard]] const std::optional<kke::Vec3>& burnedAt() const { return m_burnedAt; }

    /// How often the player has been put somewhere else, for a camera to cut on.
    [[nodiscard]] int cuts() const { return m_player.cuts(); }

    void hashState(kke::StateHash& hash) const;

private:
    Stage(kke::Level level, CoursePlan plan, const Controls& controls, kke::RigidWorld world,
          std::vector<kke::BodyId> colliders, kke::Player player, std::vector<Prop> props, kke::Log& log);

    void logFailure(const kke::Result<>& result);

    kke::Level m_level;
    CoursePlan m_plan;
    Controls m_controls;
    kke::RigidWorld m_world;
    std::vector<kke::BodyId> m_colliders;
    kke::Player m_player;
    std::vector<Prop> m_props;
    kke::Log* m_log;
    std::optional<kke::Vec3> m_burnedAt;
};

} // namespace parkour
