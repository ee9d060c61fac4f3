#include "assets/creature/Bindings.h"
#include "assets/creature/Motion.h"

#include <kke/anim/Blend.h>
#include <kke/anim/TwoBoneIk.h>
#include <kke/core/Text.h>

#include <algorithm>
#include <array>

namespace kke::creature {
namespace {

constexpr std::size_t kMaxBones = 128;
constexpr std::size_t kMaxClips = 64;
constexpr float kFarthest = 100; ///< m from the origin.
constexpr auto kPoseKeys = std::to_array<std::string_view>({"turn", "move", "reach", "bend", "facing", "weight"});

Vec3 pointFrom(const ScriptValue& value) {
    const Vec3 point = value.vec(Vec3(0));
    if (glm::length(point) > kFarthest) {
        throw ScriptError("a point is over {} m from the origin", kFarthest);
    }
    return point;
}

Quat rotationFrom(const ScriptValue& degrees) {
    return glm::quat_cast(kit::turnMatrix(degrees.vec(Vec3(0))));
}

/// Every bone rests with the model's own axes.
Skeleton skeletonFrom(std::span<const ScriptValue> rows) {
    Skeleton skeleton;
    std::vector<Vec3> places;
    const auto add = [&](const std::string& name, const std::string& parentName, Vec3 at) {
        if (name.empty() || skeleton.find(name)) {
            throw ScriptError("creature.skeleton: each bone needs a name of its own, and '{}' is not", name);
        }
        const std::optional<int> parent = skeleton.find(parentName);
        if (!parent && !parentName.empty()) {
            throw ScriptError("creature.skeleton: the parent '{}' must come before '{}'", parentName, name);
        }
        skeleton.bones.push_back(
            {.name = name, .parent = parent.value_or(-1), .rest = {.position = parent ? at - places[*parent] : at}});
        places.push_back(at);
    };
    for (const ScriptValue& row : rows) {
        const std::string& name = row["name"].text();
        const std::string parent = row["parent"].given() ? row["parent"].text() : std::string();
        add(name, parent, pointFrom(row["at"]));
        if (const auto twin = rightTwin(name)) {
            add(*twin, rightTwin(parent).value_or(parent), places.back() * Vec3(-1, 1, 1));
        }
        if (skeleton.bones.size() > kMaxBones) {
            break;
        }
    }
    if (skeleton.bones.empty() || skeleton.bones.size() > kMaxBones) {
        throw ScriptError("creature.skeleton needs 1 to {} bones", kMaxBones);
    }
    return skeleton;
}

/// From a bone's space to the model's. Recipes scale no bone.
Transform inModelSpace(const Skeleton& skeleton, const Pose& pose, int bone) {
    Transform whole;
    for (; bone >= 0; bone = skeleton.bones[bone].parent) {
        whole.position = pose[bone].position + pose[bone].rotation * whole.position;
        whole.rotation = pose[bone].rotation * whole.rotation;
    }
    return whole;
}

/// Applies the keys that are given in model space, and so need the bones above to be posed.
void aim(const Skeleton& skeleton, int bone, const ScriptValue& wish, Pose& pose) {
    const float weight = std::clamp(wish["weight"].number(1), 0.0f, 1.0f);
    const int lower = skeleton.bones[bone].parent;
    if (wish["reach"].given()) {
        const int upper = lower < 0 ? -1 : skeleton.bones[lower].parent;
        if (upper < 0) {
            throw ScriptError("'{}' cannot reach: it needs two bones above it", skeleton.bones[bone].name);
        }
        const Vec3 pole = wish["bend"].given() ? inModelSpace(skeleton, pose, upper).position + pointFrom(wish["bend"])
                                               : inModelSpace(skeleton, pose, lower).position;
        const Vec3 target = pointFrom(wish["reach"]);
        solveTwoBoneIk(skeleton, {upper, lower, bone, target, pole, weight}, pose);
    }
    if (wish["facing"].given()) {
        const Quat wanted = glm::inverse(inModelSpace(skeleton, pose, lower).rotation) * rotationFrom(wish["facing"]);
        pose[bone].rotation = blendRotations(pose[bone].rotation, wanted, weight);
    }
}

Pose poseFrom(const Skeleton& skeleton, const ScriptValue& table) {
    if (!table.is(ScriptValue::Kind::Table) || !table.items().empty()) {
        throw ScriptError("pose must return a table with bones for keys, not {}", table.describe());
    }
    Pose pose = skeleton.restPose();
    std::vector<const ScriptValue*> wishes(pose.size());
    for (const auto& [name, wish] : table.fields()) {
        const std::uint16_t bone = boneNamed(skeleton, name);
        if (!wish.is(ScriptValue::Kind::Table) || !wish.items().empty()) {
            throw ScriptError("'{}' must be a table such as {{turn = {{0, 30, 0}}}}", name);
        }
        for (const auto& [key, value] : wish.fields()) {
            if (!std::ranges::contains(kPoseKeys, key)) {
                throw ScriptError("'{}' has no field '{}'; it takes {}", name, key, joinWords(kPoseKeys));
            }
        }
        pose[bone].position += pointFrom(wish["move"]);
        pose[bone].rotation = rotationFrom(wish["turn"]);
        wishes[bone] = &wish;
    }
    for (std::size_t bone = 0; bone < wishes.size(); ++bone) {
        if (wishes[bone] != nullptr) {
            aim(skeleton, static_cast<int>(bone), *wishes[bone], pose);
        }
    }
    return pose;
}

Clip clipFrom(const kit::Rig& rig, const ScriptValue& options) {
    const std::string& name = options["name"].text();
    if (rig.skeleton.bones.empty()) {
        throw ScriptError("creature.clip: call creature.skeleton or creature.rig first");
    }
    if (std::ranges::contains(rig.clips, name, &Clip::name)) {
        throw ScriptError("creature.clip: there is already a clip '{}'", name);
    }
    const float seconds = options["seconds"].number();
    const int steps = options["frames"].integer(30);
    std::vector<Pose> frames;
    for (int step = 0; step <= steps; ++step) {
        const std::array phase{ScriptValue(static_cast<double>(step) / steps)};
        const ScriptValue table = options["pose"](phase);
        try {
            frames.push_back(poseFrom(rig.skeleton, table));
        } catch (const ScriptError& error) {
            throw ScriptError("creature.clip: '{}' at phase {:.2f}: {}", name, phase[0].number(), error.what());
        }
    }
    return {.name = name,
            .seconds = seconds,
            .groundSpeed = options["groundSpeed"].number(0),
            .tracks = tracksOf(rig.skeleton, frames, seconds)};
}

} // namespace

void addPosing(std::vector<ScriptFunction>& functions, kit::Workbench& bench) {
    const std::vector<ScriptParameter> bone{
        {"name", "string", "one that ends in _l also makes its mirror image, with _r"},
        {"parent", "string?", "an earlier bone"},
        {"at", "Vec", "m: its joint, in model space"}};
    functions.push_back({.name = "creature.skeleton",
                         .about = "Gives the model bones of your own, in place of `creature.rig`, and no clips.",
                         .parameters = {{"bones", "table", "", {{"...", "table", "the bones", bone}}}},
                         .run = [&bench](ScriptArguments in) {
                             if (!bench.rig.skeleton.bones.empty()) {
                                 throw ScriptError("creature.skeleton: a recipe has only one rig");
                             }
                             bench.rig.skeleton = skeletonFrom(in[0].items());
                             return ScriptValue();
                         }});

    const std::vector<ScriptParameter> clip{
        {"name", "string"},
        {"seconds", "number", "", {}, 0.01, 120},
        {"frames", "integer?", "steps from phase 0 to phase 1; 30", {}, 1, 240},
        {"groundSpeed", "number?", "m/s at which its feet do not slide", {}, 0, 50},
        {"pose", "function", "gets a phase, 0 to 1, and returns [a pose](mannequin.md#poses)"}};
    functions.push_back({.name = "creature.clip",
                         .about = "Adds a clip, with keyframes taken from a function.",
                         .parameters = {{"options", "table", "", clip}},
                         .run = [&bench](ScriptArguments in) {
                             Clip made = clipFrom(bench.rig, in[0]);
                             if (bench.rig.clips.size() >= kMaxClips) {
                                 throw ScriptError("creature.clip: a recipe may have at most {} clips", kMaxClips);
                             }
                             bench.rig.clips.push_back(std::move(made));
                             return ScriptValue();
                         }});
}

} // namespace kke::creature
