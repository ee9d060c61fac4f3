#include "ai/motion/Rerouting.h"

namespace kke::ai {
namespace {

Bounds around(Vec2 middle, float reach) {
    return {atHeight(middle - reach), atHeight(middle + reach)};
}

/// Whether its way may have closed, or a better one opened.
bool needsNewPath(Footing& footing, Body body, const Trip& trip, std::uint32_t version) {
    if (trip.fallsShort) { // The gate that lets it through could be anywhere.
        return true;
    }
    const Vec2 start = body.position();
    const Vec2 goal = onGround(trip.goal);
    float length = 0;
    Vec2 last = start;
    for (std::size_t corner = trip.next; corner < trip.count; ++corner) {
        length += glm::distance(std::exchange(last, trip.corners[corner]), trip.corners[corner]);
    }
    // Every way that is no longer than this one lies within half its length of the middle.
    if (!trip.hasMore && !footing.query()->changedSince(
                             version, around((start + goal) / 2.0f, (length + glm::distance(last, goal)) / 2))) {
        return false;
    }
    if (trip.hasMore || trip.next + 1 < trip.count) {
        return true;
    }
    return glm::distance(onGround(footing.walkStraight(footing.locate(body), last).end.position), last) > 0.05f;
}

} // namespace

void catchUpWithGround(Commons& world, Footing& footing, Body body, std::uint32_t version) {
    const NavQuery& query = *footing.query();
    if (query.changedSince(version, around(body.pair(Field::AnchorX), Footing::kLongestLeash))) {
        footing.reseat(body);
    }

    Mind& mind = world.population.mind(body.slot());
    if (Trip& trip = mind.trip; trip.active && trip.count > 0 && !trip.wantsPath) {
        trip.wantsPath = needsNewPath(footing, body, trip, version);
    }

    const float range = 2 * world.breeds.ofKind(body.kind()).species.homeRadius;
    if (query.changedSince(version, around(onGround(mind.home), range))) {
        if (const NavPoint home = query.reseat({mind.home, mind.homePolygon})) {
            mind.home = home.position;
            mind.homePolygon = home.polygon;
        }
        // Food and water may have come into reach or gone out of it. A herd does not all look in one tick.
        mind.placesAt = std::min(mind.placesAt, world.now + body.slot() % kTicksPerSecond);
    }
}

} // namespace kke::ai
