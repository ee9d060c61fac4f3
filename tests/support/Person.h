#pragma once

// Small made-up people, for tests that need a humanoid and no files. Header only: just some suites link `anim`.

#include <kke/anim/Clip.h>
#include <kke/anim/Humanoid.h>
#include <kke/anim/Skeleton.h>
#include <kke/core/Random.h>
#include <kke/core/Text.h>

#include <array>
#include <cmath>
#include <string>
#include <vector>

namespace kke::test {

/// `%` stands for the side.
struct BoneNaming {
    std::string left, right;
    std::vector<std::string> trunk;  ///< The hips, the spine, one neck and the head.
    std::array<std::string, 4> arm;  ///< Collarbone, upper arm, forearm, hand.
    std::array<std::string, 4> leg;  ///< Thigh, shin, foot, toes.
    std::vector<std::string> digits; ///< None, or the thumb, the index finger and the little finger.
};

inline const BoneNaming kUnrealNames{"l",
                                     "r",
                                     {"pelvis", "spine_01", "spine_02", "spine_03", "neck_01", "head"},
                                     {"clavicle_%", "upperarm_%", "lowerarm_%", "hand_%"},
                                     {"thigh_%", "calf_%", "foot_%", "ball_%"},
                                     {}};
inline const BoneNaming kMixamoNames{
    "Left",
    "Right",
    {"mixamorig:Hips", "mixamorig:Spine", "mixamorig:Spine1", "mixamorig:Neck", "mixamorig:Head"},
    {"mixamorig:%Shoulder", "mixamorig:%Arm", "mixamorig:%ForeArm", "mixamorig:%Hand"},
    {"mixamorig:%UpLeg", "mixamorig:%Leg", "mixamorig:%Foot", "mixamorig:%ToeBase"},
    {"mixamorig:%HandThumb1", "mixamorig:%HandIndex1", "mixamorig:%HandPinky1"}};

struct PersonSettings {
    BoneNaming names = kUnrealNames;
    float size = 1;    ///< 1 is about 1.8 m.
    float armDrop = 0; ///< Degrees below a T.
    float thighShare = 0.5f;
    float footLength = 0.15f;
    float yaw = 0;
    std::uint64_t axes = 0; ///< Any but 0 seeds random axes for every bone.
    float rootScale = 1;
    bool mirroredRight = false; ///< The right limbs have a negative scale.
};

inline Skeleton makePerson(const PersonSettings& settings = {}) {
    Skeleton skeleton;
    std::vector<Mat4> matrices;
    Random random(settings.axes);
    std::string side;
    float scale = settings.rootScale;
    const auto add = [&](std::string name, int parent, Vec3 position) {
        if (const std::size_t at = name.find('%'); at != std::string::npos) {
            name.replace(at, 1, side);
        }
        const Quat any{random.range(-1, 1), random.range(-1, 1), random.range(-1, 1), random.range(-1, 1)};
        matrices.push_back(Transform{rotationFromYaw(settings.yaw) * position * settings.size,
                                     settings.axes == 0 ? Quat(1, 0, 0, 0) : glm::normalize(any), Vec3(scale)}
                               .matrix());
        const Mat4 local = parent < 0 ? matrices.back() : glm::inverse(matrices[parent]) * matrices.back();
        skeleton.bones.push_back({name, parent, Transform::fromMatrix(local)});
        return static_cast<int>(matrices.size()) - 1;
    };

    const BoneNaming& names = settings.names;
    const int hips = add(names.trunk.front(), add("root", -1, Vec3(0)), {0, 0.98f, 0});
    int chest = hips;
    const std::size_t spines = names.trunk.size() - 3;
    for (std::size_t i = 1; i <= spines; ++i) {
        chest = add(names.trunk[i], chest, {0, 1 + 0.3f * static_cast<float>(i) / static_cast<float>(spines), 0});
    }
    add(names.trunk.back(), add(names.trunk[spines + 1], chest, {0, 1.5f, 0}), {0, 1.6f, 0});
    for (const float x : {1.0f, -1.0f}) {
        side = x > 0 ? names.left : names.right;
        scale = settings.rootScale * (settings.mirroredRight ? x : 1);
        const Vec3 shoulder{0.18f * x, 1.45f, 0};
        const Vec3 out{x * std::cos(glm::radians(settings.armDrop)), -std::sin(glm::radians(settings.armDrop)), 0};
        int bone = add(names.arm[1], add(names.arm[0], chest, {0.02f * x, 1.44f, 0}), shoulder);
        bone = add(names.arm[3], add(names.arm[2], bone, shoulder + out * 0.28f), shoulder + out * 0.54f);
        constexpr std::array kDigits{Vec2(0.57f, 0.04f), Vec2(0.64f, 0.03f), Vec2(0.64f, -0.03f)};
        for (std::size_t i = 0; i < names.digits.size(); ++i) {
            add(names.digits[i], bone, shoulder + out * kDigits[i].x + Vec3(0, 0, kDigits[i].y));
        }
        bone = add(names.leg[0], hips, {0.1f * x, 0.94f, 0});
        bone = add(names.leg[1], bone, {0.1f * x, 0.94f - 0.86f * settings.thighShare, 0});
        add(names.leg[3], add(names.leg[2], bone, {0.1f * x, 0.08f, 0}), {0.1f * x, 0.02f, settings.footLength});
    }
    return skeleton;
}

/// Where a direction of the rest pose points, now that a bone has carried it along.
inline Vec3 carriedBy(const Skeleton& skeleton, const Pose& pose, int bone, Vec3 direction) {
    const Mat4 moved = boneMatrix(skeleton, pose, bone) * glm::inverse(boneMatrix(skeleton, skeleton.restPose(), bone));
    return glm::normalize(Mat3(moved) * direction);
}

inline Pose poseAt(const Skeleton& skeleton, const Clip& clip, float seconds) {
    Pose pose = skeleton.restPose();
    sampleClip(clip, seconds, pose);
    return pose;
}

inline float degreesBetween(Vec3 a, Vec3 b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

/// Degrees by which the bone from `bone` to `child` has rolled about itself, beyond what its parent has carried it.
inline float twistOf(const Skeleton& skeleton, const Pose& pose, int bone, int child) {
    const Pose rest = skeleton.restPose();
    const Vec3 along = glm::normalize(bonePosition(skeleton, rest, child) - bonePosition(skeleton, rest, bone));
    const Vec3 side = glm::normalize(glm::cross(along, Vec3(0.3f, 0.5f, 0.8f)));
    const int parent = skeleton.bones[bone].parent;
    const Quat swing(carriedBy(skeleton, pose, parent, along), carriedBy(skeleton, pose, bone, along));
    return degreesBetween(swing * carriedBy(skeleton, pose, parent, side), carriedBy(skeleton, pose, bone, side));
}

/// A walk on the spot, just clear of the ground, for a person of the default settings and any names.
inline Clip makeWalk(const Skeleton& skeleton) {
    const Humanoid body = findHumanoid(skeleton).value();
    Clip clip{.name = "Walk", .seconds = 1, .groundSpeed = 1.2f};
    const auto about = [](Vec3 axis, float degrees) { return glm::angleAxis(glm::radians(degrees), axis); };
    const auto turn = [&](int bone, float offset, const auto& rotation) {
        BoneTrack& track = clip.tracks.emplace_back(bone);
        for (int i = 0; i <= 30; ++i) {
            const float time = static_cast<float>(i) / 30;
            track.rotation.times.push_back(time);
            track.rotation.values.push_back(rotation(std::sin(glm::radians(360 * time + offset))));
        }
    };
    constexpr Vec3 kLeft{1, 0, 0};
    turn(body.hips, 0, [&](float wave) { return about(kUp, 6 * wave); });
    clip.tracks.back().position = {{0, 0.5f, 1}, {{0, 1.05f, 0}, {0.04f, 1.03f, 0.1f}, {0, 1.05f, 0}}};
    turn(body.spine.back(), 0, [&](float wave) { return about(kLeft, 10) * about(kUp, -12 * wave); });
    turn(body.head, 0, [&](float wave) { return about(kUp, 20 * wave); });
    for (const BodySide side : {BodySide::Left, BodySide::Right}) {
        const float x = side == BodySide::Left ? 1 : -1;
        const float offset = 90 - 90 * x;
        turn(body.leg(side).upper, offset, [&](float wave) { return about(kLeft, -15 - 25 * wave); });
        turn(body.leg(side).lower, offset + 90, [&](float wave) { return about(kLeft, 45 + 20 * wave); });
        turn(body.leg(side).foot, offset, [&](float wave) { return about(kLeft, -20 - 10 * wave); });
        turn(body.arm(side).upper, offset, [&](float wave) { return about(kLeft, 30 * wave) * about({0, 0, x}, -75); });
        turn(body.arm(side).lower, offset, [&](float wave) { return about(kUp, x * (15 * wave - 40)); });
        turn(body.arm(side).hand, offset, [&](float wave) { return about(kLeft, 25 * wave); });
    }
    return clip;
}

} // namespace kke::test
