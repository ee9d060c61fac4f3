// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/anim/Animator.h>
#include <kke/anim/Blend.h>
#include <kke/anim/BlendSpace.h>
#include <kke/anim/Clip.h>
#include <kke/anim/ClipNames.h>
#include <kke/anim/FootPlacer.h>
#include <kke/anim/Gait.h>
#include <kke/anim/HumanArmIk.h>
#include <kke/anim/Humanoid.h>
#include <kke/anim/LookAt.h>
#include <kke/anim/Retarget.h>
#include <kke/anim/Skeleton.h>
#include <kke/anim/Stride.h>
#include <kke/anim/TwoBoneIk.h>

namespace kke::released {

// Animator.h
static_assert(kIs<float, decltype(PlaySettings::fadeSeconds)>);
static_assert(kIs<float, decltype(PlaySettings::speed)>);
static_assert(kIs<bool, decltype(PlaySettings::loop)>);
static_assert(kIs<float, decltype(PlaySettings::startPhase)>);
static_assert(kIs<float, decltype(PlaySettings::endSeconds)>);
static_assert(kIs<bool, decltype(PlaySettings::keepPhase)>);
static_assert(inOrder({offsetof(PlaySettings, fadeSeconds), offsetof(PlaySettings, speed), offsetof(PlaySettings, loop),
                       offsetof(PlaySettings, startPhase), offsetof(PlaySettings, endSeconds),
                       offsetof(PlaySettings, keepPhase)}));
static_assert(kTakes<PlaySettings, float, float, bool, float, float, bool>);

static_assert(kIs<std::string, decltype(AnimatorMark::name)>);
static_assert(kIs<float, decltype(AnimatorMark::phase)>);
static_assert(inOrder({offsetof(AnimatorMark, name), offsetof(AnimatorMark, phase)}));
static_assert(kTakes<AnimatorMark, std::string, float>);

static_assert(kIs<std::string, decltype(AnimatorState::name)>);
static_assert(kIs<int, decltype(AnimatorState::clip)>);
static_assert(kIs<std::optional<BlendSpace>, decltype(AnimatorState::blend)>);
static_assert(kIs<bool, decltype(AnimatorState::loop)>);
static_assert(kIs<std::string, decltype(AnimatorState::next)>);
static_assert(kIs<float, decltype(AnimatorState::fadeSeconds)>);
static_assert(kIs<std::vector<AnimatorMark>, decltype(AnimatorState::marks)>);
static_assert(inOrder({offsetof(AnimatorState, name), offsetof(AnimatorState, clip), offsetof(AnimatorState, blend),
                       offsetof(AnimatorState, loop), offsetof(AnimatorState, next),
                       offsetof(AnimatorState, fadeSeconds), offsetof(AnimatorState, marks)}));
static_assert(kTakes<AnimatorState, std::string, int, std::optional<BlendSpace>, bool, std::string, float,
                     std::vector<AnimatorMark>>);

static_assert(kIs<std::optional<float>, decltype(EnterSettings::fadeSeconds)>);
static_assert(kIs<float, decltype(EnterSettings::seconds)>);
static_assert(kIs<float, decltype(EnterSettings::startPhase)>);
static_assert(kIs<bool, decltype(EnterSettings::restart)>);
static_assert(inOrder({offsetof(EnterSettings, fadeSeconds), offsetof(EnterSettings, seconds),
                       offsetof(EnterSettings, startPhase), offsetof(EnterSettings, restart)}));
static_assert(kTakes<EnterSettings, std::optional<float>, float, float, bool>);

static_assert(kIs<std::string_view, decltype(AnimatorEvent::state)>);
static_assert(kIs<std::string_view, decltype(AnimatorEvent::mark)>);
static_assert(kIs<float, decltype(AnimatorEvent::strength)>);
static_assert(inOrder({offsetof(AnimatorEvent, state), offsetof(AnimatorEvent, mark),
                       offsetof(AnimatorEvent, strength)}));
static_assert(kTakes<AnimatorEvent, std::string_view, std::string_view, float>);
static_assert(kIs<bool, decltype(a<const AnimatorEvent&>().isEnd())>);

static_assert(kIs<Animator, decltype(Animator(a<const Skeleton&>(), a<std::span<const Clip>>()))>);
static_assert(kIs<Animator, decltype(Animator(a<const Skeleton&>(), a<std::span<const Clip>>(),
                                              a<std::span<const AnimatorState>>()))>);
static_assert(kIs<void, decltype(a<Animator&>().play(a<int>()))>);
static_assert(kIs<void, decltype(a<Animator&>().play(a<int>(), a<const PlaySettings&>()))>);
static_assert(kIs<void, decltype(a<Animator&>().enter(a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<Animator&>().enter(a<std::string_view>(), a<const EnterSettings&>()))>);
static_assert(kIs<void, decltype(a<Animator&>().setGroundSpeed(a<float>()))>);
static_assert(kIs<void, decltype(a<Animator&>().setGroundSpeed(a<float>(), a<float>()))>);
static_assert(kIs<void, decltype(a<Animator&>().setSpeed(a<float>()))>);
static_assert(kIs<void, decltype(a<Animator&>().setPhase(a<float>()))>);
static_assert(kIs<void, decltype(a<Animator&>().update(a<float>()))>);
static_assert(kIs<std::span<const AnimatorEvent>, decltype(a<const Animator&>().events())>);
static_assert(kIs<void, decltype(a<const Animator&>().sample(a<std::span<Transform>>()))>);
static_assert(kIs<std::string_view, decltype(a<const Animator&>().state())>);
static_assert(kIs<int, decltype(a<const Animator&>().clip())>);
static_assert(kIs<float, decltype(a<const Animator&>().phase())>);
static_assert(kIs<float, decltype(a<const Animator&>().speed())>);
static_assert(kIs<bool, decltype(a<const Animator&>().finished())>);
static_assert(kIs<float, decltype(a<const Animator&>().weight(a<int>()))>);
static_assert(kIs<float, decltype(a<const Animator&>().weight(a<std::string_view>()))>);

// Blend.h
static_assert(kIs<Quat, decltype(blendRotations(a<Quat>(), a<Quat>(), a<float>()))>);
static_assert(kIs<Transform, decltype(blendTransforms(a<const Transform&>(), a<const Transform&>(), a<float>()))>);
static_assert(kIs<void, decltype(blendPoses(a<std::span<Transform>>(), a<std::span<const Transform>>(), a<float>()))>);
static_assert(kIs<void, decltype(blendPoses(a<std::span<Transform>>(), a<std::span<const Transform>>(), a<float>(),
                                            a<std::span<const float>>()))>);
static_assert(kIs<std::vector<float>, decltype(maskFromBone(a<const Skeleton&>(), a<int>()))>);

// BlendSpace.h
static_assert(kIs<int, decltype(BlendPoint::clip)>);
static_assert(kIs<std::optional<float>, decltype(BlendPoint::speed)>);
static_assert(kIs<float, decltype(BlendPoint::yaw)>);
static_assert(inOrder({offsetof(BlendPoint, clip), offsetof(BlendPoint, speed), offsetof(BlendPoint, yaw)}));
static_assert(kTakes<BlendPoint, int, std::optional<float>, float>);

static_assert(kIs<BlendSpace, decltype(BlendSpace(a<const Skeleton&>(), a<std::span<const Clip>>(),
                                                  a<const std::vector<BlendPoint>&>()))>);

static_assert(kIs<int, decltype(BlendSpace::Share::clip)>);
static_assert(kIs<float, decltype(BlendSpace::Share::weight)>);
static_assert(kIs<float, decltype(BlendSpace::Share::seconds)>);
static_assert(kIs<float, decltype(BlendSpace::Share::footfall)>);
static_assert(kIs<bool, decltype(BlendSpace::Share::still)>);
static_assert(inOrder({offsetof(BlendSpace::Share, clip), offsetof(BlendSpace::Share, weight),
                       offsetof(BlendSpace::Share, seconds), offsetof(BlendSpace::Share, footfall),
                       offsetof(BlendSpace::Share, still)}));
static_assert(kTakes<BlendSpace::Share, int, float, float, float, bool>);

static_assert(kIs<std::array<BlendSpace::Share, 4>, decltype(BlendSpace::Mix::shares)>);
static_assert(kIs<float, decltype(BlendSpace::Mix::stridesPerSecond)>);
static_assert(inOrder({offsetof(BlendSpace::Mix, shares), offsetof(BlendSpace::Mix, stridesPerSecond)}));
static_assert(kTakes<BlendSpace::Mix, std::array<BlendSpace::Share, 4>, float>);
static_assert(kIs<float, decltype(a<const BlendSpace::Mix&>().playRate())>);
static_assert(kIs<BlendSpace::Mix, decltype(a<const BlendSpace&>().mix(a<float>()))>);
static_assert(kIs<BlendSpace::Mix, decltype(a<const BlendSpace&>().mix(a<float>(), a<float>()))>);

// Clip.h
static_assert(kIs<int, decltype(BoneTrack::bone)>);
static_assert(kIs<Keyframes<Vec3>, decltype(BoneTrack::position)>);
static_assert(kIs<Keyframes<Quat>, decltype(BoneTrack::rotation)>);
static_assert(kIs<Keyframes<Vec3>, decltype(BoneTrack::scale)>);
static_assert(inOrder({offsetof(BoneTrack, bone), offsetof(BoneTrack, position), offsetof(BoneTrack, rotation),
                       offsetof(BoneTrack, scale)}));
static_assert(kTakes<BoneTrack, int, Keyframes<Vec3>, Keyframes<Quat>, Keyframes<Vec3>>);

static_assert(kIs<std::string, decltype(Clip::name)>);
static_assert(kIs<float, decltype(Clip::seconds)>);
static_assert(kIs<float, decltype(Clip::groundSpeed)>);
static_assert(kIs<std::vector<BoneTrack>, decltype(Clip::tracks)>);
static_assert(inOrder({offsetof(Clip, name), offsetof(Clip, seconds), offsetof(Clip, groundSpeed),
                       offsetof(Clip, tracks)}));
static_assert(kTakes<Clip, std::string, float, float, std::vector<BoneTrack>>);
static_assert(kIs<void, decltype(sampleClip(a<const Clip&>(), a<float>(), a<std::span<Transform>>()))>);

// ClipNames.h
static_assert(kIs<int, decltype(ClipChoice::clip)>);
static_assert(kIs<bool, decltype(ClipChoice::standIn)>);
static_assert(kIs<bool, decltype(ClipChoice::hops)>);
static_assert(inOrder({offsetof(ClipChoice, clip), offsetof(ClipChoice, standIn), offsetof(ClipChoice, hops)}));
static_assert(kTakes<ClipChoice, int, bool, bool>);
static_assert(kIs<std::optional<ClipChoice>, decltype(clipForAnim(a<std::span<const Clip>>(), a<std::string_view>()))>);

// FootPlacer.h
static_assert(kIs<float, decltype(FootPlacerSettings::reach)>);
static_assert(kIs<float, decltype(FootPlacerSettings::maxTilt)>);
static_assert(kIs<float, decltype(FootPlacerSettings::rate)>);
static_assert(kIs<bool, decltype(FootPlacerSettings::lock)>);
static_assert(inOrder({offsetof(FootPlacerSettings, reach), offsetof(FootPlacerSettings, maxTilt),
                       offsetof(FootPlacerSettings, rate), offsetof(FootPlacerSettings, lock)}));
static_assert(kTakes<FootPlacerSettings, float, float, float, bool>);

static_assert(kIs<FootPlacer, decltype(FootPlacer(a<const Skeleton&>(), a<const Humanoid&>(), a<RayCaster>()))>);
static_assert(kIs<FootPlacer, decltype(FootPlacer(a<const Skeleton&>(), a<const Humanoid&>(), a<RayCaster>(),
                                                  a<std::span<const Vec3>>(), a<const FootPlacerSettings&>()))>);
static_assert(kIs<FootPlacer, decltype(FootPlacer(a<FootPlacer&&>()))>);
static_assert(kIs<FootPlacer&, decltype(a<FootPlacer&>().operator=(a<FootPlacer&&>()))>);
static_assert(kIs<void, decltype(a<FootPlacer&>().place(a<const Mat4&>(), a<float>(), a<std::span<Transform>>()))>);
static_assert(
    kIs<void, decltype(a<FootPlacer&>().place(a<const Mat4&>(), a<float>(), a<std::span<Transform>>(), a<float>()))>);
static_assert(kIs<void, decltype(a<FootPlacer&>().release(a<const Mat4&>(), a<float>(), a<std::span<Transform>>()))>);
static_assert(kIs<void, decltype(a<FootPlacer&>().carry(a<Vec3>()))>);
static_assert(kIs<bool, decltype(a<const FootPlacer&>().isPlanted(a<BodySide>()))>);

// Gait.h
static_assert(kIs<float, decltype(Gait::groundSpeed)>);
static_assert(kIs<float, decltype(Gait::seconds)>);
static_assert(kIs<std::vector<float>, decltype(Gait::footfalls)>);
static_assert(kIs<float, decltype(Gait::leftFootfall)>);
static_assert(inOrder({offsetof(Gait, groundSpeed), offsetof(Gait, seconds), offsetof(Gait, footfalls),
                       offsetof(Gait, leftFootfall)}));
static_assert(kTakes<Gait, float, float, std::vector<float>, float>);
static_assert(kIs<Gait, decltype(measureGait(a<const Skeleton&>(), a<const Clip&>()))>);
static_assert(kIs<Gait, decltype(measureGait(a<const Skeleton&>(), a<const Clip&>(), a<Vec3>()))>);

// HumanArmIk.h
static_assert(kIs<BodySide, decltype(HumanArmIk::side)>);
static_assert(kIs<Vec3, decltype(HumanArmIk::target)>);
static_assert(kIs<std::optional<Vec3>, decltype(HumanArmIk::palmDirection)>);
static_assert(kIs<std::optional<Vec3>, decltype(HumanArmIk::fingerDirection)>);
static_assert(kIs<std::optional<float>, decltype(HumanArmIk::gripRadius)>);
static_assert(kIs<float, decltype(HumanArmIk::weight)>);
static_assert(inOrder({offsetof(HumanArmIk, side), offsetof(HumanArmIk, target), offsetof(HumanArmIk, palmDirection),
                       offsetof(HumanArmIk, fingerDirection), offsetof(HumanArmIk, gripRadius),
                       offsetof(HumanArmIk, weight)}));
static_assert(
    kTakes<HumanArmIk, BodySide, Vec3, std::optional<Vec3>, std::optional<Vec3>, std::optional<float>, float>);
static_assert(kIs<float, decltype(solveHumanArm(a<const Skeleton&>(), a<const Humanoid&>(), a<const HumanArmIk&>(),
                                                a<std::span<Transform>>()))>);
static_assert(kIs<Vec3, decltype(palmPosition(a<const Skeleton&>(), a<const Humanoid&>(), a<BodySide>(),
                                              a<std::span<const Transform>>()))>);

// Humanoid.h
static_assert(countsUp({BodySide::Left, BodySide::Right}));

static_assert(kIs<int, decltype(HumanArm::collar)>);
static_assert(kIs<int, decltype(HumanArm::upper)>);
static_assert(kIs<int, decltype(HumanArm::lower)>);
static_assert(kIs<int, decltype(HumanArm::hand)>);
static_assert(kIs<std::array<std::vector<int>, 5>, decltype(HumanArm::fingers)>);
static_assert(kIs<Vec3, decltype(HumanArm::palm)>);
static_assert(kIs<Vec3, decltype(HumanArm::fingerDirection)>);
static_assert(kIs<Vec3, decltype(HumanArm::palmDirection)>);
static_assert(inOrder({offsetof(HumanArm, collar), offsetof(HumanArm, upper), offsetof(HumanArm, lower),
                       offsetof(HumanArm, hand), offsetof(HumanArm, fingers), offsetof(HumanArm, palm),
                       offsetof(HumanArm, fingerDirection), offsetof(HumanArm, palmDirection)}));
static_assert(kTakes<HumanArm, int, int, int, int, std::array<std::vector<int>, 5>, Vec3, Vec3, Vec3>);

static_assert(kIs<int, decltype(HumanLeg::upper)>);
static_assert(kIs<int, decltype(HumanLeg::lower)>);
static_assert(kIs<int, decltype(HumanLeg::foot)>);
static_assert(kIs<int, decltype(HumanLeg::toes)>);
static_assert(inOrder({offsetof(HumanLeg, upper), offsetof(HumanLeg, lower), offsetof(HumanLeg, foot),
                       offsetof(HumanLeg, toes)}));
static_assert(kTakes<HumanLeg, int, int, int, int>);

static_assert(kIs<int, decltype(Humanoid::hips)>);
static_assert(kIs<std::vector<int>, decltype(Humanoid::spine)>);
static_assert(kIs<std::vector<int>, decltype(Humanoid::neck)>);
static_assert(kIs<int, decltype(Humanoid::head)>);
static_assert(kIs<std::array<HumanArm, 2>, decltype(Humanoid::arms)>);
static_assert(kIs<std::array<HumanLeg, 2>, decltype(Humanoid::legs)>);
static_assert(kIs<Vec3, decltype(Humanoid::forward)>);
static_assert(inOrder({offsetof(Humanoid, hips), offsetof(Humanoid, spine), offsetof(Humanoid, neck),
                       offsetof(Humanoid, head), offsetof(Humanoid, arms), offsetof(Humanoid, legs),
                       offsetof(Humanoid, forward)}));
static_assert(kTakes<Humanoid, int, std::vector<int>, std::vector<int>, int, std::array<HumanArm, 2>,
                     std::array<HumanLeg, 2>, Vec3>);
static_assert(kIs<const HumanArm&, decltype(a<const Humanoid&>().arm(a<BodySide>()))>);
static_assert(kIs<const HumanLeg&, decltype(a<const Humanoid&>().leg(a<BodySide>()))>);
static_assert(kIs<Result<Humanoid>, decltype(findHumanoid(a<const Skeleton&>()))>);
static_assert(kIs<Result<Humanoid>, decltype(findHumanoid(a<const Skeleton&>(), a<std::string_view>()))>);

// LookAt.h
static_assert(kIs<Vec3, decltype(turnTowards(a<Vec3>(), a<Vec3>(), a<float>()))>);

static_assert(kIs<float, decltype(LookAtSettings::maxDegrees)>);
static_assert(kIs<float, decltype(LookAtSettings::neckShare)>);
static_assert(kIs<float, decltype(LookAtSettings::halfLife)>);
static_assert(inOrder({offsetof(LookAtSettings, maxDegrees), offsetof(LookAtSettings, neckShare),
                       offsetof(LookAtSettings, halfLife)}));
static_assert(kTakes<LookAtSettings, float, float, float>);

static_assert(kIs<LookAt, decltype(LookAt(a<const Skeleton&>(), a<const Humanoid&>()))>);
static_assert(kIs<LookAt, decltype(LookAt(a<const Skeleton&>(), a<const Humanoid&>(), a<const LookAtSettings&>()))>);
static_assert(kIs<void, decltype(a<LookAt&>().aim(a<std::optional<Vec3>>(), a<float>(), a<std::span<Transform>>()))>);

// Retarget.h
static_assert(kIs<Result<Clip>, decltype(retargetClip(a<const Clip&>(), a<const Skeleton&>(), a<const Skeleton&>()))>);

// Skeleton.h
static_assert(kIs<std::string, decltype(Bone::name)>);
static_assert(kIs<int, decltype(Bone::parent)>);
static_assert(kIs<Transform, decltype(Bone::rest)>);
static_assert(inOrder({offsetof(Bone, name), offsetof(Bone, parent), offsetof(Bone, rest)}));
static_assert(kTakes<Bone, std::string, int, Transform>);
static_assert(kExists<Pose>);

static_assert(kIs<std::vector<Bone>, decltype(Skeleton::bones)>);
static_assert(kIs<std::optional<int>, decltype(a<const Skeleton&>().find(a<std::string_view>()))>);
static_assert(kIs<Pose, decltype(a<const Skeleton&>().restPose())>);
static_assert(
    kIs<void, decltype(boneMatrices(a<const Skeleton&>(), a<std::span<const Transform>>(), a<std::span<Mat4>>()))>);
static_assert(kIs<Mat4, decltype(boneMatrix(a<const Skeleton&>(), a<std::span<const Transform>>(), a<int>()))>);
static_assert(
    kIs<Mat4, decltype(boneMatrix(a<const Skeleton&>(), a<std::span<const Transform>>(), a<int>(), a<int>()))>);
static_assert(kIs<Vec3, decltype(bonePosition(a<const Skeleton&>(), a<std::span<const Transform>>(), a<int>()))>);

// Stride.h
static_assert(kIs<void, decltype(shortenStride(a<const Skeleton&>(), a<const Humanoid&>(), a<float>(),
                                               a<std::span<Transform>>()))>);

// TwoBoneIk.h
static_assert(kIs<int, decltype(TwoBoneIk::upper)>);
static_assert(kIs<int, decltype(TwoBoneIk::lower)>);
static_assert(kIs<int, decltype(TwoBoneIk::end)>);
static_assert(kIs<Vec3, decltype(TwoBoneIk::target)>);
static_assert(kIs<Vec3, decltype(TwoBoneIk::pole)>);
static_assert(kIs<float, decltype(TwoBoneIk::weight)>);
static_assert(inOrder({offsetof(TwoBoneIk, upper), offsetof(TwoBoneIk, lower), offsetof(TwoBoneIk, end),
                       offsetof(TwoBoneIk, target), offsetof(TwoBoneIk, pole), offsetof(TwoBoneIk, weight)}));
static_assert(kTakes<TwoBoneIk, int, int, int, Vec3, Vec3, float>);
static_assert(
    kIs<float, decltype(solveTwoBoneIk(a<const Skeleton&>(), a<const TwoBoneIk&>(), a<std::span<Transform>>()))>);

} // namespace kke::released
