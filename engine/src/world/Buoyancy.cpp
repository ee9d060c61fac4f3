#include <kke/world/Buoyancy.h>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace kke {

void floatBodies(RigidWorld& physics, std::span<const BodyId> bodies, const OceanWaves& waves, double seconds) {
    for (const BodyId id : bodies) {
        const auto body = physics.body(id);
        if (!body || body->motion != Motion::Dynamic) {
            continue;
        }
        const Vec2 place = onGround(body->centerOfMass);
        const WaterSample water = waves.sample(place, seconds);
        const float depth = std::max(0.0f, water.height - body->centerOfMass.y);
        const float stirring = std::exp(-2 * waves.waves().front().wavenumber * depth); // The deep is still.
        std::ignore = physics.addBuoyancy( // It fails only for a body that has left the world's range.
            id,
            {.point = atHeight(place, water.height), .normal = water.normal, .velocity = water.velocity * stirring});
    }
}

} // namespace kke
