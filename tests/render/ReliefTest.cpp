#include "render/Studio.h"
#include "render/ground/GroundChanges.h"
#include "support/Hills.h"

#include <algorithm>
#include <utility>

namespace kke {
namespace {

class Relief : public test::Studio {
protected:
    Image shootGround(Quality quality = Quality::Medium) {
        draws.setGround(std::make_shared<const GroundLook>(look));
        return shoot(quality);
    }

    GroundLook look{.ground = {.size = Vec2(60), .color = Vec3(0.5f)}};
};

TEST_F(Relief, HillsHideHollowsShowAndBothFollowTheirOrigin) {
    camera = {.position = {0, 6, -14}, .target = Vec3(0)};
    const ModelRef red = share(box({Vec3(-0.5f), Vec3(0.5f)}, {.color = {1, 0, 0, 1}, .glow = 1}));
    const auto shows = [&](Vec3 place) {
        draws.clear();
        draws.add(red, at(place));
        const Vec3 color = colorAt(shootGround(), place);
        return color.r > 1.5f * color.g;
    };
    EXPECT_TRUE(shows({0, 0.5f, 6}));
    EXPECT_FALSE(shows({0, -1, 0}));
    look.ground.heights.sculpt({.radius = 8, .amount = -2});
    EXPECT_TRUE(shows({0, -1, 0}));
    look.ground.heights.sculpt({.radius = 8, .amount = 6});
    EXPECT_FALSE(shows({0, 0.5f, 9}));
    look.heightsOrigin = {20.5f, 0};
    EXPECT_TRUE(shows({0, 0.5f, 9}));
}

TEST_F(Relief, AHillShadesThePlain) {
    camera = {.position = {0, 25, -12}, .target = Vec3(0)};
    mood.sun = {.azimuth = 90, .elevation = 15};
    const Vec3 behind = glm::normalize(atHeight(-onGround(mood.sun.toward()))) * 8.0f;
    const Image level = shootGround();
    look.ground.heights.sculpt({.radius = 5, .amount = 5});
    const Image hilly = shootGround();
    EXPECT_LT(brightness(colorAt(hilly, behind)), brightness(colorAt(level, behind)) - 8);
    EXPECT_NEAR(brightness(colorAt(hilly, -behind)), brightness(colorAt(level, -behind)), 2);
}

TEST_F(Relief, ThePlainRoundItLooksAsLevelGroundDoes) {
    camera = {.position = {0, 2, 0}, .target = {3, 0, 20}};
    look.ground.color = Ground().color;
    const Image level = shootGround();
    look.ground.heights.sculpt({.center = {0, 12}, .amount = 0.002f});
    EXPECT_LT(meanDifference(shootGround(), level), 0.6f);
}

TEST_F(Relief, NothingShowsThroughItsSeams) {
    draws.add(share(box({{-300, -31, -300}, {300, -30, 300}}, {.color = {1, 0, 0, 1}, .glow = 4})), Mat4(1));
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random(seed);
        look.ground.heights = test::anyHills(random);
        camera = {.position = atHeight(test::anyPoint(random, 70), 20), .target = Vec3(0)};
        const Image image = shootGround(Quality::Low);
        for (int i = 0; i < kWidth * kHeight; ++i) {
            const Vec3 color = pixel(image, i % kWidth, i / kWidth);
            ASSERT_LT(color.r - color.g, 70) << seed << " at " << i;
        }
    }
}

TEST_F(Relief, AnEditedGroundLooksAsIfItWerePaintedAfresh) {
    camera = {.position = {0, 9, -12}, .target = Vec3(0)};
    look.ground = {.size = Vec2(30)};
    Random random(1);
    for (int edit = 0; edit < 24; ++edit) {
        const Vec2 point = test::anyPoint(random, 8);
        if (edit % 4 == 0) {
            look.ground.paint.push_back({static_cast<GroundPaintKind>(edit / 4 % 4), {point}});
        } else if (edit % 4 == 1) {
            look.ground.heights.sculpt({.center = point, .amount = random.range(-2, 2)});
        } else {
            look.ground.paint.back().points.push_back(point);
            look.footprints.insert(look.footprints.begin(), {point, point + Vec2(2, 0), point + 2.0f});
            look.footprints.resize(std::min<std::size_t>(look.footprints.size(), 4));
        }
        shootGround(Quality::Low);
    }
    look.ground.paint.erase(look.ground.paint.begin() + 1);
    const Image edited = shootGround(Quality::Low);
    const GroundLook last = std::exchange(look, {.ground = {.size = Vec2(5)}});
    shootGround(Quality::Low);
    look = last;
    EXPECT_EQ(meanDifference(shootGround(Quality::Low), edited), 0);
}

TEST(GroundChanges, AreOnlyWhereAnEditWas) {
    GroundLook before{.ground = {.size = Vec2(200), .paint = {{}}}};
    before.ground.heights.sculpt({.radius = 90});
    for (int i = -80; i <= 50; i += 2) {
        before.ground.paint[0].points.emplace_back(i, 50);
        before.footprints.push_back({Vec2(i, 0), Vec2(i, 1)});
    }
    GroundLook after = before;
    after.ground.paint[0].points.emplace_back(52, 50);
    after.ground.heights.sculpt({.center = {50, 50}});
    std::ranges::reverse(after.footprints);
    after.footprints.push_back({{50, 50}, {51, 51}});
    const GroundChanges changes(before, after);
    for (const auto& areas : {changes.paint, changes.heights}) {
        EXPECT_FALSE(areas.empty());
        for (const Bounds& area : areas) {
            EXPECT_LT(glm::distance(onGround(area.min), Vec2(50)), 8);
            EXPECT_LT(glm::distance(onGround(area.max), Vec2(50)), 8);
        }
    }
}

} // namespace
} // namespace kke
