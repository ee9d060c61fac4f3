#pragma once

#include <kke/render/Renderer.h>

namespace kke {

/// A tiny picture of what nearly every game draws: sky, ground, grass, a rigid and a skinned model, their shadows and a
/// sprite. A driver compiles a shader when it first draws with it, which in software takes longer than a level's
/// loading.
struct Rehearsal {
    Rehearsal();

    DrawList draws;
    View view{.camera = {.position = {0, 1, -4}, .target = {0, 0.5f, 0}, .farPlane = 8}, .size = Vec2(0.1f)};
};

} // namespace kke
