#pragma once

#include "physics/locomotion/Collider.h"
#include "physics/locomotion/Footing.h"

#include <optional>

namespace kke::locomotion {

/// Carries a capsule over the ground or through the air, one tick at a time, and knows which of the two it is in.
class Walker {
public:
    Walker(Collider& collider, const LocomotionSettings& settings) : m_collider(&collider), m_settings(settings) {}

    Vec3 velocity{0}; ///< m/s. On the ground it is level, and apart from the ground's own.

    struct Stride {
        Vec3 carried{0};  ///< m that the ground moved it.
        float turned = 0; ///< Degrees that the ground turned it.
        float jolt = 0;   ///< m of rise that the slope does not account for.
    };

    /// On the ground, which it may leave.
    Stride walk();

    /// In the air. Returns the speed downwards if it lands.
    std::optional<float> fly();

    /// Leaves the ground, with the ground's own velocity.
    void takeOff(float upwards);

    /// After being put somewhere: stands if there is ground within `drop` metres.
    void settle(float drop);

    [[nodiscard]] const std::optional<Footing>& footing() const { return m_footing; }

private:
    [[nodiscard]] Stride rideGround() const;
    [[nodiscard]] std::optional<Footing> footingWithin(float drop) const;
    bool stepUp(Vec3 from, Vec2 travel);
    void standOn(const std::optional<Footing>& footing);

    Collider* m_collider;
    LocomotionSettings m_settings;
    std::optional<Footing> m_footing;
    Transform m_groundPlacement; ///< Of the body under it, when it last stood on that.
    Vec3 m_groundVelocity{0};
};

} // namespace kke::locomotion
