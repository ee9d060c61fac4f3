#pragma once

#include <kke/ai/AiWorld.h>
#include <kke/world/World.h>

#include <optional>
#include <set>

namespace kke::fauna {

/// What ties a thing to its mind.
struct Harness {
    float lift = 0; ///< m from its feet up to the thing's position.
    Vec3 placed{0}; ///< Where the thing was last put.
    float yaw = kInfinity;
    std::optional<Motion> before; ///< Of a body that it did not make.
    BodyId body;

    /// Makes the thing's body, if it has one, kinematic, and lists it in `held`.
    [[nodiscard]] Result<> holdBody(World& world, ThingId thing, std::set<BodyId>& held);

    /// A change of motion makes a body anew.
    void renewBody(BodyId now, std::set<BodyId>& held);

    /// Takes the mind along, if something else has moved the thing.
    void followThing(const Transform& thing, AiWorld& ai, AgentId mind);

    /// Puts the thing where its mind is.
    void moveThing(Things& things, ThingId thing, const AgentView& mind);
};

[[nodiscard]] float yawOf(const Transform& transform);

} // namespace kke::fauna
