#include "assets/creature/Repertoire.h"

#include <kke/anim/Blend.h>
#include <kke/anim/ClipNames.h>
#include <kke/anim/Gait.h>
#include <kke/core/Text.h>

#include <algorithm>

namespace kke {
namespace {

using Pace = CreatureRepertoire::Pace;

/// How far one loop is taken to go, in heights of the animal, when its feet do not say.
struct GaitName {
    std::string_view anim;
    float stride = 0;
};
constexpr std::array kGaitNames = std::to_array<GaitName>({{"walk", 1}, {"trot", 1.5f}, {"run", 2.5f}});
constexpr float kHopStride = 1.1f;
constexpr float kHopLanding = 0.7f;

std::optional<int> boneNamed(const Skeleton& skeleton, std::string_view word) {
    for (std::size_t i = 0; i < skeleton.bones.size(); ++i) {
        if (lowerCase(skeleton.bones[i].name).contains(word)) {
            return static_cast<int>(i);
        }
    }
    return std::nullopt;
}

Pace paceOf(const Model& model, ClipChoice choice, float stride, Vec3 forward) {
    const Clip& clip = model.clips[choice.clip];
    const float height = std::max(model.bounds.size().y, 1e-3f);
    if (choice.hops) {
        return {.clip = choice.clip,
                .seconds = clip.seconds,
                .groundSpeed = kHopStride * height / clip.seconds,
                .footfalls = {kHopLanding, kHopLanding},
                .hops = true};
    }
    Gait gait = measureGait(model.skeleton, clip, forward);
    if (clip.groundSpeed > 0) {
        gait.groundSpeed = clip.groundSpeed;
    } else if (gait.groundSpeed * gait.seconds < 0.1f * height) {
        gait.groundSpeed = stride * height / gait.seconds;
    }
    if (gait.footfalls.empty()) {
        gait.footfalls = {0, 0.5f};
    }
    return {.clip = choice.clip,
            .seconds = gait.seconds,
            .groundSpeed = gait.groundSpeed,
            .footfalls = std::move(gait.footfalls)};
}

std::vector<Pace> findGaits(const Model& model, int idle, Vec3 forward) {
    std::vector<Pace> gaits;
    for (const GaitName& name : kGaitNames) {
        const auto choice = clipForAnim(model.clips, name.anim);
        const bool usable = choice && choice->clip != idle && (!choice->standIn || choice->hops) &&
                            model.clips[choice->clip].seconds > 0;
        if (usable && !std::ranges::contains(gaits, choice->clip, &Pace::clip)) {
            gaits.push_back(paceOf(model, *choice, name.stride, forward));
        }
    }
    std::ranges::stable_sort(gaits, {}, &Pace::groundSpeed);
    return gaits;
}

} // namespace

CreatureRepertoire findRepertoire(const Model& model, Vec3 forward) {
    using enum CreatureRepertoire::Anim;
    CreatureRepertoire repertoire;
    for (std::size_t anim = 0; anim < repertoire.clips.size(); ++anim) {
        const auto choice = clipForAnim(model.clips, CreatureRepertoire::kAnimNames[anim]);
        repertoire.clips[anim] = choice ? choice->clip : -1;
    }
    const int idle = repertoire.clips[Idle];
    repertoire.gaits = findGaits(model, idle, forward);
    for (const auto gesture : {Bark, Attack}) {
        if (repertoire.clips[gesture] == idle) {
            repertoire.clips[gesture] = -1;
        }
    }

    const Skeleton& skeleton = model.skeleton;
    const auto head = boneNamed(skeleton, "head");
    const auto neck = boneNamed(skeleton, "neck").or_else([&] { return head; });
    repertoire.headMask = neck ? maskFromBone(skeleton, *neck) : std::vector<float>(skeleton.bones.size(), 0);
    repertoire.headHeight = model.bounds.empty() ? 0 : 0.85f * model.bounds.max.y;
    if (head) {
        std::vector<Mat4> matrices(skeleton.bones.size());
        boneMatrices(skeleton, skeleton.restPose(), matrices);
        repertoire.headHeight = matrices[*head][3].y;
    }
    const std::vector<Vec3> atRest = posedPositions(model);
    const auto nose = std::ranges::max_element(atRest, {}, [&](Vec3 point) { return glm::dot(point, forward); });
    repertoire.nose = static_cast<std::size_t>(nose - atRest.begin());
    return repertoire;
}

} // namespace kke
