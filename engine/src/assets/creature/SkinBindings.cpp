#include "assets/creature/Bindings.h"
#include "assets/creature/Hide.h"

#include <kke/core/Text.h>

#include <algorithm>

namespace kke::creature {
namespace {

constexpr std::size_t kMaxSections = 256;
constexpr std::size_t kMaxFleeceFaces = 2000;

SkinWeights weightsFrom(const Skeleton& skeleton, const ScriptValue& value) {
    if (value.is(ScriptValue::Kind::Text)) {
        return {.joints = {boneNamed(skeleton, value.text())}};
    }
    const auto shares = value.fields();
    if (shares.empty() || shares.size() > 4 || !value.items().empty()) {
        throw ScriptError("bone must be a name, or 1 to 4 shares such as {{neck = 2, head = 1}}");
    }
    SkinWeights skin;
    float total = 0;
    for (const auto& [name, share] : shares) {
        if (!(share.number() > 0 && share.number() <= 1000)) {
            throw ScriptError("the share of bone '{}' must be above 0 and at most 1000", name);
        }
        total += share.number();
        skin = mixWeights(skin, {.joints = {boneNamed(skeleton, name)}}, share.number() / total);
    }
    return skin;
}

std::vector<Vec3> stripesFrom(const kit::Palette& palette, const ScriptValue& value) {
    if (!value.is(ScriptValue::Kind::Table) || value.isVec() || value.items().empty()) {
        return {palette.color(value)};
    }
    std::vector<Vec3> colors;
    for (const ScriptValue& color : value.items()) {
        colors.push_back(palette.color(color));
    }
    return colors;
}

std::vector<Section> sectionsFrom(const kit::Workbench& bench, std::span<const ScriptValue> rows) {
    if (rows.size() < 2 || rows.size() > kMaxSections) {
        throw ScriptError("creature.loft needs 2 to {} sections, not {}", kMaxSections, rows.size());
    }
    std::vector<Section> sections;
    Section section{.colors = {Vec3(0.6f)}};
    for (const ScriptValue& row : rows) {
        const std::size_t number = sections.size() + 1;
        const auto numbers = row.items();
        const bool tip = numbers.size() == 2 && (number == 1 || number == rows.size()) && rows.size() > 2;
        if (!tip && (numbers.size() != 5 || numbers[4].number() <= 0)) {
            throw ScriptError("creature.loft: section {} must be {{y, z, y, z, halfWidth}} with a width above 0, or "
                              "{{y, z}} for a tip at one end",
                              number);
        }
        section.top = {row["x"].number(section.top.x), numbers[0].number(), numbers[1].number()};
        section.bottom = tip ? section.top : Vec3(section.top.x, numbers[2].number(), numbers[3].number());
        section.halfWidth = tip ? 0 : numbers[4].number();
        section.egg = row["egg"].number(section.egg);
        section.square = row["square"].number(section.square);
        section.colors = row["color"].given() ? stripesFrom(bench.palette, row["color"]) : section.colors;
        section.skin = row["bone"].given() ? std::optional(weightsFrom(bench.rig.skeleton, row["bone"])) : std::nullopt;
        sections.push_back(section);
    }
    return sections;
}

kit::Shape withRightSide(const Skeleton& skeleton, kit::Shape left) {
    kit::Shape right = left;
    right.transform(Transform{.scale = {-1, 1, 1}}.matrix());
    std::vector<std::uint16_t> twins;
    twins.reserve(skeleton.bones.size());
    for (const Bone& bone : skeleton.bones) {
        twins.push_back(boneNamed(skeleton, rightTwin(bone.name).value_or(bone.name)));
    }
    for (kit::Point& point : right.points) {
        for (std::uint16_t& joint : point.skin.joints) {
            joint = twins.empty() ? joint : twins[joint];
        }
    }
    left.append(right);
    return left;
}

ScriptFunction loftFunction(kit::Workbench& bench) {
    const std::vector<ScriptParameter> section{
        {"...", "number", "y and z of its top, y and z of its bottom, half its width", {}, -100, 100},
        {"x",
         "number?",
         "m: its middle; 0. This and the next three hold until a later section changes them",
         {},
         -100,
         100},
        {"egg", "number?", "above 0 it is wider towards the top; 0", {}, -0.9, 0.9},
        {"square", "number?", "0 is an ellipse, 1 nearly a rectangle; 0", {}, 0, 1},
        {"color", "string|Vec|table?", "a colour, or a list of stripes from top to bottom"},
        {"bone", "string|table?", "a bone, or shares such as {neck = 2, head = 1}; else a blend of its neighbours'"}};
    return {.name = "creature.loft",
            .about = "A body, limb or tail: one weighted skin through cross-sections drawn in the side view.",
            .parameters = {{"options",
                            "table",
                            "",
                            {{"...", "table", "the sections", section}, {"sides", "integer?", "even; 8", {}, 4, 32}}}},
            .returns = "Shape",
            .run = [&bench](ScriptArguments in) {
                const int sides = in[0]["sides"].integer(8);
                if (sides % 2 != 0) {
                    throw ScriptError("creature.loft: sides must be even, not {}", sides);
                }
                return kit::toScript(loftHide(sectionsFrom(bench, in[0].items()), sides));
            }};
}

ScriptFunction markFunction(kit::Workbench& bench) {
    return {.name = "Shape:mark",
            .about = "Paints a patch, saddle or blaze: all inside an ellipsoid, with faces cut along its edge.",
            .parameters = {{"options",
                            "table",
                            "",
                            {{"at", "Vec", "m: its centre"},
                             {"radius", "number|Vec", "m"},
                             {"color", "string|Vec"},
                             {"roughness", "number?", "how ragged its edge is; 0", {}, 0, 0.9},
                             {"paired", "boolean?", "the same on the other side too"}}}},
            .returns = "Shape",
            .run = [&bench](ScriptArguments in) {
                const ScriptValue& radius = in[1]["radius"];
                const Marking marking{.center = in[1]["at"].vec(),
                                      .radius = radius.isVec() ? radius.vec() : Vec3(radius.number()),
                                      .color = bench.palette.color(in[1]["color"]),
                                      .roughness = in[1]["roughness"].number(0),
                                      .paired = in[1]["paired"].flag(false)};
                if (std::min({marking.radius.x, marking.radius.y, marking.radius.z}) < 0.001f) {
                    throw ScriptError("mark: radius must be at least 0.001");
                }
                kit::Shape shape = kit::shapeFrom(in[0]);
                mark(shape, marking);
                return kit::toScript(std::move(shape));
            }};
}

ScriptFunction fleeceFunction(kit::Workbench& bench) {
    return {.name = "Shape:fleece",
            .about = "Tufts of wool, 18 triangles each, spread over the shape. The shape itself is not included.",
            .parameters = {{"options",
                            "table",
                            "",
                            {{"count", "integer", "", {}, 1, 500},
                             {"radius", "number", "m", {}, 0.001, 10},
                             {"height", "number", "m", {}, 0.001, 10}}}},
            .returns = "Shape",
            .run = [&bench](ScriptArguments in) {
                const kit::Shape shape = kit::shapeFrom(in[0]);
                if (shape.faces.size() > kMaxFleeceFaces) {
                    throw ScriptError("fleece: the shape has {} faces, and at most {} can be covered",
                                      shape.faces.size(), kMaxFleeceFaces);
                }
                return kit::toScript(fleece(shape, {.count = in[1]["count"].integer(),
                                                    .radius = in[1]["radius"].number(),
                                                    .height = in[1]["height"].number(),
                                                    .seed = bench.random.next()}));
            }};
}

} // namespace

std::optional<std::string> rightTwin(const std::string& name) {
    if (!name.ends_with(".L") && !name.ends_with("_l")) {
        return std::nullopt;
    }
    return name.substr(0, name.size() - 1) + (name.back() == 'L' ? 'R' : 'r');
}

std::uint16_t boneNamed(const Skeleton& skeleton, const std::string& name) {
    if (skeleton.bones.empty()) {
        throw ScriptError("there is no bone '{}' yet: call creature.rig first, or creature.skeleton", name);
    }
    for (const char* side : {"", ".L", "_l"}) {
        if (const auto bone = skeleton.find(name + side)) {
            return static_cast<std::uint16_t>(*bone);
        }
    }
    std::vector<std::string_view> known;
    for (const Bone& bone : skeleton.bones) {
        if (!bone.name.ends_with(".R")) {
            known.push_back(std::string_view(bone.name).substr(0, bone.name.find('.')));
        }
    }
    throw ScriptError("the rig has no bone '{}'; it has {}", name, joinWords(known));
}

void addSkinning(std::vector<ScriptFunction>& functions, kit::Workbench& bench) {
    functions.push_back(loftFunction(bench));
    functions.push_back(
        {.name = "creature.pair",
         .about = "A left leg, ear or wing together with its mirror image, tied to the right-hand bones.",
         .parameters = {{"left", "Shape|table", "a shape or a list of shapes"}},
         .returns = "Shape",
         .run = [&bench](ScriptArguments in) {
             return kit::toScript(withRightSide(bench.rig.skeleton, kit::shapeFrom(in[0])));
         }});
    functions.push_back({.name = "Shape:bind",
                         .about = "Ties the whole shape to a bone of the rig.",
                         .parameters = {{"bone", "string|table", "a bone, or shares such as {neck = 2, head = 1}"}},
                         .returns = "Shape",
                         .run = [&bench](ScriptArguments in) {
                             const SkinWeights skin = weightsFrom(bench.rig.skeleton, in[1]);
                             kit::Shape shape = kit::shapeFrom(in[0]);
                             for (kit::Point& point : shape.points) {
                                 point.skin = skin;
                             }
                             return kit::toScript(std::move(shape));
                         }});
    functions.push_back(markFunction(bench));
    functions.push_back(fleeceFunction(bench));
    functions.push_back({.name = "Shape:flank",
                         .about = "The point of the shape's left side that is seen at y and z in the side view.",
                         .parameters = {{"y", "number", "m"}, {"z", "number", "m"}},
                         .returns = "Vec",
                         .run = [](ScriptArguments in) {
                             const auto point = flankPoint(kit::shapeFrom(in[0]), in[1].number(), in[2].number());
                             if (!point) {
                                 throw ScriptError("flank: y = {}, z = {} is outside the shape", in[1].number(),
                                                   in[2].number());
                             }
                             return ScriptValue(*point);
                         }});
}

} // namespace kke::creature
