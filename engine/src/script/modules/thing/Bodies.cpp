#include "script/modules/thing/Bodies.h"

#include <kke/world/Sea.h>

#include <algorithm>
#include <array>

namespace kke::script::thing {
namespace {

constexpr std::array<std::string_view, 3> kMotionWords{"static", "kinematic", "dynamic"};
constexpr const char* kMotionType = "'static'|'kinematic'|'dynamic'";

BodyId bodyToPush(const World& world, const ScriptValue& value) {
    const BodyId body = world.things().body(changeable(world.things(), value));
    if (!body) {
        throw ScriptError("{} has no body", value.integer());
    }
    return body;
}

BodyId bodyToDrive(const World& world, const ScriptValue& value) {
    const BodyId body = bodyToPush(world, value);
    if (world.physics().body(body)->motion == Motion::Static) {
        throw ScriptError("{} is static; make it with kinematic = true in place of static", value.integer());
    }
    return body;
}

std::optional<Vec3> pointOf(const ScriptValue& value) {
    return value.given() ? std::optional(value.vec()) : std::nullopt;
}

/// A floater's body only follows it, so it is the floater that is read and pushed.
std::optional<FloaterState> floaterState(const World& world, ThingId id) {
    return world.sea().floaters().body(world.sea().floaterOf(id));
}

void setVelocity(World& world, ScriptArguments in) {
    const BodyId body = bodyToDrive(world, in[0]);
    if (const auto floater = floaterState(world, idOf(in[0]))) {
        world.sea().floaters().addImpulse(world.sea().floaterOf(idOf(in[0])),
                                          (in[1].vec() - floater->velocity) * floater->mass);
    } else {
        orThrow(world.physics().setVelocity(body, in[1].vec()));
    }
}

ScriptValue describe(const World& world, ThingId id) {
    const Things& things = world.things();
    const ThingLook& look = things.find(id)->look;
    std::vector<ScriptValue::Field> fields{{"size", look.bounds().size() * glm::abs(things.placement(id).scale)},
                                           {"color", srgbFromLinear(look.color)},
                                           {"visible", look.visible},
                                           {"changeable", things.owner(id) != kOwnedByGame}};
    if (const auto body = world.physics().body(things.body(id))) {
        fields.emplace_back("motion", std::string(kMotionWords.at(static_cast<std::size_t>(body->motion))));
        fields.emplace_back("mass", floaterState(world, id).value_or(FloaterState{.mass = body->mass}).mass);
        fields.emplace_back("material", body->material);
    }
    return ScriptValue::table({}, std::move(fields));
}

Functions reading(const World& world) {
    const Things& things = world.things();
    return {
        {.name = "physics.exists",
         .about = "Whether an id still names something: a body, a model, a light, a trigger or a joint.",
         .parameters = {{"id", "integer?"}},
         .returns = "boolean",
         .run = [&](ScriptArguments in) { return things.exists(idOf(in[0])); }},
        {.name = "physics.position",
         .about = "Where it is: the middle of a box or a ball, or the foot of a model.",
         .parameters = {idParameter()},
         .returns = "Vec",
         .run = [&](ScriptArguments in) { return things.transform(existing(things, in[0])).position; }},
        {.name = "physics.rotation",
         .about = "How it is turned, in degrees about X, Y and Z. Y is its yaw.",
         .parameters = {idParameter()},
         .returns = "Vec",
         .run = [&](ScriptArguments in) { return anglesOf(things.transform(existing(things, in[0])).rotation); }},
        {.name = "physics.direction",
         .about = "Where one of its own directions now points. With `Vec(0, 1, 0)` it tells whether a skittle stands.",
         .parameters = {idParameter(), {"own", "Vec?", "forward, Vec(0, 0, 1)"}},
         .returns = "Vec",
         .run =
             [&](ScriptArguments in) {
                 return things.transform(existing(things, in[0])).rotation * in[1].vec({0, 0, 1});
             }},
        {.name = "physics.velocity",
         .about = "How fast it moves, in m/s.",
         .parameters = {idParameter()},
         .returns = "Vec",
         .run = [&](ScriptArguments in) { return things.velocity(existing(things, in[0])); }},
        {.name = "physics.spin",
         .about = "How fast its body turns, in degrees a second about X, Y and Z.",
         .parameters = {idParameter()},
         .returns = "Vec",
         .run =
             [&](ScriptArguments in) {
                 const auto floater = floaterState(world, existing(things, in[0]));
                 return floater ? floater->spin
                                : world.physics().body(things.body(idOf(in[0]))).value_or(BodyState()).spin;
             }},
        {.name = "physics.info",
         .about = "What else there is to know of it.",
         .parameters = {idParameter()},
         .returns = "table",
         .run = [&](ScriptArguments in) { return describe(world, existing(things, in[0])); },
         .resultFields = {{"motion", formatText("{}?", kMotionType), "nil without a body"},
                          {"mass", "number?", "kg; 0 unless it is dynamic or a floater"},
                          {"material", "integer?"},
                          {"size", "Vec", "m, of what is drawn; zero for a part of the level"},
                          {"color", "Vec"},
                          {"visible", "boolean"},
                          {"changeable", "boolean", "whether scripts may move, push and remove it"}},
         .cost = kChangeCost},
        {.name = "physics.count",
         .about = "How many boxes and balls all the scripts have made and not removed.",
         .returns = "integer",
         .run = [&](ScriptArguments /*in*/) {
             return things.count(ThingKind::Body) - things.count(kOwnedByGame, ThingKind::Body);
         }}};
}

Functions pushing(World& world) {
    Sea& sea = world.sea();
    const ScriptParameter point{"point", "Vec?", "where in the world it acts; its middle"};
    return {{.name = "physics.setVelocity",
             .about = "Sets how fast a body moves. A kinematic one keeps that speed.",
             .parameters = {idParameter("a body"), {"velocity", "Vec", "m/s, up to 500"}},
             .run = action([&](ScriptArguments in) { setVelocity(world, in); })},
            {.name = "physics.setSpin",
             .about = "Sets how fast a body turns. A kinematic one keeps turning, like a roundabout.",
             .parameters = {idParameter("a body"), {"spin", "Vec", "degrees a second about X, Y and Z, up to 6000"}},
             .run = action([&](ScriptArguments in) {
                 orThrow(world.physics().setSpin(bodyToDrive(world, in[0]), in[1].vec()));
                 sea.floaters().setSpin(sea.floaterOf(idOf(in[0])), in[1].vec());
             })},
            {.name = "physics.impulse",
             .about = "Kicks a dynamic body or a floater: its velocity changes by the impulse over its mass.",
             .parameters = {idParameter("a body"), {"impulse", "Vec", "N s"}, point},
             .run = action([&](ScriptArguments in) {
                 orThrow(world.physics().addImpulse(bodyToPush(world, in[0]), in[1].vec(), pointOf(in[2])));
                 sea.floaters().addImpulse(sea.floaterOf(idOf(in[0])), in[1].vec(), pointOf(in[2]));
             })},
            {.name = "physics.force",
             .about = "Pushes a body for one tick. Call it in every Think for wind, a magnet or an engine.",
             .parameters = {idParameter("a body"), {"force", "Vec", "N; 9.8 upwards holds up 1 kg"}, point},
             .run = action([&](ScriptArguments in) {
                 orThrow(world.physics().addForce(bodyToPush(world, in[0]), in[1].vec(), pointOf(in[2])));
                 sea.floaters().addForce(sea.floaterOf(idOf(in[0])), in[1].vec(), pointOf(in[2]));
             })}};
}

void turn(World& world, ThingId id, Quat rotation) {
    Things& things = world.things();
    const auto body = world.physics().body(things.body(id));
    const Vec3 position = things.placement(id).position;
    const bool glides = !body || body->motion == Motion::Kinematic;
    orThrow(glides ? things.move(id, position, rotation) : things.teleport(id, position, rotation));
}

Functions changing(World& world) {
    Things& things = world.things();
    const Parameters place{idParameter(), {"pos", "Vec", "m"}, rotationParameter("rotation")};
    return {{.name = "physics.remove",
             .about = "Removes it, with its joints and all that is attached to it.",
             .parameters = {idParameter()},
             .run = action([&](ScriptArguments in) { things.remove(changeable(things, in[0])); }),
             .cost = kMakingCost},
            {.name = "physics.teleport",
             .about = "Puts it somewhere at once. It keeps its velocity, and its rotation unless one is given.",
             .parameters = place,
             .run = action([&](ScriptArguments in) {
                 const ThingId id = changeable(things, in[0]);
                 orThrow(things.teleport(id, in[1].vec(), readRotation(in[2], things.placement(id).rotation)));
             }),
             .cost = kChangeCost},
            {.name = "physics.move",
             .about =
                 "Takes it somewhere in one tick, pushing what is in its way and carrying what stands on it. Call it "
                 "in every Think for a lift or a door. A body that was not kinematic becomes so, and loses its joints.",
             .parameters = place,
             .run = action([&](ScriptArguments in) {
                 const ThingId id = changeable(things, in[0]);
                 orThrow(things.move(id, in[1].vec(), readRotation(in[2], things.placement(id).rotation)));
             }),
             .cost = kChangeCost},
            {.name = "physics.setRotation",
             .about = "Turns it where it is.",
             .parameters = {idParameter(), rotationParameter("rotation", false)},
             .run = action([&](ScriptArguments in) { turn(world, changeable(things, in[0]), readRotation(in[1])); }),
             .cost = kChangeCost},
            {.name = "physics.setMotion",
             .about = "Lets a body fall, or holds it still. A change stops it, and removes its joints.",
             .parameters = {idParameter("a body"), {"motion", kMotionType}},
             .run = action([&](ScriptArguments in) {
                 orThrow(things.setMotion(changeable(things, in[0]), readWord<Motion>(in[1], kMotionWords)));
             }),
             .cost = kMakingCost},
            {.name = "physics.setColor",
             .about = "Repaints it.",
             .parameters = {idParameter(), colorParameter("color")},
             .run = action([&](ScriptArguments in) {
                 const Vec3 color = readColor(in[1], Vec3(1));
                 things.find(changeable(things, in[0]))->look.color = color;
             })},
            {.name = "physics.setVisible",
             .about = "Shows or hides it. It stays solid.",
             .parameters = {idParameter(), {"visible", "boolean"}},
             .run = action(
                 [&](ScriptArguments in) { things.find(changeable(things, in[0]))->look.visible = in[1].flag(); })}};
}

} // namespace

Functions bodyFunctions(World& world) {
    return joined({reading(world), pushing(world), changing(world)});
}

} // namespace kke::script::thing
