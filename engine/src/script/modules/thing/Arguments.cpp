#include "script/modules/thing/Arguments.h"

#include "script/modules/Materials.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kke::script::thing {
namespace {

constexpr float kMinSize = 0.001f; ///< m
constexpr float kMaxSize = 10'000; ///< m
constexpr std::size_t kLongestLabel = 100;
constexpr std::size_t kMaxTags = 16;

constexpr std::array<std::string_view, 6> kKindWords{"bodies", "models", "lights", "triggers", "joints", "objects"};

} // namespace

ScriptParameter idParameter(std::string about) {
    return {"id", "integer", std::move(about)};
}

ScriptParameter rotationParameter(std::string name, bool optional) {
    return {std::move(name), optional ? "number|Vec?" : "number|Vec",
            "degrees: a yaw, or a Vec of turns about X, Y and Z, made in the order Z, X, Y"};
}

ScriptParameter colorParameter(std::string name, std::string_view otherwise) {
    return {std::move(name), otherwise.empty() ? "Vec|string" : "Vec|string?",
            formatText("red, green and blue from 0 to 1, or '#rrggbb'{}{}", otherwise.empty() ? "" : "; ", otherwise)};
}

ScriptParameter parentField() {
    return {"parent", "integer?", "a thing that it moves with and is removed with; `pos` then counts from that"};
}

Parameters labelFields() {
    return {{"name", "string?", "for `scene.find`"}, {"tags", "string[]?", "for `scene.all` and `scene.hasTag`"}};
}

Parameters bodyFields() {
    return {
        {"static", "boolean?", "it stays where it is put, as a wall does; false"},
        {"kinematic", "boolean?", "only the script moves it, and it pushes and carries others; false"},
        {"density", "number?", "kg/m3; 500", {}, 0.01, 1e6},
        {"friction", "number?", "0 is ice; 0.6", {}, 0, 100},
        {"bounce", "number?", "0.1", {}, 0, 1},
        {"velocity", "Vec?", "m/s; none"},
        {"spin", "Vec?", "degrees a second about X, Y and Z; none"},
        {"material",
         "integer|string?",
         "a name or a number from `audio.materials()`, or a number of your own. Contacts and hits give the number; 0",
         {},
         0,
         65535},
        {"group", "integer?", "bodies of one group, other than 0, pass through one another; 0", {}, 0, 1e9}};
}

std::string_view bodyFieldIn(const ScriptValue& options) {
    static const Parameters kFields = bodyFields();
    const auto found = std::ranges::find_if(kFields, [&](const auto& field) { return options[field.name].given(); });
    return found != kFields.end() ? std::string_view(found->name) : std::string_view();
}

ThingId idOf(const ScriptValue& value) {
    return {static_cast<std::uint32_t>(value.integer(0))};
}

ThingId existing(const Things& things, const ScriptValue& value) {
    if (!things.exists(idOf(value))) {
        throw ScriptError("nothing has the id {}; it may have been removed", value.integer());
    }
    return idOf(value);
}

ThingId changeable(const Things& things, const ScriptValue& value) {
    const ThingId id = existing(things, value);
    if (things.owner(id) == kOwnedByGame) {
        throw ScriptError("{} was not made by a script, so it can be read but not changed", id.value);
    }
    if (things.kind(id) == ThingKind::Joint) {
        throw ScriptError("{} is a joint; use physics.motor or physics.removeJoint", id.value);
    }
    return id;
}

ScriptValue idValue(ThingId id) {
    return id ? ScriptValue(id.value) : ScriptValue();
}

ScriptValue idList(std::span<const ThingId> ids) {
    std::vector<ScriptValue> items;
    for (const ThingId id : ids) {
        if (id) {
            items.emplace_back(id.value);
        }
    }
    return ScriptValue::table(std::move(items));
}

Vec3 readSize(const ScriptValue& value, Vec3 fallback, std::string_view name) {
    const Vec3 size = value.is(ScriptValue::Kind::Number) ? Vec3(value.number()) : value.vec(fallback);
    if (glm::clamp(size, kMinSize, kMaxSize) != size) {
        throw ScriptError("{} must be from {} to {} on each axis, not {}", name, kMinSize, kMaxSize, value.describe());
    }
    return size;
}

Quat readRotation(const ScriptValue& value, Quat fallback) {
    if (!value.given()) {
        return fallback;
    }
    const Vec3 angles = value.isVec() ? value.vec() : kUp * value.number();
    const auto about = [&](int axis) { return glm::angleAxis(glm::radians(wrapDegrees(angles[axis])), Mat3(1)[axis]); };
    return about(1) * about(0) * about(2);
}

Vec3 anglesOf(Quat rotation) {
    const Mat3 axes = glm::mat3_cast(rotation);
    const float level = glm::length(onGround(axes[2]));
    const float pitch = std::atan2(-axes[2].y, level);
    if (level < 1e-3f) { // Facing straight up or down, yaw and roll are one turn.
        return glm::degrees(Vec3(pitch, std::atan2(-axes[0].z, axes[0].x), 0));
    }
    return glm::degrees(Vec3(pitch, std::atan2(axes[2].x, axes[2].z), std::atan2(axes[0].y, axes[1].y))) + 0.0f;
}

BodySettings readBody(const ScriptValue& options) {
    const bool isStatic = options["static"].flag(false);
    const bool isKinematic = options["kinematic"].flag(false);
    if (isStatic && isKinematic) {
        throw ScriptError("a body cannot be both static and kinematic");
    }
    BodySettings body;
    body.motion = isStatic ? Motion::Static : isKinematic ? Motion::Kinematic : Motion::Dynamic;
    body.velocity = options["velocity"].vec(body.velocity);
    body.spin = options["spin"].vec(body.spin);
    body.density = options["density"].number(body.density);
    body.friction = options["friction"].number(body.friction);
    body.bounce = options["bounce"].number(body.bounce);
    body.material = static_cast<std::uint16_t>(readMaterial(options["material"]));
    body.group = static_cast<std::uint32_t>(options["group"].integer(0));
    return body;
}

ThingSettings readThing(const ScriptValue& options, ThingKind kind, const ScriptHost& host, const Things& things) {
    ThingSettings settings{.transform = {options["pos"].vec(Vec3(0)), readRotation(options["rotation"])},
                           .kind = kind,
                           .owner = host.current().value};
    if (things.count(settings.owner, kind) >= kMaxOfAKind) {
        throw ScriptQuotaError("a script may have at most {} {}; remove some first", kMaxOfAKind,
                               kKindWords.at(static_cast<std::size_t>(kind)));
    }
    if (options["parent"].given()) {
        settings.parent = existing(things, options["parent"]);
    }
    if (options["name"].given()) {
        settings.name = readLabel(options["name"]);
    }
    if (options["tags"].items().size() > kMaxTags) {
        throw ScriptError("a thing may have at most {} tags", kMaxTags);
    }
    for (const ScriptValue& tag : options["tags"].items()) {
        settings.tags.push_back(readLabel(tag));
    }
    return settings;
}

ThingId noteMade(ScriptHost& host, Things& things, ThingId id) {
    host.ifRunaway([&things, id] { things.remove(id); });
    return id;
}

const std::string& readLabel(const ScriptValue& value) {
    if (value.text().size() > kLongestLabel) {
        throw ScriptError("a name or a tag may be at most {} bytes long, not {}", kLongestLabel, value.text().size());
    }
    return value.text();
}

} // namespace kke::script::thing
