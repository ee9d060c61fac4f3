#pragma once

#include <kke/audio/Audio.h>
#include <kke/world/World.h>

#include <deque>

namespace sandbox {

/// Heavy balls to throw at what breaks. Only the latest few stay.
class Balls {
public:
    /// `world` must outlive it.
    explicit Balls(kke::World& world) : m_world(&world) {}

    /// From just ahead of whoever stands at `feet`, and looks this way, in degrees. They may have no body.
    [[nodiscard]] kke::Result<> launch(kke::BodyId thrower, kke::Vec3 feet, float yaw, float pitch);

    /// After each step of the world: their knocks, and whatever broke.
    void sound(kke::Audio& audio) const;

private:
    kke::World* m_world;
    std::deque<kke::ThingId> m_balls;
};

} // namespace sandbox
