// Opens a catalog and loads every model of the packs in KKE_ASSETS_DIR: with no cache, an empty one and a full one.

#include "Expect.h"

#include <kke/assets/AssetCatalog.h>

#include <benchmark/benchmark.h>
#include <unistd.h>

namespace kke::bench {
namespace {

enum class Cache { None, Cold, Warm };

std::size_t loadEverything(const AssetCatalogSettings& settings, Workers& workers) {
    Log log({.print = false});
    AssetCatalog catalog = expect(AssetCatalog::open(settings, log));
    std::vector<AssetRequest> requests;
    for (const std::string& pack : catalog.packs()) {
        for (const std::string& name : catalog.models(pack)) {
            requests.push_back({.name = name, .packs = {pack}});
        }
    }
    return catalog.loadAll(requests, workers).size();
}

void loadPacks(benchmark::State& state, Cache cache) {
    const auto packs = environmentValue("KKE_ASSETS_DIR");
    if (!packs) {
        state.SkipWithMessage("KKE_ASSETS_DIR names no folder of packs");
        return;
    }
    const Path folder = std::filesystem::temp_directory_path() / formatText("kke-import-bench-{}", getpid());
    const AssetCatalogSettings settings{
        .packFolders = {*packs}, .kitFolder = {}, .cacheFolder = cache == Cache::None ? Path() : folder};
    Workers workers(static_cast<int>(state.range(0)));
    state.counters["models"] = static_cast<double>(loadEverything(settings, workers));
    for ([[maybe_unused]] const auto round : state) {
        if (cache == Cache::Cold) {
            state.PauseTiming();
            std::filesystem::remove_all(folder);
            state.ResumeTiming();
        }
        benchmark::DoNotOptimize(loadEverything(settings, workers));
    }
    std::filesystem::remove_all(folder);
}

void onOneAndTwoThreads(benchmark::Benchmark* run) {
    run->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(loadPacks, none, Cache::None)->Name("Import/NoCache")->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(loadPacks, cold, Cache::Cold)->Name("Import/Cold")->Apply(onOneAndTwoThreads);
BENCHMARK_CAPTURE(loadPacks, warm, Cache::Warm)->Name("Import/Warm")->Apply(onOneAndTwoThreads);

} // namespace
} // namespace kke::bench
