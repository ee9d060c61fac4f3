#pragma once

// The scenario that the herd's benchmarks time and its tests check.
//
//     const Result<Ranch> ranch = Ranch::build(10000, workers);
//     Herd herd(*ranch, workers);
//     herd.run(kTicksPerSecond);

#include "Ranch.h"

#include <kke/ai/AiWorld.h>

#include <array>
#include <vector>

namespace kke::bench {

struct HerdSettings {
    std::uint64_t seed = 1;

    /// How many of the animals are cattle that stand about until call(). They are within 150 m of the middle of the
    /// ranch, and half of them are shut in closed paddocks.
    int listeners = 0;
};

/// A ranch's animals in the farm's mix of species, and a running, barking dog for every 500.
class Herd {
public:
    /// `ranch` and `workers` must outlive it.
    Herd(const Ranch& ranch, Workers& workers, const HerdSettings& settings = {});

    /// Moves the dogs, and runs one tick.
    void tick();
    void run(int ticks);

    /// The fraction of the animals that go faster than 0.3 m/s.
    [[nodiscard]] double moving() const;

    /// Makes one noise in the middle of the ranch, which sends every listener there.
    void call();

    /// Listeners that have not yet acted on their answer, by setting off or by stopping at a fence to look.
    [[nodiscard]] int unanswered() const;

    /// Listeners that have no way to the noise.
    [[nodiscard]] int shutIn() const;

    [[nodiscard]] AiWorld& ai() { return m_ai; }
    [[nodiscard]] std::span<const AgentId> animals() const { return m_ai.agents().first(m_animals); }

private:
    struct Dog {
        AgentId id;
        NavPoint at;
        std::array<Vec3, 8> corners{};
        std::size_t next = 0;
        std::size_t count = 0;
    };

    void addGroup(std::string_view species, int count, NavPoint home);
    void addListeners(const Ranch& ranch, int count);
    void addAnimals(int count);
    void runDog(Dog& dog);

    AiWorld m_ai;
    NavQuery m_query;
    Random m_random;
    NavPoint m_middle;
    std::vector<NavPoint> m_homes;
    std::vector<Dog> m_dogs;
    std::size_t m_animals;
    std::size_t m_listeners; ///< They come first among the animals.
    std::size_t m_ticks = 0;
};

} // namespace kke::bench
