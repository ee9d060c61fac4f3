#pragma once

// The islands, and the fort's palisade.

#include <kke/physics/Breakables.h>
#include <kke/water/OceanWaves.h>
#include <kke/water/Seabed.h>
#include <kke/world/Level.h>

#include <memory>
#include <optional>

namespace sea {

/// A row of wooden panels, as fort.yaml gives it.
struct Palisade {
    kke::Vec3 from{0}; ///< The foot of one end.
    kke::Vec3 to{0};
    int panels = 0;
    float height = 4.5f; ///< m

    [[nodiscard]] static kke::Result<Palisade> read(const kke::DataFile& file, kke::Log& log);
};

/// A ball that is about to meet the palisade.
struct FortStrike {
    kke::Vec3 from{0};
    kke::Vec3 velocity{0}; ///< m/s
    float pounds = 0;
};

class Land {
public:
    /// A level's own collision is for walkers, and takes seconds to work out for an island.
    static inline const kke::LevelSettings kLevelSettings{.collision = false, .bakeNavMesh = false};

    /// With no level, there is only open water round the palisade.
    [[nodiscard]] static kke::Result<std::unique_ptr<Land>> create(std::optional<kke::Level> level = {},
                                                                   const Palisade& palisade = {});

    kke::Result<> rebuildFort();

    /// Breaks what lies just ahead of the ball, and gives the share of its speed that is left.
    float strike(const FortStrike& blow);

    /// Those that have broken something since it was last built: enough for another machine to break its own alike.
    [[nodiscard]] std::span<const FortStrike> strikes() const { return m_strikes; }
    [[nodiscard]] int timesBuilt() const { return m_timesBuilt; }

    /// Steps the splinters, and floats those that have reached the sea.
    void tick(const kke::OceanWaves& waves, double seconds);

    [[nodiscard]] const std::optional<kke::Level>& level() const { return m_level; }
    [[nodiscard]] const std::shared_ptr<const kke::Seabed>& seabed() const { return m_seabed; }
    [[nodiscard]] const Palisade& palisade() const { return m_palisade; }
    [[nodiscard]] kke::RigidWorld& physics() { return m_physics; }
    [[nodiscard]] const kke::RigidWorld& physics() const { return m_physics; }
    [[nodiscard]] kke::Breakables& breakables() { return m_breakables; }
    [[nodiscard]] const kke::Breakables& breakables() const { return m_breakables; }

    /// 0..1 of the palisade that still stands.
    [[nodiscard]] float fortIntact() const;

    /// What tick() has lately taken on this machine. It is only to be shown: no rule may read it.
    [[nodiscard]] float stepMilliseconds() const { return m_stepMilliseconds; }

    void hashState(kke::StateHash& hash) const;

private:
    Land() = default;

    std::optional<kke::Level> m_level;
    std::shared_ptr<const kke::Seabed> m_seabed;
    kke::RigidWorld m_physics{{.maxBodies = 50'000}};
    kke::Breakables m_breakables{m_physics};
    Palisade m_palisade;
    std::vector<kke::BreakableId> m_panels;
    std::vector<FortStrike> m_strikes;
    int m_timesBuilt = 0;
    float m_stepMilliseconds = 0;
};

} // namespace sea
