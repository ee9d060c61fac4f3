#include "anim/ModelSpace.h"

#include <kke/anim/Gait.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace kke {
namespace {

constexpr std::size_t kSamples = 64;

/// Where one bone goes during a loop.
struct BonePath {
    int bone = 0;
    std::array<Vec3, kSamples> points{};
    float lowest = kInfinity;
    float highest = -kInfinity;
    float travel = 0; ///< From its rearmost point to its foremost.
};

std::vector<BonePath> tracePaths(const Skeleton& skeleton, const Clip& clip, float seconds, Vec3 forward) {
    std::vector<BonePath> paths(skeleton.bones.size());
    std::vector<Mat4> matrices(paths.size());
    Pose pose = skeleton.restPose();
    for (std::size_t i = 0; i < kSamples; ++i) {
        sampleClip(clip, seconds * static_cast<float>(i) / kSamples, pose);
        boneMatrices(skeleton, pose, matrices);
        for (std::size_t bone = 0; bone < paths.size(); ++bone) {
            paths[bone].points[i] = matrices[bone][3];
        }
    }
    for (std::size_t bone = 0; bone < paths.size(); ++bone) {
        BonePath& path = paths[bone];
        path.bone = static_cast<int>(bone);
        float front = -kInfinity;
        float rear = kInfinity;
        for (const Vec3 point : path.points) {
            path.lowest = std::min(path.lowest, point.y);
            path.highest = std::max(path.highest, point.y);
            front = std::max(front, glm::dot(point, forward));
            rear = std::min(rear, glm::dot(point, forward));
        }
        path.travel = front - rear;
    }
    return paths;
}

float meanGap(const BonePath& a, const BonePath& b) {
    float gap = 0;
    for (std::size_t i = 0; i < kSamples; ++i) {
        gap += glm::distance(a.points[i], b.points[i]) / kSamples;
    }
    return gap;
}

/// The lowest bone of each leg. Rigs often have a second, unparented bone at a foot, as an IK handle, and
/// its tip may swing through the ground.
std::vector<BonePath> findFeet(const Skeleton& skeleton, std::vector<BonePath> paths) {
    std::vector<Mat4> rest(paths.size());
    boneMatrices(skeleton, skeleton.restPose(), rest);
    const float ground = std::ranges::min(rest, {}, [](const Mat4& matrix) { return matrix[3].y; })[3].y;
    const float height = std::ranges::max(paths, {}, &BonePath::highest).highest - ground;
    std::erase_if(paths, [&](const BonePath& path) {
        return path.lowest < ground - 0.02f * height || path.lowest > ground + 0.25f * height ||
               path.travel <= 0.05f * height;
    });
    if (paths.empty()) {
        return {};
    }
    const float longest = std::ranges::max(paths, {}, &BonePath::travel).travel;
    std::erase_if(paths, [&](const BonePath& path) { return path.travel < 0.5f * longest; });
    std::ranges::stable_sort(paths, {}, &BonePath::lowest);

    const float sole = paths.front().lowest;
    std::erase_if(paths, [&](const BonePath& path) { return path.lowest > sole + 0.08f * height; });

    // Each bone is labelled with the lowest that it is joined to, by parentage or by keeping it company.
    std::vector<std::size_t> legs(paths.size());
    for (std::size_t i = 0; i < paths.size(); ++i) {
        legs[i] = i;
        for (std::size_t j = 0; j < i; ++j) {
            if (anim::hangsFrom(skeleton, paths[i].bone, paths[j].bone) ||
                anim::hangsFrom(skeleton, paths[j].bone, paths[i].bone) ||
                meanGap(paths[i], paths[j]) < 0.1f * height) {
                const auto [kept, dropped] = std::minmax({legs[i], legs[j]});
                std::ranges::replace(legs, dropped, kept);
            }
        }
    }
    std::vector<BonePath> feet;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (legs[i] == i) {
            feet.push_back(paths[i]);
        }
    }
    return feet;
}

/// One stray key can make an exported clip twice as long as its stride, with the feet frozen for the rest.
float loopSeconds(const Skeleton& skeleton, const Clip& clip, std::span<const BonePath> feet) {
    constexpr int kSteps = 400;
    Pose pose = skeleton.restPose();
    std::vector<Mat4> later(pose.size());
    std::vector<Mat4> matrices(pose.size());
    for (int step = kSteps; step >= 0 && !feet.empty(); --step) {
        sampleClip(clip, clip.seconds * static_cast<float>(step) / kSteps, pose);
        later.swap(matrices);
        boneMatrices(skeleton, pose, matrices);
        const auto moved = [&](const BonePath& foot) {
            return glm::distance(matrices[foot.bone][3], later[foot.bone][3]) > 0.5f * foot.travel / kSteps;
        };
        if (step < kSteps && std::ranges::any_of(feet, moved)) {
            return step < kSteps * 9 / 10 ? clip.seconds * static_cast<float>(step + 1) / kSteps : clip.seconds;
        }
    }
    return clip.seconds;
}

/// The left foot, and of several the foremost.
int leadingFoot(const Skeleton& skeleton, std::span<const BonePath> feet) {
    const Pose rest = skeleton.restPose();
    const auto lead = std::ranges::max_element(feet, {}, [&](const BonePath& foot) {
        const Vec3 position = bonePosition(skeleton, rest, foot.bone);
        return std::pair(position.x > 0, position.z);
    });
    return lead == feet.end() ? -1 : lead->bone;
}

} // namespace

Gait measureGait(const Skeleton& skeleton, const Clip& clip, Vec3 forward) {
    Gait gait{.seconds = clip.seconds};
    if (skeleton.bones.empty() || !(clip.seconds > 0)) {
        return gait;
    }
    std::vector<BonePath> feet = findFeet(skeleton, tracePaths(skeleton, clip, clip.seconds, forward));
    gait.seconds = loopSeconds(skeleton, clip, feet);
    if (gait.seconds < clip.seconds) {
        feet = findFeet(skeleton, tracePaths(skeleton, clip, gait.seconds, forward));
    }
    const int leader = leadingFoot(skeleton, feet);
    std::vector<float> speeds;
    for (const BonePath& foot : feet) {
        const float plantedBelow = foot.lowest + 0.15f * (foot.highest - foot.lowest) + 0.002f * foot.travel;
        const float liftedAbove = foot.lowest + 0.5f * (foot.highest - foot.lowest);
        bool down = true;
        // The first time round only learns whether the foot is down as the loop starts.
        for (std::size_t step = 0; step < 2 * kSamples; ++step) {
            const Vec3 from = foot.points[step % kSamples];
            const Vec3 to = foot.points[(step + 1) % kSamples];
            const float speed = glm::dot(from - to, forward) * kSamples / gait.seconds;
            const bool planted = speed > 0 && std::max(from.y, to.y) <= plantedBelow;
            if (planted && step >= kSamples) {
                speeds.push_back(speed);
                if (!down) {
                    gait.footfalls.push_back(static_cast<float>(step - kSamples) / kSamples);
                    gait.leftFootfall = foot.bone == leader ? gait.footfalls.back() : gait.leftFootfall;
                }
            }
            down = planted || (down && !(speed < 0 && from.y >= liftedAbove));
        }
    }
    std::ranges::sort(gait.footfalls);
    if (!speeds.empty()) {
        std::ranges::sort(speeds);
        gait.groundSpeed = speeds[speeds.size() / 2];
    }
    return gait;
}

} // namespace kke
