#include "app/Rehearsal.h"

#include <kke/core/TriangleMesh.h>

namespace kke {
namespace {

ModelRef rehearsalBox(bool skinned) {
    TriangleMesh box;
    box.addBox({Vec3(-0.5f, 0, -0.5f), Vec3(0.5f, 1, 0.5f)});
    Model model{.indices = box.indices,
                .parts = {{.indexCount = static_cast<std::uint32_t>(box.indices.size()), .skinned = skinned}},
                .materials = {Material()}};
    model.vertices.reserve(box.positions.size());
    for (const Vec3 position : box.positions) {
        model.vertices.push_back({.position = position});
    }
    if (skinned) {
        model.skeleton.bones.emplace_back();
        model.joints.emplace_back();
        model.skin.resize(model.vertices.size());
    }
    model.bounds = measureBounds(model);
    return std::make_shared<const Model>(std::move(model));
}

} // namespace

Rehearsal::Rehearsal() {
    draws.setGround(std::make_shared<const GroundLook>(Ground{.size = Vec2(1), .color = {0.16f, 0.3f, 0.06f}}));
    draws.add(rehearsalBox(false), Transform{.position = {-1, 0, 0}}.matrix());
    draws.add(rehearsalBox(true), Transform{.position = {1, 0, 0}}.matrix());
    draws.addSprite({.position = {0, 1, 0}});
}

} // namespace kke
