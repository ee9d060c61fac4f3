#pragma once

#include <kke/world/World.h>

#include <map>

namespace kke::things {

/// Remembers what is in each trigger volume, to tell what has come and gone.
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
};

} // namespace kke::things
