#include "support/Support.h"

#include <kke/core/Random.h>
#include <kke/physics/Fracture.h>

#include <algorithm>
#include <limits>

namespace kke::test {
namespace {

using ::testing::HasSubstr;

/// m by which a point is outside a piece; negative inside.
float beyond(const FracturePiece& piece, Vec3 point) {
    float most = -kInfinity;
    for (const PieceFace& face : piece.faces) {
        most = std::max(most, glm::dot(point - face.corners[0], face.normal));
    }
    return most;
}

float volumeOf(std::span<const FracturePiece> pieces) {
    float sum = 0;
    std::ranges::for_each(pieces, [&](const FracturePiece& piece) { sum += piece.volume; });
    return sum;
}

Vec3 pointIn(Vec3 size, Random& random) {
    return size * Vec3{random.range(-0.5f, 0.5f), random.range(-0.5f, 0.5f), random.range(-0.5f, 0.5f)};
}

BreakableSettings anyBreakable(std::uint32_t seed) {
    Random random(seed);
    const auto side = [&] { return 0.01f * std::pow(1000.0f, random.unit()); };
    BreakableSettings settings{.size = {side(), side(), side()}, .pattern = BreakPattern(seed % 5), .seed = seed};
    settings.anchored = random.chance(0.5f);
    settings.pointed = seed % 10 == 0 && settings.anchored && settings.size.y >= settings.size.z;
    settings.ball = !settings.anchored && random.chance(0.2f);
    settings.size = settings.ball ? Vec3(settings.size.x) : settings.size;
    settings.cells = random.chance(0.3f) ? 1 + static_cast<int>(random.below(100)) : 0;
    settings.chunk = random.chance(0.2f) ? side() : 0;
    return settings;
}

TEST(Fracture, ConvexPiecesFillAnySolidWithNoGapAndNoOverlap) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed + 1000);
        const BreakableSettings settings = anyBreakable(seed);
        const Vec3 size = settings.size;
        const Fracture cut = fracture(settings, pointIn(size * 1.2f, random));
        const float tolerance = 2e-5f * glm::length(size);
        ASSERT_LE(std::ssize(cut.pieces), settings.cells > 0 ? settings.cells : kMaxBreakableCells);

        const float whole = volumeOf(cut.boards);
        ASSERT_NEAR(volumeOf(cut.pieces) / whole, 1, 1e-3f);
        if (!settings.pointed) {
            ASSERT_NEAR(whole / (size.x * size.y * size.z), settings.ball ? 0.5236f : 1,
                        settings.ball ? 0.015f : 1e-3f);
        }
        for (const FracturePiece& piece : cut.pieces) {
            ASSERT_GT(piece.volume, 0);
            for (const PieceFace& face : piece.faces) {
                ASSERT_TRUE(
                    std::ranges::all_of(face.corners, [&](Vec3 corner) { return beyond(piece, corner) < tolerance; }));
            }
        }
        for (int i = 0; i < 100; ++i) {
            const Vec3 point = pointIn(size * 1.05f, random);
            const auto holding = [&](std::span<const FracturePiece> pieces, float margin) {
                return std::ranges::count_if(pieces,
                                             [&](const FracturePiece& piece) { return beyond(piece, point) < margin; });
            };
            ASSERT_LE(holding(cut.pieces, -tolerance), std::min(holding(cut.boards, tolerance), std::ptrdiff_t{1}));
            ASSERT_GE(holding(cut.pieces, tolerance), holding(cut.boards, -tolerance));
        }
    }
}

TEST(Fracture, WoodSplintersAlongItsGrain) {
    const auto longOnes = [](const Fracture& cut, int along, int across) {
        return std::ranges::count_if(cut.pieces, [&](const FracturePiece& piece) {
            return piece.bounds.size()[along] > 3 * piece.bounds.size()[across];
        });
    };
    const Fracture wall = fracture({.size = {5, 4.5f, 0.3f}, .anchored = true});
    EXPECT_GT(longOnes(wall, 1, 0), std::ssize(wall.pieces) * 9 / 10);
    const Fracture plank = fracture({.size = {0.3f, 0.05f, 3}});
    EXPECT_GT(plank.pieces.size(), 6U);
    EXPECT_GT(longOnes(plank, 2, 0), std::ssize(plank.pieces) * 3 / 4);
}

TEST(Fracture, GlassCracksFromWhereItIsHit) {
    const Vec3 focus{0.4f, -0.3f, 0};
    const Fracture pane = fracture({.size = {2, 2, 0.02f}, .material = BreakMaterial::Glass, .anchored = true}, focus);
    EXPECT_GT(
        std::ranges::count_if(pane.pieces, [&](const FracturePiece& piece) { return beyond(piece, focus) < 1e-4f; }),
        10);
}

TEST(Fracture, TheSeedChoosesThePiecesAndCellsAndChunkTheirNumber) {
    BreakableSettings stone{.material = BreakMaterial::Stone, .seed = 4, .cells = 9};
    const Fracture first = fracture(stone);
    EXPECT_EQ(first.pieces.size(), 9U);
    EXPECT_EQ(fracture(stone).pieces[3].center, first.pieces[3].center);
    ++stone.seed;
    EXPECT_NE(fracture(stone).pieces[3].center, first.pieces[3].center);
    EXPECT_EQ(fracture({.material = BreakMaterial::Stone, .chunk = 0.25f}).pieces.size(), 64U);
}

TEST(Fracture, BadSettingsAreNamed) {
    constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
    EXPECT_THAT(errorOf(checkBreakable({.size = {1, kNan, 1}})), HasSubstr("height"));
    EXPECT_THAT(errorOf(checkBreakable({.transform = {.scale = Vec3(2)}})), HasSubstr("scaled"));
    EXPECT_THAT(errorOf(checkBreakable({.pointed = true})), HasSubstr("pointed"));
    EXPECT_THAT(errorOf(checkBreakable({.strength = 0})), HasSubstr("strength"));
    EXPECT_THAT(errorOf(checkBreakable({.cells = 401})), HasSubstr("cells"));
    EXPECT_THAT(errorOf(checkBreakable({.anchored = true, .ball = true})), HasSubstr("ball"));
}

} // namespace
} // namespace kke::test
