#include "script/modules/thing/Joints.h"

#include <algorithm>
#include <array>

namespace kke::script::thing {
namespace {

constexpr std::array<std::string_view, 6> kTypeWords{"hinge", "slider", "spring", "rope", "ball", "fixed"};
constexpr std::array<std::string_view, 3> kMotorWords{"off", "velocity", "position"};

std::optional<float> limitOf(const ScriptValue& value) {
    return value.given() ? std::optional(value.number()) : std::nullopt;
}

/// A joint changes how a dynamic body moves, and does nothing to any other.
ThingId readEnd(const World& world, const ScriptValue& value) {
    const ThingId id = existing(world.things(), value);
    const auto body = world.physics().body(world.things().body(id));
    if (!body) {
        throw ScriptError("{} has no body", id.value);
    }
    return body->motion == Motion::Dynamic ? changeable(world.things(), value) : id;
}

Vec3 seenFrom(const Transform& thing, Vec3 point) {
    return glm::conjugate(thing.rotation) * (point - thing.position);
}

Parameters jointFields() {
    return {{"type", "'hinge'|'slider'|'spring'|'rope'|'ball'|'fixed'"},
            {"a", "integer", "a body"},
            {"b", "integer?", "another; the world itself"},
            {"pos", "Vec?", "where in the world they are joined, or the end on `a` of a spring or a rope; at `a`"},
            {"posB", "Vec?", "the other end of a spring or a rope; at `b`"},
            {"axis", "Vec?", "that a hinge turns about, a slider moves along and a ball joint swings from; up"},
            {"min", "number?", "degrees or m from the start, 0 or less; for a spring or a rope, a length"},
            {"max", "number?", "the same, 0 or more; a rope is as long as its ends are apart without it"},
            {"frequency", "number?", "bounces a second, of a spring; 2", {}, 0.01, kTicksPerSecond},
            {"damping", "number?", "of a spring, which at 1 does not overshoot; 0.3", {}, 0, 100},
            {"friction", "number?", "N m on a hinge or a ball joint, N on a slider; 0", {}, 0, 1e9},
            {"collide", "boolean?",
             "whether the two bodies still hit each other; false. Those of a spring or a rope always do"},
            {"visible", "boolean?", "whether a spring or a rope is drawn; true"},
            colorParameter("color", "steel or hemp")};
}

} // namespace

Functions Joints::functions() {
    const ScriptParameter joint{"joint", "integer"};
    return {
        {.name = "physics.joint",
         .about = "Joins two bodies as they lie now, or one to the world, and gives the joint's id.",
         .parameters = {{"options", "table", "", jointFields()}},
         .returns = "integer",
         .run = [this](ScriptArguments in) { return add(in[0]).value; },
         .cost = kMakingCost},
        {.name = "physics.motor",
         .about = "Drives a hinge or a slider at a speed, or to a place.",
         .parameters = {joint,
                        {"mode", "'velocity'|'position'|'off'"},
                        {"target", "number?", "degrees or m, or that much a second; 0"},
                        {"maxForce", "number?", "N m on a hinge, N on a slider; no limit", {}, 0}},
         .run = action([this](ScriptArguments in) {
             const Motor motor{readWord<MotorMode>(in[1], kMotorWords), in[2].number(0), in[3].number(kInfinity)};
             orThrow(m_world.physics().setMotor(find(in[0]), motor));
         })},
        {.name = "physics.jointValue",
         .about = "The degrees that a hinge or a ball joint has turned, the metres that a slider has moved, or the "
                  "length of a spring or a rope.",
         .parameters = {joint},
         .returns = "number",
         .run = [this](ScriptArguments in) { return m_world.physics().joint(find(in[0]))->value; }},
        {.name = "physics.jointForce",
         .about = "The force in N that held it together in the last tick. Remove it above some force, and it breaks.",
         .parameters = {joint},
         .returns = "number",
         .run = [this](ScriptArguments in) { return m_world.physics().joint(find(in[0]))->force; }},
        {.name = "physics.removeJoint",
         .about = "Lets its bodies go. A joint also goes when either of them is removed.",
         .parameters = {joint},
         .run = action([this](ScriptArguments in) {
             std::ignore = find(in[0]);
             remove(idOf(in[0]));
         }),
         .cost = kMakingCost}};
}

ThingId Joints::add(const ScriptValue& options) {
    Things& things = m_world.things();
    ThingSettings settings = readThing(options, ThingKind::Joint, m_host, things);
    const ThingId a = readEnd(m_world, options["a"]);
    const ThingId b = options["b"].given() ? readEnd(m_world, options["b"]) : ThingId();
    JointSettings joint{.type = readWord<JointType>(options["type"], kTypeWords),
                        .a = things.body(a),
                        .b = things.body(b),
                        .anchor = options["pos"].vec(m_world.physics().body(things.body(a))->centerOfMass),
                        .axis = options["axis"].vec(kUp),
                        .min = limitOf(options["min"]),
                        .max = limitOf(options["max"])};
    joint.frequency = options["frequency"].number(joint.frequency);
    joint.damping = options["damping"].number(joint.damping);
    joint.friction = options["friction"].number(joint.friction);
    joint.collide = options["collide"].flag(false);
    const bool coiled = joint.type == JointType::Spring;
    if (coiled || joint.type == JointType::Rope) {
        if (!b && !options["posB"].given()) {
            throw ScriptError("a spring or a rope needs another end: give posB or b");
        }
        joint.anchorB = options["posB"].vec(m_world.physics().body(joint.b).value_or(BodyState()).centerOfMass);
    }

    settings.parent = a;
    settings.transform.position = seenFrom(things.transform(a), joint.anchor);
    settings.look.color = readColor(options["color"], colorFromHex(coiled ? 0x9aa5b0 : 0xb89a68));
    settings.look.visible = options["visible"].flag(true);
    const JointId made = orThrow(m_world.physics().addJoint(joint));
    const Result<ThingId> id = things.add(std::move(settings));
    if (!id) {
        m_world.physics().removeJoint(made);
    }
    m_joints[orThrow(id)] = made;
    m_host.ifRunaway([this, thing = *id] { remove(thing); });
    if (joint.anchorB) {
        things.find(*id)->tether = {b, seenFrom(things.transform(b), *joint.anchorB),
                                    joint.max.value_or(glm::distance(joint.anchor, *joint.anchorB)), coiled};
    }
    return *id;
}

void Joints::remove(ThingId id) {
    if (const auto joint = m_joints.extract(id)) {
        m_world.physics().removeJoint(joint.mapped());
        m_world.things().remove(id);
    }
}

JointId Joints::find(const ScriptValue& id) const {
    const auto found = m_joints.find(idOf(id));
    if (found == m_joints.end() || !m_world.physics().joint(found->second)) {
        throw ScriptError("no joint has the id {}; it may have been removed, or one of its bodies", id.integer());
    }
    return found->second;
}

void Joints::sweep() {
    std::erase_if(m_joints, [&](const auto& entry) {
        const auto& [id, joint] = entry;
        if (m_world.things().exists(id) && m_world.physics().joint(joint)) {
            return false;
        }
        m_world.things().remove(id);
        m_world.physics().removeJoint(joint);
        return true;
    });
}

} // namespace kke::script::thing
