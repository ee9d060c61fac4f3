#include "physics/locomotion/Route.h"

#include <kke/physics/Ledge.h>

namespace kke {

std::optional<Ledge> findLedge(const RigidWorld& world, const LedgeSearch& search) {
    return locomotion::findRoute(world, search).transform([](const locomotion::Route& route) { return route.ledge; });
}

} // namespace kke
