// A patterned box is a shell of blocks, each a brick, a plank or a tile, round a core that shows in the joints.

#include "app/world/BoxModels.h"
#include "app/world/MeshMaker.h"

#include <kke/core/Random.h>

#include <algorithm>
#include <cmath>

namespace kke::looks {
namespace {

constexpr float kBevel = 0.03f;    ///< m
constexpr float kMaxBlocks = 5000; ///< On one box; a huge one gets larger blocks.

enum class Bond {
    Stack,   ///< Every joint runs through.
    Running, ///< Each course is half a block along from the one below.
    Boards,  ///< The ends of neighbours are out of step.
};

struct Masonry {
    Vec3 block{1}; ///< m
    Bond bond = Bond::Stack;
    float bevel = 0.015f; ///< m
    float jitter = 0;     ///< Of a block's length, by which its ends are out of place.
    float variety = 0.1f; ///< Of the colour, from block to block.
    float checker = 0;    ///< How much darker every other block is.
    Vec3 joints{0.4f};
    float edgeShade = 0.75f;
    bool rivets = false;
};

/// Where blocks begin and end along one side, with the row moved along by `shift` blocks.
std::vector<float> cutsAlong(float length, float block, float shift, float jitter, Random& random) {
    const float count = std::max(std::round(length / block), 1.0f);
    std::vector<float> cuts{-length / 2};
    for (int index = 0; count > 1 && index < static_cast<int>(count); ++index) {
        const float at = static_cast<float>(index) + shift + random.range(-jitter, jitter);
        if (at > 0.24f && at < count - 0.24f) {
            cuts.push_back(length * (at / count - 0.5f));
        }
    }
    cuts.push_back(length / 2);
    return cuts;
}

void addRivets(MeshMaker& mesh, const Block& block) {
    constexpr float kInset = 0.085f;  // m
    constexpr float kRadius = 0.032f; // m
    const Vec3 half = block.bounds.size() / 2.0f;
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const Vec3 out = Mat3(1)[axis] * (face % 2 == 0 ? -1.0f : 1.0f);
        const Vec3 u = Mat3(1)[(axis + 1) % 3];
        const Vec3 v = Mat3(1)[(axis + 2) % 3];
        if (!block.shows.at(axis).at(face % 2) || std::min(glm::dot(half, u), glm::dot(half, v)) < 1.5f * kInset) {
            continue;
        }
        for (const Vec3 corner : {u + v, u - v, v - u, -u - v}) {
            const Vec3 center = block.bounds.center() + out * half + corner * (half - kInset);
            const auto rim = [&](Vec3 way) {
                return Vertex{.position = center + way * kRadius, .normal = way, .color = Vec4(Vec3(0.25f), 1)};
            };
            const Vertex top{.position = center + out * (kRadius / 2), .normal = out, .color = Vec4(Vec3(2), 1)};
            for (const auto& [from, to] : {std::pair(u, v), {v, -u}, {-u, -v}, {-v, u}}) {
                mesh.addFace(std::array{top, rim(from), rim(to)});
            }
        }
    }
}

/// Blocks run along X, and lie in courses up Y.
void addMasonry(MeshMaker& mesh, Vec3 size, Masonry style, Quat turn = {1, 0, 0, 0}) {
    const auto shellCount = [&] {
        const Vec3 count = glm::max(size / style.block, 1.0f);
        const Vec3 inner = glm::max(count - 2.0f, 0.0f);
        return double{count.x} * count.y * count.z - double{inner.x} * inner.y * inner.z;
    };
    while (shellCount() > kMaxBlocks) {
        style.block *= 1.2f;
    }
    style.bevel = std::min({style.bevel, size.x / 6, size.y / 6, size.z / 6});
    const Vec3 core = size / 2.0f - 0.55f * style.bevel;
    mesh.addBlock({.bounds = {-core, core}, .bevel = style.bevel, .color = style.joints, .turn = turn});

    Random random(7);
    const std::vector<float> ys = cutsAlong(size.y, style.block.y, 0, style.jitter / 2, random);
    for (std::size_t y = 1; y < ys.size(); ++y) {
        const float course = style.bond == Bond::Running && y % 2 == 0 ? 0.5f : 0;
        const std::vector<float> zs = cutsAlong(size.z, style.block.z, course, style.jitter, random);
        for (std::size_t z = 1; z < zs.size(); ++z) {
            const float shift = style.bond == Bond::Boards ? glm::fract(static_cast<float>(y + z) * 0.382f) : course;
            const std::vector<float> xs = cutsAlong(size.x, style.block.x, shift, style.jitter, random);
            for (std::size_t x = 1; x < xs.size(); ++x) {
                Block block{
                    .bounds = {{xs[x - 1], ys[y - 1], zs[z - 1]}, {xs[x], ys[y], zs[z]}},
                    .bevel = style.bevel,
                    .edgeShade = style.edgeShade,
                    .turn = turn,
                    .shows = {
                        {{x == 1, x + 1 == xs.size()}, {y == 1, y + 1 == ys.size()}, {z == 1, z + 1 == zs.size()}}}};
                if (std::ranges::none_of(block.shows, [](const auto& sides) { return sides[0] || sides[1]; })) {
                    continue;
                }
                const float shade = 1 + random.range(-style.variety, style.variety);
                const float warmth = random.range(-style.variety, style.variety) / 4;
                block.color = Vec3(1 + warmth, 1, 1 - warmth) * shade * ((x + y + z) % 2 == 0 ? 1 - style.checker : 1);
                const Vec3 moved = turn * block.bounds.center() - block.bounds.center();
                block.bounds = {block.bounds.min + moved, block.bounds.max + moved};
                mesh.addBlock(block);
                if (style.rivets) {
                    addRivets(mesh, block);
                }
            }
        }
    }
}

void addPlanks(MeshMaker& mesh, Vec3 size, float width) {
    constexpr float kLength = 2.6f; // m
    Masonry boards{.block = {kLength, width, width},
                   .bond = Bond::Boards,
                   .bevel = width / 13,
                   .variety = 0.26f,
                   .joints = Vec3(0.22f)};
    if (std::min(size.y, size.z) > 2.2f * width) { // Clad and roofed, so that no side shows a grid of boards' ends.
        boards.block.y = size.y;
        addMasonry(mesh, size - atHeight(Vec2(2 * boards.bevel)), boards);
        boards.block = {kLength, width, kLength};
        addMasonry(mesh, size - kUp * 2.0f * boards.bevel, boards);
    } else if (size.y > 1.25f * size.x) { // A door or a post.
        addMasonry(mesh, {size.y, size.x, size.z}, boards, glm::angleAxis(glm::radians(90.0f), Vec3(0, 0, 1)));
    } else {
        addMasonry(mesh, size, boards);
    }
}

/// Diagonals across the two upright sides that face along `axis`, zigzagging where those are long.
void addBraces(MeshMaker& mesh, Vec3 size, int axis, float beam, Vec3 color) {
    const int across = 2 - axis;
    const Vec2 room = Vec2(size[across], size.y) - 1.5f * beam;
    const glm::ivec2 bays(glm::clamp(glm::round(room / std::min(room.x, room.y)), 1.0f, 12.0f));
    const Vec2 bay = room / Vec2(bays);
    Vec3 half(0, 0.42f * beam, 0);
    half[across] = glm::length(bay) / 2 - 0.2f * beam;
    half[axis] = beam / 4;
    for (int index = 0; index < bays.x * bays.y; ++index) {
        const Vec2 middle = (Vec2(index % bays.x, index / bays.x) + 0.5f) * bay - room / 2.0f;
        for (const float side : {-1.0f, 1.0f}) {
            Vec3 center(0, middle.y, 0);
            center[across] = middle.x;
            center[axis] = side * (size[axis] / 2 - beam * (index % 2 == 0 ? 0.33f : 0.35f));
            const float slope = std::atan2(bay.y, bay.x) * (index % 2 == 0 ? side : -side);
            mesh.addBlock({.bounds = {center - half, center + half},
                           .bevel = beam / 10,
                           .color = color,
                           .turn = glm::angleAxis(slope, Mat3(1)[axis])});
        }
    }
}

void addCrate(MeshMaker& mesh, Vec3 size) {
    const float thinnest = std::min({size.x, size.y, size.z});
    const float beam = std::min(0.11f * std::sqrt(thinnest), thinnest / 4);
    const Vec3 frame(0.66f, 0.6f, 0.54f);
    addPlanks(mesh, size - 0.7f * beam, std::max(2 * beam, 0.05f));
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 half(beam / 2);
        half[axis] = size[axis] / 2 - (axis == 1 ? 0 : 0.9f * beam);
        const Vec3 u = Mat3(1)[(axis + 1) % 3];
        const Vec3 v = Mat3(1)[(axis + 2) % 3];
        for (const Vec3 corner : {u + v, u - v, v - u, -u - v}) {
            const Vec3 center = corner * (size - beam) / 2.0f;
            mesh.addBlock({{center - half, center + half}, beam / 8, frame * (axis == 1 ? 0.92f : 1.0f), 1.2f});
        }
    }
    addBraces(mesh, size, 0, beam, frame * 1.1f);
    addBraces(mesh, size, 2, beam, frame * 1.1f);
}

} // namespace

ModelRef makeBox(Vec3 size, LookPattern pattern, bool glass) {
    MeshMaker mesh;
    const Block whole{.bounds = {size / -2.0f, size / 2.0f},
                      .bevel = std::min({kBevel, size.x / 10, size.y / 10, size.z / 10}),
                      .edgeShade = glass || pattern == LookPattern::Glow ? 2.2f : 1.2f};
    switch (glass ? LookPattern::Plain : pattern) {
    case LookPattern::Plain:
        mesh.addBlock(whole);
        return mesh.finish({.shine = glass ? 1 : 0.08f});
    case LookPattern::Glow:
        mesh.addBlock(whole);
        return mesh.finish({.glow = kGlow});
    case LookPattern::Metal:
        addMasonry(mesh, size,
                   {.block = Vec3(0.8f),
                    .bevel = 0.022f,
                    .variety = 0.18f,
                    .joints = Vec3(0.12f),
                    .edgeShade = 1.6f,
                    .rivets = true});
        return mesh.finish({.shine = kMetalShine});
    case LookPattern::Planks:
        addPlanks(mesh, size, 0.24f);
        break;
    case LookPattern::Crate:
        addCrate(mesh, size);
        break;
    case LookPattern::Bricks:
        addMasonry(mesh, size,
                   {.block = {0.46f, 0.2f, 0.46f}, .bond = Bond::Running, .bevel = 0.022f, .variety = 0.3f});
        break;
    case LookPattern::Stone:
        addMasonry(mesh, size, {{0.85f, 0.42f, 0.7f}, Bond::Running, kBevel, 0.22f, 0.2f});
        break;
    case LookPattern::Tiles:
        addMasonry(mesh, size, {.bevel = 0.02f, .variety = 0.07f, .checker = 0.12f, .joints = Vec3(0.5f)});
        break;
    }
    return mesh.finish({});
}

} // namespace kke::looks
