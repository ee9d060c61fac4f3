// A step with 60 splinters on the move, beside one with 60 boxes that move alike; see docs/performance.md.

#include "Expect.h"

#include <kke/physics/Fracture.h>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

namespace kke::bench {
namespace {

constexpr std::size_t kPieces = 60;
constexpr int kPanels = 5;
constexpr Vec3 kPanel{5, 4.5f, 0.3f};
constexpr int kClearTicks = 12; ///< After which boxes have room where the splinters are.
constexpr int kTimedTicks = 90; ///< They fly, land and tumble, and none has yet slept for long.

/// Five panels on a floor, with a cannonball through each.
struct Fort {
    explicit Fort(std::uint32_t seed) {
        expect(world.add({.shape = expect(CollisionShape::box({200, 1, 200}, -kUp / 2.0f)), .motion = Motion::Static}));
        for (int panel = 0; panel < kPanels; ++panel) {
            const Vec3 middle{kPanel.x * static_cast<float>(panel), kPanel.y / 2, 0};
            const BreakableId id = expect(breakables.add({.size = kPanel,
                                                          .transform = {middle},
                                                          .anchored = true,
                                                          .pointed = true,
                                                          .seed = seed * kPanels + panel}));
            breakables.strike(breakables.body(id), {middle + Vec3(0, 0, kPanel.z / 2), {0, 0, -80}, 8, 0.15f});
        }
        KKE_ASSERT(breakables.debris().size() == kPieces);
        for (int tick = 0; tick < kClearTicks; ++tick) {
            step();
        }
    }

    void step() {
        KKE_ASSERT(world.step().has_value());
        breakables.step();
    }

    /// Puts a box of the same length, depth, mass and motion in the place of each splinter.
    std::vector<BodyId> swapForBoxes() {
        const std::vector<BodyId> splinters(breakables.debris().begin(), breakables.debris().end());
        std::vector<BodySettings> boxes;
        breakables.show(1, [&](const BreakableLook& look) {
            for (const LoosePiece& loose : look.loose) {
                const auto same = std::ranges::find(splinters, loose.transform.position,
                                                    [&](BodyId id) { return world.body(id)->blended(1).position; });
                if (same != splinters.end()) { // The others are shrinking away.
                    const BodyState body = *world.body(*same);
                    Vec3 size = look.broken->pieces[loose.piece].bounds.size() * loose.transform.scale;
                    size.x = body.mass / BodySettings().density / (size.y * size.z);
                    boxes.push_back({.shape = expect(CollisionShape::box(size)),
                                     .transform = body.transform,
                                     .velocity = body.velocity,
                                     .spin = body.spin,
                                     .friction = 0.7f,
                                     .angularDamping = 0.5f});
                }
            }
        });
        KKE_ASSERT(boxes.size() == kPieces);
        world.removeAll(splinters);
        return expect(world.addAll(boxes));
    }

    [[nodiscard]] double awake(std::span<const BodyId> bodies) const {
        return static_cast<double>(std::ranges::count_if(bodies, [&](BodyId id) { return world.body(id)->awake; }));
    }

    RigidWorld world;
    Breakables breakables{world, {kPieces}};
};

template <class Act>
double secondsOf(const Act& act) {
    const auto start = std::chrono::steady_clock::now();
    act();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The two take turns, tick by tick, so that a busy machine slows both alike.
void splintersBesideBoxes(benchmark::State& state) {
    std::uint32_t seed = 0;
    double splinterSeconds = 0;
    double boxSeconds = 0;
    double splintersAwake = 0;
    double boxesAwake = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        Fort fort(++seed);
        Fort peer(seed);
        const std::vector<BodyId> boxes = peer.swapForBoxes();
        const double before = splinterSeconds;
        for (int tick = 0; tick < kTimedTicks; ++tick) {
            splinterSeconds += secondsOf([&] { fort.step(); });
            boxSeconds += secondsOf([&] { KKE_ASSERT(peer.world.step().has_value()); });
            splintersAwake += fort.awake(fort.breakables.debris());
            boxesAwake += peer.awake(boxes);
        }
        state.SetIterationTime((splinterSeconds - before) / kTimedTicks);
    }
    const double ticks = static_cast<double>(seed) * kTimedTicks;
    state.counters["boxesUs"] = 1e6 * boxSeconds / ticks;
    state.counters["ratio"] = splinterSeconds / boxSeconds;
    state.counters["splintersAwake"] = splintersAwake / ticks;
    state.counters["boxesAwake"] = boxesAwake / ticks;
}

/// The first hit on a panel, which cuts it, and the second.
void strikePanel(benchmark::State& state) {
    RigidWorld world;
    Breakables breakables(world);
    std::uint32_t seed = 0;
    double again = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const BreakableId id =
            expect(breakables.add({.size = kPanel, .anchored = true, .pointed = true, .seed = ++seed}));
        const auto strike = [&](float x) {
            return secondsOf(
                [&] { breakables.strike(breakables.body(id), {{x, 0, 0.15f}, {0, 0, -80}, 5.4f, 0.15f}); });
        };
        state.SetIterationTime(strike(-1.2f));
        again += strike(1.2f);
        breakables.remove(id);
    }
    state.counters["againUs"] = 1e6 * again / seed;
}

BENCHMARK(splintersBesideBoxes)->Name("Breakable/step")->UseManualTime()->Iterations(40)->Unit(benchmark::kMicrosecond);
BENCHMARK(strikePanel)->Name("Breakable/strike")->UseManualTime()->Iterations(100)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace kke::bench
