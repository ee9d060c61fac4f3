#pragma once

#include "physics/Jolt.h"

#include <kke/core/Result.h>
#include <kke/core/StateHash.h>
#include <kke/physics/Body.h>

#include <Jolt/Physics/PhysicsSystem.h>

#include <map>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace kke {

/// The bodies of one world, by handle. Jolt's own ids come round again after 256 uses, so they stay in here.
class BodySet {
public:
    BodySet(JPH::PhysicsSystem& system, std::size_t capacity) : m_system(&system), m_capacity(capacity) {}

    [[nodiscard]] Result<std::vector<BodyId>> add(std::span<const BodySettings> bodies);
    void remove(std::span<const BodyId> bodies);
    void teleport(BodyId id, Vec3 position, Quat rotation);
    void moveTo(BodyId id, Vec3 position, Quat rotation);

    /// For a static body. What rested on it wakes.
    void reshape(BodyId id, const CollisionShape& shape);

    void beforeStep();
    void afterStep();

    /// Null for a stale handle.
    [[nodiscard]] JPH::Body* find(BodyId id) const;
    [[nodiscard]] std::optional<BodyState> state(BodyId id) const;
    [[nodiscard]] std::vector<BodyId> dynamicBelow(float height) const;
    [[nodiscard]] std::size_t size() const { return m_all.size(); }
    [[nodiscard]] std::uint64_t staticVersion() const { return m_staticHistory.value(); }
    void hashState(StateHash& hash) const;

private:
    struct Entry {
        JPH::Body* body = nullptr;
        Vec3 scale{1};
    };
    struct Mover {
        JPH::Body* body = nullptr;
        Vec3 previousPosition{0};
        Quat previousRotation{1, 0, 0, 0};
        bool stopsAfterStep = false;
    };

    void wakeAround(const JPH::Body& body);
    void countChange();

    JPH::PhysicsSystem* m_system;
    std::size_t m_capacity;
    std::unordered_map<std::uint32_t, Entry> m_all; ///< Only ever looked up.
    std::map<BodyId, Mover> m_movers;               ///< All but the static ones.
    BodyId m_last;
    std::size_t m_changes = 0; ///< Since Jolt last sorted its trees.
    StateHash m_staticHistory; ///< Sums up static bodies as they come and go, so hashing need not visit them.
};

} // namespace kke
