#include "ai/motion/Travel.h"

namespace kke::ai {
namespace {

constexpr float kCheckSeconds = 1.5f;
constexpr float kMinProgress = 0.3f; // m in that time, at an ordinary walk
constexpr int kSetback = 3;          // Frustration from one bad check; a good one takes 1 off.
constexpr int kGivesUpAt = 5;
constexpr float kWithinReach = 1;   // m from its body to a goal that lies off the mesh
constexpr float kOtherFloor = 1.8f; // m

void headFor(Trip& trip, Vec2 end) {
    trip.corners[0] = end;
    trip.count = 1;
    trip.next = 0;
    trip.wantsPath = trip.hasMore = trip.fallsShort = false;
}

void begin(Thought& thought, Vec3 goal, float longest) {
    Trip& trip = thought.mind.trip;
    if (!trip.active) {
        trip = {.checkedAt = thought.now, .active = true};
    }
    trip.goal = goal;
    trip.leastLeft = 0;
    trip.longest = longest;
}

bool inView(Thought& thought, Vec2 point) {
    return glm::distance(onGround(thought.footing.walkStraight(thought.here(), point).end.position), point) < 0.05f;
}

/// Moves on from a corner once it is near and the next is in view.
void passCorners(Thought& thought, Trip& trip) {
    const float near = 0.9f + thought.body.radius() + 0.3f * thought.body.speed();
    while (trip.next + 1 < trip.count) {
        const float distance = glm::distance(trip.corners[trip.next], thought.position);
        if (distance > near || (distance > 0.15f && !inView(thought, trip.corners[trip.next + 1]))) {
            return;
        }
        ++trip.next;
    }
    if (trip.hasMore && glm::distance(trip.corners[trip.next], thought.position) < near + 1) {
        trip.wantsPath = true;
    }
}

/// Whether it has come up against someone who stands on its goal.
bool goalIsTaken(const Thought& thought, Vec2 goal) {
    bool taken = false;
    thought.forEachNeighbor([&](Body other) {
        const float touching = other.radius() + thought.body.radius();
        taken = taken || (other.speed() < Breed::kStill && other.id() != thought.mind.focus &&
                          glm::distance(other.position(), goal) < touching &&
                          glm::distance(other.position(), thought.position) < touching + 0.7f);
    });
    return taken;
}

/// Whether it has been pushed or has swerved so far off its line that a wall is now in the way.
bool facesAWall(Thought& thought, Vec2 corner) {
    const float near = thought.wallMargin() + 0.3f;
    const NavClearance wall = thought.footing.wallNear(thought.body, near);
    return wall.distance < near && glm::dot(wall.away, thought.intent.direction) < -0.2f && !inView(thought, corner);
}

/// Every so often: has it got any nearer, and is the way still open?
void checkProgress(Thought& thought, Trip& trip, float toCorner, float speed) {
    // Only ground newly gained counts, so going to and fro is a stall too.
    float left = toCorner;
    for (std::size_t corner = trip.next + 1U; corner < trip.count; ++corner) {
        left += glm::distance(trip.corners[corner - 1], trip.corners[corner]);
    }
    if (trip.leastLeft == 0 || left < trip.leastLeft) {
        trip.progress += std::max(trip.leastLeft - left, 0.0f);
        trip.leastLeft = left;
    }
    if (thought.mind.waiting) { // One that waits its turn is patient: its clock runs slow.
        trip.checkedAt = std::min(trip.checkedAt + kThinkTicks - 1, thought.now);
    }
    if (thought.now < trip.checkedAt + ticksIn(kCheckSeconds)) {
        return;
    }
    const bool stalled = trip.progress < kMinProgress * std::min(speed, 1.0f);
    const bool lost = !trip.wantsPath && !inView(thought, trip.corners[trip.next]);
    trip.frustration = static_cast<std::uint8_t>(std::max(trip.frustration + (stalled || lost ? kSetback : -1), 0));
    trip.progress = 0;
    trip.checkedAt = thought.now;
    trip.wantsPath = trip.wantsPath || lost;
    if (stalled && !thought.intent.urgent) { // It stands a moment, and then tries the other side.
        trip.checkedAt = thought.after(0.8f, 1.6f);
        trip.passing = static_cast<std::int8_t>(-trip.passing);
    }
}

} // namespace

void setGoal(Thought& thought, Vec3 goal, float longest) {
    begin(thought, goal, longest);
    const NavWalk walk = thought.footing.walkStraight(thought.here(), onGround(goal));
    const float rise = std::abs(walk.end.position.y - goal.y);
    if (thought.footing.query() != nullptr && (walk.blocked || rise > kOtherFloor)) {
        thought.mind.trip.wantsPath = true; // Until the answer comes, it keeps to the corners that it has.
    } else {
        headFor(thought.mind.trip, onGround(goal));
    }
}

void setStraightGoal(Thought& thought, Vec3 goal) {
    begin(thought, goal, 0);
    headFor(thought.mind.trip, onGround(goal));
}

Progress travel(Thought& thought, float speed, float within) {
    Trip& trip = thought.mind.trip;
    Intent& intent = thought.intent;
    if (trip.count == 0) { // It carries on gently for the moment that a path takes.
        intent.direction = thought.body.heading();
        intent.speed = std::min(thought.body.speed(), speed) * 0.8f;
        return Progress::Going;
    }
    passCorners(thought, trip);
    const Vec2 offset = trip.corners[trip.next] - thought.position;
    const float distance = glm::length(offset);
    const bool lastLeg = trip.next + 1 == trip.count && !trip.hasMore;
    if (lastLeg && distance <= within + thought.body.speed() * thought.seconds) {
        return trip.wantsPath ? Progress::Going : (trip.fallsShort ? Progress::Blocked : Progress::Arrived);
    }
    if (thought.now < trip.checkedAt) {
        return Progress::Going;
    }
    if (trip.frustration >= kGivesUpAt || (lastLeg && distance < 5 && goalIsTaken(thought, trip.corners[trip.next]))) {
        return Progress::Blocked;
    }
    intent.direction = unitOr(offset, thought.body.heading());
    intent.speed = speed;
    if (lastLeg) {
        intent.remaining = distance;
    }
    if (!trip.wantsPath && trip.longest > 0 && facesAWall(thought, trip.corners[trip.next])) {
        trip.wantsPath = true;
        if (!thought.mind.queueing) { // Its own swerve did it, and would do it again.
            trip.frustration += kSetback - 1;
        }
    }
    checkProgress(thought, trip, distance, speed);
    return Progress::Going;
}

int findPath(Footing& footing, Body body, Trip& trip) {
    constexpr int kOverhead = 10; // Finding both ends costs about as much as searching this many polygons.
    const NavPoint from = footing.locate(body);
    const NavPoint to = footing.nearest(trip.goal, 4);
    const float margin = footing.marginFor(body.radius());
    NavRoute route;
    std::array<Vec3, std::tuple_size_v<decltype(trip.corners)>> corners{};
    if (footing.query() != nullptr && footing.connected(from, to) &&
        glm::distance(from.position, to.position) <= trip.longest) {
        route = footing.query()->findPath(from, to, corners, margin + 0.5f);
    }

    trip.leastLeft = 0;
    if (route.cornerCount == 0 || route.length > trip.longest) {
        headFor(trip, onGround(footing.stopShort(from, onGround(trip.goal), margin + 0.2f)));
        trip.fallsShort = true;
    } else {
        headFor(trip, Vec2(0));
        trip.count = static_cast<std::uint8_t>(route.cornerCount);
        std::ranges::transform(corners, trip.corners.begin(), onGround);
        // A search that ran out of work goes on from where it got to, as long as that is somewhere.
        trip.hasMore = route.truncated || (route.partial && route.length > 10);
        trip.fallsShort =
            route.partial || glm::distance(onGround(to.position), onGround(trip.goal)) > body.radius() + kWithinReach;
    }
    return route.work + kOverhead;
}

} // namespace kke::ai
