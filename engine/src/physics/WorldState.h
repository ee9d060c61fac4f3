#pragma once

#include "physics/BodySet.h"
#include "physics/ContactLog.h"
#include "physics/JointSet.h"
#include "physics/Jolt.h"
#include "physics/Layers.h"

#include <kke/physics/RigidWorld.h>

#include <Jolt/Core/JobSystem.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <memory>

namespace kke {

struct RigidWorld::State {
    explicit State(const RigidWorldSettings& settings);

    int maxContacts;
    JPH::TempAllocatorImplWithMallocFallback scratch;
    std::unique_ptr<JPH::JobSystem> jobs;
    Layers layers;
    ContactLog contacts;
    JPH::PhysicsSystem system;
    BodySet bodies;
    JointSet joints;
};

/// The way in for a character, which Jolt moves apart from the world.
struct WorldAccess {
    [[nodiscard]] static RigidWorld::State& of(RigidWorld& world) { return *world.m_state; }

    /// A second owner of the same world.
    [[nodiscard]] static RigidWorld share(RigidWorld& world) { return RigidWorld(world.m_state); }
};

} // namespace kke
