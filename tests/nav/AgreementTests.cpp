// The engine's tiled mesh and its paths, against plain Detour on one piece.

#include "Field.h"
#include "nav/PlainDetour.h"
#include "support/Support.h"

#include <kke/assets/Import.h>
#include <kke/scene/Placement.h>

#include <sstream>

namespace kke {
namespace {

struct Trip {
    Vec3 from{0};
    Vec3 to{0};
};

/// The walker that Recast's demo starts with, and that its test cases were made for.
const NavMeshSettings kDemoWalker{
    .cellSize = 0.3f, .cellHeight = 0.2f, .agentRadius = 0.6f, .agentHeight = 2, .agentMaxClimb = 0.9f};

/// Returns how many of the trips arrive.
std::size_t expectAgreement(const TriangleMesh& level, const NavMeshSettings& walker, std::span<const Trip> trips) {
    constexpr Vec3 kReach(2, 1, 2);
    Workers workers(2);
    const NavMesh mesh = NavMesh::build({level}, walker, workers).value();
    NavQuery query(mesh);
    const test::PlainDetour plain(level, walker);
    std::size_t arrivals = 0;
    for (const Trip& trip : trips) {
        SCOPED_TRACE(formatText("trip {}, radius {}", &trip - trips.data(), walker.agentRadius));
        const NavPoint from = query.nearestPoint(trip.from, kReach);
        const NavPoint to = query.nearestPoint(trip.to, kReach);
        const NavPath ours = query.findPath(from, to);
        const NavPath theirs = plain.findPath(trip.from, trip.to, kReach);
        EXPECT_FALSE(ours.corners.empty() || theirs.corners.empty()) << "both ends are on both meshes";
        EXPECT_EQ(ours.partial, theirs.partial);
        EXPECT_EQ(query.connected(from, to), !theirs.partial);
        if (!theirs.partial) {
            EXPECT_NEAR(lengthOf(ours) / lengthOf(theirs), 1, 0.05);
            ++arrivals;
        }
    }
    return arrivals;
}

TEST(Agreement, OnRecastsOwnLevelAndTestCases) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    const Path demo = *test::outsideData() / "packs/recast_demo";
    Log log({.print = false});
    const auto model = importModel(demo / "Meshes/nav_test.obj", log);
    ASSERT_OK(model);
    std::vector<Trip> trips;
    std::istringstream cases(readTextFile(demo / "TestCases/nav_mesh_test.txt").value());
    for (std::string word; cases >> word;) {
        if (word == "pf") {
            auto& [from, to] = trips.emplace_back();
            cases >> from.x >> from.y >> from.z >> to.x >> to.y >> to.z;
        }
    }
    ASSERT_EQ(trips.size(), 21U);
    // The hills beyond the yard, and four places high above it.
    for (const Vec3 unreachable : {Vec3(44.3f, -1.2f, -39.2f), Vec3(46.3f, 7.8f, 22), Vec3(-15.4f, 7.9f, 4),
                                   Vec3(0.5f, 8.2f, -11.3f), Vec3(13.9f, 9.9f, 20.2f)}) {
        trips.push_back({trips[trips.size() % 21 * 4].from, unreachable});
    }
    for (const NavMeshSettings& walker : {kDemoWalker, NavMeshSettings()}) {
        EXPECT_EQ(expectAgreement(rigidTriangles(*model), walker, trips), 21U);
    }
}

TEST(Agreement, AmongScatteredBuildingsNoPathIsMuchLongerThanDetours) {
    TriangleMesh level;
    level.addQuad({-50, 0, -50}, {-50, 0, 50}, {50, 0, 50}, {50, 0, -50});
    Random random(9);
    for (int i = 0; i < 25; ++i) {
        const Vec3 half{random.range(1, 8), 3, random.range(1, 4)};
        const Vec3 place = Vec3(i % 5, 0, i / 5) * 19.0f - Vec3(38, 0, 38);
        level.addBox({-half, half}, Transform{place, rotationFromYaw(random.range(0, 180))}.matrix());
    }
    Workers workers(2);
    const NavMesh mesh = NavMesh::build({level}, {}, workers).value();
    NavQuery query(mesh);
    const test::PlainDetour plain(level, {});
    int compared = 0;
    for (int i = 0; i < 500; ++i) {
        const NavPoint from = query.randomPoint(random);
        const NavPoint to = query.randomPoint(random);
        if (query.connected(from, to)) {
            const float theirs = lengthOf(plain.findPath(from.position, to.position, Vec3(1)));
            EXPECT_LT(lengthOf(query.findPath(from, to)), theirs * 1.02f + 0.01f) << i;
            ++compared;
        }
    }
    EXPECT_GT(compared, 300);
}

TEST(Agreement, RoundWallsUpARampAndNotOntoATower) {
    TriangleMesh level;
    level.addQuad({-30, 0, -30}, {-30, 0, 30}, {30, 0, 30}, {30, 0, -30});
    level.addBox({{-15, 0, -30}, {-14, 3, 18}});
    level.addBox({{0, 0, -18}, {1, 3, 30}});
    level.addQuad({8, 0, -4}, {8, 0, 4}, {18, 3, 4}, {18, 3, -4});
    level.addBox({{18, 2.5f, -4}, {26, 3, 12}});
    level.addBox({{10, 0, -26}, {18, 6, -18}});
    const std::vector<Trip> trips{{{-25, 0, -25}, {25, 0, 25}},
                                  {{-25, 0, 0}, {22, 3, 10}},
                                  {{22, 0, 20}, {22, 3, 10}},
                                  {{-25, 0, -25}, {14, 6, -22}}};
    for (const NavMeshSettings& walker : {kDemoWalker, NavMeshSettings()}) {
        EXPECT_EQ(expectAgreement(level, walker, trips), 3U);
    }
}

} // namespace
} // namespace kke
