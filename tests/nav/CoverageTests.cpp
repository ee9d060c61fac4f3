// Random fields, against plain geometry: all open ground is on the mesh, and in the right region.

#include "support/Support.h"

#include <kke/core/Geometry.h>
#include <kke/nav/NavMesh.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace kke {
namespace {

const float kCell = NavMeshSettings().cellSize;

struct Field {
    Vec2 low{0};
    Vec2 high{0};
    Vec2 slope{0};
    std::vector<NavObstacle> obstacles;

    [[nodiscard]] Vec3 at(Vec2 point) const { return atHeight(point, glm::dot(point - low, slope)); }

    [[nodiscard]] NavGeometry geometry() const {
        NavGeometry level{.obstacles = obstacles};
        level.triangles.addQuad(at(low), at({low.x, high.y}), at(high), at({high.x, low.y}));
        return level;
    }

    /// m to the nearest obstacle, or to the cell along the edge, which is a ledge and no floor.
    [[nodiscard]] float roomAt(Vec2 point) const {
        float room = std::min({point.x - low.x, point.y - low.y, high.x - point.x, high.y - point.y}) - kCell;
        for (const NavObstacle& obstacle : obstacles) {
            bool inside = true;
            Vec2 previous = obstacle.footprint.back();
            for (const Vec2 corner : obstacle.footprint) {
                room = std::min(room, distanceToSegment(point, previous, corner));
                inside = inside && cross(corner - previous, point - previous) > 0;
                previous = corner;
            }
            room = inside && obstacle.footprint.size() > 2 ? 0 : room;
        }
        return room;
    }
};

NavObstacle upright(std::vector<Vec2> points) {
    return {.footprint = convexHull(std::move(points)), .minY = -100, .maxY = 100};
}

/// A post, a fence or a shed.
NavObstacle anyObstacle(const Field& field, Random& random) {
    const Vec2 start = glm::mix(field.low, field.high, Vec2{random.unit(), random.unit()});
    const float yaw = random.chance(0.4f) ? 90.0f * static_cast<float>(random.below(4)) : random.range(0, 360);
    const Vec2 along = onGround(directionFromYaw(yaw));
    if (random.chance(0.3f)) {
        return upright({start});
    }
    if (random.chance(0.5f)) {
        return upright({start, start + along * random.range(0.5f, 25)});
    }
    const Vec2 length = along * random.range(0.2f, 5);
    const Vec2 width = Vec2(-along.y, along.x) * random.range(0.2f, 3);
    return upright({start, start + length, start + width, start + length + width});
}

Field anyField(Random& random) {
    Field field{.low = {random.range(-300, 300), random.range(-300, 300)}};
    Vec2 size{random.range(8, 70), random.range(8, 70)};
    if (random.chance(0.5f)) { // So that samples fall on the very seams and corners of tiles.
        field.low = glm::round(field.low);
        size = glm::round(size / 8.0f) * 8.0f;
    }
    field.high = field.low + size;
    field.slope = random.chance(0.5f) ? Vec2(0) : Vec2{random.range(-0.15f, 0.15f), random.range(-0.15f, 0.15f)};
    for (auto count = std::lround(size.x * size.y * random.range(0, 0.02f)); count > 0; --count) {
        field.obstacles.push_back(anyObstacle(field, random));
    }
    return field;
}

/// The first fault among samples two cells apart. Nothing stands between two that are both well clear, so they must be
/// of one region, and a step apart.
std::string faultOf(const NavMesh& mesh, const Field& field) {
    const glm::ivec2 count((field.high - field.low) / (2 * kCell));
    for (std::size_t size = 0; size < mesh.sizeCount(); ++size) {
        NavQuery query(mesh, 64, size);
        const float radius = mesh.radiusOf(size);
        std::vector<NavPoint> above(count.x);
        for (int z = 0; z < count.y; ++z) {
            for (int x = 0; x < count.x; ++x) {
                const Vec2 place = field.low + Vec2(x, z) * (2 * kCell);
                const auto fault = [&](std::string_view what) {
                    return formatText("({}, {}) {} for radius {}, with room {}", place.x, place.y, what, radius,
                                      field.roomAt(place));
                };
                const float room = field.roomAt(place);
                const NavPoint point = query.nearestPoint(field.at(place), {0.001f, 0.2f, 0.001f});
                if (point && room < std::max(radius - 2 * kCell, 0.01f)) {
                    return fault("is on the mesh");
                }
                if (room < radius + 2 * kCell) {
                    above[x] = {};
                    continue;
                }
                if (!point) {
                    return fault("is off the mesh");
                }
                for (const NavPoint& neighbor : {above[x], x > 0 ? above[x - 1] : NavPoint()}) {
                    if (neighbor && !query.connected(point, neighbor)) {
                        return fault("is cut off from its neighbour");
                    }
                    if (neighbor && glm::distance(query.moveAlongSurface(neighbor, point.position).position,
                                                  point.position) > 0.05f) {
                        return fault("is walled off from its neighbour");
                    }
                }
                above[x] = point;
            }
        }
    }
    return "";
}

void expectCovered(std::uint64_t seed, Workers& workers) {
    SCOPED_TRACE(formatText("seed {}", seed));
    Random random(seed);
    Field field = anyField(random);
    const NavMeshSettings settings{.tileCells = random.chance(0.7f) ? 64 : 16 + static_cast<int>(random.below(100)),
                                   .widerRadii = {random.range(0.4f, 0.8f), random.range(0.9f, 1.5f)}};
    NavMesh mesh = NavMesh::build(field.geometry(), settings, workers).value();
    ASSERT_EQ(faultOf(mesh, field), "");

    std::vector<NavObstacleId> added(4);
    for (NavObstacleId& id : added) {
        id = mesh.addObstacle(field.obstacles.emplace_back(anyObstacle(field, random))).value();
    }
    ASSERT_OK(mesh.update(workers));
    ASSERT_EQ(faultOf(mesh, field), "");

    for (int i = 0; i < 2; ++i) {
        mesh.removeObstacle(added.back());
        added.pop_back();
        field.obstacles.pop_back();
    }
    field.obstacles.back() = anyObstacle(field, random);
    ASSERT_OK(mesh.moveObstacle(added.back(), field.obstacles.back()));
    ASSERT_OK(mesh.update(workers));
    ASSERT_EQ(faultOf(mesh, field), "");
}

// --gtest_random_seed=N tries N fields.
TEST(NavCoverage, AllOpenGroundOfARandomFieldIsOnEverySizeOfMesh) {
    Workers workers(2);
    for (int seed = 0; seed < std::max(GTEST_FLAG_GET(random_seed), 6); ++seed) {
        expectCovered(seed, workers);
    }
}

TEST(NavCoverage, ARegionThatTouchesOrCrossesItselfLeavesNoCrack) {
    Workers workers(2);
    for (const int seed : {15, 55, 69, 125, 221}) {
        expectCovered(seed, workers);
    }
}

TEST(NavCoverage, GroundInReachIsFoundBesideNearerGroundThatIsOutOfReach) {
    NavGeometry level = Field{.low = Vec2(-8), .high = Vec2(8)}.geometry();
    level.triangles.addTriangle({-6, 3, -6}, {-6, 3, 6}, {6, 3, -6}); // A balcony, whose box covers the point.
    Workers workers(2);
    const NavMesh mesh = NavMesh::build(level, {}, workers).value();
    const NavPoint point = NavQuery(mesh).nearestPoint({0.3f, 3, 0.2f}, {0.1f, 4, 0.1f});
    ASSERT_TRUE(point);
    EXPECT_TRUE(test::near(point.position, Vec3(0.3f, 0, 0.2f), 0.01f));
}

} // namespace
} // namespace kke
