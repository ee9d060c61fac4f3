#include "ai/mind/Fleeing.h"

#include "ai/mind/Feelings.h"
#include "ai/motion/Travel.h"

namespace kke::ai {
namespace {

constexpr float kRethinkSeconds = 0.8f;
constexpr float kShortestDash = 2.5f; // m
constexpr float kClearRun = 0.55f;    // The share of a dash that must be open for any but a loner to run straight.

/// The last two are for breaking out of a corner along a wall.
constexpr std::array<float, 11> kHeadings{0, 30, -30, 60, -60, 90, -90, 120, -120, 145, -145};
constexpr std::size_t kUsualHeadings = 9;

constexpr float kHomePull = 1;     // Metres of safety that a loner gives up to end a metre nearer home.
constexpr float kRunningInto = 10; // Metres of safety lost by a dash that the threat's own body would stop.

/// 1 for a species that lives alone, and 0 from a sociability of 0.25 up.
float loneliness(const Species& species) {
    return saturate(1 - 4 * species.temperament.sociability);
}

/// How many metres a point lies outside the inner half of its range.
float strayOf(const Thought& thought, Vec2 point) {
    return std::max(thought.distanceFromHome(point) - 0.5f * thought.species.homeRadius, 0.0f);
}

/// Away from the threat, and the way that its flock is going.
Vec2 awayFrom(const Thought& thought, Vec2 threat) {
    const Species& species = thought.species;
    const Vec2 away = unitOr(thought.position - threat, thought.body.heading());
    if (thought.toHerd == Vec2(0)) {
        return away;
    }
    const Vec2 herdAway = unitOr(thought.position + thought.toHerd - threat, away);
    const Vec2 together = herdAway * std::max(glm::dot(herdAway, away), 0.0f) +
                          shortenedTo(thought.toHerd / species.flockRadius, 1) * 0.5f +
                          thought.kinVelocity / species.runSpeed;
    return unitOr(away + together * thought.temperament().sociability, away);
}

/// In metres, roughly: how much safer the end of a dash is, less the risk of the way there.
float worthOfDash(const Thought& thought, Vec2 threat, Vec2 direction, float length, Vec2 preferred) {
    const Vec2 toThreat = threat - thought.position;
    const float distance = glm::length(toThreat);
    const float nearest = glm::distance(toThreat, direction * std::clamp(glm::dot(toThreat, direction), 0.0f, length));
    const Vec2 momentum =
        (thought.body.velocity() + thought.kinVelocity * thought.temperament().sociability) / thought.species.runSpeed;
    const Vec2 company =
        shortenedTo(thought.toHerd / thought.species.flockRadius * 2.0f, 1) * thought.temperament().sociability;
    const Trip& trip = thought.mind.trip;
    const Vec2 resolve = trip.active ? unitOr(trip.corners[0] - thought.position, Vec2(0)) : Vec2(0);
    const float collision = nearest < std::min(thought.body.radius() + 0.2f, 0.9f * distance) ? kRunningInto : 0;
    return glm::distance(direction * length, toThreat) - distance - 1.8f * (distance - nearest) - collision +
           0.3f * length * (glm::dot(direction, momentum + company + resolve) + 0.5f * glm::dot(direction, preferred));
}

/// A loner circles round its home rather than be driven straight into a corner of the world. It soon stops to look
/// back, so the start of a dash counts most, and the rest only as room to go on.
float worthToLoner(const Thought& thought, Vec2 threat, Vec2 direction, float length, Vec2 preferred) {
    const float start = std::min(length, 0.4f * thought.species.fearDistance + kShortestDash);
    const float strayed = strayOf(thought, thought.position + direction * start) - strayOf(thought, thought.position);
    // The gap that would be left if the threat cut across at half its speed.
    float gap = kInfinity;
    for (const float run : {start / 3, 2 * start / 3, start}) {
        gap = std::min(gap, glm::distance(thought.position + direction * run, threat) - run / 2);
    }
    const float risk = 4 * std::max(0.5f * thought.species.fearDistance - gap, 0.0f);
    return worthOfDash(thought, threat, direction, start, preferred) + 0.1f * length - risk -
           kHomePull * loneliness(thought.species) * strayed;
}

std::optional<Vec3> pickRefuge(Thought& thought, Vec2 threat) {
    const Vec2 preferred = awayFrom(thought, threat);
    const float range = thought.species.fearDistance + 4;
    // A loner has no flock to hide in, and breaks out of a corner while there is still room to pass.
    const float room = 0.5f * thought.species.fearDistance * loneliness(thought.species);
    const bool pressed = glm::distance(threat, thought.position) < 2.5f + thought.body.radius() + room;
    const bool circling = room > 0 && strayOf(thought, thought.position) > 0;
    // Once it has stood at bay, it takes a much better place to make it run again.
    const float enough = 1 + (thought.mind.arrived ? 0.4f * glm::distance(threat, thought.position) : 0);
    float best = pressed ? -kInfinity : enough;
    std::optional<Vec3> refuge;
    for (std::size_t index = 0; index < kHeadings.size() && (index != kUsualHeadings || best < 3); ++index) {
        const Vec2 direction = turned(preferred, kHeadings[index]);
        const Vec3 end = thought.footing.stopShort(thought.here(), thought.position + direction * range,
                                                   thought.wallMargin() + 0.6f);
        const float length = glm::distance(onGround(end), thought.position);
        if (index == 0 && !circling && length > (room > 0 ? range - 0.1f : kClearRun * range)) {
            return end;
        }
        const float worth = (room > 0 ? worthToLoner : worthOfDash)(thought, threat, direction, length, preferred);
        if (length >= kShortestDash && worth > best) {
            best = worth;
            refuge = end;
        }
    }
    return refuge;
}

/// Whether a wide turn or a shove has put something between it and its refuge. One in a flock finds out by being
/// stopped.
bool isCutOff(Thought& thought) {
    const Trip& trip = thought.mind.trip;
    const bool stopped = thought.body.speed() < 0.5f * thought.species.walkSpeed;
    return trip.active && (stopped || loneliness(thought.species) > 0) &&
           thought.footing.walkStraight(thought.here(), trip.corners[0]).blocked;
}

} // namespace

void flee(Thought& thought, Memory* threat) {
    Mind& mind = thought.mind;
    if (!std::exchange(mind.scared, true)) {
        thought.emit(AiEvent::Kind::Scared, mind.focus);
    }
    if (threat != nullptr) {
        threat->attention = kInterestFadesFrom - 2; // Once it is clear, it turns to look back for a few seconds.
    }

    const Vec2 from = onGround(mind.focusPosition);
    if (thought.now >= mind.timer || isCutOff(thought)) {
        mind.timer = thought.now + ticksIn(kRethinkSeconds);
        if (const auto refuge = pickRefuge(thought, from)) {
            setStraightGoal(thought, *refuge);
            if (glm::dot(onGround(*refuge) - thought.position, from - thought.position) > 0) {
                mind.timer += ticksIn(kRethinkSeconds); // A break past the threat is seen through.
            }
        } else {
            mind.trip = {};
        }
        mind.arrived = !mind.trip.active;
    }
    thought.intent = {.urgent = true, .flocking = true, .face = from, .pose = Anim::Alert};
    const float speed = thought.species.runSpeed * (0.7f + 0.3f * saturate(std::max(2 * mind.fear, mind.score - 0.5f)));
    const Progress progress =
        mind.trip.active ? travel(thought, speed * std::min(mind.pace, 1.0f), 0.8f) : Progress::Going;
    if (progress != Progress::Going) {
        if (progress == Progress::Blocked && mind.trip.frustration > 0) { // Pinned, it stands at bay a moment.
            mind.timer = thought.now + ticksIn(2 * kRethinkSeconds);
        } else if (loneliness(thought.species) > 0) { // It does not wait at the end of a dash to be caught up with.
            mind.timer = thought.now;
        }
        mind.trip = {};
    }
}

} // namespace kke::ai
