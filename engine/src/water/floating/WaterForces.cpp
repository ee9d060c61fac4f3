#include "water/floating/WaterForces.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace kke::floating {
namespace {

constexpr float kBobDamping = 0.4f;   ///< Of the damping at which it would not overshoot.
constexpr float kSpinDamping = 0.4f;  ///< 1/s
constexpr float kCreep = 0.5f;        ///< m/s, under which it is braked as well, so that things do come to rest.
constexpr float kCreepBraking = 0.3f; ///< 1/s at a standstill.
constexpr float kCurrentRate = 8;     ///< 1/s at which it takes up the water's to and fro.

/// What is left of `speed` after a tick of slowing by `drag` times its square. The slowing is that at the end of the
/// tick, so no drag is too strong for it.
float slowed(float speed, float drag) {
    return speed / (0.5f + std::sqrt(0.25f + drag * kTickSeconds * std::abs(speed)));
}

Displacement displacementOf(const Floater& floater, std::span<const Sounding> soundings) {
    const auto [shallowest, deepest] = std::ranges::minmax(soundings, {}, &Sounding::depth);
    if (shallowest.depth > 0) {
        const Vec3 middle = floater.axes * -floater.balance;
        return {.volume = floater.volume() * Vec3(1, -middle.z, middle.x)};
    }
    return deepest.depth > 0 ? displacement(floater.hull, soundings) : Displacement();
}

/// The surface is a spring, and the waves that a bobbing hull makes are its damper. Both are solved for the end of the
/// tick, since a light plank bobs faster than ticks could follow.
void applyBuoyancy(Floater& floater, const Displacement& displaced) {
    constexpr float kWeight = kSeaDensity * kGravity; // N/m3
    Vec3 impulse = displaced.volume * kWeight * kTickSeconds;
    impulse.x -= floater.mass() * kGravity * kTickSeconds;

    const float area = displaced.waterplane[0][0];
    if (area * floater.radius() > 1e-3f * floater.volume()) {
        const float lag = 2 * kBobDamping * std::sqrt(floater.mass() / (kWeight * area));
        const float grip = kWeight * kTickSeconds * (lag + kTickSeconds);
        const Mat3& turning = floater.inverseInertia;
        const Mat3 response(floater.inverseMass, 0, 0, 0, turning[0][0], turning[0][2], 0, turning[2][0],
                            turning[2][2]);
        const Vec3 rates(floater.movement.linear.y, floater.movement.angular.x, floater.movement.angular.z);
        impulse = glm::inverse(glm::dmat3(Mat3(1) + grip * displaced.waterplane * response)) *
                  glm::dvec3(impulse + grip * (displaced.inflow - displaced.waterplane * rates));
    }
    floater.push(kUp * impulse.x, {impulse.y, 0, impulse.z});
}

/// The water goes round in circles, which shrink with depth and cancel out along a long hull. A floater is given the
/// change in that motion, and not a push down each slope, so that no wave can carry it away.
void followCurrent(Floater& floater, const WaveReading& surface, const OceanWaves& waves) {
    Vec3 wanted(0);
    if (floater.submerged > 0) {
        const float wavenumber = waves.waves().front().wavenumber;
        const float span = 2.5f * floater.radius() * wavenumber;
        const float depth = std::max(0.0f, surface.height - floater.pose.position.y);
        wanted = surface.velocity * std::exp(-2 * wavenumber * depth) / (1 + span * span);
    }
    const Vec3 change = (wanted - floater.current) * (kCurrentRate * kTickSeconds);
    floater.current += change;
    if (floater.submerged > 0) {
        floater.movement.linear += atHeight(onGround(change));
    }
}

/// `before` is its velocity through the water before this tick's drag. Under way, what the keel and the sides take from
/// a slide goes into headway. A ship that is shoved sideways just stops.
void applyKeel(Floater& floater, Vec3 before, float dragAhead, float wetness) {
    const Vec3 ahead = normalizeOr(atHeight(onGround(floater.axes[2])), Vec3(0));
    const Vec3 abeam = glm::cross(kUp, ahead);
    const Vec3 now = floater.movement.linear - floater.current;
    const float checked = glm::dot(now, abeam) * easeFraction(floater.settings.keel * wetness, kTickSeconds);
    const Vec3 impulse = abeam * -checked * floater.mass();
    const Vec3 keel = floater.axes[1] * (floater.settings.size.y / 2 + floater.balance.y) * -0.5f;
    floater.push(impulse, ahead * glm::dot(ahead, glm::cross(keel, impulse))); // It leans out of a turn.

    const float headway = glm::dot(before, ahead);
    if (std::abs(headway) > 1e-3f) {
        const float speed = glm::length(onGround(before));
        const float cosine = std::abs(headway) / speed;
        const float kept = slowed(speed, dragAhead * cosine);
        const float slide = glm::dot(now, abeam) - checked;
        const float wanted = std::copysign(std::sqrt(std::max(0.0f, kept * kept - slide * slide)), headway);
        floater.movement.linear += ahead * (wanted - glm::dot(now, ahead)) * glm::smoothstep(0.4f, 0.7f, cosine);
    }
}

void applyDrag(Floater& floater) {
    const FloaterSettings& settings = floater.settings;
    const float immersion = floater.submerged / std::min(1.0f, settings.density / kSeaDensity); // 1 at rest.
    const float wetness = std::min(immersion, 1.0f);
    const float displacedShare = floater.submerged / floater.load(); // Of its own mass.
    const Vec3 drag = settings.drag ? *settings.drag * immersion : 0.5f * displacedShare / settings.size;

    const Vec3 through = floater.movement.linear - floater.current;
    Vec3 linear = through * floater.axes;
    Vec3 angular = floater.movement.angular * floater.axes;
    for (int axis = 0; axis < 3; ++axis) {
        const float aspect = settings.size[(axis + 1) % 3] / settings.size[(axis + 2) % 3];
        const float damping = wetness * (kSpinDamping + (axis == 1 ? settings.keel : 0));
        linear[axis] = slowed(linear[axis], drag[axis]);
        angular[axis] =
            slowed(angular[axis], 0.2f * displacedShare * std::max(aspect, 1 / aspect)) / (1 + damping * kTickSeconds);
    }
    floater.movement = {floater.current + floater.axes * linear, floater.axes * angular};
    if (settings.keel > 0) {
        applyKeel(floater, through, drag.z, wetness);
    }
    const Vec3 drift = floater.movement.linear - floater.current;
    const float creeping = std::max(0.0f, 1 - glm::length(drift) / kCreep);
    floater.movement.linear -= drift * (creeping * wetness * kCreepBraking * kTickSeconds);
}

} // namespace

void applyWater(Floater& floater, std::span<const Sounding> soundings, const WaveReading& surface,
                const OceanWaves& waves) {
    const Displacement displaced = displacementOf(floater, soundings);
    floater.submerged = std::clamp(displaced.volume.x / floater.volume(), 0.0f, 1.0f);
    if (floater.settings.remote) {
        return;
    }
    const float turning = floater.movement.angular.y;
    applyBuoyancy(floater, displaced);
    followCurrent(floater, surface, waves);
    if (floater.submerged > 0) {
        applyDrag(floater);
    }
    if (const auto& rudder = floater.rudder) {
        floater.movement.angular.y = glm::mix(turning, rudder->speed, easeFraction(rudder->rate, kTickSeconds));
    }
}

} // namespace kke::floating
