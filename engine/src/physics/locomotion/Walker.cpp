#include "physics/locomotion/Walker.h"

#include "physics/locomotion/Steering.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kke::locomotion {
namespace {

constexpr float kShortestStep = 0.02f; ///< m; a shorter move would not get the capsule onto the edge.
constexpr float kLandingGap = 0.02f;   ///< m
constexpr float kFastestFall = 55;     ///< m/s
constexpr float kFastestGround = 60;   ///< m/s; ground that moves faster has been teleported, and leaves it behind.
constexpr float kKickedShare = 0.2f;   ///< Of the character's mass: a lighter body is pushed and not stepped on.

Vec3 withoutPartInto(Vec3 vector, Vec3 normal) {
    return vector - normal * std::min(0.0f, glm::dot(vector, normal));
}

} // namespace

Walker::Stride Walker::walk() {
    Stride stride = rideGround();
    m_groundVelocity = stride.carried / kTickSeconds;
    if (stride.carried.y != 0) {
        m_collider->place(m_collider->capsule().feet + kUp * stride.carried.y);
    }
    const Vec3 from = m_collider->capsule().feet;
    const Footing before = *m_footing;

    // The speed is along the slope, so less of it is across the map.
    const Vec2 downhill = onGround(before.normal) / before.normal.y;
    const float grade = -glm::dot(downhill, onGround(normalizeOr(velocity, Vec3(0))));
    const float share = 1 / std::sqrt(1 + grade * grade);
    const Vec2 own = onGround(velocity) * (share * kTickSeconds);
    const Vec2 travel = own + onGround(stride.carried);
    m_collider->slide(atHeight(travel, std::max(0.0f, grade) * glm::length(own)) / kTickSeconds);

    const Vec2 made = onGround(m_collider->capsule().feet - from) - onGround(stride.carried);
    const bool hindered = glm::dot(made, own) < 0.98f * glm::dot(own, own);
    if (!hindered || !stepUp(from, travel)) {
        // An edge has already let the round end down a little, and the stair below is a whole step down.
        const float snap = std::max(m_settings.groundSnap, before.onEdge ? m_settings.stepHeight : 0);
        standOn(footingWithin(snap + std::max(0.0f, m_collider->capsule().feet.y - from.y)));
        if (hindered && !m_collider->pushing()) { // Jolt pushes as hard as the speed that it is asked for.
            velocity = atHeight(noLongerThan(made / (share * kTickSeconds), glm::length(velocity)));
        }
    }

    if (m_footing) {
        const Vec3 moved = m_collider->capsule().feet - from;
        stride.jolt = moved.y + glm::dot(downhill, onGround(moved - stride.carried));
    } else {
        takeOff(0);
    }
    return stride;
}

std::optional<float> Walker::fly() {
    const Vec3 before = velocity;
    velocity += m_collider->gravity() * kTickSeconds;
    velocity.y = std::max(velocity.y, -kFastestFall);
    m_collider->slide((before + velocity) / 2.0f);

    if (velocity.y <= 0) {
        standOn(footingWithin(kLandingGap));
    }
    if (m_footing) {
        const float speed = -velocity.y;
        velocity.y = 0;
        return speed;
    }
    for (const Vec3 normal : m_collider->touched()) {
        if (normal.y > 0) { // Running at a steep slope must not turn into rising up it.
            const Vec3 wall = normalizeOr(atHeight(onGround(normal)), Vec3(0));
            velocity =
                normal.y < std::cos(glm::radians(m_settings.maxSlope)) ? withoutPartInto(velocity, wall) : velocity;
        }
        velocity = withoutPartInto(velocity, normal);
    }
    return std::nullopt;
}

void Walker::takeOff(float upwards) {
    velocity.y = upwards;
    velocity += std::exchange(m_groundVelocity, Vec3(0));
    m_footing.reset();
}

void Walker::settle(float drop) {
    constexpr float kLift = 0.05f; // It may have been put a little way into the ground.
    Capsule lifted = m_collider->capsule();
    lifted.feet.y += kLift;
    m_groundVelocity = Vec3(0);
    standOn(findFooting(m_collider->world(), lifted, drop + kLift, m_settings));
}

Walker::Stride Walker::rideGround() const {
    const std::optional<BodyState> ground = m_collider->world().body(m_footing->body);
    if (!ground || ground->motion == Motion::Static ||
        (ground->transform.position == m_groundPlacement.position &&
         ground->transform.rotation == m_groundPlacement.rotation)) {
        return {};
    }
    const Quat turn = ground->transform.rotation * glm::conjugate(m_groundPlacement.rotation);
    const Vec3 point = m_footing->point;
    const Vec3 carried = ground->transform.position + turn * (point - m_groundPlacement.position) - point;
    if (glm::length(carried) > kFastestGround * kTickSeconds) {
        return {};
    }
    return {.carried = carried, .turned = yawFromDirection(turn * Vec3(0, 0, 1))};
}

std::optional<Footing> Walker::footingWithin(float drop) const {
    const Capsule& capsule = m_collider->capsule();
    const std::optional<Footing> found = findFooting(m_collider->world(), capsule, drop, m_settings);
    if (!found && m_collider->wedged()) {
        return Footing{.height = capsule.feet.y, .point = capsule.feet};
    }
    return found;
}

bool Walker::stepUp(Vec3 from, Vec2 travel) {
    const float length = glm::length(travel);
    if (length < 1e-5f) {
        return false;
    }
    Capsule capsule = m_collider->capsule();
    capsule.feet = from;
    const Vec3 along = atHeight(travel * std::max(1.0f, kShortestStep / length));
    const std::optional<Footing> step = findStep(m_collider->world(), capsule, along, m_settings, m_collider->body());
    if (!step) {
        return false;
    }
    const BodyState body = *m_collider->world().body(step->body);
    if (body.motion == Motion::Dynamic && body.mass < m_settings.mass * kKickedShare && step->body != m_footing->body) {
        return false;
    }
    m_collider->place(from + along);
    standOn(step);
    return true;
}

void Walker::standOn(const std::optional<Footing>& footing) {
    m_footing = footing;
    if (footing) {
        m_collider->place(atHeight(onGround(m_collider->capsule().feet), footing->height));
        m_groundPlacement = m_collider->world().body(footing->body).value_or(BodyState()).transform;
    }
}

} // namespace kke::locomotion
