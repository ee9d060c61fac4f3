#include "assets/kit/Bindings.h"

#include "assets/creature/Bindings.h"

#include <algorithm>

namespace kke::kit {
namespace {

constexpr std::string_view kShapeType = "Shape";

void gather(const ScriptValue& value, Shape& whole) {
    if (value.is(ScriptValue::Kind::Object)) {
        whole.append(value.object<const Shape>(kShapeType));
        checkTriangleCount(whole.faces.size());
    } else if (value.is(ScriptValue::Kind::Table) && value.fields().empty()) {
        for (const ScriptValue& item : value.items()) {
            gather(item, whole);
        }
    } else {
        throw ScriptError("expected a shape or a list of shapes, not {}", value.describe());
    }
}

} // namespace

ScriptValue toScript(Shape shape) {
    constexpr float kFarthest = 1e5f; // m
    constexpr std::size_t kBytesOfCorners = 32;
    const auto isNear = [](const Point& point) {
        return std::abs(point.position.x) + std::abs(point.position.y) + std::abs(point.position.z) <= kFarthest;
    };
    if (!std::ranges::all_of(shape.points, isNear)) {
        throw ScriptError("the shape reaches more than {:.0f} m from the origin", kFarthest);
    }
    checkTriangleCount(shape.triangleCount());
    const std::size_t bytes =
        shape.points.size() * sizeof(Point) + shape.faces.size() * (sizeof(Face) + kBytesOfCorners);
    return ScriptObject{std::string(kShapeType), std::make_shared<Shape>(std::move(shape)), bytes};
}

Shape shapeFrom(const ScriptValue& value) {
    Shape whole;
    gather(value, whole);
    return whole;
}

void checkTriangleCount(std::size_t count) {
    constexpr std::size_t kMaxTriangles = 200'000;
    if (count > kMaxTriangles) {
        throw ScriptError("a shape may have at most {} triangles", kMaxTriangles);
    }
}

std::uint32_t seedFrom(const ScriptValue& value, Workbench& bench) {
    return value.given() ? static_cast<std::uint32_t>(value.integer()) : bench.random.next();
}

Mat4 turnMatrix(Vec3 degrees) {
    const Vec3 angles = glm::radians(degrees);
    return glm::mat4_cast(glm::angleAxis(angles.y, kUp) * glm::angleAxis(angles.x, Vec3(1, 0, 0)) *
                          glm::angleAxis(angles.z, Vec3(0, 0, 1)));
}

ScriptFunction shapeMethod(std::string_view name, std::string about, std::vector<ScriptParameter> parameters,
                           std::function<void(Shape&, ScriptArguments)> change) {
    return {.name = formatText("{}:{}", kShapeType, name),
            .about = std::move(about),
            .parameters = std::move(parameters),
            .returns = std::string(kShapeType),
            .run = [change = std::move(change)](ScriptArguments in) {
                Shape shape = in[0].object<const Shape>(kShapeType);
                change(shape, in.subspan(1));
                return toScript(std::move(shape));
            }};
}

std::vector<ScriptFunction> recipeFunctions(Workbench& bench) {
    std::vector<ScriptFunction> functions;
    addSolids(functions, bench);
    addPlacing(functions, bench);
    addPainting(functions, bench);
    creature::addRig(functions, bench);
    creature::addSkinning(functions, bench);
    creature::addPosing(functions, bench);
    return functions;
}

} // namespace kke::kit
