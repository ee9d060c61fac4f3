// The AI core at scale, beside DetourCrowd on the same navmesh. docs/herd.md gives the method.

#include "DetourPeer.h"
#include "Expect.h"
#include "Herd.h"

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <ctime>
#include <map>

namespace kke::bench {
namespace {

constexpr int kWarmUpTicks = 6 * kTicksPerSecond;
constexpr int kRounds = 5;
constexpr int kTicksARound = kTicksPerSecond;

/// Baking is slow, so each size is built once.
const Ranch& ranchFor(std::int64_t animals) {
    static std::map<std::int64_t, Ranch> ranches;
    if (!ranches.contains(animals)) {
        Workers workers;
        ranches.emplace(animals, expect(Ranch::build(static_cast<int>(animals), workers)));
    }
    return ranches.at(animals);
}

double bytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

void countAnimals(benchmark::State& state, double moving) {
    state.counters["moving"] = moving;
    state.counters["anAnimal"] =
        benchmark::Counter(static_cast<double>(state.range(0)),
                           benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}

struct WarmHerd {
    Workers workers;
    Herd herd;

    WarmHerd(const Ranch& ranch, int threads, const HerdSettings& settings = {})
        : workers(threads), herd(ranch, workers, settings) {
        herd.run(kWarmUpTicks);
    }
};

/// Each round goes on from where the one before left the world.
void herd(benchmark::State& state) {
    static std::map<std::pair<std::int64_t, std::int64_t>, WarmHerd> worlds;
    const auto threads = static_cast<int>(state.range(1));
    WarmHerd& warm = worlds.try_emplace({state.range(0), threads}, ranchFor(state.range(0)), threads).first->second;
    if (warm.workers.threadCount() < threads) {
        state.SkipWithMessage("too few cores");
        return;
    }
    for ([[maybe_unused]] const auto iteration : state) {
        warm.herd.tick();
    }
    countAnimals(state, warm.herd.moving());
}

void detourCrowd(benchmark::State& state) {
    static std::map<std::int64_t, DetourPeer> peers;
    const auto [entry, fresh] = peers.try_emplace(state.range(0), ranchFor(state.range(0)));
    DetourPeer& peer = entry->second;
    for (int tick = 0; fresh && tick < kWarmUpTicks; ++tick) {
        peer.giveGoals();
        peer.tick();
    }
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        peer.giveGoals();
        state.ResumeTiming();
        peer.tick();
    }
    countAnimals(state, peer.moving());
}

/// Its time is that of spawning the animals and running their first ticks.
void herdMemory(benchmark::State& state) {
    const Ranch& ranch = ranchFor(state.range(0));
    Workers workers(1);
    for ([[maybe_unused]] const auto iteration : state) {
        const double before = bytesInUse();
        Herd herd(ranch, workers);
        herd.run(12);
        state.counters["bytesAnAnimal"] = (bytesInUse() - before) / ranch.animals;
    }
}

/// Its time is the worst tick in the second after the noise. The median is that of the second before.
/// Both are processor time, on one thread: by the wall clock, the worst tick is whichever the system interrupted.
void herdCall(benchmark::State& state) {
    WarmHerd warm(ranchFor(state.range(0)), 1, {.listeners = 1000});
    const auto timeTick = [&] {
        const std::clock_t start = std::clock();
        warm.herd.tick();
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    for ([[maybe_unused]] const auto iteration : state) {
        std::array<double, kTicksARound> before{};
        std::ranges::generate(before, timeTick);
        std::ranges::sort(before);
        state.counters["unreachable"] = warm.herd.shutIn();
        warm.herd.call();
        double worst = 0;
        int waited = 1;
        for (int tick = 1; tick <= kTicksARound || (waited == tick && tick < 10 * kTicksARound); ++tick) {
            worst = std::max(worst, timeTick());
            waited += waited == tick && warm.herd.unanswered() > 0 ? 1 : 0;
        }
        state.SetIterationTime(worst);
        state.counters["worstOverMedian"] = worst / before[before.size() / 2];
        state.counters["ticksToLastAnswer"] = waited;
    }
}

void inRounds(benchmark::Benchmark* benchmark) {
    benchmark->Iterations(kTicksARound)->Repetitions(kRounds)->DisplayAggregatesOnly()->UseRealTime();
    benchmark->Unit(benchmark::kMillisecond);
}

BENCHMARK(detourCrowd)->Name("DetourCrowd")->Arg(1000)->Arg(10000)->Apply(inRounds);
BENCHMARK(herd)
    ->Name("Herd")
    ->Args({1000, 1})
    ->Args({10000, 1})
    ->Args({10000, 2})
    ->Args({100000, 1})
    ->Args({100000, 2})
    ->Apply(inRounds);
BENCHMARK(herdMemory)->Name("HerdMemory")->Arg(10000)->Arg(100000)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(herdCall)
    ->Name("HerdCall")
    ->Arg(10000)
    ->Iterations(1)
    ->Repetitions(kRounds)
    ->DisplayAggregatesOnly()
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kke::bench
