#include "assets/kit/Bindings.h"
#include "assets/kit/Triangulate.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace kke::kit {
namespace {

using Kind = ScriptValue::Kind;

/// From a Vec, or from up to three numbers.
Vec3 vectorFrom(ScriptArguments in, float missing) {
    if (in[0].is(Kind::Number)) {
        return {in[0].number(), in[1].number(missing), in[2].number(missing)};
    }
    if (in[1].given() || in[2].given()) {
        throw ScriptError("give a Vec or three numbers, not both");
    }
    return in[0].vec();
}

/// From "x", "-y", "+z" and so on.
Vec3 axisFrom(std::string_view word) {
    Vec3 axis(0);
    axis[word.back() - 'x'] = word.front() == '-' ? -1.0f : 1.0f;
    return axis;
}

void scale(Shape& shape, ScriptArguments in) {
    const bool uniform = in[0].is(Kind::Number) && !in[1].given() && !in[2].given();
    shape.transform(glm::scale(Mat4(1), vectorFrom(in, uniform ? in[0].number() : 1)));
}

/// Makes the shape `count` copies of itself, each moved by `step` from the last.
void repeat(Shape& shape, int count, const Mat4& step) {
    checkTriangleCount(std::max(shape.triangleCount(), shape.points.size() / 3) * count);
    Shape copy = shape;
    for (int made = 1; made < count; ++made) {
        copy.transform(step);
        shape.append(copy);
    }
}

void ring(Shape& shape, ScriptArguments in) {
    const Vec3 axis = in[1].given() ? axisFrom(in[1].text()) : kUp;
    repeat(shape, in[0].integer(), turnMatrix(axis * (360 / in[0].number())));
}

/// The offset follows from the position, so points that meet stay together.
void jitter(Shape& shape, Vec3 amount, std::uint32_t seed) {
    for (Point& point : shape.points) {
        std::uint64_t place = seed;
        for (int axis = 0; axis < 3; ++axis) {
            place = mixSeeds(place, static_cast<std::uint64_t>(std::llround(point.position[axis] * 997)));
        }
        Random random(place);
        for (int axis = 0; axis < 3; ++axis) {
            point.position[axis] += amount[axis] * random.range(-1, 1);
        }
    }
}

void warp(Shape& shape, ScriptArguments in) {
    for (Point& point : shape.points) {
        point.position = in[0](std::array<ScriptValue, 1>{point.position}).vec();
    }
}

void removeFaces(Shape& shape, ScriptArguments in) {
    for (const ScriptValue& which : in) {
        std::erase_if(shape.faces, [&](const Face& face) {
            if (which.is(Kind::Text)) {
                return glm::dot(shape.normal(face), axisFrom(which.text())) > 0.95f;
            }
            return which(std::array<ScriptValue, 2>{shape.center(face), shape.normal(face)}).flag(false);
        });
    }
    shape.removeUnusedPoints();
}

void splitIntoTriangles(Shape& shape, ScriptArguments /*in*/) {
    std::vector<Face> faces;
    for (const Face& face : shape.faces) {
        for (const auto [a, b, c] : triangulate(shape, face)) {
            faces.push_back(face);
            faces.back().corners = {face.corners[a], face.corners[b], face.corners[c]};
        }
    }
    shape.faces = std::move(faces);
}

void spin(Shape& shape, ScriptArguments in) {
    const ScriptValue& options = in[0];
    const Vec3 axis = normalizeOr(options["axis"].vec(), Vec3(0));
    if (axis == Vec3(0)) {
        throw ScriptError("axis has no direction");
    }
    if (!shape.spins.empty()) {
        throw ScriptError("a part of this shape already spins");
    }
    shape.spins = {{options["about"].vec(Vec3(0)), axis, options["seconds"].number(4), options["swing"].number(0)}};
    for (Point& point : shape.points) {
        point.spin = 0;
    }
}

void namePart(Shape& shape, ScriptArguments in) {
    constexpr std::size_t kLongestName = 40;
    const std::string name(in[0].text());
    if (name.empty() || name.size() > kLongestName) {
        throw ScriptError("a part's name needs 1 to {} characters, not {}", kLongestName, name.size());
    }
    for (Face& face : shape.faces) {
        if (face.part.empty()) {
            face.part = name;
        }
    }
}

} // namespace

void addPlacing(std::vector<ScriptFunction>& functions, Workbench& bench) {
    const auto add = [&](std::string_view name, const char* about, std::vector<ScriptParameter> parameters,
                         std::function<void(Shape&, ScriptArguments)> change) {
        functions.push_back(shapeMethod(name, about, std::move(parameters), std::move(change)));
    };
    const std::vector<ScriptParameter> xyz{{"x", "number|Vec"}, {"y", "number?"}, {"z", "number?"}};
    const ScriptParameter count{"count", "integer", "With the first.", {}, 1, 1000};
    add("move", "Moves it, in metres.", xyz,
        [](Shape& shape, ScriptArguments in) { shape.transform(glm::translate(Mat4(1), vectorFrom(in, 0))); });
    add("turn", "Turns it about the origin, in degrees: round Z, then X, then Y.", xyz,
        [](Shape& shape, ScriptArguments in) { shape.transform(turnMatrix(vectorFrom(in, 0))); });
    add("scale", "Scales it about the origin. One number is for all axes; a negative one reflects.", xyz, scale);
    add("mirror", "The shape and its reflection.", {{"axis", "'x'|'y'|'z'?", "'x' by default."}},
        [](Shape& shape, ScriptArguments in) {
            repeat(shape, 2, glm::scale(Mat4(1), 1.0f - 2.0f * axisFrom(in[0].given() ? in[0].text() : "x")));
        });
    add("row", "Copies in a line.", {count, {"step", "Vec", "m from each to the next."}},
        [](Shape& shape, ScriptArguments in) { repeat(shape, in[0].integer(), glm::translate(Mat4(1), in[1].vec())); });
    add("ring", "Copies spaced evenly round an axis.", {count, {"axis", "'x'|'y'|'z'?", "'y' by default."}}, ring);
    add("jitter", "Moves each point at random. Points that meet stay together.",
        {{"amount", "number|Vec", "m, at most, along each axis."}, {"seed", "integer?"}},
        [&bench](Shape& shape, ScriptArguments in) {
            jitter(shape, in[0].is(Kind::Number) ? Vec3(in[0].number()) : in[0].vec(), seedFrom(in[1], bench));
        });
    add("warp", "Moves each point by a function.", {{"move", "function", "Gets a position and returns the new one."}},
        warp);
    add("without", "Drops faces that nobody will see.",
        {{"...", "'+x'|'-x'|'+y'|'-y'|'+z'|'-z'|function",
          "The way they point, or a function of (centre, normal) that returns true to drop."}},
        removeFaces);
    add("facet", "Splits every face into triangles, which then take light and paint one by one.", {},
        splitIntoTriangles);
    add("spin", "Makes it a moving part, which the model's clip 'idle' turns.",
        {{"options",
          "table",
          "",
          {{"axis", "Vec"},
           {"about", "Vec?", "A point on the axis; the origin by default."},
           {"seconds", "number?", "For one turn or swing; 4 by default.", {}, 0.1, 120},
           {"swing", "number?", "Degrees to each side, in place of whole turns.", {}, 0, 180}}}},
        spin);
    add("part", "Names it, so that a game can find it in the model. Faces that have a name already keep theirs.",
        {{"name", "string", "1 to 40 characters."}}, namePart);
    functions.push_back({.name = "Shape:bounds",
                         .about = "The box round it, as `min`, `max` and `center`.",
                         .returns = "{min: Vec, max: Vec, center: Vec}",
                         .run = [](ScriptArguments in) {
                             const Bounds box = in[0].object<const Shape>("Shape").bounds();
                             return ScriptValue::table({},
                                                       {{"min", box.min}, {"max", box.max}, {"center", box.center()}});
                         }});
}

} // namespace kke::kit
