#include <kke/anim/Humanoid.h>
#include <kke/world/Player.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr float kFarthest = 1e6f; ///< m from the origin.

Result<> checkRespawn(const RespawnPoint& point, float lostBelow) {
    if (!(glm::length(point.feet) <= kFarthest && std::abs(point.yaw) <= kFarthest)) {
        return fail("a respawn point must lie within 1000 km of the origin, and have a finite yaw");
    }
    if (!(point.feet.y > lostBelow)) {
        return fail("a respawn point must be above {} m, where the player is lost, not at {}", lostBelow, point.feet.y);
    }
    return {};
}

} // namespace

Result<Player> Player::create(RigidWorld& world, const PlayerControls& controls, const PlayerSettings& settings) {
    KKE_TRY(checkRespawn(settings.spawn, settings.lostBelow));
    auto locomotion = Locomotion::create(world, settings.spawn.feet, settings.spawn.yaw, settings.locomotion);
    KKE_TRY(locomotion);
    return Player(world, std::move(*locomotion), controls, settings);
}

Player::Player(const RigidWorld& world, Locomotion locomotion, const PlayerControls& controls,
               const PlayerSettings& settings)
    : m_locomotion(std::move(locomotion)),
      m_controls(controls),
      m_walls(world.sphereCaster()),
      m_ground(world.rayCaster()),
      m_rig(settings.camera, {settings.spawn.yaw, settings.startPitch}),
      m_respawnPoint(settings.spawn),
      m_lostBelow(settings.lostBelow),
      m_startPitch(settings.startPitch) {
    m_rig.setMode(settings.view);
    cutCamera();
}

// --8<-- [start:tick]
void Player::tick(const Actions& actions, Pace fastest) {
    const Actions none;
    const Actions& input = m_frozen ? none : actions;
    steerView(input);

    const Pace pace = input.held(m_controls.sprint) ? Pace::Sprint : Pace::Run;
    m_locomotion.tick({.move = m_rig.movement(m_coasting ? Vec2(0) : input.axis(m_controls.move)),
                       .pace = input.held(m_controls.walk) ? Pace::Walk : std::min(pace, fastest),
                       .crouch = input.held(m_controls.crouch),
                       .jump = input.pressed(m_controls.jump),
                       .facing = m_rig.mode() == CameraMode::First ? std::optional(m_rig.yaw()) : std::nullopt,
                       .water = m_water});
    m_coasting = m_coasting && m_locomotion.pose().state == LocomotionState::Airborne && !swimming();
    moveCamera(kTickSeconds);
    if (position().y < m_lostBelow) {
        respawn();
    }
}
// --8<-- [end:tick]

void Player::steerView(const Actions& actions) {
    // Any other view is the game's choice, and not the player's to leave.
    const CameraMode mode = m_rig.mode();
    if (actions.pressed(m_controls.viewToggle) && (mode == CameraMode::First || mode == CameraMode::Third)) {
        m_rig.setMode(mode == CameraMode::First ? CameraMode::Third : CameraMode::First);
    }
    m_rig.tick({.mouse = actions.axis(m_controls.look),
                .stick = actions.axis(m_controls.lookRate),
                .zoom = actions.value(m_controls.zoomIn) - actions.value(m_controls.zoomOut),
                .wheel = actions.value(m_controls.wheel)});
}

void Player::moveCamera(float seconds) {
    const Vec3 feet = m_locomotion.pose().drawnPosition(1);
    m_rig.track(feet);
    m_camera = m_follower.follow(m_rig, {.target = feet, .seconds = seconds, .crouch = crouch(), .shake = 0}, m_walls);
}

// The follower is left with no past, so that a view chosen before the next tick is cut to, as it is on screen.
void Player::cutCamera() {
    m_follower.reset();
    moveCamera(0);
    m_follower.reset();
}

void Player::respawn() {
    const Result<> placed = teleport(m_respawnPoint.feet, m_respawnPoint.yaw);
    KKE_ASSERT(placed.has_value());
}

bool Player::walkTowards(Vec3 point, Actions& actions, float within) const {
    const Vec3 way = atHeight(onGround(point - position()));
    if (glm::length(way) <= within) {
        return true;
    }
    actions.setAxis(m_controls.move, m_rig.stickFor(normalizeOr(way, Vec3(0))));
    return false;
}

float Player::crouch() const {
    const LocomotionSettings& settings = m_locomotion.settings();
    return m_locomotion.pose().crouching ? settings.height - settings.crouchHeight : 0;
}

Result<> Player::teleport(Vec3 feet, std::optional<float> yaw) {
    KKE_TRY(m_locomotion.teleport(feet, yaw));
    if (yaw) {
        m_rig.cutTo({*yaw, m_rig.mode() == CameraMode::Orbit ? m_rig.pitch() : m_startPitch});
    }
    cutCamera();
    ++m_cuts;
    m_coasting = false;
    return {};
}

Result<> Player::launch(Vec3 velocity) {
    KKE_TRY(m_locomotion.launch(velocity));
    m_coasting = false;
    return {};
}

Result<> Player::suspendSteering() {
    m_coasting = !grounded();
    return {};
}

AvatarSpeeds Player::speeds() const {
    const LocomotionSettings& settings = m_locomotion.settings();
    return {settings.walkSpeed, settings.runSpeed, settings.sprintSpeed, settings.jumpSpeed};
}

Result<> Player::setSpeeds(const AvatarSpeeds& speeds) {
    return m_locomotion.setSpeeds(speeds.walk, speeds.run, speeds.sprint, speeds.jump);
}

Result<> Player::setModel(ModelRef model) {
    if (model) {
        KKE_TRY(findHumanoid(model->skeleton, model->name));
        if (model->bounds.size().y <= 0) {
            return fail("{}: it has no mesh to show", model->name);
        }
    }
    m_model = std::move(model);
    return {};
}

Result<> Player::setRespawnPoint(const RespawnPoint& point) {
    KKE_TRY(checkRespawn(point, m_lostBelow));
    m_respawnPoint = point;
    return {};
}

Result<> Player::setFrozen(bool frozen) {
    m_frozen = frozen;
    return {};
}

void Player::hashState(StateHash& hash) const {
    m_locomotion.hashState(hash);
    m_rig.hashState(hash);
    hash.add(m_camera);
    hash.add(m_respawnPoint);
    hash.add(m_cuts);
    hash.add(m_frozen);
    hash.add(m_coasting);
    hash.addText(m_model ? m_model->source.filename().string() : "");
}

} // namespace kke
