#include "Sprawl.h"

#include <kke/core/Random.h>

#include <malloc.h>

#include <array>
#include <cmath>

namespace kke::bench {
namespace {

constexpr float kSpacing = 4; // m
constexpr int kGridColumns = 40;
constexpr int kGridRows = 25;

struct Kind {
    const char* asset;
    Collision collision;
};

constexpr std::array<Kind, 5> kKinds{{{"SM_Generic_Tree_01", Collision::Box},
                                      {"SM_Prop_Fence_Wood_01", Collision::Mesh},
                                      {"SM_Generic_Tree_02", Collision::Mesh},
                                      {"SM_Prop_Hay_Bale_Round_01", Collision::Box},
                                      {"SM_Prop_Trough_01", Collision::Mesh}}};

int sideFor(int count) {
    return static_cast<int>(std::ceil(std::sqrt(count)));
}

} // namespace

SceneFile sprawl(int instances, Layout layout) {
    const bool asGrids = layout == Layout::Grids;
    const glm::ivec2 cells = asGrids ? glm::ivec2(kGridColumns, kGridRows) : glm::ivec2(1);
    const int objects = instances / (cells.x * cells.y);
    const int columns = sideFor(objects);
    const Vec2 plot = Vec2(cells) * kSpacing;

    SceneFile scene{.ground = {.size = plot * Vec2(columns, (objects + columns - 1) / columns)}};
    Random random(6);
    for (int i = 0; i < objects; ++i) {
        const Kind& kind = kKinds[asGrids ? i % kKinds.size() : random.below(kKinds.size())];
        const Vec2 corner = plot * Vec2(i % columns, i / columns) - scene.ground.size / 2.0f;
        SceneObject& object = scene.objects.emplace_back(kind.asset, atHeight(corner + kSpacing / 2));
        object.collision = kind.collision;
        if (asGrids) {
            object.grid = {cells.x, cells.y, Vec2(kSpacing)};
        } else {
            object.yaw = random.range(0, 360);
            object.scale = Vec3(random.range(0.7f, 1.2f));
        }
    }
    return scene;
}

std::size_t heapBytes() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

} // namespace kke::bench
