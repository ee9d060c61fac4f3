#pragma once

#include <kke/world/World.h>

#include <map>

namespace kke::things {

/// Remembers what is in each trigger volume, to tell what has come and gone. A step's work is bounded: the triggers
/// that it has no time for stay as they were, and the next step starts with them.
class Triggers {
public:
    /// `avatar` may be null.
    void step(Things& things, const RigidWorld& physics, const Avatar* avatar);

    [[nodiscard]] std::span<const TriggerEvent> events() const { return m_events; }
    [[nodiscard]] std::span<const ThingId> inside(ThingId trigger) const;
    void hashState(StateHash& hash) const;

private:
    std::map<ThingId, std::vector<ThingId>> m_inside; ///< Each is sorted.
    std::vector<TriggerEvent> m_events;
    ThingId m_firstWaiting; ///< None when the last step reached the last trigger.
};

} // namespace kke::things
