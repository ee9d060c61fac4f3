#pragma once

#include "physics/Jolt.h"

#include <kke/physics/Body.h>

#include <Jolt/Physics/Collision/ContactListener.h>

#include <functional>
#include <mutex>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace kke {

/// Rules which bodies may touch, and turns Jolt's calls, which come from any thread in any order, into a sorted list.
class ContactLog final : public JPH::ContactListener {
public:
    /// Keeps two bodies from colliding until allow() has been called as often.
    void forbid(BodyId a, BodyId b);
    void allow(BodyId a, BodyId b);

    /// After a step. Jolt says nothing of bodies at rest, so `resting` tells which still touch what they touched.
    void finishStep(const std::function<bool(BodyId)>& resting);

    [[nodiscard]] std::span<const Contact> begun() const { return m_begun; }

    JPH::ValidateResult OnContactValidate(const JPH::Body& first, const JPH::Body& second, JPH::RVec3Arg baseOffset,
                                          const JPH::CollideShapeResult& result) override;
    void OnContactAdded(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                        JPH::ContactSettings& settings) override;
    void OnContactPersisted(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                            JPH::ContactSettings& settings) override;

private:
    using Pair = std::pair<BodyId, BodyId>; ///< The lower first.

    std::multiset<Pair> m_forbidden;
    std::vector<Pair> m_touchedBefore; ///< Sorted.
    std::vector<Contact> m_begun;

    std::mutex m_mutex; ///< Guards what follows.
    std::vector<Pair> m_touching;
    std::vector<Contact> m_added;
};

} // namespace kke
