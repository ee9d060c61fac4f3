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

[[nodiscard]] inline Float8 most(Float8 a, Float8 b) {
    return a > b ? a : b;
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

/// The numbers of the set bits, lowest first, and then zeros.
[[nodiscard]] inline Int8 lanesOf(unsigned bits) {
    static constexpr auto kLists = [] {
        std::array<std::array<std::uint8_t, kLanes>, 256> lists{};
        for (unsigned set = 0; set < lists.size(); ++set) {
            for (unsigned left = set, count = 0; left != 0; left &= left - 1) {
                lists[set][count++] = static_cast<std::uint8_t>(std::countr_zero(left));
            }
        }
        return lists;
    }();
    const auto& list = kLists[bits];
#ifdef __AVX2__
    return std::bit_cast<Int8>(_mm256_cvtepu8_epi32(_mm_loadu_si64(list.data())));
#else
    return Int8{list[0], list[1], list[2], list[3], list[4], list[5], list[6], list[7]};
#endif
}

/// Lane n of the result is lane `at[n]` of `lanes`.
[[nodiscard]] inline Float8 pick(Float8 lanes, Int8 at) {
#ifdef __AVX2__
    return _mm256_permutevar8x32_ps(lanes, std::bit_cast<__m256i>(at));
#else
    return Float8{lanes[at[0]], lanes[at[1]], lanes[at[2]], lanes[at[3]],
                  lanes[at[4]], lanes[at[5]], lanes[at[6]], lanes[at[7]]};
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
