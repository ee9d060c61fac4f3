#include "render/Studio.h"

#include <algorithm>

namespace kke::test {
namespace {

constexpr double kEightHours = 8 * 3600;
constexpr std::array kQualities{Quality::Low, Quality::Medium, Quality::High};
constexpr OceanSettings kStorm{.height = 5, .length = 105};
constexpr OceanSettings kCalm{.height = 0};

/// A dye that no sea has. Being see-through, it shows only where the surface does not hide it.
const Material kDye{.color = {1, 0, 0, 1}, .alphaMode = AlphaMode::Blend, .doubleSided = true, .glow = 2};

bool isDyed(Vec3 color) {
    return color.r > color.b + 60 && color.r > color.g + 60;
}

class Ocean : public Studio {
protected:
    Ocean() { camera = {.position = {0, 14, -14}, .target = {0, 0, 0}, .farPlane = 2500}; }

    void flood(const OceanSettings& settings, double seconds = 3, std::shared_ptr<const Seabed> seabed = {}) {
        draws.clear();
        draws.addOcean({.waves = OceanWaves(settings), .seconds = seconds, .seabed = std::move(seabed)});
    }

    /// The mean round a point, since ripples and lace differ from pixel to pixel.
    [[nodiscard]] Vec3 colorRound(const Image& image, Vec3 point, float radius = 0.6f) const {
        Vec3 sum(0);
        for (int i = 0; i < 25; ++i) {
            sum += colorAt(image, point + atHeight(Vec2(glm::ivec2(i % 5 - 2, i / 5 - 2)) * radius / 2.0f));
        }
        return sum / 25.0f;
    }

    /// Pixels that are dyed in `mask`, two or more from its edge; and how many of those are dyed in `image`.
    static std::pair<int, int> dyedWithin(const Image& mask, const Image& image) {
        std::pair<int, int> counts;
        for (int y = 2; y < kHeight - 2; ++y) {
            for (int x = 2; x < kWidth - 2; ++x) {
                bool inside = true;
                for (int i = 0; i < 25; ++i) {
                    inside = inside && isDyed(pixel(mask, x + i % 5 - 2, y + i / 5 - 2));
                }
                counts.first += inside ? 1 : 0;
                counts.second += inside && isDyed(pixel(image, x, y)) ? 1 : 0;
            }
        }
        return counts;
    }

    /// A sheet of dye at the queried height, out to 30 m from `middle`, and placed from there.
    static ModelRef queriedSheet(const OceanWaves& waves, Vec2 middle, double seconds) {
        constexpr int kSide = 201;
        Model sheet{.materials = {kDye}};
        for (int i = 0; i < kSide * kSide; ++i) {
            const Vec2 offset = Vec2(glm::ivec2(i % kSide, i / kSide) - kSide / 2) * 0.3f;
            sheet.vertices.push_back({.position = atHeight(offset, waves.height(middle + offset, seconds))});
            sheet.bounds.include(sheet.vertices.back().position);
            if (const auto last = static_cast<std::uint32_t>(i);
                i % kSide > 0 && i > kSide && glm::length(offset) <= 30) {
                sheet.indices.insert(sheet.indices.end(),
                                     {last, last - kSide, last - 1, last - 1, last - kSide, last - kSide - 1});
            }
        }
        sheet.parts = {{.indexCount = static_cast<std::uint32_t>(sheet.indices.size())}};
        return share(std::move(sheet));
    }
};

// A sheet 2 cm above the queried height must cover every pixel of water, and one 2 cm below must show in none.
TEST_F(Ocean, TheDrawnSurfaceIsWithin2cmOfTheQueriedHeight) {
    constexpr float kTolerance = 0.02f;
    const OceanWaves waves(kStorm);
    for (const auto& [place, seconds] : {std::pair(Vec2(3, -7), 11.0), std::pair(Vec2(4000, -3000), kEightHours)}) {
        const ModelRef sheet = queriedSheet(waves, place, seconds);
        const Vec3 deck = atHeight(place, waves.height(place, seconds) + 3);
        const Vec3 mast = atHeight(place, 16);
        const std::array<View, 2> views{
            View{{.position = deck, .target = deck + Vec3(10, -3, 4)}, {0, 0}, {1, 0.4f}},
            View{{.position = mast, .target = mast + Vec3(0, -9, -1), .fieldOfView = 105}, {0, 0.4f}, {1, 0.6f}}};
        for (const Quality quality : kQualities) {
            SCOPED_TRACE(formatText("quality {} at {} s", static_cast<int>(quality), seconds));
            const auto shootSheet = [&](float above) {
                draws.add(sheet, at(atHeight(place, above)), {.castsShadow = false});
                return shoot(views, quality);
            };
            draws.clear();
            const Image alone = shootSheet(0);
            flood(kStorm, seconds);
            const auto [looked, covered] = dyedWithin(alone, shootSheet(kTolerance));
            EXPECT_GT(looked, kWidth * kHeight / 4);
            EXPECT_EQ(covered, looked);
            flood(kStorm, seconds);
            EXPECT_EQ(dyedWithin(alone, shootSheet(-kTolerance)).second, 0);
        }
    }
}

TEST_F(Ocean, TheMeshHasNoCracksAndReachesTheHorizon) {
    TriangleMesh bed; // Unlit, so that no haze hides it.
    bed.addQuad({-6000, -1, -6000}, {-6000, -1, 6000}, {6000, -1, 6000}, {6000, -1, -6000});
    for (const Quality quality : kQualities) {
        for (const float height : {5.0f, 60.0f, 400.0f}) {
            camera.position = {height * 3, height, 17};
            camera.target = camera.position + Vec3(7, -3, 5);
            draws.clear();
            draws.addMesh(bed, {1, 0, 0, 1}, at({0, -10, 0}));
            const Image dry = shoot(quality);
            draws.addOcean({.waves = OceanWaves(kStorm), .seconds = 4});
            const auto [looked, leaks] = dyedWithin(dry, shoot(quality));
            EXPECT_GT(looked, kWidth * kHeight / 2);
            EXPECT_EQ(leaks, 0) << height;
        }
    }
}

// From a ship at full speed, frame by frame. What flickers changes by much in one frame, and changes back in the next.
TEST_F(Ocean, TheFarSeaDoesNotFlicker) {
    mood.sun.azimuth = 180; // Ahead, so that it glitters.
    mood.sun.elevation = 15;
    for (const Quality quality : kQualities) {
        std::vector<Image> frames;
        for (int frame = 0; frame < 8; ++frame) {
            const float seconds = static_cast<float>(frame) * kTickSeconds;
            camera.position = {5000 + 3 * seconds, 20, 9 * seconds};
            camera.target = camera.position + Vec3(0, -8, 100);
            camera.fieldOfView = 12; // Pixels as fine as those of a window.
            flood(kStorm, kEightHours + seconds);
            frames.push_back(shoot(quality));
        }
        const auto lastRow = static_cast<int>(camera.project({5000, 0, 300}, {kWidth, kHeight})->y);
        float sum = 0;
        int flickers = 0;
        int count = 0;
        for (std::size_t frame = 1; frame + 1 < frames.size(); ++frame) {
            for (int i = 0; i < lastRow * kWidth; ++i, ++count) {
                const auto shade = [&](std::size_t which) {
                    return brightness(pixel(frames[which], i % kWidth, i / kWidth));
                };
                const float jolt = std::abs(shade(frame) - (shade(frame - 1) + shade(frame + 1)) / 2);
                sum += jolt;
                flickers += jolt > 8 ? 1 : 0;
            }
        }
        EXPECT_GT(meanDifference(frames.front(), frames.back()), 1) << "it should move";
        EXPECT_LT(sum / static_cast<float>(count), 0.5f) << static_cast<int>(quality);
        EXPECT_LT(flickers, count / 500) << static_cast<int>(quality);
    }
}

TEST_F(Ocean, ShallowsArePalerAndGreenerAndSurfIsWhite) {
    TriangleMesh land;
    land.addQuad({-10, 1, -200}, {-10, 1, 200}, {140, -30, 200}, {140, -30, -200});
    const auto seabed = Seabed::fromTriangles(land);
    ASSERT_OK(seabed);
    camera = {.position = {40, 90, -30}, .target = {40, 0, 0}};
    for (const Quality quality : kQualities) {
        flood(kCalm, 3, std::make_shared<const Seabed>(*seabed));
        const Image image = shoot(quality);
        const Vec3 deep = colorRound(image, {100, 0, 0});
        const Vec3 shallow = colorRound(image, {12, 0, 0});
        EXPECT_GT(deep.b, deep.g + 15);
        EXPECT_GT(shallow.g, deep.g + 40);
        EXPECT_GT(shallow.g / shallow.b, deep.g / deep.b + 0.1f);
        EXPECT_GT(colorRound(image, {-5, 0, 0}).r, shallow.r + 60);
    }
}

TEST_F(Ocean, FoamLiesWhereItIsPutAndRoundHulls) {
    for (const Quality quality : kQualities) {
        flood(kCalm);
        const float plain = colorRound(shoot(quality), {0, 0, 0}).r;
        draws.addFoam({.position = {9, 2}, .size = 6});
        draws.addFoam({.position = {-8, 3}, .size = 12, .hollow = 0.55f});
        draws.addHull({.matrix = at({0, 0, -4}), .size = {3, 2, 6}});
        draws.addHull({.matrix = at({2, -9, 8}), .size = {3, 2, 6}}); // Sunk.
        const Image image = shoot(quality);
        const auto whitening = [&](Vec3 point) { return colorRound(image, point, 0.4f).r - plain; };
        EXPECT_GT(whitening({9, 0, 2}), 100);
        EXPECT_GT(whitening({-3.6f, 0, 3}), 70);
        EXPECT_GT(whitening({1.3f, 0, -4}), 50);
        for (const Vec3 clear : {Vec3(-8, 0, 3), Vec3(9, 0, -4), Vec3(2, 0, 8)}) {
            EXPECT_LT(whitening(clear), 25);
        }
    }
}

TEST_F(Ocean, OnlyAStormHasWhitecaps) {
    camera = {.position = {0, 70, -40}, .target = {0, 0, 0}};
    mood.sun.azimuth = 90;
    mood.sun.elevation = 25; // No glints.
    const auto whitePixels = [&](const OceanSettings& settings) {
        flood(settings);
        const Image image = shoot();
        int count = 0;
        for (int i = 0; i < kWidth * kHeight; ++i) {
            count += pixel(image, i % kWidth, i / kWidth).r > 130 ? 1 : 0;
        }
        return count;
    };
    EXPECT_EQ(whitePixels({.height = 0.4f, .length = 50}), 0);
    EXPECT_GT(whitePixels(kStorm), kWidth * kHeight / 100);
}

TEST_F(Ocean, ADryHullKeepsTheWaterOutAndLeavesNoHole) {
    const ModelRef floor = share(box({{-1, -0.5f, -2}, {1, -0.4f, 2}}, {.color = {0.3f, 0.02f, 0.02f, 1}}));
    camera = {.position = {0, 9, -2}, .target = {0, 0, 0}};
    for (const Quality quality : kQualities) {
        const auto shootBoat = [&](bool dry) {
            flood(kCalm);
            draws.add(floor, Mat4(1));
            draws.addHull({.size = {7, 1, 8}, .foam = 0, .dry = dry});
            return shoot(quality);
        };
        const Image wet = shootBoat(false);
        const Image dry = shootBoat(true);
        EXPECT_TRUE(isDyed(colorAt(dry, {0, -0.4f, 0})));
        EXPECT_GT(colorAt(dry, {0, -0.4f, 0}).r, colorAt(wet, {0, -0.4f, 0}).r + 20);
        EXPECT_TRUE(near(colorAt(dry, {2.5f, 0, 0}), colorAt(wet, {2.5f, 0, 0}), 2)); // Cut, with nothing behind.
    }
}

TEST_F(Ocean, WhatSinksFadesAndWhatStandsIsMirrored) {
    const ModelRef slab = share(box({{-2, -0.2f, -2}, {2, 0, 2}}, {.color = Vec4(1)}));
    camera = {.position = {0, 20, -1}, .target = {0, 0, 0}};
    std::vector<float> greens;
    for (const float depth : {0.6f, 2.0f, 4.0f, 13.0f, 500.0f}) {
        flood(kCalm);
        draws.add(slab, at({0, -depth, 0}));
        greens.push_back(colorRound(shoot(), {0, 0, 0}).g);
    }
    EXPECT_GT(greens[0], greens[1] + 10);
    EXPECT_GT(greens[1], greens[2] + 10);
    EXPECT_GT(greens[2], greens[3] + 5);
    EXPECT_NEAR(greens[3], greens[4], 2);

    camera = {.position = {0, 3, -30}, .target = {0, 0, 0}};
    flood(kCalm);
    draws.add(share(box({{2, -1, 0}, {12, 12, 1}}, {.color = {1, 0, 0, 1}, .glow = 1})), Mat4(1),
              {.castsShadow = false});
    const Image image = shoot();
    const Vec3 before = colorRound(image, {5, 0, -10});
    const Vec3 beside = colorRound(image, {-5, 0, -10});
    EXPECT_GT(before.r - before.b, beside.r - beside.b + 40);
}

TEST_F(Ocean, ItTakesShadowsAndPointLights) {
    mood.sun.azimuth = 90;
    for (const Quality quality : kQualities) {
        flood(kCalm);
        const Image plain = shoot(quality);
        draws.add(share(box({{7, 8, -3}, {12, 8.2f, 3}})), Mat4(1), {.seen = false});
        draws.addLight({.position = {-9, 2, 0}, .color = {1, 0.4f, 0.1f}, .intensity = 10, .range = 6});
        const Image image = shoot(quality);
        EXPECT_LT(brightness(colorRound(image, {1.5f, 0, 0})), brightness(colorRound(plain, {1.5f, 0, 0})) - 10);
        EXPECT_GT(colorRound(image, {-8, 0, -1.5f}).r, colorRound(plain, {-8, 0, -1.5f}).r + 30);
    }
}

TEST_F(Ocean, EachOfFourViewsHasItsOwnSeaAndFoam) {
    std::array<View, 4> views;
    flood(kCalm);
    for (int i = 0; i < 4; ++i) {
        const Vec3 place(static_cast<float>(i) * 3000, 0, 0);
        views[i] = {
            {.position = place + Vec3(0, 12, -5), .target = place}, Vec2(glm::ivec2(i % 2, i / 2)) / 2.0f, Vec2(0.5f)};
        if (i % 3 == 0) {
            draws.addFoam({.position = onGround(place), .size = 8});
        }
    }
    for (const Quality quality : kQualities) {
        const Image image = shoot(views, quality);
        for (int i = 0; i < 4; ++i) {
            const Vec3 middle = pixel(image, kWidth / 4 + i % 2 * kWidth / 2, kHeight / 4 + i / 2 * kHeight / 2);
            EXPECT_EQ(middle.r > 150, i % 3 == 0) << i;
            EXPECT_GT(middle.b, 60);
        }
    }
}

TEST_F(Ocean, AGroundIsItsBedOrHidesIt) {
    flood({.height = 0, .level = 1.5f});
    const float deep = colorRound(shoot(), {0, 0, 0}).g;
    draws.setGround(std::make_shared<GroundLook>(Ground{.size = Vec2(60), .color = {0.6f, 0.05f, 0.05f}}));
    const Vec3 flooded = colorRound(shoot(), {0, 0, 0});
    EXPECT_GT(flooded.g, deep + 30);
    EXPECT_FALSE(isDyed(flooded));
    flood({.level = -3});
    EXPECT_TRUE(isDyed(colorRound(shoot(), {0, 0, 0})));
}

TEST_F(Ocean, FromUnderneathAllIsWater) {
    camera = {.position = {0, -4, 0}, .target = {0, -3, 10}};
    flood({});
    const Image image = shoot();
    for (const int row : {5, kHeight / 2, kHeight - 5}) {
        const Vec3 color = pixel(image, kWidth / 2, row);
        EXPECT_GT(color.b, color.r + 30) << row;
        EXPECT_LT(brightness(color), 150) << row;
    }
}

TEST_F(Ocean, FoamAndHullsThatAreNotFiniteChangeNothing) {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    flood({});
    const Image plain = shoot();
    draws.addFoam({.position = {nan, 0}});
    draws.addFoam({.size = kInfinity});
    draws.addFoam({.size = -3});
    draws.addFoam({.strength = nan});
    draws.addHull({.matrix = Mat4(nan), .dry = true});
    draws.addHull({.size = Vec3(0), .dry = true});
    EXPECT_EQ(meanDifference(plain, shoot()), 0);
}

} // namespace
} // namespace kke::test
