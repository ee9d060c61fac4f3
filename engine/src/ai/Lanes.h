#pragma once

// Eight numbers at a time. Arithmetic, comparison and `?:` come from the compiler's vector types; the few operations
// here use AVX2 where the build has it, and give the same bits without it.

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace kke::ai {

inline constexpr std::uint32_t kLanes = 8;

using Float8 = float __attribute__((vector_size(32)));
using Int8 = std::int32_t __attribute__((vector_size(32))); ///< A comparison gives -1 or 0 in each lane.

inline constexpr Int8 kLaneNumbers{0, 1, 2, 3, 4, 5, 6, 7};

template <class Vector, class Number>
[[nodiscard]] inline Vector loadLanes(const Number* first) {
    Vector lanes;
    std::memcpy(&lanes, first, sizeof lanes);
    return lanes;
}

template <class Number, class Vector>
inline void storeLanes(Number* first, Vector lanes) {
    std::memcpy(first, &lanes, sizeof lanes);
}

[[nodiscard]] inline Float8 splat(float value) {
    return value - Float8{};
}

[[nodiscard]] inline Float8 least(Float8 a, Float8 b) {
    return a < b ? a : b;
}

template <class Number>
[[nodiscard]] inline Number most(Number a, Number b) {
    return a > b ? a : b;
}

[[nodiscard]] inline Float8 saturate(Float8 lanes) {
    return least(splat(1), most(Float8{}, lanes));
}

[[nodiscard]] inline Float8 magnitude(Float8 lanes) {
    return std::bit_cast<Float8>(std::bit_cast<Int8>(lanes) & 0x7fffffff);
}

[[nodiscard]] inline float total(Float8 lanes) {
    return ((lanes[0] + lanes[4]) + (lanes[1] + lanes[5])) + ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7]));
}

[[nodiscard]] inline Float8 squareRoot(Float8 lanes) {
#ifdef __AVX2__
    return _mm256_sqrt_ps(lanes);
#else
    for (std::uint32_t lane = 0; lane < kLanes; ++lane) {
        lanes[lane] = std::sqrt(lanes[lane]);
    }
    return lanes;
#endif
}

/// Bit n is set where lane n of a comparison is true.
[[nodiscard]] inline unsigned laneBits(Int8 mask) {
#ifdef __AVX2__
    return static_cast<unsigned>(_mm256_movemask_ps(std::bit_cast<__m256>(mask)));
#else
    unsigned bits = 0;
    for (std::uint32_t lane = 0; lane < kLanes; ++lane) {
        bits |= mask[lane] < 0 ? 1U << lane : 0;
    }
    return bits;
#endif
}

/// Single loads: AVX2's own gather is slower than these on many processors.
[[nodiscard, gnu::always_inline]] inline Float8 gather(const float* table, const std::int32_t* at) {
    return Float8{table[at[0]], table[at[1]], table[at[2]], table[at[3]],
                  table[at[4]], table[at[5]], table[at[6]], table[at[7]]};
}

template <class Visit>
inline void forEachLane(unsigned bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(static_cast<std::uint32_t>(std::countr_zero(bits)));
    }
}

} // namespace kke::ai
