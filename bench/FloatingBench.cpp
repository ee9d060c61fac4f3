// A step of a sea battle's floaters, beside the same boxes as Jolt bodies that each meet the sea as one plane.

#include "Expect.h"

#include <kke/core/Random.h>
#include <kke/water/FloatingBodies.h>
#include <kke/world/Buoyancy.h>

#include <benchmark/benchmark.h>

namespace kke::bench {
namespace {

constexpr int kTicksToFloat = 300;

/// Seven ships, and 143 planks and barrels.
std::vector<FloaterSettings> wreckage() {
    Random random(1);
    std::vector<FloaterSettings> all;
    for (int i = 0; i < 150; ++i) {
        const Vec3 size = i < 7 ? Vec3(7.8f, 4.8f, 28)
                                : Vec3{random.range(0.1f, 0.8f), random.range(0.05f, 0.8f), random.range(0.6f, 2)};
        all.push_back(
            {.size = size, .position = Vec3{random.range(-80, 80), 0, random.range(-80, 80)}, .density = 470});
    }
    return all;
}

template <class Step>
void measureSteps(benchmark::State& state, const Step& step) {
    const OceanWaves waves({.height = 3});
    double seconds = 0;
    for (int tick = 0; tick < kTicksToFloat; ++tick) {
        step(waves, seconds += kTickSeconds);
    }
    for ([[maybe_unused]] const auto round : state) {
        step(waves, seconds += kTickSeconds);
    }
}

void floaters(benchmark::State& state) {
    FloatingBodies sea(std::make_shared<const Seabed>());
    for (const FloaterSettings& settings : wreckage()) {
        expect(sea.add(settings));
    }
    measureSteps(state, [&](const OceanWaves& waves, double seconds) { sea.step(waves, seconds); });
}

void joltBodies(benchmark::State& state) {
    RigidWorld physics;
    std::vector<BodyId> bodies;
    for (const FloaterSettings& box : wreckage()) {
        bodies.push_back(expect(physics.add(
            {.shape = expect(CollisionShape::box(box.size)), .transform = {box.position}, .density = box.density})));
    }
    measureSteps(state, [&](const OceanWaves& waves, double seconds) {
        floatBodies(physics, bodies, waves, seconds);
        benchmark::DoNotOptimize(physics.step());
    });
}

BENCHMARK(floaters)->Name("floating/floaters")->Unit(benchmark::kMicrosecond);
BENCHMARK(joltBodies)->Name("floating/jolt")->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace kke::bench
