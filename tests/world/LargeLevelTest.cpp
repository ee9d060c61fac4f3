#include "Sprawl.h"
#include "world/Levels.h"
#include "world/solids/BoundsTree.h"
#include "world/solids/LevelRays.h"

#include <kke/core/Random.h>
#include <kke/physics/RigidWorld.h>
#include <kke/physics/StaticGeometry.h>
#include <kke/scene/Placement.h>

#include <limits>

namespace kke {
namespace {

using bench::Layout;
using testing::HasSubstr;

class LargeLevels : public Levels {
protected:
    Result<Level> tryToLoad(SceneFile scene, const LevelSettings& settings = {.bakeNavMesh = false}) {
        if (!catalog) {
            catalog = AssetCatalog::open(art, log).value();
        }
        return Level::load(std::move(scene), *catalog, workers, log, settings);
    }

    /// By a scene, its level and its bodies.
    double bytesHeld(int instances, Layout layout) {
        RigidWorld world;
        const std::size_t before = bench::heapBytes();
        const Level loaded = tryToLoad(bench::sprawl(instances, layout)).value();
        EXPECT_EQ(test::errorOf(loaded.addColliders(world)), "");
        EXPECT_EQ(world.bodyCount(), instances + 1U);
        return static_cast<double>(bench::heapBytes() - before);
    }

    /// Rays from above and from the side, some along the axes. A few graze an edge, where rounding decides.
    static void expectSameHits(const RayCaster& actual, const RayCaster& expected, float half) {
        Random random(2);
        int hits = 0;
        int differences = 0;
        for (int i = 0; i < 20'000; ++i) {
            const Vec3 aim{random.range(-1, 1), random.range(-0.3f, 0.2f), random.range(-1, 1)};
            const Ray ray{{random.range(-half, half), random.range(0.1f, 3), random.range(-half, half)},
                          i % 10 == 0   ? -kUp
                          : i % 10 == 1 ? Vec3(1, 0, 0)
                                        : glm::normalize(aim),
                          i % 7 == 0 ? kInfinity : 30,
                          random.chance(0.5f) ? RayStops::AtAnything : RayStops::AtOpaque};
            const auto got = actual(ray);
            const auto wanted = expected(ray);
            const bool same = got && wanted
                                  ? glm::distance(got->position, wanted->position) < 0.02f &&
                                        glm::dot(got->normal, wanted->normal) > 0.99f && got->opaque == wanted->opaque
                                  : !got && !wanted;
            hits += wanted ? 1 : 0;
            differences += same ? 0 : 1;
        }
        EXPECT_GT(hits, 8000);
        EXPECT_LT(differences, 40);
    }

    std::optional<AssetCatalog> catalog;
};

TEST_F(LargeLevels, TenTimesTheInstancesHoldTenTimesTheBytesAndNoTriangles) {
    if (bench::heapBytes() == 0) {
        GTEST_SKIP() << "this allocator does not count its bytes";
    }
    art = {};
    ASSERT_OK(tryToLoad(bench::sprawl(5000, Layout::Grids), {.collision = false})); // Loads the models.
    for (const Layout layout : {Layout::Objects, Layout::Grids}) {
        const double small = bytesHeld(10'000, layout);
        const double large = bytesHeld(100'000, layout);
        EXPECT_LT(large / small, 10.5);
        EXPECT_LT(large / 100'000, 2000) << "bytes an instance";
    }
}

TEST_F(LargeLevels, TheMeasuringAndTheWorkOfARayHardlyGrow) {
    art = {};
    std::vector<double> boxesTried;
    for (const int instances : {10'000, 100'000}) {
        const Level loaded = tryToLoad(bench::sprawl(instances, Layout::Objects), {.collision = false}).value();
        EXPECT_LT(solids::measureLevel(loaded.scene(), loaded.instances(), {}, workers).solids.size(), 50U);

        std::vector<Bounds> all;
        std::ranges::transform(loaded.instances(), std::back_inserter(all), &LevelInstance::bounds);
        const solids::BoundsTree tree(all);
        double& tried = boxesTried.emplace_back();
        for (int yaw = 0; yaw < 360; ++yaw) {
            tree.forEachAlong({kUp, directionFromYaw(static_cast<float>(yaw)), 100}, [&](std::size_t, float length) {
                ++tried;
                return length;
            });
        }
    }
    EXPECT_GT(boxesTried[0], 360);
    EXPECT_LT(boxesTried[1], 1.3 * boxesTried[0]);
}

TEST_F(LargeLevels, RaysHitInstancesWhereTheyHitOneMergedMesh) {
    art = {};
    const Level farm =
        tryToLoad(SceneFile::load(test::sourceDirectory() / "assets/scenes/farm.scene.json", log).value(),
                  {.collision = false})
            .value();
    const solids::LevelSolids measured = solids::measureLevel(farm.scene(), farm.instances(), {}, workers);
    expectSameHits(solids::makeRayCaster(measured, workers, 0).value(),
                   solids::makeRayCaster(measured, workers, std::numeric_limits<std::size_t>::max()).value(), 45);
}

TEST_F(LargeLevels, InstancesThatShareAMeasurementKeepTheirOwnTriangles) {
    addModel("A/Block", boxes({{{3, 1, 0}, {2, 2, 1}}}));
    Random random(3);
    SceneFile scene;
    scene.ground.size = Vec2(200);
    for (int i = 0; i < 1600; ++i) {
        scene.objects.push_back({.asset = "Block",
                                 .position = Vec3(i % 40, 0, i / 40) * 4.0f - Vec3(80, random.range(0, 0.3f), 80),
                                 .yaw = random.range(0, 360),
                                 .scale = {random.range(-1.2f, -1), random.range(1, 1.2f), random.range(1, 1.2f)}});
    }
    const Level loaded = tryToLoad(scene).value();
    TriangleMesh plain;
    plain.addBox({{-100, -0.5f, -100}, {100, 0, 100}});
    for (const LevelInstance& instance : loaded.instances()) {
        plain.append(rigidTriangles(*instance.model), instance.matrix);
    }
    const solids::LevelSolids measured = solids::measureLevel(scene, loaded.instances(), {}, workers);
    EXPECT_LT(measured.solids.size(), 400U);
    EXPECT_EQ(loaded.footprints().size(), 1600U);
    expectSameHits(solids::makeRayCaster(measured, workers, 0).value(), StaticGeometry::build(plain)->rayCaster(), 80);
}

TEST_F(LargeLevels, ASceneMadeInCodeIsHeldToTheLimitsToo) {
    constexpr int kLargest = std::numeric_limits<int>::max();
    for (const SceneGrid& grid : {SceneGrid{kLargest, kLargest}, {65536, 65536}, {101, 100}, {-1, -1}, {1, 0}}) {
        EXPECT_THAT(test::errorOf(tryToLoad({.objects = {{.asset = "A", .grid = grid}}})), HasSubstr("10000 cells"));
    }
    const SceneObject field{.asset = "A", .grid = {100, 100}};
    EXPECT_THAT(test::errorOf(tryToLoad({.objects = std::vector(101, field)})), HasSubstr("the limit is 1000000"));
}

TEST_F(LargeLevels, TooManyTrianglesToWalkOnLeaveItWithoutANavMesh) {
    TriangleMesh gravel;
    for (int i = 0; i < 50; ++i) {
        gravel.append(boxes({{Vec3(i % 7, 0, i / 7) * 0.1f, Vec3(0.05f)}}));
    }
    addModel("A/Gravel", gravel);
    load({{.asset = "Gravel", .grid = {100, 100, {1, 1}}}});
    EXPECT_FALSE(level->navMesh());
    EXPECT_THAT(log.warnings(), testing::ElementsAre(HasSubstr("the limit is 5000000")));
}

} // namespace
} // namespace kke
