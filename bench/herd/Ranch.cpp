#include "Ranch.h"

#include <cmath>

namespace kke::bench {
namespace {

constexpr float kLotSide = 50;   // m. Every other lot is a paddock, and every third paddock is closed.
constexpr int kTreesInALot = 8;  // Paddocks have half as many.
constexpr float kGateWidth = 4;  // m
constexpr float kPanelWidth = 3; // m

struct Builder {
    Random random{1};
    NavGeometry ground;
    TriangleMesh opaque;
    TriangleMesh seeThrough;
    std::vector<Ranch::Paddock> paddocks;
    std::vector<Vec2> troughs;
    std::vector<Vec2> hay;

    Vec2 within(Vec2 middle, Vec2 half) { return middle + half * Vec2{random.range(-1, 1), random.range(-1, 1)}; }

    void addSolid(TriangleMesh& mesh, Vec2 middle, Vec2 half, float height) {
        const Bounds box{atHeight(middle - half), atHeight(middle + half, height)};
        ground.obstacles.push_back(NavObstacle::fromBox(box));
        mesh.addBox(box);
    }

    void addTree(Vec2 at) {
        addSolid(opaque, at, Vec2(random.range(0.25f, 0.5f)), 2.2f);
        const float crown = random.range(1.5f, 3);
        opaque.addBox({atHeight(at - crown, 2.2f), atHeight(at + crown, 2.2f + 2 * crown)});
    }

    void addFence(Vec2 from, Vec2 to) {
        ground.obstacles.push_back({.footprint = {from, to}, .maxY = 1.2f});
        const float panels = std::ceil(glm::distance(from, to) / kPanelWidth);
        for (int panel = 0; panel < static_cast<int>(panels); ++panel) {
            const Vec2 a = glm::mix(from, to, static_cast<float>(panel) / panels);
            const Vec2 b = glm::mix(from, to, static_cast<float>(panel + 1) / panels);
            seeThrough.addQuad(atHeight(a), atHeight(b), atHeight(b, 1.2f), atHeight(a, 1.2f));
        }
    }

    void addPaddock(Vec2 middle) {
        const Vec2 half = within(Vec2(18), Vec2(3));
        const bool closed = paddocks.size() % 3 == 0;
        const std::array corners{middle - half, middle + Vec2(half.x, -half.y), middle + half,
                                 middle + Vec2(-half.x, half.y)};
        const std::uint32_t gated = random.below(2);
        for (std::size_t side = 0; side < corners.size(); ++side) {
            const Vec2 from = corners[side];
            const Vec2 to = corners[(side + 1) % corners.size()];
            if (closed || side % 2 != gated) {
                addFence(from, to);
                continue;
            }
            const Vec2 gate = glm::mix(from, to, random.range(0.25f, 0.75f));
            const Vec2 post = glm::normalize(to - from) * (kGateWidth / 2);
            addFence(from, gate - post);
            addFence(gate + post, to);
        }
        paddocks.push_back({middle, half, closed});
        troughs.push_back(within(middle + Vec2(8, 0), {4, 10}));
        addSolid(seeThrough, troughs.back(), {1, 0.35f}, 0.6f);
        hay.push_back(within(middle - Vec2(8, 0), {4, 10}));
        addSolid(opaque, hay.back(), Vec2(0.7f), 1.2f);
    }
};

} // namespace

Result<Ranch> Ranch::build(int animals, Workers& workers) {
    const float side = 5 * std::sqrt(static_cast<float>(animals));
    const float half = side / 2;
    Builder builder;
    builder.ground.triangles.addQuad({-half, 0, -half}, {-half, 0, half}, {half, 0, half}, {half, 0, -half});
    builder.opaque.append(builder.ground.triangles);

    const int lots = std::max(static_cast<int>(std::lround(side / kLotSide)), 1);
    const float lotSide = side / static_cast<float>(lots);
    for (int row = 0; row < lots; ++row) {
        for (int column = 0; column < lots; ++column) {
            const Vec2 middle = (Vec2(column, row) + 0.5f) * lotSide - half;
            const bool fenced = (row + column) % 2 == 1;
            if (fenced) {
                builder.addPaddock(middle);
            }
            for (int tree = 0; tree < (fenced ? kTreesInALot / 2 : kTreesInALot); ++tree) {
                builder.addTree(builder.within(middle, Vec2(fenced ? 13 : lotSide / 2 - 1)));
            }
        }
    }

    auto mesh = NavMesh::build(builder.ground, {}, workers);
    KKE_TRY(mesh);
    const auto solids = StaticGeometry::build(builder.opaque, builder.seeThrough);
    KKE_TRY(solids);
    return Ranch{.animals = animals,
                 .side = side,
                 .paddocks = std::move(builder.paddocks),
                 .troughs = std::move(builder.troughs),
                 .hay = std::move(builder.hay),
                 .mesh = std::move(*mesh),
                 .solids = *solids};
}

} // namespace kke::bench
