// The sea's height over many places: the batch, beside a plain loop of the same accuracy. See docs/performance.md.

#include <kke/core/Random.h>
#include <kke/water/OceanWaves.h>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <vector>

namespace kke::bench {
namespace {

constexpr double kSeconds = 8 * 3600;

void plainLoop(const OceanWaves& waves, std::span<const Vec2> places, std::span<float> out) {
    std::ranges::transform(places, out.begin(), [&](Vec2 place) { return waves.height(place, kSeconds); });
}

void batch(const OceanWaves& waves, std::span<const Vec2> places, std::span<float> out) {
    waves.heights(places, kSeconds, out);
}

/// In a storm, 5 km out. Each place is where some water was carried, so its true height is known.
void waveHeights(benchmark::State& state, decltype(&batch) query) {
    const OceanWaves waves({.height = 5, .length = 105});
    Random random(1);
    std::vector<Vec2> places;
    std::vector<float> truth;
    for (std::int64_t i = 0; i < state.range(0); ++i) {
        const Vec3 water = waves.carried(Vec2{random.range(3500, 4500), random.range(2500, 3500)}, kSeconds);
        places.push_back(onGround(water));
        truth.push_back(water.y);
    }
    std::vector<float> heights(places.size());
    for ([[maybe_unused]] const auto iteration : state) {
        query(waves, places, heights);
        benchmark::DoNotOptimize(heights.data());
    }
    float worst = 0;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        worst = std::max(worst, std::abs(heights[i] - truth[i]));
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
    state.counters["worstMm"] = worst * 1000;
}

BENCHMARK_CAPTURE(waveHeights, , plainLoop)->Name("WaveHeights/plain")->Arg(32)->Arg(4096);
BENCHMARK_CAPTURE(waveHeights, , batch)->Name("WaveHeights/batch")->Arg(32)->Arg(4096);

} // namespace
} // namespace kke::bench
