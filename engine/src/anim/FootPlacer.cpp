#include "anim/FootTracker.h"
#include "anim/ModelSpace.h"

#include <kke/anim/FootPlacer.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kke {
namespace {

using namespace anim;

// Leg lengths.
constexpr float kLongestLeg = 0.985f; // A knee that straightens further snaps.
constexpr float kWidestStep = 0.75f;
constexpr float kDeepestSink = 0.6f;
constexpr float kSinkSpeed = 1.2f;   // In a second, at a standstill.
constexpr float kLongestMove = 1.5f; // In one frame. Any further, and the body was put there.

float floorOf(std::span<const Vec3> skin) {
    return skin.empty() ? 0 : std::ranges::min(skin, {}, [](Vec3 point) { return point.y; }).y;
}

bool isUsable(const Mat4& matrix, float seconds) {
    return std::isnormal(glm::determinant(Mat3(matrix))) && std::isfinite(glm::length(matrix[3]) + seconds) &&
           seconds >= 0;
}

} // namespace

struct FootPlacer::State {
    [[nodiscard]] ClipFoot read(std::size_t side, const Mat4& matrix, std::span<const Transform> pose) const;
    [[nodiscard]] float sinkFor(std::size_t side, const Mat4& matrix, float leg, std::span<const Transform> pose) const;
    void apply(const Mat4& matrix, float dip, std::span<Transform> pose) const;

    const Skeleton* skeleton;
    Pose rest;
    Humanoid body;
    RayCaster ground;
    FootPlacerSettings settings;
    float floor; ///< In model space.
    std::array<Sole, 2> soles;
    std::array<FootTracker, 2> feet{};
    std::optional<Vec3> position; ///< Of the body, in the last frame.
    Vec3 velocity{0};
    float sink = 0; ///< m that the pelvis is lowered.
};

ClipFoot FootPlacer::State::read(std::size_t side, const Mat4& matrix, std::span<const Transform> pose) const {
    const int bone = body.legs[side].foot;
    // The axis that a foot pitches about shows its yaw, even when it points straight down.
    const Vec3 left = Mat3(matrix) * (turnFromRest(*skeleton, rest, pose, bone) * glm::cross(kUp, body.forward));
    ClipFoot foot{.ankle = transformPoint(matrix, bonePosition(*skeleton, pose, bone)),
                  .sole = soles[side].places(*skeleton, pose),
                  .yaw = yawFromDirection(left)};
    for (std::size_t i = 0; i < SolePoints; ++i) {
        foot.lifts[i] = (foot.sole[i].y - floor) * glm::length(Vec3(matrix[1]));
        foot.sole[i] = transformPoint(matrix, foot.sole[i]);
    }
    return foot;
}

/// How far the pelvis must come down for a leg to reach its foot. A foot in the air can wait.
float FootPlacer::State::sinkFor(std::size_t side, const Mat4& matrix, float leg,
                                 std::span<const Transform> pose) const {
    const auto at = [&](int bone) { return transformPoint(matrix, bonePosition(*skeleton, pose, bone)); };
    const Vec3 posed = at(body.legs[side].foot) - at(body.legs[side].upper);
    const Vec3 wanted = posed + feet[side].move();
    const float length = std::max(glm::length(posed), kLongestLeg * leg);
    const float out = std::min(glm::length(onGround(wanted)), kWidestStep * leg);
    return -wanted.y - std::sqrt(length * length - out * out) - feet[side].height();
}

void FootPlacer::State::apply(const Mat4& matrix, float dip, std::span<Transform> pose) const {
    const Mat3 toModel = glm::inverse(Mat3(matrix));
    const Vec3 drop = toModel * kUp * (sink + dip);
    pose[body.hips].position -=
        glm::inverse(Mat3(boneMatrix(*skeleton, pose, skeleton->bones[body.hips].parent))) * drop;
    for (std::size_t side = 0; side < 2; ++side) {
        const HumanLeg& leg = body.legs[side];
        const Quat turn = rotationOf(Mat4(toModel * glm::mat3_cast(feet[side].turn()) * Mat3(matrix)));
        const Vec3 left = turn * turnFromRest(*skeleton, rest, pose, leg.foot) * glm::cross(kUp, body.forward);
        moveFoot(*skeleton, leg,
                 {.move = toModel * feet[side].move() + drop, .turn = turn, .kneeWay = glm::cross(left, kUp)}, pose);
    }
}

FootPlacer::FootPlacer(const Skeleton& skeleton, const Humanoid& body, RayCaster ground, std::span<const Vec3> skin,
                       const FootPlacerSettings& settings) {
    KKE_ASSERT(settings.reach > 0 && settings.rate > 0 && settings.maxTilt >= 0 && settings.maxTilt <= 60);
    const float floor = floorOf(skin);
    m_state = std::make_unique<State>(State{.skeleton = &skeleton,
                                            .rest = skeleton.restPose(),
                                            .body = body,
                                            .ground = std::move(ground),
                                            .settings = settings,
                                            .floor = floor,
                                            .soles = {Sole(skeleton, body, BodySide::Left, skin, floor),
                                                      Sole(skeleton, body, BodySide::Right, skin, floor)}});
}

FootPlacer::FootPlacer(FootPlacer&&) noexcept = default;
FootPlacer& FootPlacer::operator=(FootPlacer&&) noexcept = default;
FootPlacer::~FootPlacer() = default;

void FootPlacer::place(const Mat4& matrix, float seconds, std::span<Transform> pose, float dip) {
    State& state = *m_state;
    KKE_ASSERT(pose.size() == state.rest.size());
    if (!isUsable(matrix, seconds) || !std::isfinite(dip)) {
        return;
    }
    const Vec3 position = transformPoint(matrix, kUp * state.floor);
    const float leg = legLength(*state.skeleton, pose, state.body.legs[0]) * glm::length(Vec3(matrix[1]));
    const Vec3 before = state.position.value_or(Vec3(kInfinity));
    const bool settled = !(glm::distance(position, before) < kLongestMove * leg);
    if (settled) {
        state.feet = {};
        state.velocity = Vec3(0);
    } else if (seconds > 0) {
        state.velocity = atHeight(onGround(position - before)) / seconds;
    }
    state.position = position;

    const Stride stride{.seconds = seconds,
                        .floor = position.y,
                        .up = glm::normalize(Vec3(matrix[1])),
                        .velocity = state.velocity,
                        .legLength = leg,
                        .settled = settled};
    float needed = -kInfinity;
    for (std::size_t side = 0; side < 2; ++side) {
        state.feet[side].follow(state.read(side, matrix, pose), stride, state.feet[1 - side].firm(), state.ground,
                                state.settings);
        needed = std::max(needed, state.sinkFor(side, matrix, leg, pose));
    }

    // The pelvis comes down quickly when a leg needs it to, and goes back up gently. It rises when both feet have.
    const float lowest = std::min(state.feet[0].level(), state.feet[1].level());
    const float wanted = std::max(needed, std::min(position.y - lowest, 0.0f));
    const float eased = glm::mix(state.sink, wanted, settled ? 1 : easeFraction(state.settings.rate / 3, seconds));
    const float fall = settled ? kInfinity : (kSinkSpeed * leg + glm::length(state.velocity) / 2) * seconds;
    state.sink = std::min({std::max(eased, needed), state.sink + fall, kDeepestSink * leg});
    state.apply(matrix, dip, pose);
}

void FootPlacer::release(const Mat4& matrix, float seconds, std::span<Transform> pose) {
    State& state = *m_state;
    KKE_ASSERT(pose.size() == state.rest.size());
    if (!isUsable(matrix, seconds)) {
        return;
    }
    const float share = 1 - easeFraction(state.settings.rate, seconds);
    state.position = transformPoint(matrix, kUp * state.floor);
    state.sink *= share;
    for (FootTracker& foot : state.feet) {
        foot.fade(share);
    }
    state.apply(matrix, 0, pose);
}

void FootPlacer::carry(Vec3 move) {
    if (auto& position = m_state->position; position && std::isfinite(glm::length(move))) {
        *position += move;
        for (FootTracker& foot : m_state->feet) {
            foot.carry(move);
        }
    }
}

bool FootPlacer::isPlanted(BodySide side) const {
    return m_state->feet[std::to_underlying(side)].planted();
}

} // namespace kke
