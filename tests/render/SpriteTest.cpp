#include "render/Studio.h"

namespace kke::test {
namespace {

struct Sprites : Studio {
    Image shootOnly(std::initializer_list<Sprite> sprites) {
        draws.clear();
        for (const Sprite& sprite : sprites) {
            draws.addSprite(sprite);
        }
        return shoot();
    }
};

TEST_F(Sprites, APuffIsLitOnTheSunsSideHoweverItIsTurned) {
    for (const float azimuth : {90.0f, 270.0f}) {
        mood.sun = {.azimuth = azimuth, .elevation = 10};
        const Vec3 sunward = mood.sun.toward() * 0.7f;
        for (const float turn : {0.0f, 130.0f}) {
            const Image image = shootOnly({{.size = 2.2f, .shape = SpriteShape::Puff, .turn = turn}});
            EXPECT_GT(brightness(colorAt(image, sunward)), brightness(colorAt(image, -sunward)) + 8) << turn;
        }
    }
}

TEST_F(Sprites, TheNearerCoversTheFartherInEitherOrder) {
    const Sprite red{.position = {0, 0, -1}, .size = 1, .color = {1, 0, 0, 1}, .shape = SpriteShape::Puff};
    const Sprite green{.position = {0, 0, 1}, .size = 2, .color = {0, 1, 0, 1}, .shape = SpriteShape::Puff};
    const Image image = shootOnly({red, green});
    EXPECT_GT(colorAt(image, Vec3(0)).r, colorAt(image, Vec3(0)).g + 50);
    EXPECT_EQ(meanDifference(image, shootOnly({green, red})), 0);
}

TEST_F(Sprites, AFlameKeepsItsColourInTheDarkWhereSmokeDims) {
    const auto middleOf = [&](float glow) {
        const Sprite flame{.size = 2, .color = {1, 0.2f, 0.01f, 1}, .shape = SpriteShape::Flame, .glow = glow};
        return colorAt(shootOnly({flame}), {0, -0.3f, 0});
    };
    const Vec3 byDay = middleOf(2);
    EXPECT_GT(byDay.r, byDay.b + 100);
    mood.sun.intensity = 0;
    mood.sky.reset();
    mood.ambient = Vec3(0.01f);
    EXPECT_GT(middleOf(2).r, 230);
    EXPECT_LT(middleOf(0).r, 100);
}

TEST_F(Sprites, AStretchedDropLiesAlongItsStretch) {
    const Image empty = shootOnly({});
    const Image image =
        shootOnly({{.size = 0.4f, .color = {0, 0, 0, 1}, .shape = SpriteShape::Drop, .stretch = {2, 2, 0}}});
    EXPECT_LT(brightness(colorAt(image, {0.6f, 0.6f, 0})), 60);
    EXPECT_EQ(colorAt(image, {-0.6f, 0.6f, 0}), colorAt(empty, {-0.6f, 0.6f, 0}));
}

TEST_F(Sprites, OneAtTheCameraOrWithSenselessNumbersIsNotDrawn) {
    const Image empty = shootOnly({});
    const Image image = shootOnly({{.position = camera.position + Vec3(0, 0, 1), .size = 3},
                                   {.position = {kInfinity, 0, 0}},
                                   {.size = -1},
                                   {.stretch = Vec3(kInfinity)}});
    EXPECT_EQ(meanDifference(empty, image), 0);
}

} // namespace
} // namespace kke::test
