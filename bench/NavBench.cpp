// Baking, copying and changing the navmesh of a field 500 m square, on one thread; see docs/navigation.md.

#include "Expect.h"

#include <kke/core/Random.h>
#include <kke/nav/NavMesh.h>

#include <benchmark/benchmark.h>

#include <map>

namespace kke::bench {
namespace {

NavGeometry woodedField() {
    constexpr float kHalf = 250; // m
    constexpr int kTrees = 1200;
    constexpr int kFences = 200;
    Random random(1);
    const auto anywhere = [&] { return Vec2{random.range(-kHalf, kHalf), random.range(-kHalf, kHalf)}; };
    NavGeometry field;
    field.triangles.addQuad({-kHalf, 0, -kHalf}, {-kHalf, 0, kHalf}, {kHalf, 0, kHalf}, {kHalf, 0, -kHalf});
    field.obstacles.reserve(kTrees + kFences);
    for (int tree = 0; tree < kTrees; ++tree) {
        const Vec2 trunk = anywhere();
        field.obstacles.push_back(NavObstacle::fromBox({atHeight(trunk - 0.4f), atHeight(trunk + 0.4f, 3)}));
    }
    for (int fence = 0; fence < kFences; ++fence) {
        const Vec2 from = anywhere();
        const Vec2 to = from + onGround(directionFromYaw(random.range(0, 360))) * 30.0f;
        field.obstacles.push_back({.footprint = {from, to}, .maxY = 1.2f});
    }
    return field;
}

/// The argument is the number of sizes of body. Baking is slow, so the last mesh of each is kept.
NavMesh& fieldMesh(const benchmark::State& state, bool afresh) {
    static std::map<std::int64_t, NavMesh> meshes;
    const std::int64_t sizes = state.range(0);
    if (afresh || !meshes.contains(sizes)) {
        Workers workers(1);
        const NavMeshSettings settings{.widerRadii = std::vector<float>(sizes - 1, 0.8f)};
        meshes.insert_or_assign(sizes, expect(NavMesh::build(woodedField(), settings, workers)));
    }
    return meshes.at(sizes);
}

void navBuild(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["polygons"] = static_cast<double>(fieldMesh(state, true).polygonCount());
    }
}

void navCopy(benchmark::State& state) {
    const NavMesh& mesh = fieldMesh(state, false);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(mesh.copy());
    }
}

/// Shuts and opens a 3 m gate by turns, in the middle of a tile.
void navUpdate(benchmark::State& state) {
    NavMesh mesh = fieldMesh(state, false).copy();
    Workers workers(1);
    std::optional<NavObstacleId> gate;
    for ([[maybe_unused]] const auto iteration : state) {
        if (gate) {
            mesh.removeObstacle(*gate);
            gate.reset();
        } else {
            gate = expect(mesh.addObstacle({.footprint = {{-3.5f, -2}, {-0.5f, -2}}, .maxY = 1.2f}));
        }
        KKE_ASSERT(mesh.update(workers).has_value());
    }
}

void forOneSizeAndTwo(benchmark::Benchmark* benchmark) {
    benchmark->Arg(1)->Arg(2)->Unit(benchmark::kMillisecond);
}

BENCHMARK(navBuild)->Name("NavBuild")->Apply(forOneSizeAndTwo)->Iterations(1);
BENCHMARK(navCopy)->Name("NavCopy")->Apply(forOneSizeAndTwo);
BENCHMARK(navUpdate)->Name("NavUpdate")->Apply(forOneSizeAndTwo);

} // namespace
} // namespace kke::bench
