#pragma once

#include <kke/physics/Breakables.h>

#include <algorithm>
#include <array>

namespace kke::breaking {

struct MaterialFacts {
    BreakPattern pattern;
    float density;    ///< kg/m3
    float friction;   ///< 0 is ice.
    float toughness;  ///< J that break it, for each metre of its thickness.
    float leastSpeed; ///< m/s under which a knock does nothing.
    float span;       ///< m that a part of a wall can reach out over a gap.
    bool opaque;
};

[[nodiscard]] inline const MaterialFacts& factsOf(BreakMaterial material) {
    static constexpr std::array<MaterialFacts, 6> kFacts{{
        {BreakPattern::Splinters, 500, 0.7f, 1000, 7, 1.6f, true}, // Wood
        {BreakPattern::Voronoi, 2400, 0.8f, 2500, 8, 1.0f, true},  // Stone
        {BreakPattern::Radial, 2500, 0.5f, 300, 3, 0.8f, false},   // Glass
        {BreakPattern::Shards, 920, 0.1f, 600, 4, 0.8f, false},    // Ice
        {BreakPattern::Shards, 2000, 0.6f, 200, 3.5f, 0.8f, true}, // Ceramic
        {BreakPattern::Voronoi, 7200, 0.5f, 40'000, 30, 3, true},  // Iron
    }};
    return kFacts.at(static_cast<std::size_t>(material));
}

[[nodiscard]] inline Vec3 sizeOf(const BreakableSettings& settings) {
    return settings.ball ? Vec3(settings.size.x) : settings.size;
}

/// Cracks spread from a point only in a pane; a block of glass falls into shards.
[[nodiscard]] inline BreakPattern patternOf(const BreakableSettings& settings) {
    std::array sides{sizeOf(settings).x, sizeOf(settings).y, sizeOf(settings).z};
    std::ranges::sort(sides);
    const BreakPattern own = factsOf(settings.material).pattern;
    return settings.pattern.value_or(own == BreakPattern::Radial && sides[0] > sides[1] / 4 ? BreakPattern::Shards
                                                                                            : own);
}

} // namespace kke::breaking
