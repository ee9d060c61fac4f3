#pragma once

// Random numbers that a tick may use.
//
//     Random random(mixSeeds(app.seed, sheepNumber));
//     const float size = random.range(0.9f, 1.1f);

#include <cstdint>

namespace kke {

/// Scrambles two numbers into one, for seeds such as "this world, that animal".
[[nodiscard]] constexpr std::uint64_t mixSeeds(std::uint64_t a, std::uint64_t b) {
    std::uint64_t x = (a ^ (a >> 29)) * 0xd1342543de82ef95ULL + (b + 1) * 0x9e3779b97f4a7c15ULL;
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9ULL;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebULL;
    return x ^ (x >> 31);
}

/// A seeded generator (PCG32) that gives the same numbers with every compiler and standard library.
/// Draw one number a statement: the order in which a call's arguments are evaluated is the compiler's choice.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed = 0) : m_state(mixSeeds(seed, 0)) {}

    constexpr std::uint32_t next() {
        const std::uint64_t old = m_state;
        m_state = old * 6364136223846793005ULL + 1442695040888963407ULL;
        const auto bits = static_cast<std::uint32_t>(((old >> 18) ^ old) >> 27);
        const auto turn = static_cast<std::uint32_t>(old >> 59);
        return (bits >> turn) | (bits << ((32 - turn) & 31));
    }

    /// From 0 up to, but never, 1.
    constexpr float unit() { return static_cast<float>(next() >> 8) * 0x1p-24f; }
    constexpr float range(float low, float high) { return low + (high - low) * unit(); }
    constexpr bool chance(float probability) { return unit() < probability; }

    /// From 0 to `count` - 1.
    constexpr std::uint32_t below(std::uint32_t count) {
        return static_cast<std::uint32_t>((std::uint64_t{next()} * count) >> 32);
    }

    [[nodiscard]] constexpr std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

} // namespace kke
