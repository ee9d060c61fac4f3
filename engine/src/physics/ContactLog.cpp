#include "physics/ContactLog.h"

#include "physics/BodyLabel.h"

#include <algorithm>
#include <tuple>

namespace kke {
namespace {

/// m/s. A ball that rolls over a mesh meets each triangle anew; only a knock, as against the same mesh's wall, counts.
constexpr float kKnockSpeed = 0.5f;

std::pair<BodyId, BodyId> pairOf(const Contact& contact) {
    return {contact.a, contact.b};
}

/// The hardest first within a pair, and a full order so that threads leave no trace.
auto orderOf(const Contact& contact) {
    return std::tuple(contact.a, contact.b, -contact.speed, contact.position.x, contact.position.y, contact.position.z,
                      contact.normal.x, contact.normal.y, contact.normal.z);
}

} // namespace

void ContactLog::forbid(BodyId a, BodyId b) {
    m_forbidden.insert(std::minmax(a, b));
}

void ContactLog::allow(BodyId a, BodyId b) {
    m_forbidden.extract(std::minmax(a, b));
}

void ContactLog::finishStep(const std::function<bool(BodyId)>& resting) {
    const std::scoped_lock lock(m_mutex);
    std::ranges::sort(m_added, {}, orderOf);
    m_added.erase(std::ranges::unique(m_added, {}, pairOf).begin(), m_added.end());
    std::erase_if(m_added, [&](const Contact& contact) {
        return std::ranges::binary_search(m_touchedBefore, pairOf(contact)) &&
               (contact.sensor || contact.speed < kKnockSpeed);
    });
    m_begun.swap(m_added);
    m_added.clear();

    for (const Pair& pair : m_touchedBefore) {
        if (resting(pair.first) && resting(pair.second)) {
            m_touching.push_back(pair);
        }
    }
    std::ranges::sort(m_touching);
    m_touching.erase(std::ranges::unique(m_touching).begin(), m_touching.end());
    m_touchedBefore.swap(m_touching);
    m_touching.clear();
}

JPH::ValidateResult ContactLog::OnContactValidate(const JPH::Body& first, const JPH::Body& second, JPH::RVec3Arg,
                                                  const JPH::CollideShapeResult&) {
    const std::uint32_t group = first.GetCollisionGroup().GetGroupID();
    const BodyId a = BodyLabel::of(first).id;
    const BodyId b = BodyLabel::of(second).id;
    const bool apart =
        (group != 0 && group == second.GetCollisionGroup().GetGroupID()) || m_forbidden.contains(std::minmax(a, b));
    return apart ? JPH::ValidateResult::RejectAllContactsForThisBodyPair
                 : JPH::ValidateResult::AcceptAllContactsForThisBodyPair;
}

void ContactLog::OnContactAdded(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold& manifold,
                                JPH::ContactSettings&) {
    JPH::Vec3 sum = JPH::Vec3::sZero();
    for (const JPH::Vec3 point : manifold.mRelativeContactPointsOn2) {
        sum += point;
    }
    const JPH::RVec3 middle =
        manifold.mBaseOffset + sum / static_cast<float>(manifold.mRelativeContactPointsOn2.size());
    const JPH::Vec3 closing = first.GetPointVelocity(middle) - second.GetPointVelocity(middle);

    BodyLabel a = BodyLabel::of(first);
    BodyLabel b = BodyLabel::of(second);
    Vec3 normal = fromJolt(manifold.mWorldSpaceNormal);
    if (b.id < a.id) {
        std::swap(a, b);
        normal = -normal;
    }
    const std::scoped_lock lock(m_mutex);
    m_touching.emplace_back(a.id, b.id);
    m_added.push_back({.a = a.id,
                       .b = b.id,
                       .position = fromJolt(middle),
                       .normal = normal,
                       .speed = std::max(0.0f, closing.Dot(manifold.mWorldSpaceNormal)),
                       .materialA = a.material,
                       .materialB = b.material,
                       .sensor = first.IsSensor() || second.IsSensor()});
}

void ContactLog::OnContactPersisted(const JPH::Body& first, const JPH::Body& second, const JPH::ContactManifold&,
                                    JPH::ContactSettings&) {
    const BodyId a = BodyLabel::of(first).id;
    const BodyId b = BodyLabel::of(second).id;
    const std::scoped_lock lock(m_mutex);
    m_touching.emplace_back(std::minmax(a, b));
}

} // namespace kke
