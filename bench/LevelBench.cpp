// How reading, loading, colliding and drawing grow from 10,000 instances to 100,000; see docs/scenes.md.

#include "Expect.h"
#include "Sprawl.h"

#include <kke/app/LevelView.h>
#include <kke/core/Random.h>
#include <kke/physics/RigidWorld.h>
#include <kke/render/Renderer.h>

#include <benchmark/benchmark.h>

#include <chrono>

namespace kke::bench {
namespace {

/// A catalog that holds the models already, so that their fixed cost hides no growth.
struct Shelf {
    Log log{{.print = false}};
    Workers workers;
    AssetCatalog catalog = expect(AssetCatalog::open({}, log));

    Shelf() { benchmark::DoNotOptimize(load(sprawl(5000, Layout::Grids), {.collision = false})); }

    Level load(SceneFile scene, const LevelSettings& settings) {
        return expect(Level::load(std::move(scene), catalog, workers, log, settings));
    }
};

int instancesOf(const benchmark::State& state) {
    return static_cast<int>(state.range(0));
}

void load(benchmark::State& state, Layout layout, bool withNavMesh) {
    Shelf shelf;
    const std::string text = sprawl(instancesOf(state), layout).text();
    for ([[maybe_unused]] const auto iteration : state) {
        const std::size_t before = heapBytes();
        const auto start = std::chrono::steady_clock::now();
        auto last = start;
        const auto finished = [&](const char* step) {
            const auto now = std::chrono::steady_clock::now();
            state.counters[step] = std::chrono::duration<double, std::milli>(now - std::exchange(last, now)).count();
        };
        SceneFile scene = expect(SceneFile::read(expect(DataFile::parse(text, "sprawl.json")), shelf.log));
        finished("readMs");
        const Level level = shelf.load(std::move(scene), {.bakeNavMesh = withNavMesh});
        finished("levelMs");
        RigidWorld world;
        KKE_ASSERT(level.addColliders(world).has_value());
        finished("collidersMs");
        if (withNavMesh && level.navMesh() == nullptr) {
            state.SkipWithError(shelf.log.warnings().back());
        }
        state.SetIterationTime(std::chrono::duration<double>(last - start).count());
        state.counters["heldMB"] = static_cast<double>(heapBytes() - before) / 1e6;
    }
}

/// Lines of sight 20 m long, from all over the level.
void look(benchmark::State& state) {
    Shelf shelf;
    const Level level = shelf.load(sprawl(instancesOf(state), Layout::Objects), {.bakeNavMesh = false});
    const RayCaster cast = level.rayCaster();
    const Vec2 half = level.scene().ground.size / 2.0f;
    Random random(1);
    for ([[maybe_unused]] const auto iteration : state) {
        const Vec3 eye{random.range(-half.x, half.x), 0.7f, random.range(-half.y, half.y)};
        benchmark::DoNotOptimize(cast({eye, directionFromYaw(random.range(0, 360)), 20, RayStops::AtOpaque}));
    }
}

/// From the middle, 100 m far, so that both sizes of level show as much.
void draw(benchmark::State& state) {
    Shelf shelf;
    const Level level = shelf.load(sprawl(instancesOf(state), Layout::Objects), {.collision = false});
    const LevelView levelView(level, {});
    Renderer renderer = expect(Renderer::create({}, shelf.log));
    DrawList draws;
    const View view{{.position = {0, 9, 0}, .target = {0, 3, 20}, .farPlane = 100}};
    const auto frame = [&] {
        draws.clear();
        levelView.draw(draws, 0);
        benchmark::DoNotOptimize(expect(renderer.capture({draws, {&view, 1}}, 640, 360, Quality::Low)));
    };
    frame(); // Builds the pipelines.
    for ([[maybe_unused]] const auto iteration : state) {
        frame();
    }
    state.counters["drawn"] = static_cast<double>(renderer.stats().instances);
    state.counters["drawCalls"] = renderer.stats().drawCalls;
}

void atBothSizes(benchmark::Benchmark* benchmark) {
    benchmark->Arg(10'000)->Arg(100'000);
}

void onceAtBothSizes(benchmark::Benchmark* benchmark) {
    benchmark->Apply(atBothSizes)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(load, , Layout::Objects, false)->Name("LevelLoad/objects")->Apply(onceAtBothSizes);
BENCHMARK_CAPTURE(load, , Layout::Grids, false)->Name("LevelLoad/grids")->Apply(onceAtBothSizes);
BENCHMARK_CAPTURE(load, , Layout::Objects, true)->Name("LevelBake/objects")->Apply(onceAtBothSizes);
BENCHMARK_CAPTURE(load, , Layout::Grids, true)->Name("LevelBake/grids")->Apply(onceAtBothSizes);
BENCHMARK(look)->Name("LevelRay")->Apply(atBothSizes);
BENCHMARK(draw)->Name("LevelFrame")->Apply(atBothSizes)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kke::bench
