#include "app/character/Footing.h"

#include <kke/anim/FootPlacer.h>
#include <kke/anim/HumanArmIk.h>
#include <kke/anim/Skeleton.h>
#include <kke/anim/Stride.h>
#include <kke/app/CharacterView.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace kke {
namespace {

constexpr float kHardFall = 9;       ///< m/s: a landing of full strength.
constexpr float kSoftFall = 2.5f;    ///< m/s: anything slower is a step down.
constexpr float kStandingSpeed = 1;  ///< m/s: any faster, and it runs on through a landing.
constexpr float kSprintSpeed = 6.2f; ///< m/s: a step of full strength.
constexpr float kStrokeSpeed = 0.7f; ///< m/s: any slower, and a swimmer treads water.
constexpr float kDipSeconds = 0.3f;
constexpr float kDeepestDip = 0.2f; ///< m

bool isCrossing(LocomotionState state) {
    return state == LocomotionState::Vaulting || state == LocomotionState::Climbing;
}

} // namespace

struct CharacterView::State {
    State(character::Figure made, const CharacterViewSettings& settings)
        : figure(std::move(made)),
          maxLean(settings.maxLean),
          ground(settings.ground),
          animator(figure.model->skeleton, figure.model->clips, figure.states),
          pose(figure.model->skeleton.restPose()),
          feet(
              figure.model->skeleton, figure.bones, [this](const Ray& ray) { return castDown(ray); },
              posedPositions(*figure.model)) {}

    void cross(const LocomotionPose& body, float seconds, float fraction);
    void travel(const LocomotionPose& body, float seconds, float fraction);
    void chooseState(const LocomotionPose& body);
    void land(const LocomotionPose& body);
    void reportSteps(float groundSpeed);
    void placeFeet(const LocomotionPose& body, float seconds);
    [[nodiscard]] std::optional<RayHit> castDown(const Ray& ray) const;

    character::Figure figure;
    float maxLean;
    RayCaster ground;
    Animator animator;
    Pose pose;
    FootPlacer feet;
    Mat4 matrix{1};
    std::vector<Mat4> skin;
    std::vector<Footfall> footfalls;
    std::optional<LocomotionPose> last; ///< As the frame before saw it.
    Vec3 position{0};
    std::optional<character::Crossing> crossing;
    float speed = 0;                ///< m/s, eased.
    float lean = 0;                 ///< Degrees to the left.
    float grade = 0;                ///< m up for each m along, eased.
    Vec3 groundNormal = kUp;        ///< Eased.
    float sinceLanding = kInfinity; ///< s
    float dip = 0;                  ///< m that the hips give for the last landing.
};

void CharacterView::State::cross(const LocomotionPose& body, float seconds, float fraction) {
    if (!crossing || body.progress < last->progress) {
        crossing.emplace(figure.crossings, body.ledge, last ? position : body.previousPosition, figure.body);
        animator.enter(crossing->name(), {.fadeSeconds = 0.9f * crossing->arrival() * body.duration, .restart = true});
        animator.setSpeed(0);
    }
    const auto moment = crossing->at(glm::mix(body.previousProgress, body.progress, fraction));
    animator.setPhase(moment.phase);
    animator.update(seconds);
    animator.sample(pose);

    lean -= lean * easeFraction(20, seconds);
    const Mat4 fromLedge = character::ledgeMatrix(body.ledge);
    const Quat rotation = rotationFromYaw(body.drawnYaw(fraction)) * glm::angleAxis(glm::radians(-lean), Vec3(0, 0, 1));
    matrix = Transform{transformPoint(fromLedge, moment.position), rotation}.matrix() * figure.fit;
    feet.release(matrix, seconds, pose);

    const Mat4 toModel = glm::inverse(matrix) * fromLedge;
    for (std::size_t hand = 0; hand < 2; ++hand) {
        solveHumanArm(figure.model->skeleton, figure.bones,
                      {.side = hand == 0 ? BodySide::Left : BodySide::Right,
                       .target = transformPoint(toModel, crossing->palm(hand)),
                       .palmDirection = -glm::normalize(Vec3(toModel[1])),
                       .fingerDirection = glm::normalize(Vec3(toModel[2])),
                       .weight = moment.grip[hand]},
                      pose);
    }
    character::keepLimbsClear(figure, *crossing, moment.grip, glm::inverse(toModel), pose);
}

void CharacterView::State::land(const LocomotionPose& body) {
    const float fall = last->state == LocomotionState::Vaulting ? 0.5f * kHardFall : -last->velocity.y;
    if (last->state == LocomotionState::Climbing || last->swimming || fall < kSoftFall) {
        return;
    }
    const float strength = std::min(fall / kHardFall, 1.0f);
    footfalls.push_back({.position = body.position, .strength = strength, .landing = true});
    if (!crossing && !body.crouching && glm::length(onGround(body.velocity)) < kStandingSpeed) {
        animator.enter("land");
    } else {
        sinceLanding = 0;
        dip = kDeepestDip * strength * figure.body.size;
    }
}

void CharacterView::State::chooseState(const LocomotionPose& body) {
    constexpr float kAfterLeftFoot = 0.08f; // A crossing and a fall both end with the left foot ahead.
    const bool changed = last && last->state != body.state;
    if (body.swimming) {
        animator.enter(speed > (animator.state() == "swim" ? kStrokeSpeed / 2 : kStrokeSpeed) ? "swim" : "tread");
        return;
    }
    if (body.state == LocomotionState::Airborne) {
        if (last && !crossing && body.velocity.y > std::max(last->velocity.y, 0.0f) + 1.5f) {
            animator.enter("jump", {.restart = true});
        } else if (animator.state() != "jump" && (crossing || !last || body.velocity.y < -kSoftFall / 2)) {
            animator.enter("fall");
        }
        return;
    }
    if (changed) {
        land(body);
    }
    const std::string_view wanted = body.crouching ? "crouch" : "move";
    if (animator.state() == "land" && !body.crouching && speed < kStandingSpeed) {
        return;
    }
    if (changed) {
        animator.enter(wanted, {.fadeSeconds = last->swimming ? 0.4f : 0.14f, .startPhase = kAfterLeftFoot});
    } else {
        animator.enter(wanted);
    }
}

void CharacterView::State::reportSteps(float groundSpeed) {
    constexpr float kShuffle = 0.15f;
    for (const AnimatorEvent& event : animator.events()) {
        if (!event.isEnd() && event.strength > kShuffle) {
            const int foot = figure.bones.leg(event.mark == "left" ? BodySide::Left : BodySide::Right).foot;
            const Vec3 ankle = transformPoint(matrix, bonePosition(figure.model->skeleton, pose, foot));
            const float strength = std::clamp(groundSpeed / kSprintSpeed, 0.25f, 1.0f) * event.strength;
            footfalls.push_back({.position = atHeight(onGround(ankle), position.y), .strength = strength});
        }
    }
}

/// With no level to ask, the ground is a plane through the feet.
std::optional<RayHit> CharacterView::State::castDown(const Ray& ray) const {
    if (ground) {
        return ground(ray);
    }
    const float distance = glm::dot(ray.origin - position, groundNormal) / groundNormal.y;
    return RayHit{.position = ray.origin - kUp * distance, .normal = groundNormal, .distance = distance};
}

void CharacterView::State::placeFeet(const LocomotionPose& body, float seconds) {
    constexpr float kSteepest = 0.6f; // The slope that feet follow.
    const bool grounded = body.state == LocomotionState::Grounded;
    Vec2 slope = grounded ? onGround(body.groundNormal) / std::max(body.groundNormal.y, 0.1f) : Vec2(0);
    slope *= kSteepest / std::max(glm::length(slope), kSteepest);
    groundNormal = glm::normalize(glm::mix(groundNormal, glm::normalize(atHeight(slope, 1)), easeFraction(8, seconds)));
    sinceLanding += seconds;
    if (!grounded) {
        feet.release(matrix, seconds, pose);
        return;
    }
    const Vec3 floorVelocity = (body.drawnPosition(1) - body.drawnPosition(0)) / kTickSeconds - body.velocity;
    feet.carry(floorVelocity * seconds);
    const float through = std::min(sinceLanding / kDipSeconds, 1.0f);
    const float give = 6.75f * through * (1 - through) * (1 - through); // Peaks at 1, a third of the way.
    feet.place(matrix, seconds, pose, dip * give);
}

void CharacterView::State::travel(const LocomotionPose& body, float seconds, float fraction) {
    constexpr float kLeanShare = 0.4f; // Of the angle that would balance the turn.
    constexpr float kGravity = 9.8f;
    constexpr float kStairStrideCut = 0.33f;
    const bool grounded = body.state == LocomotionState::Grounded;
    const float realSpeed = glm::length(onGround(body.velocity));
    speed = glm::mix(speed, realSpeed, last && !crossing ? easeFraction(22, seconds) : 1);
    chooseState(body);
    crossing.reset();

    // Stairs and slopes are taken in shorter, quicker steps.
    const float climbing = grounded && realSpeed > kStandingSpeed / 2 ? body.velocity.y / realSpeed : 0;
    grade = glm::mix(grade, std::clamp(climbing, -1.0f, 1.0f), easeFraction(7, seconds));
    const float stride = 1 - kStairStrideCut * glm::smoothstep(0.1f, 0.55f, std::abs(grade));
    animator.setSpeed(grounded ? 1 / stride : 1);
    animator.setGroundSpeed(speed / figure.scale);
    animator.update(seconds);
    animator.sample(pose);
    shortenStride(figure.model->skeleton, figure.bones, stride, pose);

    const float turning = glm::radians(wrapDegrees(body.yaw - body.previousYaw)) / kTickSeconds;
    const float balance = grounded ? kLeanShare * glm::degrees(std::atan(realSpeed * turning / kGravity)) : 0;
    lean = glm::mix(lean, std::clamp(balance, -maxLean, maxLean), easeFraction(9, seconds));
    const Quat rotation = rotationFromYaw(body.drawnYaw(fraction)) * glm::angleAxis(glm::radians(-lean), Vec3(0, 0, 1));
    position = body.drawnPosition(fraction);
    matrix = Transform{position, rotation}.matrix() * figure.fit;
    placeFeet(body, seconds);
    if (grounded) {
        reportSteps(realSpeed);
    }
}

Result<CharacterView> CharacterView::create(AssetCatalog& catalog, const CharacterViewSettings& settings) {
    if (!(settings.height >= 0.1f && settings.height <= 100 && settings.maxLean >= 0 && settings.maxLean <= 45)) {
        return fail("a character's height must be 0.1 to 100 m and its lean 0 to 45 degrees, not {} and {}",
                    settings.height, settings.maxLean);
    }
    const Asset mannequin = catalog.load({.name = "mannequin", .packs = {std::string(kKitPack)}, .otherPacks = false});
    if (mannequin.origin == AssetOrigin::Missing) {
        return fail("the kit has no mannequin to take a character's clips from");
    }
    auto figure =
        character::makeFigure(*mannequin.model, settings.model ? *settings.model : *mannequin.model, settings.height);
    KKE_TRY(figure);
    return CharacterView(std::make_unique<State>(std::move(*figure), settings));
}

CharacterView::CharacterView(std::unique_ptr<State> state) : m_state(std::move(state)) {}
CharacterView::CharacterView(CharacterView&&) noexcept = default;
CharacterView& CharacterView::operator=(CharacterView&&) noexcept = default;
CharacterView::~CharacterView() = default;

void CharacterView::setGround(RayCaster ground) {
    m_state->ground = std::move(ground);
}

void CharacterView::animate(const LocomotionPose& body, float seconds, float fraction) {
    State& state = *m_state;
    state.footfalls.clear();
    if (isCrossing(body.state)) {
        state.cross(body, seconds, fraction);
        state.last = body;
    } else if (state.crossing && fraction < 1 && body.previousPosition == state.last->position) {
        // The tick that ends a crossing is still drawn as its last stretch.
        LocomotionPose ending = body;
        ending.ledge = state.last->ledge;
        ending.previousProgress = state.last->progress;
        ending.progress = 1;
        state.cross(ending, seconds, fraction);
    } else {
        state.travel(body, seconds, fraction);
        state.last = body;
    }
    state.position = body.drawnPosition(fraction);
    state.skin = skinMatrices(*state.figure.model, state.pose);
}

void CharacterView::draw(DrawList& draws, Vec4 tint) const {
    if (m_state->last && tint.a > 0) {
        draws.add(model(), matrix(), {.tint = tint, .skin = m_state->skin});
    }
}

float CharacterView::opacityFrom(Vec3 eye) const {
    constexpr float kGoneWithin = 0.75f; // m from its upright axis
    constexpr float kWholeBeyond = 1.3f;
    const Bounds body = model()->bounds.transformed(matrix());
    const Vec3 nearest = atHeight(onGround(position()), std::clamp(eye.y, body.min.y, body.max.y));
    return glm::smoothstep(kGoneWithin, kWholeBeyond, glm::distance(eye, nearest));
}

Vec3 CharacterView::position() const {
    return m_state->position;
}

std::span<const Footfall> CharacterView::footfalls() const {
    return m_state->footfalls;
}

std::string_view CharacterView::state() const {
    return m_state->animator.state();
}

const ModelRef& CharacterView::model() const {
    return m_state->figure.model;
}

std::span<const Mat4> CharacterView::skin() const {
    return m_state->skin;
}

const Pose& CharacterView::pose() const {
    return m_state->pose;
}

const Mat4& CharacterView::matrix() const {
    return m_state->matrix;
}

} // namespace kke
