#include "world/things/Triggers.h"

#include <kke/world/Avatar.h>

#include <algorithm>
#include <limits>

namespace kke::things {
namespace {

/// m: what an avatar without a body counts as.
constexpr float kAvatarRadius = 0.3f;
constexpr float kAvatarHeight = 1;

/// Of one step. A unit is one exact test of a trigger against a thing, or so many of those that a distance settles.
constexpr std::size_t kMaxWork = 5000;
constexpr std::size_t kDistancesInAUnit = 256;

/// Among a trigger's contents the first avatar has the id of nothing, and guests have the last ids there are.
constexpr std::uint32_t kBeforeGuests = std::numeric_limits<std::uint32_t>::max() - std::tuple_size_v<Avatars>;

ThingId idOfSeat(std::size_t seat) {
    return {seat == 0 ? 0 : kBeforeGuests + static_cast<std::uint32_t>(seat)};
}

bool isGuest(ThingId id) {
    return id.value > kBeforeGuests;
}

/// Something without a body, as the points within `radius` of a line.
struct Visitor {
    ThingId thing;
    Vec3 low{0};
    Vec3 high{0};
    float radius = 0;
};

Visitor modelAsVisitor(ThingId id, const ThingLook& look, const Transform& transform) {
    const Bounds bounds = look.bounds();
    const Vec3 half = bounds.size() * glm::abs(transform.scale) / 2.0f;
    const Vec3 center = transformPoint(transform.matrix(), bounds.center());
    const float radius = std::min({half.x, half.y, half.z});
    const int longest = half.y >= std::max(half.x, half.z) ? 1 : half.x > half.z ? 0 : 2;
    Vec3 along(0);
    along[longest] = half[longest] - radius;
    return {id, center - transform.rotation * along, center + transform.rotation * along, radius};
}

bool isNear(const TriggerVolume& volume, const Transform& at, const Visitor& visitor) {
    const float reach = glm::length(volume.size) / 2 + visitor.radius + glm::distance(visitor.low, visitor.high);
    return glm::distance(at.position, visitor.low) <= reach;
}

bool touches(const TriggerVolume& volume, const Transform& at, const Visitor& visitor) {
    const Vec3 half = volume.size / 2.0f;
    const Vec3 from = glm::conjugate(at.rotation) * (visitor.low - at.position);
    const Vec3 to = glm::conjugate(at.rotation) * (visitor.high - at.position);
    const auto gapAt = [&](float share) {
        const Vec3 point = glm::mix(from, to, share);
        return volume.sphere ? glm::length(point) - half.x : glm::distance(point, glm::clamp(point, -half, half));
    };
    // The gap to a convex solid has one lowest point along a line.
    float low = 0;
    float high = 1;
    for (int round = 0; round < 20; ++round) {
        const float third = (high - low) / 3;
        if (gapAt(low + third) <= gapAt(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    return gapAt(low) <= visitor.radius;
}

std::vector<Visitor> visitorsWithoutBodies(const Things& things, std::span<const ThingId> all, const Avatars& avatars) {
    std::vector<Visitor> visitors;
    for (std::size_t seat = 0; seat < avatars.size(); ++seat) {
        if (avatars[seat] != nullptr && !avatars[seat]->body()) {
            const Vec3 feet = avatars[seat]->position();
            visitors.push_back({idOfSeat(seat), feet + kUp * kAvatarRadius,
                                feet + kUp * (kAvatarHeight - kAvatarRadius), kAvatarRadius});
        }
    }
    for (const ThingId id : all) {
        const ThingLook& look = things.find(id)->look;
        if (look.shape != LookShape::None && things.wasMoved(id) && !things.body(id) && !things.parent(id)) {
            visitors.push_back(modelAsVisitor(id, look, things.transform(id)));
        }
    }
    return visitors;
}

std::vector<ThingId> contentsOf(ThingId trigger, Things& things, const RigidWorld& physics, const Avatars& avatars,
                                std::span<const Visitor> visitors, std::size_t& work) {
    const TriggerVolume volume = *things.find(trigger)->trigger;
    const Transform at = things.transform(trigger);
    const BodyFilter filter{.characters = true, .statics = false};
    std::vector<ThingId> found;
    for (const BodyId body : volume.sphere ? physics.overlapSphere(at.position, volume.size.x / 2, filter)
                                           : physics.overlapBox(at.position, volume.size, at.rotation, filter)) {
        const auto* const owner = std::ranges::find_if(
            avatars, [&](const Avatar* avatar) { return avatar != nullptr && avatar->body() == body; });
        if (owner != avatars.end()) {
            found.push_back(idOfSeat(owner - avatars.begin()));
        } else if (const ThingId thing = things.ofBody(body)) {
            found.push_back(thing);
        }
    }
    work += found.size() + visitors.size() / kDistancesInAUnit;
    for (const Visitor& visitor : visitors) {
        if (!isNear(volume, at, visitor)) {
            continue;
        }
        ++work;
        if (touches(volume, at, visitor)) {
            found.push_back(visitor.thing);
        }
    }
    for (ThingId carrier = trigger; carrier; carrier = things.parent(carrier)) {
        std::erase(found, carrier);
    }
    std::ranges::sort(found);
    return found;
}

} // namespace

void Triggers::step(Things& things, const RigidWorld& physics, const Avatars& avatars) {
    m_events.clear();
    const std::vector<ThingId> all = things.all();
    std::optional<std::vector<Visitor>> visitors;
    std::map<ThingId, std::vector<ThingId>> insideNow;
    const ThingId first = std::exchange(m_firstWaiting, {});
    std::size_t work = 0;
    for (const ThingId trigger : all) {
        if (!things.find(trigger)->trigger) {
            continue;
        }
        if (work >= kMaxWork && !m_firstWaiting) {
            m_firstWaiting = trigger;
        }
        if (trigger < first || m_firstWaiting) {
            insideNow.insert(m_inside.extract(trigger));
            continue;
        }
        if (!visitors) {
            visitors = visitorsWithoutBodies(things, all, avatars);
        }
        std::vector<ThingId> now = contentsOf(trigger, things, physics, avatars, *visitors, work);
        const auto report = [&](std::span<const ThingId> some, std::span<const ThingId> notIn, bool entered) {
            for (const ThingId thing : some) {
                if (!std::ranges::binary_search(notIn, thing)) {
                    m_events.push_back(
                        isGuest(thing)
                            ? TriggerEvent{trigger, {}, entered, static_cast<int>(thing.value - kBeforeGuests)}
                            : TriggerEvent{trigger, thing, entered});
                }
            }
        };
        report(everythingIn(trigger), now, false);
        report(now, everythingIn(trigger), true);
        if (!now.empty()) {
            insideNow.emplace(trigger, std::move(now));
        }
    }
    m_inside = std::move(insideNow);
}

std::span<const ThingId> Triggers::inside(ThingId trigger) const {
    const std::span<const ThingId> all = everythingIn(trigger);
    return {all.begin(), std::ranges::find_if(all, isGuest)};
}

std::span<const ThingId> Triggers::everythingIn(ThingId trigger) const {
    const auto found = m_inside.find(trigger);
    return found == m_inside.end() ? std::span<const ThingId>() : found->second;
}

void Triggers::hashState(StateHash& hash) const {
    hash.add(m_firstWaiting);
    for (const auto& [trigger, contents] : m_inside) {
        hash.add(trigger);
        hash.addBytes(std::as_bytes(std::span(contents)));
    }
}

} // namespace kke::things
