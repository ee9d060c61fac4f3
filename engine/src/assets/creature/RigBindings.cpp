#include "assets/creature/Bindings.h"
#include "assets/creature/Motion.h"

#include <algorithm>

namespace kke::creature {
namespace {

constexpr float kFarthestJoint = 100; ///< m from the origin.

Vec3 checked(Vec3 point) {
    if (glm::length(point) > kFarthestJoint) {
        throw ScriptError("creature.rig: a point is over {} m from the origin", kFarthestJoint);
    }
    return point;
}

/// Two numbers are a height and a distance forward, on the middle line.
Vec3 onMiddle(const ScriptValue& value) {
    return checked(Vec3(0, value.vec2()));
}

std::optional<Vec3> onMiddleIfGiven(const ScriptValue& value) {
    return value.given() ? std::optional(onMiddle(value)) : std::nullopt;
}

LegJoints legFrom(const ScriptValue& options, std::string_view key) {
    const auto points = options[key].items();
    LegJoints joints{};
    if (points.size() != joints.size()) {
        throw ScriptError("creature.rig: {} needs {} points, from its top to its toe, not {}", key, joints.size(),
                          points.size());
    }
    std::ranges::transform(points, joints.begin(), [](const ScriptValue& point) { return checked(point.vec()); });
    return joints;
}

Anatomy anatomyFrom(const ScriptValue& options) {
    Anatomy anatomy{.hips = onMiddle(options["hips"]),
                    .chest = onMiddle(options["chest"]),
                    .neck = onMiddle(options["neck"]),
                    .head = onMiddle(options["head"]),
                    .muzzle = onMiddle(options["muzzle"]),
                    .belly = options["belly"].number(),
                    .jaw = onMiddleIfGiven(options["jaw"]),
                    .eyes = onMiddleIfGiven(options["eyes"]),
                    .hindLeg = legFrom(options, "hindLeg"),
                    .walkSpeed = options["speeds"]["walk"].number(),
                    .trotSpeed = options["speeds"]["trot"].number(0),
                    .runSpeed = options["speeds"]["run"].number()};
    if (options["frontLeg"].given()) {
        anatomy.frontLeg = legFrom(options, "frontLeg");
    }
    if (options["wing"].given()) {
        anatomy.wing = checked(options["wing"].vec());
    }
    for (const ScriptValue& point : options["ear"].items()) {
        anatomy.ear.push_back(checked(point.vec()));
    }
    for (const ScriptValue& point : options["tail"].items()) {
        anatomy.tail.push_back(onMiddle(point));
    }
    if (options["feet"].given() && options["feet"].text() == "hooves") {
        anatomy.feet = Feet::Hooves;
    }
    if (const ScriptValue& habit = options["tailHabit"]; habit.given() && habit.text() != "sway") {
        anatomy.tailHabit = habit.text() == "wag" ? TailHabit::Wag : TailHabit::Swish;
    }
    anatomy.tailLift = options["tailLift"].number(anatomy.tailLift);
    anatomy.suppleness = options["suppleness"].number(anatomy.suppleness);
    anatomy.drinkHeight = options["drinkHeight"].number(anatomy.drinkHeight);
    anatomy.pants = options["pants"].flag(anatomy.pants);
    return anatomy;
}

std::vector<ScriptParameter> rigFields() {
    return {{"hips", "Vec2", "{y, z}: the rear end of the spine"},
            {"chest", "Vec2", "{y, z}: its front end"},
            {"neck", "Vec2", "{y, z}: where the neck leaves the chest"},
            {"head", "Vec2", "{y, z}: where the head turns on the neck"},
            {"muzzle", "Vec2", "{y, z}: what touches food and water"},
            {"belly", "number", "m: the height of its underside"},
            {"jaw", "Vec2?", "{y, z}: the hinge"},
            {"eyes", "Vec2?", "{y, z}: the line that they close towards"},
            {"ear", "Vec[]?", "base and tip of the left ear"},
            {"wing", "Vec?", "the left wing's shoulder"},
            {"tail", "Vec2[]?", "2 to 9 points {y, z}, from base to tip"},
            {"hindLeg", "Vec[]", "left hip, knee, hock, ball and toe; the toe is at y = 0"},
            {"frontLeg", "Vec[]?", "left shoulder, elbow, wrist, ball and toe; leave it out for a bird"},
            {"speeds",
             "table",
             "what each gait is made for",
             {{"walk", "number", "m/s", {}, 0.05, 50},
              {"trot", "number?", "m/s; no trot when left out", {}, 0.05, 50},
              {"run", "number", "m/s", {}, 0.05, 50}}},
            {"feet", "'paws'|'hooves'?", "how it gallops, lies down, chews and attacks; paws"},
            {"tailHabit", "'wag'|'swish'|'sway'?", "sway"},
            {"tailLift", "number?", "degrees at a full run; 30", {}, -120, 120},
            {"suppleness", "number?", "how much the back bends, or a bird's head bobs; 0.5", {}, 0, 1},
            {"drinkHeight", "number?", "m; 0.45", {}, 0, kFarthestJoint},
            {"pants", "boolean?", "its mouth hangs open, and it barks twice"}};
}

} // namespace

void addRig(std::vector<ScriptFunction>& functions, kit::Workbench& bench) {
    const auto rig = [&bench](ScriptArguments in) {
        if (!bench.rig.skeleton.bones.empty()) {
            throw ScriptError("creature.rig: a recipe has only one rig");
        }
        const Result<Body> body = buildBody(anatomyFrom(in[0]));
        if (!body) {
            throw ScriptError("creature.rig: {}", body.error().message);
        }
        bench.rig = {body->skeleton, buildClips(*body)};
        // Limbs move away from what shaded them.
        bench.occlusion = {.strength = 0.55f, .ground = 0.35f * body->legLength()};
        return ScriptValue();
    };
    functions.push_back({.name = "creature.rig",
                         .about = "Gives the model a skeleton, and all its clips, from the places of its joints.",
                         .parameters = {{"anatomy", "table", "", rigFields()}},
                         .run = rig});
}

} // namespace kke::creature
