// Whole frames at 1280x720, each waited for and read back, beside the plainest frame that the same device can draw.

#include "FarmScenario.h"

#include <benchmark/benchmark.h>

namespace kke::bench {
namespace {

constexpr int kFramesALap = 42; ///< One for each second of the autopilot's lap.

void measure(benchmark::State& state, Quality quality, bool withFarm) {
    FarmScenario scenario;
    Renderer renderer = expect(Renderer::create({}, scenario.log()));
    DrawList draws;
    int mostDrawCalls = 0;
    double triangles = 0;
    const auto frame = [&] {
        for (int tick = 0; tick < kTicksPerSecond; ++tick) {
            scenario.tick();
        }
        scenario.animate(kTicksPerSecond);
        draws.clear();
        if (withFarm) {
            scenario.view().draw(draws, false);
        }
        const View view{scenario.view().camera()};
        benchmark::DoNotOptimize(expect(renderer.capture({draws, {&view, 1}}, 1280, 720, quality)));
    };
    frame(); // Builds the pipelines.
    for ([[maybe_unused]] const auto iteration : state) {
        frame();
        mostDrawCalls = std::max(mostDrawCalls, renderer.stats().drawCalls);
        triangles += static_cast<double>(renderer.stats().triangles);
    }
    state.SetLabel(renderer.deviceName());
    state.counters["fps"] = benchmark::Counter(1, benchmark::Counter::kIsIterationInvariantRate);
    state.counters["mostDrawCalls"] = mostDrawCalls;
    state.counters["triangles"] = benchmark::Counter(triangles, benchmark::Counter::kAvgIterations);
}

void overOneLap(benchmark::Benchmark* benchmark) {
    benchmark->Iterations(kFramesALap)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(measure, , Quality::Low, false)->Name("SkyFrame/low")->Apply(overOneLap);
BENCHMARK_CAPTURE(measure, , Quality::Low, true)->Name("FarmFrame/low")->Apply(overOneLap);
BENCHMARK_CAPTURE(measure, , Quality::Medium, true)->Name("FarmFrame/medium")->Apply(overOneLap);
BENCHMARK_CAPTURE(measure, , Quality::High, true)->Name("FarmFrame/high")->Apply(overOneLap);

} // namespace
} // namespace kke::bench
