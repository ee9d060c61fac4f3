#pragma once

#include <kke/world/World.h>

#include <array>
#include <map>

namespace kke::things {

/// By seat; null for none.
using Avatars = std::array<const Avatar*, 4>;

/// Remembers what is in each trigger volume, to tell what has come and gone. A step's work is bounded: the triggers
/// that it has no time for stay as they were, and the next step starts with them.
class Triggers {
public:
    void step(Things& things, const RigidWorld& physics, const Avatars& avatars);

    [[nodiscard]] std::span<const TriggerEvent> events() const { return m_events; }
    [[nodiscard]] std::span<const ThingId> inside(ThingId trigger) const;
    void hashState(StateHash& hash) const;

private:
    /// With the guests, which inside() leaves out.
    [[nodiscard]] std::span<const ThingId> everythingIn(ThingId trigger) const;

    std::map<ThingId, std::vector<ThingId>> m_inside; ///< Each is sorted.
    std::vector<TriggerEvent> m_events;
    ThingId m_firstWaiting; ///< None when the last step reached the last trigger.
};

} // namespace kke::things
