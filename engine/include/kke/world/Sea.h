#pragma once

// The ocean of a World, if it has one, and the things that ride it. See docs/water.md.
//
//     world.sea().setOcean(Ocean{{.height = 2}});
//     const auto raft = world.sea().add({.body = BodySettings{.shape = deck}, .look = planks}, {.size = {3, 0.4f, 3}});
//     world.sea().floaters().addForce(world.sea().floaterOf(*raft), push);

#include <kke/water/FloatingBodies.h>
#include <kke/world/World.h>

#include <deque>
#include <map>

namespace kke {

struct Ocean {
    OceanSettings waves;

    // Linear. Left out, they are those of OceanLook.
    std::optional<Vec3> deepColor;
    std::optional<Vec3> shallowColor;
};

/// Where a boat has churned the water.
struct WakePatch {
    static constexpr float kLife = 4; ///< s

    Vec2 position{0};
    float width = 1;    ///< m, of the boat.
    float strength = 1; ///< 0..1
    double seconds = 0; ///< When, on the sea's clock.
};

class Sea {
public:
    /// `World` makes it, and steps it.
    explicit Sea(World& world) : m_world(&world) {}

    /// With one, every dynamic body floats or sinks by its density. Without, floaters drop to the seabed.
    void setOcean(const std::optional<Ocean>& ocean);

    /// With its settings brought into range.
    [[nodiscard]] const std::optional<Ocean>& ocean() const { return m_ocean; }

    /// Without an ocean, they are flat and far below the land.
    [[nodiscard]] const OceanWaves& waves() const { return m_waves; }

    /// The waves' clock at the last step.
    [[nodiscard]] double seconds() const { return static_cast<double>(m_ticks) / kTicksPerSecond; }

    /// The scenes and the static things, at most a second out of date. Null until an ocean has had a step.
    [[nodiscard]] const std::shared_ptr<const Seabed>& seabed() const { return m_seabed; }

    /// Makes a thing that a floater carries, at the thing's transform. Its body, if any, is kinematic: it bears others
    /// and they do not weigh on it. The floater follows a teleport, and goes when the thing goes or its body is given
    /// another motion. One with a keel is drawn as a boat, with foam and a wake.
    [[nodiscard]] Result<ThingId> add(ThingSettings thing, FloaterSettings floater);

    /// None for any other thing.
    [[nodiscard]] FloaterId floaterOf(ThingId thing) const;
    [[nodiscard]] ThingId thingOf(FloaterId floater) const;

    /// To push, steer and flood them.
    [[nodiscard]] FloatingBodies& floaters() { return m_floaters; }
    [[nodiscard]] const FloatingBodies& floaters() const { return m_floaters; }

    [[nodiscard]] std::vector<FloaterState> boats() const;
    [[nodiscard]] const std::deque<WakePatch>& wakes() const { return m_wakes; }

    void step();
    void hashState(StateHash& hash) const;

private:
    struct Rider {
        FloaterId floater;
        bool boat = false;
    };

    [[nodiscard]] bool rides(ThingId thing) const;
    void followThings();
    void surveyLand();
    void leaveWakes();

    static constexpr OceanSettings kDry{.height = 0, .level = -1e4f};

    World* m_world;
    std::optional<Ocean> m_ocean;
    OceanWaves m_waves{kDry};
    std::int64_t m_ticks = 0;
    FloatingBodies m_floaters;
    std::map<ThingId, Rider> m_riders;
    std::deque<WakePatch> m_wakes; ///< The oldest first.

    std::shared_ptr<const Seabed> m_seabed;
    std::uint64_t m_surveyed = 0; ///< The version of the static bodies that the seabed shows.
    std::int64_t m_nextSurvey = 0;
};

} // namespace kke
