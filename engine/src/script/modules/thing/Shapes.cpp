#include "script/modules/thing/Shapes.h"

#include <algorithm>
#include <array>

namespace kke::script::thing {
namespace {

constexpr Vec3 kDropPoint{0, 2, 0};

struct NamedPattern {
    std::string_view word;
    LookPattern pattern;
    unsigned color; ///< Unless the script gives one.
};

constexpr std::array<NamedPattern, 8> kPatterns{{{"plain", LookPattern::Plain, 0xcccccc},
                                                 {"planks", LookPattern::Planks, 0xa67f58},
                                                 {"crate", LookPattern::Crate, 0xc49c66},
                                                 {"bricks", LookPattern::Bricks, 0xa66651},
                                                 {"stone", LookPattern::Stone, 0xa8a296},
                                                 {"tiles", LookPattern::Tiles, 0xb0a690},
                                                 {"metal", LookPattern::Metal, 0x969a9e},
                                                 {"glow", LookPattern::Glow, 0xffb43c}}};

ScriptParameter optionsWith(ScriptParameter extent) {
    const Parameters own{
        {"pos", "Vec?", "of its middle, in m; Vec(0, 2, 0)"},
        std::move(extent),
        rotationParameter("rotation"),
        {"solid", "boolean?",
         "false makes it only a look, which nothing hits and `physics.pick` passes through. It then takes `parent`, "
         "and none of the fields from `static` to `group`; true"},
        parentField()};
    return {"options", "table?", "", joined({own, lookFields(), bodyFields(), labelFields()})};
}

ScriptValue make(ScriptHost& host, Things& things, const ScriptValue& options, LookShape shape, Vec3 size) {
    ThingSettings settings = readThing(options, ThingKind::Body, host, things);
    settings.transform.position = options["pos"].vec(settings.parent ? Vec3(0) : kDropPoint);
    settings.look = readLook(options, shape, size);
    if (options["solid"].flag(true)) {
        if (settings.parent) {
            throw ScriptError("what is solid cannot have a parent; add solid = false, or use a joint");
        }
        BodySettings& body = settings.body.emplace(readBody(options));
        body.shape = orThrow(shape == LookShape::Box ? CollisionShape::box(size) : CollisionShape::sphere(size.x / 2));
        body.opaque = settings.look.visible && !(settings.look.glass && settings.look.cloudy < 0.5f);
    } else if (const std::string_view field = bodyFieldIn(options); !field.empty()) {
        throw ScriptError("{} is for a body, and solid = false makes none", field);
    }
    return noteMade(host, things, orThrow(things.add(std::move(settings)))).value;
}

} // namespace

Parameters lookFields() {
    std::string words;
    for (const NamedPattern& each : kPatterns) {
        words += formatText("{}'{}'", words.empty() ? "" : "|", each.word);
    }
    return {colorParameter("color", "0.8 grey, or one that suits its look"),
            {"look", words + "?", "what it seems to be made of. A sphere shows only 'metal' and 'glow'; 'plain'"},
            {"visible", "boolean?", "a hidden body is still solid, but does not stop sight or the camera; true"},
            {"glass", "boolean?", "it is see-through; false"},
            {"cloudy", "number?", "from clear glass to milky, which from 0.5 stops sight and the camera; 0", {}, 0, 1}};
}

ThingLook readLook(const ScriptValue& options, LookShape shape, Vec3 size) {
    const ScriptValue& word = options["look"];
    const NamedPattern& named =
        word.given() ? *std::ranges::find(kPatterns, word.text(), &NamedPattern::word) : kPatterns[0];
    return {.shape = shape,
            .size = size,
            .color = readColor(options["color"], colorFromHex(named.color)),
            .pattern = named.pattern,
            .glass = options["glass"].flag(false),
            .cloudy = options["cloudy"].number(0),
            .visible = options["visible"].flag(true)};
}

Functions shapeFunctions(ScriptHost& host, Things& things) {
    return {{.name = "physics.box",
             .about = "Makes a solid box and gives its id. It falls and tumbles, unless it is static or kinematic.",
             .parameters = {optionsWith({"size", "Vec|number?", "m from side to side; 0.5"})},
             .returns = "integer",
             .run =
                 [&](ScriptArguments in) {
                     return make(host, things, in[0], LookShape::Box, readSize(in[0]["size"], Vec3(0.5f)));
                 },
             .cost = kMakingCost},
            {.name = "physics.sphere",
             .about = "Makes a solid ball and gives its id. It falls and rolls, unless it is static or kinematic.",
             .parameters = {optionsWith({"radius", "number?", "m; 0.25", {}, 0.001, 1000})},
             .returns = "integer",
             .run =
                 [&](ScriptArguments in) {
                     return make(host, things, in[0], LookShape::Sphere, Vec3(2 * in[0]["radius"].number(0.25f)));
                 },
             .cost = kMakingCost}};
}

} // namespace kke::script::thing
