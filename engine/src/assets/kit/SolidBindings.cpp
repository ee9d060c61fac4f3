#include "assets/kit/Bindings.h"
#include "assets/kit/Solids.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace kke::kit {
namespace {

using Kind = ScriptValue::Kind;

constexpr std::size_t kLongestList = 256;

std::span<const ScriptValue> listOf(const ScriptValue& value, std::string_view name, std::size_t fewest) {
    if (value.items().size() < fewest || value.items().size() > kLongestList) {
        throw ScriptError("{} needs {} to {} entries, not {}", name, fewest, kLongestList, value.items().size());
    }
    return value.items();
}

std::vector<Vec2> outlineOf(const ScriptValue& value, std::string_view name, std::size_t fewest) {
    std::vector<Vec2> points;
    for (const ScriptValue& item : listOf(value, name, fewest)) {
        points.push_back(item.vec2());
    }
    return points;
}

Vec2 pairOf(const ScriptValue& value, std::string_view name) {
    const Vec2 pair = value.is(Kind::Number) ? Vec2(value.number()) : value.vec2();
    if (pair.x < 0 || pair.y < 0) {
        throw ScriptError("{} cannot be negative", name);
    }
    return pair;
}

Vec3 extentOf(const ScriptValue& value, std::string_view name) {
    const Vec3 extent = value.is(Kind::Number) ? Vec3(value.number()) : value.vec();
    if (extent.x <= 0 || extent.y <= 0 || extent.z <= 0) {
        throw ScriptError("{} must be above 0 on every axis", name);
    }
    return extent;
}

Shape makeBox(const ScriptValue& options) {
    return box({.size = extentOf(options["size"], "size"),
                .bevel = options["bevel"].number(0),
                .taper = options["taper"].given() ? pairOf(options["taper"], "taper") : Vec2(1)});
}

Shape makeBeam(const ScriptValue& options) {
    return beam(options["from"].vec(), options["to"].vec(), pairOf(options["size"], "size"));
}

Shape makeLathe(const ScriptValue& options) {
    const std::vector<Vec2> profile = outlineOf(options["profile"], "profile", 2);
    if (std::ranges::any_of(profile, [](Vec2 point) { return point.x < 0; })) {
        throw ScriptError("a radius in profile cannot be negative");
    }
    return lathe(profile, options["sides"].integer(8), options["caps"].flag(true));
}

Shape makeExtrusion(const ScriptValue& options) {
    return extrude(outlineOf(options["outline"], "outline", 3), options["depth"].number());
}

/// Whether the rings run clockwise as seen from the far end.
bool isInsideOut(std::span<const Ring> rings) {
    const Shape closed = loft(rings);
    const Vec3 middle = closed.bounds().center();
    float volume = 0;
    for (const Face& face : closed.faces) {
        volume += glm::dot(closed.areaNormal(face), closed.center(face) - middle);
    }
    return volume < 0;
}

Shape makeLoft(const ScriptValue& options) {
    std::vector<Ring> rings;
    std::size_t sides = 0;
    for (const ScriptValue& listed : listOf(options["rings"], "rings", 2)) {
        Ring& ring = rings.emplace_back();
        for (const ScriptValue& point : listOf(listed, "a ring", 1)) {
            ring.push_back(point.vec());
        }
        sides = sides == 0 && ring.size() > 2 ? ring.size() : sides;
        if (ring.size() != 1 && ring.size() != sides) {
            throw ScriptError("ring {} has {} points; rings need the same number, 3 or more, or 1 for a tip",
                              rings.size(), ring.size());
        }
    }
    Shape shape = loft(rings, options["caps"].flag(true));
    if (isInsideOut(rings)) {
        shape.flip();
    }
    return shape;
}

Shape makeTube(const ScriptValue& options) {
    const auto path = listOf(options["path"], "path", 2);
    const ScriptValue& radius = options["radius"];
    if (!radius.is(Kind::Number) && radius.items().size() != path.size()) {
        throw ScriptError("radius has {} entries, but path has {}", radius.items().size(), path.size());
    }
    std::vector<TubeSection> sections;
    sections.reserve(path.size());
    for (std::size_t index = 0; index < path.size(); ++index) {
        sections.push_back(
            {path[index].vec(), pairOf(radius.is(Kind::Number) ? radius : radius.items()[index], "radius")});
    }
    return loft(tubeRings(curveThrough(sections, options["steps"].integer(1)), options["sides"].integer(6)),
                options["caps"].flag(true));
}

Shape makePolygon(const ScriptValue& options) {
    Shape shape;
    std::vector<std::uint32_t> corners;
    for (const ScriptValue& point : listOf(options["points"], "points", 3)) {
        corners.push_back(shape.addPoint(point.vec()));
    }
    shape.addFace(std::move(corners));
    if (options["twoSided"].flag(false)) {
        Shape back = shape;
        back.flip();
        // On the same points the two would be a solid with no volume, which simplifying reduces to nothing.
        back.transform(glm::translate(Mat4(1), back.normal(back.faces[0]) * 0.002f));
        shape.append(back);
    }
    return shape;
}

/// Gives a verb the fields that all of them share.
ScriptFunction solid(const Workbench& bench, std::string name, std::string about, std::vector<ScriptParameter> fields,
                     std::function<Shape(const ScriptValue&)> make) {
    fields.push_back({"color", "string|Vec?", "Grey by default."});
    fields.push_back({"turn", "Vec?", "As `Shape:turn`."});
    fields.push_back({"at", "Vec?", "As `Shape:move`, after the turn."});
    return {.name = std::move(name),
            .about = std::move(about),
            .parameters = {{"options", "table", "", std::move(fields)}},
            .returns = "Shape",
            .run = [&bench, make = std::move(make)](ScriptArguments in) {
                const ScriptValue& options = in[0];
                Shape shape = make(options);
                if (options["color"].given()) {
                    shape.paint(bench.palette.color(options["color"]));
                }
                shape.transform(glm::translate(Mat4(1), options["at"].vec(Vec3(0))) *
                                turnMatrix(options["turn"].vec(Vec3(0))));
                return toScript(std::move(shape));
            }};
}

} // namespace

void addSolids(std::vector<ScriptFunction>& functions, Workbench& bench) {
    const auto add = [&](const char* name, const char* about, std::vector<ScriptParameter> fields,
                         std::function<Shape(const ScriptValue&)> make) {
        functions.push_back(solid(bench, name, about, std::move(fields), std::move(make)));
    };
    const ScriptParameter caps{"caps", "boolean?", "Closes the ends; true by default."};
    add("box", "A box that stands on the origin.",
        {{"size", "number|Vec", "m"},
         {"bevel", "number?", "m cut from every edge.", {}, 0},
         {"taper", "number|Vec2?", "The top's X and Z as fractions of the bottom's."}},
        makeBox);
    add("beam", "A box from one point to another.",
        {{"from", "Vec"}, {"to", "Vec"}, {"size", "number|Vec2", "m: the level width, then the other."}}, makeBeam);
    add("lathe", "A profile spun round Y, with a flat side facing +Z.",
        {{"profile", "Vec2[]", "{radius, height} pairs, up the outside. Radius 0 closes it."},
         {"sides", "integer?", "8 by default.", {}, 3, 128},
         caps},
        makeLathe);
    add("extrude", "A flat outline made thick, half to each side of z = 0.",
        {{"outline", "Vec2[]", "{x, y} pairs, either way round; it may be concave."}, {"depth", "number", "m", {}, 0}},
        makeExtrusion);
    add("loft", "A skin over cross-sections.",
        {{"rings", "Vec[][]", "Each has the same number of points, or one for a tip."}, caps}, makeLoft);
    add("tube", "A round or oval tube along a path.",
        {{"path", "Vec[]"},
         {"radius", "number|table", "m: one for all, or for each point a number or {across, other}. 0 is a tip."},
         {"sides", "integer?", "6 by default.", {}, 3, 64},
         {"steps", "integer?", "Pieces of smooth curve between two points; 1 by default.", {}, 1, 16},
         caps},
        makeTube);
    add("blob", "A ball, rock or clump of leaves round the origin.",
        {{"radius", "number|Vec", "m"},
         {"detail", "integer?", "It has 20 x detail x detail triangles; 2 by default.", {}, 1, 32},
         {"roughness", "number?", "How far noise moves the surface, as a fraction of the radius.", {}, 0, 1},
         {"seed", "integer?"}},
        [&bench](const ScriptValue& options) {
            return blob({.radius = extentOf(options["radius"], "radius"),
                         .detail = options["detail"].integer(2),
                         .roughness = options["roughness"].number(0),
                         .seed = seedFrom(options["seed"], bench)});
        });
    add("polygon", "One face.",
        {{"points", "Vec[]", "Counter-clockwise from the front."}, {"twoSided", "boolean?", "Adds a back face."}},
        makePolygon);
    functions.push_back(
        {.name = "join",
         .about = "One shape from shapes and lists of them.",
         .parameters = {{"...", "Shape|table"}},
         .returns = "Shape",
         .run = [](ScriptArguments in) { return toScript(shapeFrom(ScriptValue::table({in.begin(), in.end()}))); }});
}

} // namespace kke::kit
