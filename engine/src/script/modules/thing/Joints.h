#pragma once

#include "script/modules/thing/Arguments.h"

#include <map>

namespace kke::script::thing {

/// The scripts' joints. Each is a thing attached to its first body, so it has an id, an owner and maybe a rope to draw.
class Joints {
public:
    Joints(ScriptHost& host, World& world) : m_host(host), m_world(world) {}

    [[nodiscard]] Functions functions();

    /// Removes what is left of each joint that has lost its thing or one of its bodies.
    void sweep();

private:
    [[nodiscard]] ThingId add(const ScriptValue& options);
    void remove(ThingId id);
    [[nodiscard]] JointId find(const ScriptValue& id) const;

    ScriptHost& m_host;
    World& m_world;
    std::map<ThingId, JointId> m_joints;
};

} // namespace kke::script::thing
