#pragma once

// A person on foot in a RigidWorld: walking, running, crouching, jumping, vaulting and climbing.
//
//     auto player = Locomotion::create(world, spawn, yaw);
//
//     // In every tick:
//     player->tick({.move = rig.movement(stick), .pace = Pace::Sprint, .jump = jumpPressed});
//     world.step();
//
//     // In every frame:
//     const Vec3 feet = player->pose().drawnPosition(fraction);

#include <kke/core/Math.h>
#include <kke/core/Result.h>
#include <kke/core/StateHash.h>
#include <kke/physics/Ledge.h>
#include <kke/physics/RigidWorld.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace kke {

struct LocomotionSettings {
    float radius = 0.3f;       ///< m
    float height = 1.8f;       ///< m
    float crouchHeight = 1.2f; ///< m
    float mass = 70;           ///< kg, pressing on what it stands on.
    float pushForce = 400;     ///< N, the most that it pushes a body with.

    float walkSpeed = 1.6f;   ///< m/s
    float runSpeed = 3.6f;    ///< m/s
    float sprintSpeed = 6.2f; ///< m/s
    float crouchSpeed = 1.4f; ///< m/s
    float swimSpeed = 2;      ///< m/s
    float acceleration = 16;  ///< m/s2
    float braking = 20;       ///< m/s2

    float turnRate = 600;        ///< Degrees a second
    float sprintTurnRate = 320;  ///< Degrees a second
    float airTurnRate = 240;     ///< Degrees a second
    float sharpTurn = 50;        ///< Degrees; with more than this left to turn, it slows.
    float sharpTurnSpeed = 0.6f; ///< The share of its speed that it slows to.
    float reversalBand = 12;     ///< Degrees either side of an about-turn in which it keeps turning the same way.

    float jumpSpeed = 5.2f;   ///< m/s
    float airSteering = 5;    ///< m/s2, up to the speed at take-off or `walkSpeed`, whichever is more.
    float coyoteTime = 0.12f; ///< s after running off an edge in which a jump still works.
    float jumpBuffer = 0.15f; ///< s that a press of jump waits for the ground or a ledge.
    float groundSnap = 0.25f; ///< m that it is pulled down, to stay on stairs and slopes.
    float stepHeight = 0.4f;  ///< m; anything lower is walked over.
    float maxSlope = 50;      ///< Degrees; it slides off anything steeper.

    float maxVaultHeight = 1.3f;  ///< m
    float maxVaultDepth = 1.1f;   ///< m
    float vaultClearance = 0.15f; ///< m
    float minVaultTime = 0.35f;   ///< s
    float maxVaultTime = 0.8f;    ///< s
    float vaultSpeedKept = 0.9f;  ///< A share of the speed going in.

    float climbHeight = 1.9f;       ///< m
    float sprintClimbHeight = 2.2f; ///< m
    float airClimbHeight = 2.1f;    ///< m above the feet.
    float climbTime = 0.85f;        ///< s
    float squareUpTime = 0.2f;      ///< s in which it turns to face what it vaults or climbs.

    float reach = 0.7f;       ///< m that the probe looks beyond the capsule.
    float sprintReach = 1.6f; ///< m
    float airReach = 0.5f;    ///< m
};

enum class Pace : std::uint8_t { Walk, Run, Sprint };

struct LocomotionInput {
    Vec3 move{0}; ///< The way to go in the world, up to 1 long. Y is ignored.
    Pace pace = Pace::Run;
    bool crouch = false;         ///< Held.
    bool jump = false;           ///< Pressed in this tick. It vaults or climbs when there is a ledge ahead.
    std::optional<float> facing; ///< A yaw to keep whichever way it moves, as in first person.
    std::optional<float> water;  ///< The height of the surface where it is. Out of its depth, it swims.
};

enum class LocomotionState : std::uint8_t {
    Grounded,
    Airborne, ///< Jumping, falling, swimming, or sliding off a steep slope.
    Vaulting,
    Climbing,
};

/// All that a view needs. It is plain data, so a test or a network message can fill it in.
struct LocomotionPose {
    LocomotionState state = LocomotionState::Grounded;
    bool crouching = false;
    bool swimming = false;

    Vec3 position{0}; ///< The feet. In a vault they are tucked up, and pass just over the top.
    Vec3 previousPosition{0};
    float yaw = 0; ///< Degrees
    float previousYaw = 0;

    /// `position.y` with the jolts of stairs and kerbs smoothed out.
    float smoothHeight = 0;
    float previousSmoothHeight = 0;

    Vec3 velocity{0}; ///< m/s really made, apart from the motion of what it stands on.
    Vec3 groundNormal{0, 1, 0};

    // While vaulting or climbing:
    float progress = 0; ///< 0..1
    float previousProgress = 0;
    float duration = 0; ///< s that the whole takes.
    Ledge ledge;

    /// Blends of the last two ticks. The position is at the smooth height.
    [[nodiscard]] Vec3 drawnPosition(float fraction) const;
    [[nodiscard]] float drawnYaw(float fraction) const;
};

struct LocomotionEvent {
    enum class Kind : std::uint8_t {
        Jumped,
        Landed,
        Vaulted, ///< As the vault ends.
        Climbed, ///< As the climb ends.
    };

    Kind kind = Kind::Jumped;
    Vec3 position{0};
    float speed = 0; ///< m/s downwards, for a landing.
};

class Locomotion {
public:
    /// Fails when the world is full or a number is out of range. The world may be moved or destroyed first.
    [[nodiscard]] static Result<Locomotion> create(RigidWorld& world, Vec3 feet, float yaw = 0,
                                                   const LocomotionSettings& settings = {});

    Locomotion(Locomotion&&) noexcept;
    Locomotion& operator=(Locomotion&&) noexcept;
    ~Locomotion();

    /// Call it once in every tick, before the world's step. Numbers that are not finite count as 0.
    void tick(const LocomotionInput& input = {});

    /// Puts it there at rest, with no blend between ticks, and ends any vault or climb. Fails for numbers out of range.
    Result<> teleport(Vec3 feet, std::optional<float> yaw = {});

    /// Sets its velocity, as a jump pad or a blast does, and ends any vault or climb. Fails beyond 100 m/s on an axis.
    Result<> launch(Vec3 velocity);

    /// m/s. Fails, and changes nothing, for a number out of range.
    Result<> setSpeeds(float walk, float run, float sprint, float jump);

    [[nodiscard]] const LocomotionPose& pose() const;
    [[nodiscard]] const LocomotionSettings& settings() const;

    /// What the probe sees now: what a press of jump in the next tick would vault or climb.
    [[nodiscard]] const std::optional<Ledge>& ledgeAhead() const;

    /// What happened in the last tick.
    [[nodiscard]] std::span<const LocomotionEvent> events() const;

    /// How many it has finished.
    [[nodiscard]] int vaultCount() const;
    [[nodiscard]] int climbCount() const;

    /// The body that stands for it in contacts, sensors and casts that ask for characters.
    [[nodiscard]] BodyId body() const;

    /// What it stands on; none in the air.
    [[nodiscard]] BodyId ground() const;

    void hashState(StateHash& hash) const;

private:
    struct State;

    explicit Locomotion(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace kke
