#include "app/character/Figure.h"

#include <kke/anim/ClipNames.h>
#include <kke/anim/Retarget.h>
#include <kke/anim/Skeleton.h>

#include <algorithm>
#include <map>
#include <memory>
#include <ranges>
#include <string_view>
#include <utility>

namespace kke::character {
namespace {

constexpr auto kClipNames =
    std::to_array<std::string_view>({"idle", "walk", "run", "sprint", "crouch_idle", "crouch_walk", "jump", "fall",
                                     "land", "hurdle", "vault", "climb", "swim_idle", "swim"});
constexpr std::size_t kGaitNames = 4; ///< So many of them a model may bring itself.

using ClipNumbers = std::map<std::string_view, int>;

/// Other clips are timed to the capsule, or made for the obstacle, and so must be the mannequin's.
ClipNumbers ownClips(const Model& model) {
    ClipNumbers numbers;
    for (const std::string_view name : std::span(kClipNames).first(kGaitNames)) {
        auto choice = clipForAnim(model.clips, name);
        // A model with a jog and a sprint, and nothing called a run, runs with its jog.
        const auto jog = clipForAnim(model.clips, "trot");
        const auto sprint = clipForAnim(model.clips, "sprint");
        if (name == "run" && choice && sprint && choice->clip == sprint->clip && jog && !jog->standIn) {
            choice = jog;
        }
        if (choice && !choice->standIn &&
            std::ranges::none_of(numbers, [&](const auto& taken) { return taken.second == choice->clip; })) {
            numbers[name] = choice->clip;
        }
    }
    return numbers;
}

std::vector<AnimatorState> statesOf(const Model& model, const ClipNumbers& clip, float yaw) {
    const auto gaits = [&](std::string_view still, std::initializer_list<std::string_view> moving) {
        std::vector<BlendPoint> points{{.clip = clip.at(still), .speed = 0.0f}};
        for (const std::string_view name : moving) {
            points.push_back({.clip = clip.at(name), .yaw = yaw});
        }
        return BlendSpace(model.skeleton, model.clips, points);
    };
    const std::vector<AnimatorMark> steps{{"left", 0}, {"right", 0.5f}};
    return {{.name = "move", .blend = gaits("idle", {"walk", "run", "sprint"}), .marks = steps},
            {.name = "crouch", .blend = gaits("crouch_idle", {"crouch_walk"}), .marks = steps},
            {.name = "jump", .clip = clip.at("jump"), .loop = false, .next = "fall", .fadeSeconds = 0.1f},
            {.name = "fall", .clip = clip.at("fall"), .fadeSeconds = 0.3f},
            {.name = "land", .clip = clip.at("land"), .loop = false, .next = "move", .fadeSeconds = 0.06f},
            {.name = "hurdle", .clip = clip.at("hurdle"), .loop = false},
            {.name = "vault", .clip = clip.at("vault"), .loop = false},
            {.name = "climb", .clip = clip.at("climb"), .loop = false},
            {.name = "tread", .clip = clip.at("swim_idle"), .fadeSeconds = 0.4f},
            {.name = "swim", .clip = clip.at("swim"), .fadeSeconds = 0.4f}};
}

/// As a fraction of the model's height.
float hipHeight(const Model& model, const Humanoid& bones) {
    const float hip = bonePosition(model.skeleton, model.skeleton.restPose(), bones.legs[0].upper).y;
    return (hip - model.bounds.min.y) / model.bounds.size().y;
}

} // namespace

Result<Figure> makeFigure(const Model& mannequin, const Model& model, float height) {
    const auto mannequinBones = findHumanoid(mannequin.skeleton, mannequin.name);
    KKE_TRY(mannequinBones);
    auto bones = findHumanoid(model.skeleton, model.name);
    KKE_TRY(bones);
    if (!(model.bounds.size().y > 0)) {
        return fail("{}: it has no mesh to show", model.name);
    }

    std::vector<Clip> lent = mannequin.clips;
    Figure figure{
        .bones = std::move(*bones), .scale = height / model.bounds.size().y, .crossings = takeCrossingClips(lent)};
    for (const CrossingClip& crossing : figure.crossings) {
        if (crossing.root.times.size() < 2) {
            return fail("{}: it needs a clip '{}' that moves its root", mannequin.source.string(), crossing.name);
        }
    }

    Model shown = model;
    ClipNumbers numbers = ownClips(model);
    for (const std::string_view name : kClipNames) {
        if (numbers.contains(name)) {
            continue;
        }
        const auto source = std::ranges::find(lent, name, &Clip::name);
        if (source == lent.end()) {
            return fail("{}: it needs a clip '{}'", mannequin.source.string(), name);
        }
        Result<Clip> clip = &model == &mannequin ? *source : retargetClip(*source, mannequin.skeleton, model.skeleton);
        KKE_TRY(clip);
        auto same = std::ranges::find(shown.clips, name, &Clip::name);
        if (std::ranges::contains(numbers | std::views::values, same - shown.clips.begin())) {
            same = shown.clips.end(); // The model's own "sprint" may be serving as its run.
        }
        numbers[name] = static_cast<int>(same - shown.clips.begin());
        (same == shown.clips.end() ? shown.clips.emplace_back() : *same) = std::move(*clip);
    }

    const float yaw = yawFromDirection(figure.bones.forward);
    figure.fit =
        Transform{kUp * -model.bounds.min.y * figure.scale, rotationFromYaw(-yaw), Vec3(figure.scale)}.matrix();
    figure.body = {.size = height / mannequin.bounds.size().y,
                   .hipLift = height * (hipHeight(mannequin, *mannequinBones) - hipHeight(model, figure.bones))};
    figure.states = statesOf(shown, numbers, yaw);
    figure.model = std::make_shared<const Model>(std::move(shown));
    return figure;
}

} // namespace kke::character
