#include "assets/kit/Bindings.h"

#include <kke/core/Noise.h>

#include <algorithm>

namespace kke::kit {
namespace {

using Kind = ScriptValue::Kind;

void paint(Shape& shape, const ScriptValue& color, const Palette& palette) {
    if (!color.is(Kind::Function)) {
        shape.paint(palette.color(color));
        return;
    }
    for (int number = 0; Face& face : shape.faces) {
        const std::array<ScriptValue, 4> arguments{shape.center(face), shape.normal(face), face.color, ++number};
        if (const ScriptValue chosen = color(arguments); chosen.given()) {
            face.color = palette.color(chosen);
        }
    }
}

void vary(Shape& shape, float amount, std::uint32_t seed) {
    Random random(seed);
    for (Face& face : shape.faces) {
        const float brightness = 1 + amount * random.range(-1, 1);
        const float warmth = 0.3f * amount * random.range(-1, 1);
        face.color *= brightness * Vec3(1 + warmth, 1, 1 - warmth);
    }
}

void tint(Shape& shape, ScriptArguments in) {
    for (Point& point : shape.points) {
        const ScriptValue factor = in[0](std::array<ScriptValue, 1>{point.position});
        point.tint *= factor.isVec() ? factor.vec() : Vec3(factor.number(1));
    }
}

void smooth(Shape& shape, ScriptArguments in) {
    for (Face& face : shape.faces) {
        face.smooth = in[0].flag(true);
    }
}

void finish(Shape& shape, ScriptArguments in) {
    for (Face& face : shape.faces) {
        face.finish = {.shine = in[0]["shine"].number(0), .glow = in[0]["glow"].number(0)};
    }
}

void sway(Shape& shape, ScriptArguments in) {
    const Bounds bounds = shape.bounds();
    for (Point& point : shape.points) {
        const float height = (point.position.y - bounds.min.y) / std::max(bounds.size().y, 1e-6f);
        const float reach = in[0].is(Kind::Number) ? in[0].number() * height * height
                                                   : in[0](std::array<ScriptValue, 1>{point.position}).number(0);
        point.sway = std::clamp(reach, 0.0f, 1.0f);
    }
}

void addShapeMethods(std::vector<ScriptFunction>& functions, Workbench& bench) {
    const auto add = [&](std::string_view name, const char* about, std::vector<ScriptParameter> parameters,
                         std::function<void(Shape&, ScriptArguments)> change) {
        functions.push_back(shapeMethod(name, about, std::move(parameters), std::move(change)));
    };
    add("paint", "Colours its faces.",
        {{"color", "string|Vec|function",
          "A colour, or a function of (centre, normal, colour, number) that returns one, or nil to leave a face."}},
        [&bench](Shape& shape, ScriptArguments in) { paint(shape, in[0], bench.palette); });
    add("vary", "Makes each face a little lighter or darker, warmer or cooler.",
        {{"amount", "number", "0.1 is up to a tenth.", {}, 0, 1}, {"seed", "integer?"}},
        [&bench](Shape& shape, ScriptArguments in) { vary(shape, in[0].number(), seedFrom(in[1], bench)); });
    add("tint", "Multiplies the colour at each point, which blends across faces.",
        {{"factor", "function", "Gets a position and returns a number or a Vec."}}, tint);
    add("smooth", "Shades it as a curved surface.", {{"on", "boolean?", "False goes back to flat."}}, smooth);
    add("finish", "Sets how it takes the light. Each different finish in a model costs a draw call.",
        {{"options",
          "table",
          "",
          {{"shine", "number?", "0 is chalk; 1 is glass or water.", {}, 0, 1},
           {"glow", "number?", "Light of its own, as a multiple of its colour.", {}, 0, 8}}}},
        finish);
    add("sway", "Lets the wind move it.",
        {{"metres", "number|function", "At the top, with the bottom still; or a function of position.", {}, 0, 1}},
        sway);
}

} // namespace

void addPainting(std::vector<ScriptFunction>& functions, Workbench& bench) {
    addShapeMethods(functions, bench);
    functions.push_back({.name = "color",
                         .about = "A colour as a linear Vec.",
                         .parameters = {{"color", "string|Vec", "A name from the palette, '#rrggbb' or a linear Vec."},
                                        {"brightness", "number?", "Multiplies it.", {}, 0}},
                         .returns = "Vec",
                         .run = [&bench](ScriptArguments in) { return bench.palette.color(in[0]) * in[1].number(1); }});
    functions.push_back(
        {.name = "mix",
         .about = "A blend of two colours or points.",
         .parameters = {{"from", "string|Vec"}, {"to", "string|Vec"}, {"fraction", "number", "Kept within 0 to 1."}},
         .returns = "Vec",
         .run = [&bench](ScriptArguments in) {
             return glm::mix(bench.palette.color(in[0]), bench.palette.color(in[1]),
                             std::clamp(in[2].number(), 0.0f, 1.0f));
         }});
    functions.push_back({.name = "noise",
                         .about = "Smooth noise from -1 to 1, with bumps about one unit apart.",
                         .parameters = {{"point", "Vec"}, {"seed", "integer?"}},
                         .returns = "number",
                         .run = [](ScriptArguments in) {
                             return valueNoise(glm::clamp(in[0].vec(), -1e6f, 1e6f),
                                               static_cast<std::uint32_t>(in[1].integer(0)));
                         }});
    functions.push_back(
        {.name = "occlusion",
         .about = "Sets how the finished model is darkened where little sky reaches it.",
         .parameters = {{"options",
                         "table",
                         "",
                         {{"strength", "number?", "0.8 by default.", {}, 0, 1},
                          {"ground", "number?", "m up to which the ground darkens; 0.8 by default.", {}, 0}}}},
         .run = [&bench](ScriptArguments in) {
             bench.occlusion = {.strength = in[0]["strength"].number(bench.occlusion.strength),
                                .ground = in[0]["ground"].number(bench.occlusion.ground)};
             return ScriptValue();
         }});
}

} // namespace kke::kit
