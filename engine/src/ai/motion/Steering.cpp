#include "ai/motion/Steering.h"

#include "ai/motion/Animation.h"
#include "ai/motion/Queueing.h"

namespace kke::ai {
namespace {

constexpr float kCalmAcceleration = 2.5f; // m/s^2
constexpr float kStartTurningAt = 0.82f;  // The cosine of 35 degrees.
constexpr float kWatchTurningAt = 0.57f;  // Of 55 degrees: one that only looks can turn its head.
constexpr float kStopTurningAt = 0.99f;   // Of 8 degrees, or it would shuffle after a passer-by without a pause.

constexpr float kWorthTurningAt = 0.978f; // Of 12 degrees: one that is held up ignores less, or it would twitch.
constexpr float kPassingThoughts = 8;
constexpr float kStandingTurn = 0.04f; // The tangent of a tick's turn at 137 degrees a second.

constexpr float kMaxWavers = 3; // In quick succession.
constexpr float kWaversASecond = 0.7f;
constexpr float kWaversAMetre = 1;
constexpr float kGettingSomewhere = 1.5f; // m/s
constexpr float kSlightTurn = 0.998f;     // The cosine of 3.6 degrees.
constexpr float kWaveringTurn = 0.0087f;  // The tangent of a tick's turn at 30 degrees a second.

constexpr float kWindingStep = 3; // Degrees
constexpr float kMaxWinding = 270;
constexpr float kUnwindingASecond = 30;
constexpr float kUnwindingAMetre = 400;

struct Course {
    Vec2 direction;
    float speed;
};

/// 1 to pass on the `left` of someone, or -1. It takes the side that it is turning to, unless a wall shuts that.
float sideToPass(Thought& thought, Body other, Vec2 left, float touching) {
    const Vec2 offset = other.position() - thought.position;
    const NavClearance wall = thought.footing.wallNear(thought.body, 2 * touching);
    const float wallSide = glm::dot(wall.away, left);
    if (wall.distance + glm::dot(offset, wall.away) < touching && std::abs(wallSide) > 0.3f) {
        return wallSide > 0 ? 1 : -1;
    }
    const float leaning = 0.7f * touching * glm::dot(thought.body.heading(), left) - glm::dot(offset, left);
    return leaning > 0.02f ? 1 : -1; // Two that meet head on both keep to the same hand.
}

/// Keeps its distance, goes round whoever is in the way, and falls in behind those that it cannot pass.
Vec2 giveRoom(Thought& thought, Course& course) {
    const Species& species = thought.species;
    const Vec2 forward = course.direction;
    const Vec2 left = perpendicular(forward);
    const float lookAhead = std::min(0.9f + 0.5f * course.speed, thought.intent.remaining);
    const float wantedSpeed = course.speed;
    Vec2 swerve(0);
    thought.forEachNeighbor([&](Body other) {
        if (other.id() == thought.mind.focus && thought.mind.behavior != Behavior::Flee) {
            return;
        }
        const Vec2 offset = other.position() - thought.position;
        const float touching = thought.body.radius() + other.radius();
        const float distance = std::max(glm::length(offset), 1e-3f);
        const float gap = std::max(distance - touching, 0.0f);
        const bool fellow = thought.mind.queueing && goesAlong(other, forward);
        if (gap < species.flock.separationDistance) {
            const float crowding = 1 - gap / species.flock.separationDistance;
            swerve -= offset * ((fellow ? 0.1f : 0.4f) * species.flock.separation * crowding * crowding / distance);
        }
        if (fellow) {
            return;
        }

        const float ahead = glm::dot(offset, forward);
        const float aside = glm::dot(offset, left);
        const float theirSpeed = glm::dot(other.velocity(), forward);
        const float inTheWay = 1 - std::abs(aside) / (touching + 0.25f);
        if (ahead > 0 && inTheWay > 0 && gap < lookAhead && theirSpeed < wantedSpeed) {
            // It keeps to one side of all who stand in its way, or it would dither between two of them.
            std::int8_t& passing = thought.mind.trip.passing;
            const bool standing = other.speed() < 0.5f * wantedSpeed && !thought.intent.urgent;
            const float side = standing && passing != 0 ? glm::sign(static_cast<float>(passing))
                                                        : sideToPass(thought, other, left, touching);
            passing = standing ? static_cast<std::int8_t>(side * kPassingThoughts) : passing;
            const float closing = std::min(1 - theirSpeed / wantedSpeed, 1.0f);
            swerve += left * (side * 2.5f * std::sqrt(inTheWay) * (1 - gap / lookAhead) * closing);
        }
        const Vec2 heading = thought.body.heading();
        if (glm::dot(offset, heading) > 0 && std::abs(glm::dot(offset, perpendicular(heading))) < 0.8f * touching) {
            course.speed =
                std::min(course.speed, std::max(glm::dot(other.velocity(), heading), 0.0f) + 0.25f + 2.5f * gap);
        }
    });
    return swerve;
}

Vec2 keepWithFlock(const Thought& thought) {
    const Species& species = thought.species;
    if (!species.flocks || !thought.intent.flocking) {
        return Vec2(0);
    }
    return 0.5f * (species.flock.alignment * shortenedTo(thought.kinVelocity / thought.intent.speed, 1) +
                   species.flock.cohesion * shortenedTo(thought.toHerd / species.flockRadius, 1));
}

/// The intended line is known to be open, so this only stops swerves and wide turns from carrying it into a wall.
void mindWalls(Thought& thought, Course& course) {
    const float margin = thought.wallMargin();
    const float lookAhead = 0.3f + 0.4f * thought.body.speed();
    const NavClearance wall = thought.footing.wallNear(thought.body, margin + lookAhead);
    if (wall.distance >= margin + lookAhead) {
        return;
    }
    const float intended = std::max(-glm::dot(thought.intent.direction, wall.away), 0.0f);
    const float excess = std::max(-glm::dot(course.direction, wall.away) - intended, 0.0f);
    const float nearness = saturate((margin + lookAhead - wall.distance) / lookAhead);
    const float tooNear = saturate(1 - wall.distance / margin) * saturate(thought.intent.remaining - 0.5f);
    course.direction =
        unitOr(course.direction + wall.away * (excess * nearness + 0.45f * tooNear), thought.intent.direction);

    if (const float into = -glm::dot(thought.body.heading(), wall.away); into > 0.2f) {
        const float room = std::max(wall.distance - margin / 2, 0.0f);
        course.speed = std::min(course.speed, (0.3f + std::sqrt(thought.species.acceleration * room)) / into);
    }
}

void move(Thought& thought, float acceleration) {
    const Intent& intent = thought.intent;
    Course course{intent.direction, std::min(intent.speed, 0.2f + std::sqrt(1.5f * acceleration * intent.remaining))};
    thought.mind.queueing = isInQueue(thought);
    Vec2 swerve = giveRoom(thought, course) + keepWithFlock(thought) * saturate(intent.remaining / 3);
    swerve -=
        intent.direction * std::min(glm::dot(swerve, intent.direction) + 0.3f, 0.0f); // It never turns right round.
    course.direction =
        unitOr(intent.direction + shortenedTo(swerve, 2) * saturate(intent.remaining / 1.2f), intent.direction);

    // Half of the last course stays, unless the goal itself has changed, so that it does not weave.
    const Vec2 last = thought.body.pair(Field::WantX);
    if (thought.body[Field::WantSpeed] > 0 && glm::dot(last, intent.direction) > 0) {
        course.direction = unitOr(course.direction + last, course.direction);
    }
    mindWalls(thought, course);
    const bool heldUp = thought.body.speed() < 0.4f * intent.speed && thought.body[Field::WantSpeed] > 0;
    if (heldUp && glm::dot(course.direction, thought.body.heading()) > kWorthTurningAt) {
        course.direction = thought.body.heading();
    }
    const float allowed = thought.mind.queueing ? speedInQueue(thought, course.direction) : kInfinity;
    thought.mind.waiting = allowed < course.speed;
    course.speed = std::min(course.speed, allowed);
    thought.body.setPair(Field::WantX, course.direction);
    thought.body[Field::WantSpeed] = course.speed;
    thought.mind.turning = 0;
    std::int8_t& passing = thought.mind.trip.passing;
    passing = static_cast<std::int8_t>(passing - glm::sign(int{passing}));
}

void stand(Thought& thought) {
    const Body body = thought.body;
    const Vec2 heading = body.heading();
    const Vec2 toFace = thought.intent.face ? *thought.intent.face - thought.position : Vec2(0);
    const Vec2 facing = glm::length(toFace) > body.radius() / 2 ? unitOr(toFace, heading) : heading;
    const bool looking = thought.intent.pose == Anim::Alert && !thought.intent.urgent;
    const float startAt = looking ? kWatchTurningAt : kStartTurningAt;
    thought.mind.queueing = thought.mind.waiting = false;
    std::uint8_t& left = thought.mind.turning;
    // A turn follows its target one way only. It does not sway after one that darts to and fro.
    const Vec2 leftward = perpendicular(heading);
    const bool reversed = glm::dot(facing, leftward) * glm::dot(body.pair(Field::WantX), leftward) < 0;
    left = reversed && glm::dot(facing, heading) >= startAt ? 0 : left;
    const bool off = glm::dot(facing, heading) < (left > 0 ? kStopTurningAt : startAt);
    left =
        static_cast<std::uint8_t>(off && body.speed() < 1.5f * thought.species.walkSpeed ? 3 : std::max(left - 1, 0));
    const bool turning = left > 0;
    body[Field::TurnStep] = std::min(body[Field::TurnStep], thought.intent.urgent ? 2 * kStandingTurn : kStandingTurn);
    body.setPair(Field::WantX, turning ? facing : heading);
    body[Field::WantSpeed] = turning ? 0.15f * thought.species.walkSpeed : 0; // It steps round rather than spin.
}

/// One that keeps turning back and gets nowhere may turn back only slowly, until it has settled or moved on. So nothing
/// that its behaviour or its neighbours do can make it shake.
void keepPoise(Thought& thought) {
    const Body body = thought.body;
    Mind& mind = thought.mind;
    const float recovery = kWaversASecond + kWaversAMetre * std::max(body.speed() - kGettingSomewhere, 0.0f);
    mind.wavering = std::max(mind.wavering - recovery * thought.seconds, 0.0f);

    const Vec2 wanted = body.pair(Field::WantX);
    const float ahead = glm::dot(wanted, body.heading());
    const std::int8_t side = glm::dot(wanted, perpendicular(body.heading())) < 0 ? -1 : 1;
    if (side == mind.turnSide || ahead > kSlightTurn) {
        return;
    }
    if (mind.wavering <= kMaxWavers - 1) {
        ++mind.wavering;
        mind.turnSide = side;
    } else {
        body[Field::TurnStep] = std::min(body[Field::TurnStep], kWaveringTurn);
        body[Field::WantSpeed] *= std::max(ahead, 0.1f);
    }
}

/// A few changes of mind can each be a half turn the same way. After most of a circle on the spot, it goes on slowly.
void avoidSpinning(Thought& thought) {
    const Body body = thought.body;
    float winding = kWindingStep * static_cast<float>(thought.mind.winding);
    const float unwound = kUnwindingASecond + kUnwindingAMetre * std::max(body.speed() - kGettingSomewhere / 2, 0.0f);
    winding -= std::clamp(winding, -unwound * thought.seconds, unwound * thought.seconds);

    const Vec2 wanted = body.pair(Field::WantX);
    const float ahead = glm::dot(wanted, body.heading());
    const float aside = glm::dot(wanted, perpendicular(body.heading()));
    const float side = aside < 0 ? -1 : 1;
    if (winding * side > kMaxWinding && ahead < kSlightTurn && !thought.intent.urgent) {
        body[Field::TurnStep] = std::min(body[Field::TurnStep], kWaveringTurn);
        body[Field::WantSpeed] *= std::max(ahead, 0.1f);
    }
    const float most = body[Field::TurnStep] * thought.seconds / kTickSeconds;
    winding += side * glm::degrees(ahead > 0 ? std::min(std::abs(aside), most) : most);
    thought.mind.winding = static_cast<std::int8_t>(std::clamp(std::round(winding / kWindingStep), -127.0f, 127.0f));
}

} // namespace

void steer(Thought& thought) {
    const Body body = thought.body;
    const bool brisk = thought.intent.urgent || thought.breed.isRunning(body.speed());
    const float acceleration = std::min(thought.species.acceleration, brisk ? kInfinity : kCalmAcceleration);
    body[Field::SpeedStep] = acceleration * kTickSeconds;
    body[Field::TurnStep] = brisk ? thought.breed.urgentTurn : thought.breed.calmTurn;
    if (thought.intent.speed > 0) {
        move(thought, acceleration);
    } else {
        stand(thought);
    }
    if (thought.brief == nullptr || !thought.brief->driven) {
        keepPoise(thought);
        avoidSpinning(thought);
    }
    animate(thought);
}

} // namespace kke::ai
