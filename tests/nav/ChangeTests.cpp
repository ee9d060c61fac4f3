#include "Field.h"
#include "support/Support.h"

#include <kke/nav/NavMesh.h>

#include <cmath>

namespace kke {
namespace {

using test::errorOf;
using ::testing::HasSubstr;

NavObstacle wall(Vec2 a, Vec2 b) {
    return {.footprint = {a, b}, .maxY = 1.2f};
}

NavObstacle crate(Vec2 low, Vec2 high) {
    return NavObstacle::fromBox({atHeight(low), atHeight(high, 1)});
}

/// A field of 4 x 4 tiles with a fence along x = 5, which has a gap from z = 4 to z = 7.
NavGeometry fenced() {
    NavGeometry level = field(64);
    level.obstacles = {wall({5, -40}, {5, 4}), wall({5, 7}, {5, 40})};
    return level;
}

class ChangingMesh : public ::testing::Test {
protected:
    [[nodiscard]] NavMesh bake(const NavGeometry& level, const NavMeshSettings& settings = {.widerRadii = {0.8f}}) {
        return NavMesh::build(level, settings, workers).value();
    }

    NavObstacleId put(const NavObstacle& obstacle) {
        const NavObstacleId id = mesh.addObstacle(obstacle).value();
        EXPECT_TRUE(mesh.update(workers).has_value());
        return id;
    }

    const NavObstacle gate = wall({5, 4}, {5, 7});
    Workers workers{2};
    NavMesh mesh = bake(fenced());
    NavQuery query{mesh};
};

TEST_F(ChangingMesh, AGateClosesAndOpensEverySize) {
    const std::vector<Vec3> open = mesh.outline();
    const NavPoint west = query.nearestPoint({3, 0, 5.5f});
    const NavPoint east = query.nearestPoint({7, 0, 5.5f});
    const NavObstacleId id = mesh.addObstacle(gate).value();
    EXPECT_TRUE(query.connected(west, east));

    ASSERT_OK(mesh.update(workers));
    EXPECT_FALSE(query.connected(west, east));
    EXPECT_TRUE(query.findPath(west, east).partial);
    EXPECT_LT(query.moveAlongSurface(west, east.position).position.x, 5);
    EXPECT_EQ(mesh.regionCount(0), 2U);
    EXPECT_EQ(mesh.regionCount(1), 2U);

    mesh.removeObstacle(id);
    ASSERT_OK(mesh.update(workers));
    EXPECT_FALSE(query.walkStraight(west, east.position).blocked);
    EXPECT_EQ(mesh.regionCount(1), 1U);
    EXPECT_EQ(mesh.outline(), open);
}

TEST_F(ChangingMesh, OnlyTheTilesThatItTouchesAreBaked) {
    const NavPoint far = query.nearestPoint({20, 0, 5});
    const NavObstacleId id = put(gate);
    EXPECT_EQ(mesh.version(), 1U);
    EXPECT_EQ(query.nearestPoint(far.position).polygon, far.polygon);
    int changed = 0;
    for (int tile = 0; tile < 16; ++tile) {
        const Vec3 middle(tile % 4 * 16 - 24, 0, (tile >> 2) * 16 - 24);
        changed += query.changedSince(0, {middle, middle}) ? 1 : 0;
    }
    EXPECT_EQ(changed, 1);
    EXPECT_FALSE(query.changedSince(1, {Vec3(-kInfinity), Vec3(kInfinity)}));

    ASSERT_OK(mesh.moveObstacle(id, gate));
    put(crate({500, 500}, {501, 501}));
    EXPECT_EQ(mesh.version(), 1U);
}

TEST_F(ChangingMesh, AnyRunOfChangesEndsAsAFreshBakeWould) {
    Random random(1);
    const auto anywhere = [&] {
        const Vec2 start{random.range(-30, 30), random.range(-30, 30)};
        return wall(start, start + onGround(directionFromYaw(random.range(0, 360))) * random.range(10, 80));
    };
    std::vector<std::pair<NavObstacleId, NavObstacle>> standing;
    for (int round = 0; round < 6; ++round) {
        for (int i = 0; i < 3; ++i) {
            const NavObstacle obstacle = anywhere();
            standing.emplace_back(mesh.addObstacle(obstacle).value(), obstacle);
        }
        standing[1].second = anywhere();
        ASSERT_OK(mesh.moveObstacle(standing[1].first, standing[1].second));
        mesh.removeObstacle(standing.front().first);
        standing.erase(standing.begin());
        ASSERT_OK(mesh.update(workers));

        NavGeometry level = fenced();
        for (const auto& entry : standing) {
            level.obstacles.push_back(entry.second);
        }
        const NavMesh fresh = bake(level);
        for (const std::size_t size : {0U, 1U}) {
            ASSERT_EQ(mesh.outline(size), fresh.outline(size));
            ASSERT_EQ(mesh.regionCount(size), fresh.regionCount(size));
        }
        for (int trial = 0; trial < 40; ++trial) {
            const NavPoint from = query.randomPoint(random);
            const NavPoint to = query.randomPoint(random);
            ASSERT_EQ(query.findPath(from, to).partial, !query.connected(from, to));
        }
    }
    EXPECT_GT(mesh.regionCount(), 2U);
}

TEST_F(ChangingMesh, WhoeverStandsInAClosingGateGoesToTheNearerSide) {
    std::vector<NavPoint> kept;
    for (const float x : {3.0f, 4.7f, 4.9f, 4.99f, 5.01f, 5.1f, 5.3f}) {
        for (const float z : {4.5f, 5.5f, 6.5f}) {
            kept.push_back(query.nearestPoint({x, 0, z}));
        }
    }
    put(gate);
    for (const NavPoint point : kept) {
        const NavPoint seated = query.reseat(point);
        ASSERT_TRUE(seated);
        EXPECT_EQ(seated.position.x > 5, point.position.x > 5);
        EXPECT_LT(glm::distance(seated.position, point.position), point.position.x < 4 ? 1e-4f : 0.55f);
        EXPECT_EQ(query.region(point), query.region(seated));
    }
}

TEST_F(ChangingMesh, APointIsNeverPushedThroughAFenceOrAWall) {
    NavGeometry walled = field(64);
    walled.triangles.addBox({{5, 0, -32}, {5.1f, 2, 32}});
    for (const NavGeometry& level : {fenced(), walled}) {
        NavMesh changing = bake(level);
        const NavQuery asking(changing);
        const NavPoint kept = asking.nearestPoint({4.3f, 0, -10});
        ASSERT_OK(changing.addObstacle(crate({0, -15}, {5, -5})));
        ASSERT_OK(changing.update(workers));
        EXPECT_GT(asking.nearestPoint(kept.position).position.x, 5);
        const NavPoint seated = asking.reseat(kept);
        ASSERT_TRUE(seated);
        EXPECT_LT(seated.position.x, 5);
    }
}

TEST_F(ChangingMesh, APointInAFilledPenWaitsForItsGround) {
    for (const NavObstacle& side : {wall({5, -2}, {1, -2}), wall({1, -2}, {1, 2}), wall({1, 2.05f}, {5, 2.05f})}) {
        put(side);
    }
    NavPoint kept = query.nearestPoint({3, 0, 0});
    const NavObstacleId filling = put(crate({1.2f, -1.8f}, {4.8f, 1.8f}));
    EXPECT_FALSE(query.reseat(kept));
    kept = query.moveAlongSurface(kept, {3.5f, 0, 0});
    EXPECT_EQ(kept.position, Vec3(3, 0, 0));

    mesh.removeObstacle(filling);
    ASSERT_OK(mesh.update(workers));
    EXPECT_EQ(query.moveAlongSurface(kept, {3.5f, 0, 0}).position, Vec3(3.5f, 0, 0));
}

TEST_F(ChangingMesh, APointOutlastsHundredsOfBakesOfItsTile) {
    NavGeometry level = field(7);
    level.obstacles = {wall({0, -9}, {0, 9})};
    NavMesh small = bake(level, {.tileCells = 32});
    const NavQuery asking(small);
    const std::array kept{asking.nearestPoint({-1, 0, 2}), asking.nearestPoint({1, 0, 2})};
    const NavObstacleId id = small.addObstacle(wall({-9, -1}, {0, -1})).value();
    for (int bakes = 0; bakes < 520; ++bakes) {
        ASSERT_OK(small.moveObstacle(id, wall({-9, -1}, {bakes % 2 == 0 ? 0 : 9, -1})));
        ASSERT_OK(small.update(workers));
        for (const NavPoint point : kept) {
            ASSERT_EQ(asking.region(point), asking.region(asking.nearestPoint(point.position))) << bakes;
        }
    }
}

TEST_F(ChangingMesh, AllOfItsGroundCanGoAndComeBack) {
    const NavObstacleId id = put(crate({-40, -40}, {40, 40}));
    Random random(2);
    EXPECT_EQ(mesh.polygonCount(), 0U);
    EXPECT_EQ(mesh.copy().regionCount(), 0U);
    EXPECT_FALSE(query.randomPoint(random));
    mesh.removeObstacle(id);
    ASSERT_OK(mesh.update(workers));
    EXPECT_TRUE(query.randomPoint(random));
}

TEST_F(ChangingMesh, ACopyChangesAloneAndTheSameAtAnyThreadCount) {
    const test::TempDirectory folder;
    for (const int threads : {1, 3}) {
        Workers some(threads);
        NavMesh copy = mesh.copy();
        ASSERT_OK(copy.addObstacle(wall({-40, -20}, {40, 20})));
        ASSERT_OK(copy.update(some));
        EXPECT_EQ(copy.regionCount(), 3U);
        ASSERT_OK(copy.save(folder / formatText("{}.nav", threads)));
    }
    EXPECT_TRUE(readFile(folder / "1.nav").value() == readFile(folder / "3.nav").value());
    EXPECT_EQ(mesh.regionCount(), 1U);
}

TEST_F(ChangingMesh, ASavedMeshGoesOnChanging) {
    const test::TempDirectory folder;
    const std::vector<Vec3> open = mesh.outline(1);
    const NavObstacleId id = mesh.addObstacle(gate).value();
    EXPECT_THAT(errorOf(mesh.save(folder / "gate.nav")), HasSubstr("wait for update()"));
    ASSERT_OK(mesh.update(workers));
    ASSERT_OK(mesh.save(folder / "gate.nav"));

    auto loaded = NavMesh::load(folder / "gate.nav");
    ASSERT_OK(loaded);
    EXPECT_EQ(loaded->outline(1), mesh.outline(1));
    EXPECT_NE(loaded->addObstacle(crate({90, 90}, {91, 91})).value(), id);
    loaded->removeObstacle(id);
    ASSERT_OK(loaded->update(workers));
    EXPECT_EQ(loaded->outline(1), open);
}

TEST_F(ChangingMesh, EachSizeTakesTheGapsThatFitIt) {
    EXPECT_EQ(mesh.sizeFor(0.1f), 0U);
    EXPECT_EQ(mesh.sizeFor(0.79f), 0U);
    EXPECT_EQ(mesh.sizeFor(0.8f), 1U);
    EXPECT_EQ(mesh.radiusOf(7), 0.8f);
    put(wall({5, 4}, {5, 5.75f}));
    EXPECT_EQ(mesh.regionCount(0), 1U);
    EXPECT_EQ(mesh.regionCount(1), 2U);

    const NavQuery wide(mesh, 256, 1);
    EXPECT_NEAR(wide.reseat(query.nearestPoint({4.6f, 0, -10})).position.x, 4.2f, 0.15f);
}

TEST_F(ChangingMesh, ExplainsBadInputAndStaysAsItWas) {
    EXPECT_THAT(errorOf(mesh.addObstacle({})), HasSubstr("no footprint"));
    EXPECT_THAT(errorOf(mesh.moveObstacle({9}, gate)), HasSubstr("no obstacle 9"));
    const NavObstacleId id = put(gate);
    EXPECT_THAT(errorOf(mesh.moveObstacle(id, wall({0, 0}, {std::nanf(""), 0}))), HasSubstr("not finite"));
    mesh.removeObstacle({});
    ASSERT_OK(mesh.update(workers));
    EXPECT_EQ(mesh.version(), 1U);
    for (const std::vector<float>& radii : {std::vector{0.2f}, {1.0f, 0.9f}, {9.0f}, {0.5f, 0.6f, 0.7f, 0.8f}}) {
        EXPECT_THAT(errorOf(NavMesh::build(field(9), {.widerRadii = radii}, workers)), HasSubstr("widerRadii"));
    }
}

} // namespace
} // namespace kke
