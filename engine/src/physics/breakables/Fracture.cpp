#include "physics/Checks.h"
#include "physics/breakables/Materials.h"
#include "physics/breakables/Patterns.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kke {
namespace {

using namespace breaking;

constexpr float kMinSize = 0.005f; ///< m
constexpr float kMaxSize = 100;    ///< m

// Unless `cells` or `chunk` asks for more. All the pieces of a loose one come away at once.
constexpr int kWallPieces = 160;
constexpr int kLoosePieces = 24;

/// A ball is a solid of many facets, whose corners lie near the sphere.
FracturePiece wholeOf(const BreakableSettings& settings) {
    constexpr int kFacets = 64;
    constexpr float kGoldenAngle = 137.508f;
    const Vec3 half = sizeOf(settings) / 2.0f;
    FracturePiece whole = boxPiece({-half, half});
    for (int facet = 0; settings.ball && facet < kFacets; ++facet) {
        const float height = 1 - (2 * static_cast<float>(facet) + 1) / kFacets;
        const Vec3 way =
            directionFromYaw(kGoldenAngle * static_cast<float>(facet)) * std::sqrt(1 - height * height) + kUp * height;
        cut(whole, {way * (0.98f * half.x), way}, FaceKind::Outside);
    }
    return whole;
}

void chooseAxes(Fracture& result, Vec3 size, bool anchored) {
    std::array axes{0, 1, 2};
    std::ranges::stable_sort(axes, std::greater(), [&](int axis) { return size[axis]; });
    if (anchored && size.y >= size[axes[1]]) { // It stands upright, as a deck does not.
        std::ranges::stable_partition(axes, [](int axis) { return axis == 1; });
    }
    result.along = axes[0];
    result.across = axes[1];
    result.through = axes[2];
}

float usualChunk(const Fracture& result, Vec3 size, bool anchored) {
    const float breadth = std::sqrt(size[result.along] * size[result.across]);
    if (result.pattern == BreakPattern::Splinters) {
        return std::max(breadth / 13, std::min(0.2f, breadth / 3));
    }
    return anchored ? std::clamp(breadth / 7, 0.1f, 0.6f) : std::max(breadth / 6, 0.04f);
}

} // namespace

Result<> checkBreakable(const BreakableSettings& settings) {
    const Vec3 size = sizeOf(settings);
    KKE_TRY(checkPlacement(settings.transform.position, settings.transform.rotation));
    KKE_TRY(checkVector("velocity", settings.velocity, kFastest));
    KKE_TRY(checkVector("color", settings.color.value_or(Vec3(0)), 100));
    KKE_TRY(checkRanges({{"A breakable's width", size.x, kMinSize, kMaxSize},
                         {"A breakable's height", size.y, kMinSize, kMaxSize},
                         {"A breakable's depth", size.z, kMinSize, kMaxSize},
                         {"strength", settings.strength, 0.001f, 1e6f},
                         {"cells", static_cast<float>(settings.cells), 0, kMaxBreakableCells},
                         {"chunk", settings.chunk, 0, kMaxSize},
                         {"arm", settings.arm, 0, 1e6f}}));
    if (settings.transform.scale != Vec3(1)) {
        return fail("A breakable cannot be scaled; give it a size");
    }
    if (settings.anchored && (settings.ball || settings.velocity != Vec3(0))) {
        return fail("An anchored breakable cannot {}", settings.ball ? "be a ball" : "have a velocity");
    }
    const bool isUpright = size.y >= std::min(size.x, size.z);
    if (settings.pointed && !(settings.anchored && isUpright && patternOf(settings) == BreakPattern::Splinters)) {
        return fail("Only an upright, anchored wall of splinters can be pointed");
    }
    return {};
}

Fracture fracture(const BreakableSettings& settings, Vec3 focus) {
    KKE_ASSERT(checkBreakable(settings).has_value());
    Fracture result{.pattern = patternOf(settings)};
    chooseAxes(result, sizeOf(settings), settings.anchored);
    Cutting cutting{wholeOf(settings), settings.cells, settings.chunk, Random(settings.seed)};
    if (settings.cells == 0 && settings.chunk > 0) {
        cutting.most = kMaxBreakableCells;
    } else if (settings.cells == 0) {
        cutting.most = settings.anchored ? kWallPieces : kLoosePieces;
        cutting.chunk = usualChunk(result, sizeOf(settings), settings.anchored);
    }
    switch (result.pattern) {
    case BreakPattern::Splinters:
        cutSplinters(result, cutting, settings.pointed);
        return result;
    case BreakPattern::Voronoi:
        cutVoronoi(result, cutting);
        break;
    case BreakPattern::Shards:
        cutShards(result, cutting);
        break;
    case BreakPattern::Radial:
        cutRadial(result, cutting, focus);
        break;
    case BreakPattern::Solid:
        result.pieces = {cutting.whole};
        break;
    }
    result.boards = {std::move(cutting.whole)};
    return result;
}

} // namespace kke
