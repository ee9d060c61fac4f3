#include "assets/catalog/MarkedBox.h"

namespace kke::catalog {
namespace {

constexpr int kSquares = 4;

void addFace(Model& model, Vec3 normal, Vec3 across) {
    const Vec3 up = glm::cross(normal, across);
    const Vec3 corner = Vec3(0, 0.5f, 0) + 0.5f * (normal - across - up);
    for (int row = 0; row < kSquares; ++row) {
        for (int column = 0; column < kSquares; ++column) {
            const Vec4 color = (row + column) % 2 == 0 ? Vec4(1, 0, 0.8f, 1) : Vec4(0.02f, 0.02f, 0.02f, 1);
            const auto first = static_cast<std::uint32_t>(model.vertices.size());
            for (const Vec2 offset : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)}) {
                const Vec2 at = (Vec2(column, row) + offset) / static_cast<float>(kSquares);
                model.vertices.push_back(
                    {.position = corner + at.x * across + at.y * up, .normal = normal, .color = color});
            }
            for (const std::uint32_t index : {0U, 1U, 2U, 0U, 2U, 3U}) {
                model.indices.push_back(first + index);
            }
        }
    }
}

} // namespace

Model markedBox() {
    Model model{.name = "missing"};
    for (int axis = 0; axis < 3; ++axis) {
        const Mat3 axes(1);
        addFace(model, axes[axis], axes[(axis + 1) % 3]);
        addFace(model, -axes[axis], axes[(axis + 1) % 3]);
    }
    model.materials.push_back({.name = "missing", .glow = 0.3f});
    model.parts.push_back({.name = "missing", .indexCount = static_cast<std::uint32_t>(model.indices.size())});
    model.bounds = measureBounds(model);
    return model;
}

} // namespace kke::catalog
