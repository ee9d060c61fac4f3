#include "render/DrawListContents.h"
#include "support/Support.h"

#include <kke/render/Particles.h>

#include <cmath>
#include <limits>

namespace kke {
namespace {

std::vector<Sprite> spritesOf(const Particles& particles) {
    DrawList draws;
    particles.draw(draws);
    const std::span<const Sprite> sprites = DrawListContents(draws).sprites;
    return {sprites.begin(), sprites.end()};
}

Sprite oneAfter(ParticleBurst burst, float seconds) {
    burst.count = 1;
    burst.spread = Vec3(0);
    burst.variety = 0;
    Particles particles;
    particles.emit(burst);
    particles.update(seconds);
    return spritesOf(particles).at(0);
}

TEST(Particles, FlyInAParabolaWithoutDragAndReachATerminalSpeedWithIt) {
    EXPECT_TRUE(test::near(oneAfter({.velocity = {2, 5, 0}, .gravity = 10}, 0.5f).position, {1, 1.25f, 0}));
    const ParticleBurst feather{.velocity = {8, 0, 0}, .drag = 4, .gravity = 10, .life = 10};
    EXPECT_NEAR(oneAfter(feather, 5).position.x, 2, 1e-4);
    EXPECT_NEAR(oneAfter(feather, 5).position.y - oneAfter(feather, 6).position.y, 2.5, 1e-4);
}

TEST(Particles, GrowAndFadeWithoutPopping) {
    const ParticleBurst burst{.startSize = 1, .endSize = 3, .color = {1, 1, 1, 0.5f}};
    EXPECT_EQ(oneAfter(burst, 0).size, 1);
    EXPECT_EQ(oneAfter(burst, 0).color.a, 0);
    EXPECT_NEAR(oneAfter(burst, 0.1f).color.a, 0.5, 0.01);
    EXPECT_NEAR(oneAfter(burst, 0.99f).size, 3, 0.01);
    EXPECT_LT(oneAfter(burst, 0.99f).color.a, 0.001);
}

TEST(Particles, AreTheSameAtAnyFrameRateAndDifferBySeed) {
    const auto afterAThirdOfASecond = [](int framesPerSecond, std::uint64_t seed) {
        Particles particles({.seed = seed});
        particles.emit(dustPuff({1, 0, 2}, {7, 0, 0}));
        for (int frame = 0; frame < framesPerSecond / 3; ++frame) {
            particles.update(1 / static_cast<float>(framesPerSecond));
        }
        return spritesOf(particles);
    };
    const std::vector<Sprite> slow = afterAThirdOfASecond(30, 1);
    const std::vector<Sprite> fast = afterAThirdOfASecond(144, 1);
    ASSERT_EQ(slow.size(), 6U);
    ASSERT_EQ(fast.size(), 6U);
    for (std::size_t i = 0; i < slow.size(); ++i) {
        EXPECT_TRUE(test::near(slow[i].position, fast[i].position));
        EXPECT_NEAR(slow[i].size, fast[i].size, 1e-4);
        EXPECT_NEAR(slow[i].color.a, fast[i].color.a, 1e-4);
    }
    EXPECT_FALSE(test::near(slow[0].position, afterAThirdOfASecond(30, 2)[0].position));
}

TEST(Particles, AFullPoolDropsItsOldest) {
    Particles particles({.capacity = 10});
    particles.emit({.position = {1, 0, 0}, .count = 4});
    particles.emit({.position = {2, 0, 0}, .count = 4});
    particles.emit({.position = {3, 0, 0}, .count = 6});
    ASSERT_EQ(particles.count(), 10U);
    EXPECT_EQ(spritesOf(particles).front().position.x, 2);
    particles.emit({.count = std::numeric_limits<int>::max()});
    EXPECT_EQ(particles.count(), 10U);
}

TEST(Particles, DustStaysAboveTheGroundAndNearItsFootThenGoes) {
    Particles particles;
    for (int puff = 0; puff < 100; ++puff) {
        particles.emit(dustPuff({0, 3, 0}, {7, -20, 0}));
    }
    particles.update(0.4f);
    ASSERT_EQ(particles.count(), 600U);
    for (const Sprite& sprite : spritesOf(particles)) {
        EXPECT_GT(sprite.position.y, 3);
        EXPECT_LT(glm::distance(sprite.position, {0, 3, 0}), 0.7f);
    }
    particles.update(0.8f);
    EXPECT_EQ(particles.count(), 0U);
}

TEST(Particles, IgnoreSenselessBurstsAndSteps) {
    constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
    Particles particles;
    particles.emit({.count = -1});
    particles.emit({.life = 0});
    particles.emit({.position = {0, kNan, 0}});
    particles.emit({.life = kInfinity});
    EXPECT_EQ(particles.count(), 0U);

    particles.emit({.count = 1});
    particles.update(kNan);
    particles.update(-1);
    EXPECT_TRUE(test::near(spritesOf(particles).at(0).position, Vec3(0)));
}

} // namespace
} // namespace kke
