#include "physics/Checks.h"
#include "physics/locomotion/Collider.h"
#include "physics/locomotion/Crossing.h"
#include "physics/locomotion/Limits.h"
#include "physics/locomotion/Steering.h"
#include "physics/locomotion/Walker.h"

#include <kke/physics/Locomotion.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace kke {
namespace {

using namespace locomotion;

constexpr float kSmoothingRate = 16; ///< 1/s at which the smooth height catches up after a jolt.
constexpr float kDeadZone = 0.01f;
constexpr float kLongAgo = 1000; ///< s

// Depths of the feet, as shares of the height.
constexpr float kWading = 0.45f;
constexpr float kBorneUp = 0.55f;
constexpr float kAfloat = 0.72f;
constexpr float kOutOfDepth = 0.76f;

constexpr float kFastestSurfacing = 3; ///< m/s; what rises faster is leaping out.

Vec2 wishOf(const LocomotionInput& input) {
    const auto clean = [](float number) { return std::isfinite(number) ? std::clamp(number, -1e6f, 1e6f) : 0; };
    const Vec2 wish = noLongerThan({clean(input.move.x), clean(input.move.z)}, 1);
    return glm::length(wish) < kDeadZone ? Vec2(0) : wish;
}

} // namespace

struct Locomotion::State {
    State(RigidWorld& world, BodyId body, Vec3 feet, const LocomotionSettings& given)
        : settings(given),
          collider(world, body, {{feet, given.radius, given.height}, given.mass, given.pushForce, given.maxSlope}),
          walker(collider, given) {}

    LocomotionSettings settings;
    Collider collider;
    Walker walker;
    Heading heading;
    LocomotionPose pose;
    std::vector<LocomotionEvent> events;
    int vaults = 0;
    int climbs = 0;

    Vec2 wish{0};
    std::optional<float> facing;
    bool sprinting = false;
    float sincePress = kLongAgo;  ///< s since jump was pressed, until that press is used.
    float sinceGround = kLongAgo; ///< s since it stood, unless it jumped.
    float airSpeedCap = 0;        ///< m/s
    float depth = 0;              ///< Of the feet under water, as a share of the height.
    float heightLag = 0;          ///< m from the feet to the smooth height.

    std::optional<Route> route;
    Vec3 routeAnchor{0};
    std::optional<Ledge> ledge;
    std::optional<Crossing> crossing;

    [[nodiscard]] Vec3 feet() const { return collider.capsule().feet; }

    void report(LocomotionEvent::Kind kind, float speed = 0) { events.push_back({kind, feet(), speed}); }

    void crouch(bool wanted) {
        constexpr float kSkin = 0.02f;
        const Capsule standing{feet() + kUp * kSkin, settings.radius - kSkin, settings.height - 2 * kSkin};
        const auto lidded = [&] {
            Capsule low = standing;
            low.height = settings.crouchHeight - 2 * kSkin;
            return collider.world().castCapsule(low, kUp * (standing.height - low.height + kSkin / 2), kSolid);
        };
        if (wanted != pose.crouching && (wanted || !lidded())) {
            pose.crouching = wanted;
            collider.setHeight(wanted ? settings.crouchHeight : settings.height);
        }
    }

    /// In the air, pushing towards a ledge that the jump will not clear is enough to catch it.
    [[nodiscard]] bool catchesLedge() const {
        const float rising = std::max(0.0f, walker.velocity.y);
        return !walker.footing() && glm::dot(atHeight(wish), route->direction) > 0.3f &&
               rising * rising < 2 * -collider.gravity().y * route->ledge.height;
    }

    [[nodiscard]] bool swimsAtSurface() const { return pose.swimming && depth < 0.9f; }

    void useJump() {
        const bool pressed = sincePress <= settings.jumpBuffer;
        if (route && (pressed || catchesLedge()) && collider.world().body(route->ledge.body)) {
            const float speed = std::max(0.0f, glm::dot(walker.velocity, route->direction));
            crossing = Crossing{*route, Passage(*route, speed, settings), routeAnchor, heading.yaw};
            pose.crouching = false;
            pose.progress = pose.previousProgress = 0;
            pose.duration = crossing->passage.duration();
            collider.setHeight(settings.height * kTuckedShare);
        } else if (pressed && (walker.footing() || sinceGround <= settings.coyoteTime || swimsAtSurface())) {
            walker.takeOff(settings.jumpSpeed);
            airSpeedCap = std::max(settings.walkSpeed, glm::length(onGround(walker.velocity)));
            report(LocomotionEvent::Kind::Jumped);
        } else {
            return;
        }
        sincePress = sinceGround = kLongAgo;
    }

    /// Returns the degrees that were left to turn.
    float turn(float rate) {
        heading.yaw = facing.value_or(heading.yaw);
        return facing ? 0 : heading.turn(wish, rate, settings);
    }

    void stopCrossing() {
        crossing.reset();
        collider.setHeight(pose.crouching ? settings.crouchHeight : settings.height);
    }

    /// Returns how far the ground carried it.
    Vec3 walk(Pace pace) {
        const float left = turn(sprinting ? settings.sprintTurnRate : settings.turnRate);
        float speed = pose.crouching       ? settings.crouchSpeed
                      : sprinting          ? settings.sprintSpeed
                      : pace == Pace::Walk ? settings.walkSpeed
                                           : settings.runSpeed;
        speed = depth > kWading ? std::min(speed, settings.swimSpeed) : speed;
        speed *= left > settings.sharpTurn ? settings.sharpTurnSpeed : 1;
        walker.velocity = atHeight(steerOnGround(onGround(walker.velocity), wish * speed, settings));

        const Walker::Stride stride = walker.walk();
        heading.yaw = wrapDegrees(heading.yaw + stride.turned);
        heightLag -= stride.jolt;
        sinceGround = 0;
        airSpeedCap = std::max(settings.walkSpeed, glm::length(onGround(walker.velocity)));
        return stride.carried;
    }

    void fly() {
        turn(settings.airTurnRate);
        walker.velocity =
            atHeight(steerInAir(onGround(walker.velocity), wish, airSpeedCap, settings), walker.velocity.y);
        if (const std::optional<float> speed = walker.fly()) {
            report(LocomotionEvent::Kind::Landed, *speed);
        }
    }

    void feelWater(std::optional<float> surface) {
        depth = surface && std::isfinite(*surface) ? (*surface - feet().y) / settings.height : 0;
        if (depth > kOutOfDepth && walker.footing() && !crossing) {
            walker.takeOff(0);
        }
    }

    void swim() {
        constexpr float kLift = 7;  // 1/s
        constexpr float kDrag = 14; // 1/s
        turn(settings.airTurnRate);
        const float wanted = std::min((depth - kAfloat) * settings.height * kLift, 0.95f * kFastestSurfacing);
        const float rising = glm::mix(walker.velocity.y, wanted, easeFraction(kDrag, kTickSeconds));
        walker.velocity =
            atHeight(steerOnGround(onGround(walker.velocity), wish * settings.swimSpeed, settings), rising) -
            collider.gravity() * kTickSeconds;
        walker.fly();
    }

    void cross() {
        const Passage& passage = crossing->passage;
        crossing->advance(collider);
        pose.progress = crossing->progress();
        pose.ledge = crossing->ledge();
        heading.yaw = crossing->yaw(settings.squareUpTime);
        if (!crossing->isOver()) {
            return;
        }

        constexpr float kFastestExit = 3; // m/s downwards
        collider.setHeight(settings.height);
        walker.velocity = passage.direction() * passage.exitSpeed();
        walker.settle(0.05f);
        if (!walker.footing()) {
            walker.velocity.y = std::clamp((feet().y - pose.position.y) / kTickSeconds, -kFastestExit, 0.0f);
        }
        airSpeedCap = std::max(settings.walkSpeed, passage.exitSpeed());
        const bool vault = pose.ledge.kind == Traversal::Vault;
        ++(vault ? vaults : climbs);
        report(vault ? LocomotionEvent::Kind::Vaulted : LocomotionEvent::Kind::Climbed);
        crossing.reset();
    }

    void probe() {
        route.reset();
        if (!crossing && !pose.crouching) {
            const bool grounded = walker.footing().has_value();
            const bool fast = sprinting && glm::length(walker.velocity) > settings.runSpeed;
            const float climb = sprinting ? settings.sprintClimbHeight : settings.climbHeight;
            route = findRoute(collider.world(),
                              {.capsule = collider.capsule(),
                               .direction = wish == Vec2(0) ? directionFromYaw(heading.yaw) : atHeight(wish),
                               .reach = !grounded ? settings.airReach : (fast ? settings.sprintReach : settings.reach),
                               .minHeight = settings.stepHeight,
                               .maxVaultHeight = grounded ? settings.maxVaultHeight : 0,
                               .maxVaultDepth = settings.maxVaultDepth,
                               .vaultClearance = settings.vaultClearance,
                               .maxClimbHeight = grounded ? climb : settings.airClimbHeight,
                               .maxSlope = settings.maxSlope});
        }
        ledge = route.transform([](const Route& found) { return found.ledge; });
        if (ledge) {
            routeAnchor = collider.world().body(ledge->body)->transform.position;
        }
    }

    void publish() {
        if (crossing) {
            pose.state = pose.ledge.kind == Traversal::Vault ? LocomotionState::Vaulting : LocomotionState::Climbing;
        } else {
            pose.state = walker.footing() ? LocomotionState::Grounded : LocomotionState::Airborne;
        }
        pose.position = feet();
        pose.yaw = heading.yaw;
        pose.smoothHeight = feet().y + heightLag;
        pose.groundNormal = pose.state == LocomotionState::Grounded ? walker.footing()->normal : kUp;
    }

    void keepAsPrevious() {
        pose.previousPosition = pose.position;
        pose.previousYaw = pose.yaw;
        pose.previousSmoothHeight = pose.smoothHeight;
        pose.previousProgress = pose.progress;
    }
};

Vec3 LocomotionPose::drawnPosition(float fraction) const {
    return atHeight(onGround(glm::mix(previousPosition, position, fraction)),
                    glm::mix(previousSmoothHeight, smoothHeight, fraction));
}

float LocomotionPose::drawnYaw(float fraction) const {
    return mixDegrees(previousYaw, yaw, fraction);
}

Result<Locomotion> Locomotion::create(RigidWorld& world, Vec3 feet, float yaw, const LocomotionSettings& settings) {
    KKE_TRY(checkSettings(settings));
    KKE_TRY(checkStance(feet, yaw));
    const Result<BodyId> body = world.add({.shape = *CollisionShape::capsule(settings.radius, settings.height),
                                           .transform = {feet},
                                           .motion = Motion::Kinematic});
    KKE_TRY(body);
    Locomotion made(std::make_unique<State>(world, *body, feet, settings));
    KKE_TRY(made.teleport(feet, yaw));
    return made;
}

Locomotion::Locomotion(std::unique_ptr<State> state) : m_state(std::move(state)) {}
Locomotion::Locomotion(Locomotion&&) noexcept = default;
Locomotion& Locomotion::operator=(Locomotion&&) noexcept = default;
Locomotion::~Locomotion() = default;

void Locomotion::tick(const LocomotionInput& input) {
    State& state = *m_state;
    LocomotionPose& pose = state.pose;
    state.events.clear();
    state.keepAsPrevious();
    state.wish = wishOf(input);
    state.facing = input.facing && std::isfinite(*input.facing) ? input.facing.transform(wrapDegrees) : std::nullopt;
    state.sincePress = input.jump ? 0 : state.sincePress + kTickSeconds;
    state.sinceGround += kTickSeconds;
    state.feelWater(input.water);
    if (!state.crossing) {
        state.crouch(input.crouch && state.depth < kWading);
        state.useJump();
    }
    state.sprinting = input.pace == Pace::Sprint && state.wish != Vec2(0) && !pose.crouching;

    pose.swimming = !state.crossing && !state.walker.footing() && state.depth > kBorneUp &&
                    state.walker.velocity.y < kFastestSurfacing;

    Vec3 carried{0};
    if (state.crossing) {
        state.cross();
    } else if (state.walker.footing()) {
        carried = state.walk(input.pace);
    } else if (pose.swimming) {
        state.swim();
    } else {
        state.fly();
    }
    const float mostLag = state.settings.stepHeight;
    state.heightLag = std::clamp(state.heightLag * (1 - easeFraction(kSmoothingRate, kTickSeconds)), -mostLag, mostLag);

    state.publish();
    pose.velocity = (pose.drawnPosition(1) - pose.drawnPosition(0) - carried) / kTickSeconds;
    state.probe();
}

Result<> Locomotion::teleport(Vec3 feet, std::optional<float> yaw) {
    KKE_TRY(checkStance(feet, yaw.value_or(0)));
    State& state = *m_state;
    state.stopCrossing();
    state.collider.place(feet);
    state.walker.velocity = Vec3(0);
    state.walker.settle(0.1f);
    state.heading.yaw = wrapDegrees(yaw.value_or(state.heading.yaw));
    state.wish = Vec2(0);
    state.sprinting = false;
    state.sincePress = state.sinceGround = kLongAgo;
    state.airSpeedCap = state.settings.walkSpeed;
    state.heightLag = 0;
    state.pose = {.crouching = state.pose.crouching};
    state.publish();
    state.keepAsPrevious();
    state.probe();
    return {};
}

Result<> Locomotion::launch(Vec3 velocity) {
    constexpr float kFastestLaunch = 100; // m/s
    KKE_TRY(checkVector("A character's velocity", velocity, kFastestLaunch));
    State& state = *m_state;
    const bool flies = velocity.y > 0 || state.crossing || !state.walker.footing();
    state.stopCrossing();
    if (flies) {
        state.walker.takeOff(0);
        state.sincePress = state.sinceGround = kLongAgo;
    }
    state.walker.velocity = state.pose.velocity = flies ? velocity : atHeight(onGround(velocity));
    state.airSpeedCap = std::max(state.settings.walkSpeed, glm::length(onGround(velocity)));
    state.publish();
    state.probe();
    return {};
}

Result<> Locomotion::setSpeeds(float walk, float run, float sprint, float jump) {
    LocomotionSettings changed = m_state->settings;
    changed.walkSpeed = walk;
    changed.runSpeed = run;
    changed.sprintSpeed = sprint;
    changed.jumpSpeed = jump;
    KKE_TRY(checkSettings(changed));
    m_state->settings = changed;
    return {};
}

const LocomotionPose& Locomotion::pose() const {
    return m_state->pose;
}

const LocomotionSettings& Locomotion::settings() const {
    return m_state->settings;
}

const std::optional<Ledge>& Locomotion::ledgeAhead() const {
    return m_state->ledge;
}

std::span<const LocomotionEvent> Locomotion::events() const {
    return m_state->events;
}

int Locomotion::vaultCount() const {
    return m_state->vaults;
}

int Locomotion::climbCount() const {
    return m_state->climbs;
}

BodyId Locomotion::body() const {
    return m_state->collider.body();
}

BodyId Locomotion::ground() const {
    return m_state->pose.state == LocomotionState::Grounded ? m_state->walker.footing()->body : BodyId();
}

void Locomotion::hashState(StateHash& hash) const {
    const State& state = *m_state;
    hash.add(state.pose.state);
    hash.add(state.pose.crouching);
    hash.add(state.pose.position);
    hash.add(state.walker.velocity);
    for (const float number : {state.heading.yaw, state.heading.lastSide, state.pose.progress, state.sincePress,
                               state.sinceGround, state.airSpeedCap, state.settings.walkSpeed, state.settings.runSpeed,
                               state.settings.sprintSpeed, state.settings.jumpSpeed}) {
        hash.add(number);
    }
    hash.add(state.vaults);
    hash.add(state.climbs);
}

} // namespace kke
