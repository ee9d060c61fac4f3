#pragma once

// Static bodies and moving ones each have a tree of their own, so a large level costs nothing while it lies still.

#include "physics/Jolt.h"

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayer.h>
#include <Jolt/Physics/Collision/ObjectLayer.h>

namespace kke {

inline constexpr JPH::ObjectLayer kStaticLayer = 0;
inline constexpr JPH::ObjectLayer kMovingLayer = 1;

/// Jolt's own filters let everything meet, which is right here: it never looks for what a static body touches.
struct Layers final : JPH::BroadPhaseLayerInterface {
    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 2; }

    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
        return JPH::BroadPhaseLayer(static_cast<JPH::BroadPhaseLayer::Type>(layer));
    }

#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
    [[nodiscard]] const char* GetBroadPhaseLayerName(JPH::BroadPhaseLayer) const override { return "bodies"; }
#endif

    JPH::ObjectVsBroadPhaseLayerFilter againstTrees;
    JPH::ObjectLayerPairFilter pairs;
};

} // namespace kke
