#include "Field.h"
#include "support/Support.h"

#include <kke/nav/NavMesh.h>

#include <cmath>
#include <sstream>

namespace kke {
namespace {

using test::errorOf;
using ::testing::HasSubstr;

void addFence(NavGeometry& level, Vec2 a, Vec2 b) {
    level.obstacles.push_back({.footprint = {a, b}, .minY = 0, .maxY = 1.2f});
}

/// A field with a closed pen round (10, 10), a wall along x = -10 that ends at z = 10, and a shed round (10, -10).
NavGeometry yard() {
    NavGeometry level = field(50);
    addFence(level, {5, 5}, {15, 5});
    addFence(level, {15, 5}, {15, 15});
    addFence(level, {15, 15}, {5, 15});
    addFence(level, {5, 15}, {5, 5});
    addFence(level, {-10, -25}, {-10, 10});
    const Mat4 placed = Transform{.position = {10, 0, -10}, .rotation = rotationFromYaw(30)}.matrix();
    const Bounds shed{{-3, 0, -3}, {3, 3, 3}};
    level.obstacles.push_back(NavObstacle::fromBox(shed, placed));
    level.triangles.addBox(shed, placed);
    return level;
}

NavMesh bake(const NavGeometry& level, int threads = 1) {
    Workers workers(threads);
    return NavMesh::build(level, {}, workers).value();
}

const NavMesh& yardMesh() {
    static const NavMesh kMesh = bake(yard());
    return kMesh;
}

TEST(NavMesh, AnAreaComesOutAsInTheWholeMeshAndCannotBeSaved) {
    Workers workers(1);
    const Bounds area{{7, 0, -9}, {23, 0, 23}};
    const auto part = NavMesh::build(yard(), {.area = area}, workers);
    ASSERT_OK(part);
    const auto within = [&](const NavMesh& mesh) {
        const TriangleMesh all = mesh.triangles();
        std::vector<Vec3> middles;
        for (std::size_t i = 0; i < all.indices.size(); i += 3) {
            const auto corner = [&](std::size_t which) { return all.positions[all.indices[i + which]]; };
            if (const Vec3 middle = (corner(0) + corner(1) + corner(2)) / 3.0f;
                onGround(glm::clamp(middle, area.min, area.max)) == onGround(middle)) {
                middles.push_back(middle);
            }
        }
        return middles;
    };
    EXPECT_EQ(within(*part).size(), part->triangles().triangleCount());
    EXPECT_EQ(within(*part), within(yardMesh()));
    const test::TempDirectory folder;
    EXPECT_THAT(errorOf(part->save(folder / "part.navmesh")), HasSubstr("only an area"));
    EXPECT_THAT(errorOf(NavMesh::build(yard(), {.area = Bounds()}, workers)), HasSubstr("area is empty"));
}

/// Follows the path in small steps, which only works when every leg lies on the mesh.
NavPoint walk(NavQuery& query, NavPoint point, const NavPath& path) {
    for (std::size_t i = 1; i < path.corners.size(); ++i) {
        const int steps = 1 + static_cast<int>(glm::distance(path.corners[i - 1], path.corners[i]) / 0.1f);
        for (int step = 1; step <= steps; ++step) {
            const float fraction = static_cast<float>(step) / static_cast<float>(steps);
            point = query.moveAlongSurface(point, glm::mix(path.corners[i - 1], path.corners[i], fraction));
        }
    }
    return point;
}

TEST(NavMesh, LiesOnTheFloorAndFacesUp) {
    const TriangleMesh triangles = yardMesh().triangles();
    EXPECT_GE(triangles.triangleCount(), yardMesh().polygonCount());
    EXPECT_EQ(triangles.bounds().min.y, 0);
    EXPECT_EQ(triangles.bounds().max.y, 0);
    for (std::size_t i = 0; i < triangles.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return triangles.positions[triangles.indices[i + k]]; };
        EXPECT_GE(glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y, 0);
    }
}

TEST(NavMesh, NothingStandsInOrOnAnObstacle) {
    const NavQuery query(yardMesh());
    EXPECT_FALSE(query.nearestPoint({10, 0, -10}, {2, 10, 2}));
    EXPECT_NEAR(glm::length(query.nearestPoint({10, 0, -10}).position - Vec3(10, 0, -10)), 3.35f, 0.25f);
    EXPECT_EQ(yardMesh().regionCount(), 2U);
}

TEST(NavMesh, WalkersPassUnderAHighObstacleOnly) {
    for (const float bottom : {0.6f, 1.5f}) {
        NavGeometry level = field(12);
        level.obstacles.push_back({.footprint = {{-9, 0}, {9, 0}}, .minY = bottom, .maxY = 3});
        EXPECT_EQ(bake(level).regionCount(), bottom < 1 ? 2U : 1U);
    }
}

TEST(NavMesh, AThinFenceHoldsAndANarrowGapStaysOpenAtAnyAngle) {
    Random random(1);
    for (int trial = 0; trial < 30; ++trial) {
        const Vec2 along = onGround(directionFromYaw(trial < 8 ? 90 : random.range(0, 180)));
        const Vec2 middle(random.range(-1, 1), static_cast<float>(trial) / 32);
        for (const float gap : {0.0f, 1.25f}) {
            NavGeometry level = field(10);
            addFence(level, middle - along * 20.0f, middle - along * (gap / 2));
            addFence(level, middle + along * 20.0f, middle + along * (gap / 2));
            EXPECT_EQ(bake(level).regionCount(), gap > 0 ? 1U : 2U) << "trial " << trial;
        }
    }
}

TEST(NavMesh, IsTheSameAtAnyThreadCountAndAfterASave) {
    const test::TempDirectory folder;
    ASSERT_OK(yardMesh().save(folder / "one.nav"));
    ASSERT_OK(bake(yard(), 3).save(folder / "three.nav"));
    EXPECT_TRUE(readFile(folder / "one.nav").value() == readFile(folder / "three.nav").value());

    const auto loaded = NavMesh::load(folder / "one.nav");
    ASSERT_OK(loaded);
    EXPECT_EQ(loaded->triangles().positions, yardMesh().triangles().positions);
    EXPECT_EQ(loaded->outline(), yardMesh().outline());
    EXPECT_EQ(loaded->regionCount(), 2U);
}

TEST(NavMesh, RefusesDamagedFiles) {
    const test::TempDirectory folder;
    ASSERT_OK(yardMesh().save(folder / "good.nav"));
    const std::string good = readFile(folder / "good.nav").value();
    const auto errorFor = [&](const std::string& bytes) {
        return errorOf(NavMesh::load(folder.write("x.nav", bytes)));
    };

    EXPECT_THAT(errorOf(NavMesh::load(folder / "none.nav")), HasSubstr("none.nav"));
    EXPECT_THAT(errorFor("hello"), HasSubstr("x.nav: it is not a navmesh"));
    std::string newer = good;
    newer[8] = 3;
    EXPECT_THAT(errorFor(newer), HasSubstr("version 3"));
    Random random(2);
    for (int trial = 0; trial < 40; ++trial) {
        const std::size_t at = trial < 24 ? trial : random.below(static_cast<std::uint32_t>(good.size()));
        std::string flipped = good;
        flipped[at] = static_cast<char>(flipped[at] ^ 0x10);
        EXPECT_THAT(errorFor(flipped), HasSubstr("x.nav"));
        EXPECT_THAT(errorFor(good.substr(0, at)), HasSubstr("x.nav"));
    }
}

TEST(NavMesh, ExplainsBadInput) {
    Workers workers(1);
    const auto errorFor = [&](const NavGeometry& level, const NavMeshSettings& settings = {}) {
        return errorOf(NavMesh::build(level, settings, workers));
    };
    EXPECT_THAT(errorFor({}), HasSubstr("no triangles"));
    EXPECT_THAT(errorFor(field(10), {.cellSize = 0}), HasSubstr("cellSize"));
    EXPECT_THAT(errorFor(field(10), {.agentRadius = std::nanf("")}), HasSubstr("agentRadius"));
    EXPECT_THAT(errorFor(field(50000)), HasSubstr("tiles"));
    EXPECT_THAT(errorFor(field(0.5f)), HasSubstr("no floor"));

    NavGeometry level = field(10);
    level.obstacles.push_back(NavObstacle::fromBox({}));
    EXPECT_THAT(errorFor(level), HasSubstr("obstacle 0"));
    level.triangles.positions[0].x = kInfinity;
    EXPECT_THAT(errorFor(level), HasSubstr("not finite"));
    level.triangles.indices[0] = 99;
    EXPECT_THAT(errorFor(level), HasSubstr("position 99"));
}

TEST(NavQuery, APathGoesRoundAWallAndCanSwingWide) {
    NavQuery query(yardMesh());
    const NavPoint from = query.nearestPoint({-15, 0, 0});
    const NavPoint to = query.nearestPoint({-5, 0, 0});
    EXPECT_TRUE(query.walkStraight(from, to.position).blocked);
    EXPECT_NEAR(query.walkStraight(from, to.position).end.position.x, -10.35f, 0.15f);

    const NavPath tight = query.findPath(from, to);
    EXPECT_FALSE(tight.partial);
    EXPECT_NEAR(lengthOf(tight), 23, 0.7f);
    const NavPath wide = query.findPath(from, to, 0.8f);
    for (const Vec3 corner : wide.corners) {
        EXPECT_GT(query.clearance(query.nearestPoint(corner), 2).distance, 0.5f);
    }

    std::array<Vec3, 1> one{};
    const NavRoute route = query.findPath(from, to, one);
    EXPECT_TRUE(route.truncated);
    EXPECT_EQ(one[0], tight.corners[1]);
    EXPECT_NEAR(route.length, lengthOf(tight), 0.5f);
    EXPECT_GT(route.work, 1);
}

TEST(NavQuery, EveryPathCanBeWalkedAndLabelsAgreeWithSearches) {
    NavQuery query(yardMesh());
    Random random(3);
    int partial = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const NavPoint from = query.randomPoint(random);
        const NavPoint to = query.randomPoint(random);
        const NavPath path = query.findPath(from, to, trial % 2 == 0 ? 0 : 0.6f);
        ASSERT_EQ(path.partial, !query.connected(from, to));
        ASSERT_TRUE(test::near(walk(query, from, path).position, path.corners.back(), 0.02f)) << "trial " << trial;
        ASSERT_TRUE(path.partial || path.corners.back() == to.position);
        partial += path.partial ? 1 : 0;
    }
    EXPECT_GT(partial, 5);
}

TEST(NavQuery, SlidesAlongFencesAndNeverThroughThem) {
    NavQuery query(yardMesh());
    NavPoint point = query.nearestPoint({10, 0, 14});
    point = query.moveAlongSurface(point, {11, 0, 17});
    EXPECT_TRUE(test::near(point.position, {11, 0, 14.65f}, 0.15f));

    Random random(4);
    for (int step = 0; step < 5000; ++step) {
        const Vec3 direction = directionFromYaw(random.range(0, 360));
        point = query.moveAlongSurface(point, point.position + direction * random.range(0, 3));
        ASSERT_LT(std::max(std::abs(point.position.x - 10), std::abs(point.position.z - 10)), 4.9f);
    }
}

TEST(NavQuery, ClearanceIsTheDistanceToTheOutline) {
    NavQuery query(yardMesh());
    const std::vector<Vec3> outline = yardMesh().outline();
    Random random(5);
    for (int trial = 0; trial < 500; ++trial) {
        const NavPoint point = query.randomPoint(random);
        float nearest = 4;
        for (std::size_t i = 0; i < outline.size(); i += 2) {
            const Vec3 along = outline[i + 1] - outline[i];
            const float fraction = glm::dot(point.position - outline[i], along) / glm::dot(along, along);
            const Vec3 onEdge = outline[i] + along * glm::clamp(fraction, 0.0f, 1.0f);
            nearest = std::min(nearest, glm::distance(point.position, onEdge));
        }
        const NavClearance room = query.clearance(point, 4);
        ASSERT_NEAR(room.distance, nearest, 1e-3f);
        ASSERT_EQ(room.level, room.distance);
    }
    const NavPoint onEdge = query.walkStraight(query.nearestPoint({-15, 0, 0}), {0, 0, 0}).end;
    EXPECT_TRUE(test::near(atHeight(query.clearance(onEdge, 4).away), {-1, 0, 0}, 0.05f));
}

TEST(NavQuery, FollowsARampAndKnowsWhereTheLevelGroundEnds) {
    NavGeometry level;
    level.triangles.addQuad({-16, 0, -5}, {-16, 0, 5}, {0, 0, 5}, {0, 0, -5});
    level.triangles.addQuad({0, 0, -5}, {0, 0, 5}, {10, 4, 5}, {10, 4, -5});
    const NavMesh mesh = bake(level);
    NavQuery query(mesh);
    NavPoint point = query.nearestPoint({-2, 0, 0});
    EXPECT_LE(query.clearance(point, 4).level, 2.01f);
    for (int step = 0; step < 110; ++step) {
        point = query.moveAlongSurface(point, point.position + Vec3(0.1f, 0, 0));
        ASSERT_NEAR(point.position.y, std::max(0.0f, point.position.x * 0.4f), 0.05f);
    }
    EXPECT_NEAR(point.position.x, 9, 0.01f);
}

TEST(NavQuery, RandomPointsAreSeededEvenAndReachable) {
    const NavQuery query(yardMesh());
    const NavPoint inPen = query.nearestPoint({6, 0, 6});
    Random random(6);
    Random twin(6);
    int penned = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        const NavPoint point = query.randomPoint(random);
        ASSERT_EQ(point.position, query.randomPoint(twin).position);
        penned += query.connected(point, inPen) ? 1 : 0;
    }
    EXPECT_NEAR(penned, 4000 * 90 / 2300.0, 45);
    for (int trial = 0; trial < 100; ++trial) {
        const NavPoint point = query.randomPointNear(inPen, 5, random);
        ASSERT_TRUE(query.connected(point, inPen));
        ASSERT_LE(glm::distance(point.position, inPen.position), 5);
        ASSERT_NE(point.position, inPen.position);
    }
}

TEST(NavQuery, BadPointsChangeNothing) {
    NavQuery query(yardMesh());
    const NavPoint good = query.nearestPoint({0, 0, 0});
    const Vec3 nowhere(std::nanf(""));
    EXPECT_FALSE(query.nearestPoint(nowhere));
    EXPECT_FALSE(query.nearestPoint({500, 0, 0}));
    EXPECT_TRUE(query.nearestPoint({500, 0, 0}, Vec3(900000)));
    EXPECT_EQ(query.moveAlongSurface(good, nowhere).position, good.position);
    for (const NavPoint bad : {NavPoint{}, NavPoint{.polygon = 0xdeadbeef}}) {
        EXPECT_EQ(query.region(bad), 0U);
        EXPECT_EQ(query.moveAlongSurface(bad, {1, 0, 0}).position, bad.position);
        EXPECT_TRUE(query.walkStraight(bad, {1, 0, 0}).blocked);
        EXPECT_TRUE(query.findPath(good, bad).corners.empty());
        EXPECT_EQ(query.clearance(bad, 3).distance, 0);
    }
}

TEST(NavQuery, CrossesRecastsTestLevel) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    std::istringstream lines(readFile(*test::outsideData() / "packs/recast_demo/Meshes/nav_test.obj").value());
    NavGeometry level;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string word;
        words >> word;
        if (word == "v") {
            Vec3& position = level.triangles.positions.emplace_back();
            words >> position.x >> position.y >> position.z;
        } else if (word == "f") {
            std::vector<std::uint32_t> face;
            while (words >> word) {
                face.push_back(static_cast<std::uint32_t>(std::stoi(word) - 1));
            }
            for (std::size_t i = 2; i < face.size(); ++i) {
                level.triangles.indices.insert(level.triangles.indices.end(), {face[0], face[i - 1], face[i]});
            }
        }
    }
    Workers workers(2);
    const auto mesh = NavMesh::build(
        level, {.cellSize = 0.3f, .cellHeight = 0.2f, .agentRadius = 0.6f, .agentHeight = 2, .agentMaxClimb = 0.9f},
        workers);
    ASSERT_OK(mesh);
    NavQuery query(*mesh);
    Random random(7);
    float longest = 0;
    for (int trial = 0; trial < 400; ++trial) {
        const NavPoint from = query.randomPoint(random);
        const NavPoint to = query.randomPoint(random);
        const NavPath path = query.findPath(from, to, 0.5f);
        ASSERT_EQ(path.partial, !query.connected(from, to));
        EXPECT_TRUE(test::near(walk(query, from, path).position, path.corners.back(), 0.1f)) << "trial " << trial;
        longest = std::max(longest, lengthOf(path));
    }
    EXPECT_GT(longest, 60);
}

} // namespace
} // namespace kke
