// What the CPU spends on showing a crowd, beside what it spends on the same crowd's minds. Both run on one thread.

#include "FarmScenario.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace kke::bench {
namespace {

constexpr int kSettlingTicks = 20 * kTicksPerSecond;

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void crowd(benchmark::State& state) {
    FarmScenario scenario(static_cast<int>(state.range(0)), 1);
    Renderer renderer = expect(Renderer::create({}, scenario.log()));
    scenario.view().setFromAbove(true);
    for (int tick = 0; tick < kSettlingTicks; ++tick) {
        scenario.farm().tick({});
    }

    DrawList draws;
    std::map<std::string, std::vector<double>> times;
    for ([[maybe_unused]] const auto iteration : state) {
        const double tick = millisecondsOf([&] { scenario.farm().tick({}); });
        const double pose = millisecondsOf([&] {
            scenario.animate(1);
            draws.clear();
            scenario.view().draw(draws, false);
        });
        const View view{scenario.view().camera()};
        benchmark::DoNotOptimize(expect(renderer.capture({draws, {&view, 1}}, 1280, 720, Quality::High)));
        const double submit = renderer.stats().cpuMilliseconds;
        times["aiTickMs"].push_back(tick);
        times["poseMs"].push_back(pose);
        times["cullSubmitMs"].push_back(submit);
        state.SetIterationTime((pose + submit) / 1000);
    }
    for (const auto& [name, values] : times) {
        state.counters[name] = medianOf(values);
    }
    state.counters["overAiTick"] =
        (state.counters["poseMs"] + state.counters["cullSubmitMs"]) / state.counters["aiTickMs"];
    state.counters["drawCalls"] = renderer.stats().drawCalls;
    state.counters["triangles"] = static_cast<double>(renderer.stats().triangles);
    state.counters["inView"] =
        static_cast<double>(std::ranges::count_if(scenario.view().animals(), [&](const auto& animal) {
            const auto pixel = scenario.view().camera().project(animal.position, {1280, 720});
            return pixel && *pixel == glm::clamp(*pixel, Vec2(0), Vec2(1280, 720));
        }));
}

BENCHMARK(crowd)->Name("Crowd")->Arg(5000)->Iterations(15)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kke::bench
