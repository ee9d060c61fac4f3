#include "tools/EditorCamera.h"

#include <algorithm>
#include <cmath>

namespace sandbox::tools {
namespace {

constexpr float kFieldOfView = 50;
constexpr float kSteepest = 89.5f;     ///< Degrees; straight down has no yaw.
constexpr float kClearance = 0.4f;     ///< m over the ground.
constexpr float kHighestEye = 1500;    ///< m
constexpr float kFarthestPivot = 5000; ///< m from the origin, along X or Z.
constexpr float kNearestZoom = 1;      ///< m from what is under the pointer.
constexpr float kLookRate = 0.18f;     ///< Degrees a point.
constexpr float kOrbitRate = 0.3f;     ///< Degrees a point.
constexpr float kSteerRate = 120;      ///< Degrees a second.
constexpr float kZoomPerNotch = 0.84f; ///< Of the distance remains.
constexpr float kGlideRate = 14;       ///< 1/s

float glide() {
    return kke::easeFraction(kGlideRate, kke::kTickSeconds);
}

float heightOver(const kke::GroundHeights& ground, Vec3 point) {
    return point.y - ground.at(kke::onGround(point));
}

/// Ends a glide that could no longer be seen.
Vec3 orRest(Vec3 remainder) {
    return glm::length(remainder) > 0.002f ? remainder : Vec3(0);
}

} // namespace

Vec3 EditorCamera::Pose::forward() const {
    return kke::directionFromYaw(yaw) * std::cos(glm::radians(pitch)) - kke::kUp * std::sin(glm::radians(pitch));
}

EditorCamera::Pose EditorCamera::Pose::towards(const Pose& other, float fraction) const {
    return {glm::mix(pivot, other.pivot, fraction), kke::mixDegrees(yaw, other.yaw, fraction),
            glm::mix(pitch, other.pitch, fraction), glm::mix(distance, other.distance, fraction)};
}

kke::Camera EditorCamera::camera(float fraction) const {
    const Vec3 eye = glm::mix(m_before.eye(), m_pose.eye(), fraction);
    const Pose pose = m_before.towards(m_pose, fraction);
    return {.position = eye,
            .target = eye + pose.forward() * pose.distance,
            .fieldOfView = kFieldOfView,
            .farPlane = 600 + 2 * pose.distance};
}

void EditorCamera::showSpawn(const Workspace& workspace, const OpeningView& view) {
    const Item spawn = *workspace.document.find(kSpawn);
    const Vec3 ahead = positionOf(spawn) + kke::directionFromYaw(yawOf(spawn)) * view.ahead;
    *this = {};
    m_pose = {heightsOf(workspace).above(ahead), yawOf(spawn) + view.turn, view.pitch, view.distance};
    settle(heightsOf(workspace), false);
    m_before = m_pose;
}

void EditorCamera::show(const kke::Bounds& bounds, float aspect) {
    const float radius = std::max(glm::length(bounds.size()) / 2, 1.5f);
    const float opening = std::tan(glm::radians(kFieldOfView) / 2) * std::clamp(aspect, 0.3f, 1.0f);
    m_goal = {bounds.center(), m_pose.yaw, std::max(m_pose.pitch, 20.0f),
              std::min(radius * 1.2f / opening, kHighestEye)};
    m_velocity = m_zoomLeft = Vec3(0);
}

void EditorCamera::toggleTopView() {
    Pose goal = m_goal.value_or(m_pose);
    if (goal.pitch < kSteepest - 1) {
        m_pitchBeforeTop = std::exchange(goal.pitch, kSteepest);
        goal.yaw = snapped(goal.yaw, 90);
    } else {
        goal.pitch = std::clamp(m_pitchBeforeTop, 15.0f, 60.0f);
    }
    m_goal = goal;
    m_velocity = m_zoomLeft = Vec3(0);
}

/// Points, with y up. A captured mouse gives motion, and a free one a pointer.
Vec2 EditorCamera::takeMotion(const Controls& controls, const ToolInput& input) {
    const Vec2 before = std::exchange(m_pointer, input.pointer);
    if (input.pointer.x > 0 && input.actions.pointer.x > 0) {
        m_pixelsAPoint = input.actions.pointer.x / input.pointer.x;
    }
    const Vec2 motion = input.actions.axis(controls.motion) / m_pixelsAPoint;
    const bool fresh = m_grab == Grab::None;
    bool held = false;
    for (const auto& [action, grab] : {std::pair(controls.look, Grab::Look), std::pair(controls.orbit, Grab::Orbit),
                                       std::pair(controls.pan, Grab::Pan)}) {
        m_grab = input.actions.pressed(action) && (input.over || !fresh) ? grab : m_grab;
        held = held || (m_grab == grab && input.actions.held(action));
    }
    m_grab = held ? m_grab : Grab::None;
    const bool free = !fresh && motion == Vec2(0) && before.x >= 0 && input.pointer.x >= 0;
    return free ? (input.pointer - before) * Vec2(1, -1) : motion;
}

void EditorCamera::orbit(Vec2 degrees) {
    m_pose.yaw = kke::wrapDegrees(m_pose.yaw - degrees.x);
    m_pose.pitch = std::clamp(m_pose.pitch - degrees.y, -kSteepest, kSteepest);
}

void EditorCamera::look(Vec2 degrees) {
    const Vec3 eye = m_pose.eye();
    orbit(degrees);
    m_pose.pivot = eye + m_pose.forward() * m_pose.distance;
}

void EditorCamera::fly(const kke::GroundHeights& ground, const Controls& controls, const kke::Actions& actions) {
    const Vec3 push = kke::atHeight(actions.axis(controls.fly), actions.value(controls.rise));
    const bool flying = m_velocity != Vec3(0) && !m_keysTaken;
    m_keysTaken = push != Vec3(0) && (m_keysTaken || (actions.held(controls.control) && !flying));

    // With the button held it flies where it looks. Without, it keeps its height, as over a map.
    const Vec3 ahead = m_grab == Grab::Look ? m_pose.forward() : kke::directionFromYaw(m_pose.yaw);
    const float speed = (5 + heightOver(ground, m_pose.eye()) * 0.9f) * (actions.held(controls.shift) ? 3.0f : 1.0f);
    const Vec3 wanted = (m_pose.right() * push.x + kke::kUp * push.y * 0.7f + ahead * push.z) * speed;
    m_velocity = orRest(glm::mix(m_velocity, m_keysTaken ? Vec3(0) : wanted, glide()));
    m_pose.pivot += m_velocity * kke::kTickSeconds;
}

void EditorCamera::zoom(const Workspace& workspace, const ToolInput& input, float notches) {
    const Viewport viewport{input.area, camera()};
    const kke::Ray ray = viewport.rayThrough(input.pointer.x >= 0 ? input.pointer : input.area.center());
    const auto hit = workspace.stage.surface(ray);
    const float reach = std::min(hit ? hit->distance : m_pose.distance, m_pose.distance * 3);
    const float left = std::max(reach - glm::dot(m_zoomLeft, ray.direction), kNearestZoom);
    const float wanted = std::max(left * std::pow(kZoomPerNotch, std::clamp(notches, -10.0f, 10.0f)), kNearestZoom);
    m_zoomLeft += ray.direction * (left - wanted);
}

void EditorCamera::settle(const kke::GroundHeights& ground, bool findPivot) {
    const Vec3 eye = m_pose.eye();
    Vec3 allowed = glm::clamp(eye, -kFarthestPivot, kFarthestPivot);
    allowed.y = std::clamp(eye.y, ground.at(kke::onGround(allowed)) + kClearance, kHighestEye);
    m_pose.pivot += allowed - eye;
    if (findPivot) {
        const float reach = 15 + heightOver(ground, allowed) * 4;
        const auto hit = ground.cast({allowed, m_pose.forward(), reach});
        m_pose.distance = std::max(hit ? hit->distance : reach, kClearance);
        m_pose.pivot = allowed + m_pose.forward() * m_pose.distance;
    }
}

void EditorCamera::tick(const Workspace& workspace, const Controls& controls, const ToolInput& input) {
    const kke::Actions& actions = input.actions;
    const kke::GroundHeights& ground = heightsOf(workspace);
    m_before = m_pose;

    const Vec2 motion = takeMotion(controls, input);
    const Vec2 turn = actions.axis(controls.steer) * kSteerRate * kke::kTickSeconds +
                      (m_grab == Grab::Look ? motion * kLookRate : Vec2(0));
    if (turn != Vec2(0)) {
        look(turn);
    }
    if (m_grab == Grab::Pan) {
        const float metresAPoint =
            2 * m_pose.distance * std::tan(glm::radians(kFieldOfView) / 2) / std::max(input.area.size().y, 1.0f);
        const Vec3 up = glm::cross(m_pose.right(), m_pose.forward());
        m_pose.pivot -= (m_pose.right() * motion.x + up * motion.y) * metresAPoint;
    }
    fly(ground, controls, actions);
    if (actions.value(controls.zoom) != 0 && (input.over || isGrabbed())) {
        zoom(workspace, input, actions.value(controls.zoom));
    }
    m_pose.pivot += m_zoomLeft * glide();
    m_zoomLeft = orRest(m_zoomLeft * (1 - glide()));

    const bool travelled = m_pose.pivot != m_before.pivot;
    if (m_grab == Grab::Orbit) {
        const float lowest = std::min(m_pose.pitch, 2.0f);
        orbit(motion * kOrbitRate);
        m_pose.pitch = std::max(m_pose.pitch, lowest);
    }
    if (travelled || (isGrabbed() && motion != Vec2(0))) {
        m_goal.reset();
    }
    if (actions.pressed(controls.top)) {
        toggleTopView();
    }
    if (m_goal) {
        const bool there =
            glm::distance(m_pose.eye(), m_goal->eye()) + glm::distance(m_pose.pivot, m_goal->pivot) < 0.01f;
        m_pose = m_pose.towards(*m_goal, there ? 1 : glide() * 0.75f);
        m_goal = there ? std::nullopt : m_goal;
    }
    settle(ground, travelled);
}

} // namespace sandbox::tools
