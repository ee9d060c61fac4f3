#include "support/Support.h"

#include <kke/app/BreakablesView.h>
#include <kke/render/Renderer.h>

namespace kke {
namespace {

class BreakablesViews : public testing::Test {
protected:
    /// The middle of a picture of `point`, from `back` along Z.
    Vec3 colorAt(Vec3 point, float back = 3) {
        draws.clear();
        view.draw(draws, 1);
        const View one{{.position = point + Vec3(0, 0, back), .target = point}};
        const Image image = renderer.capture({draws, {&one, 1}}, 96, 64, Quality::Low).value();
        const std::uint8_t* pixel = &image.pixels[std::size_t{4} * (32 * 96 + 48)];
        return {pixel[0], pixel[1], pixel[2]};
    }

    bool seesWoodAt(Vec3 point) {
        const Vec3 color = colorAt(point);
        return color.r > color.b;
    }

    Log log{{.print = false}};
    Renderer renderer = Renderer::create({}, log).value();
    DrawList draws;
    RigidWorld world{{.gravity = Vec3(0)}};
    Breakables breakables{world};
    BreakablesView view{breakables};
};

TEST_F(BreakablesViews, AWallShowsItsHoleAndItsSplintersHoweverFarTheyFly) {
    constexpr Vec3 kMiddle{0.15f, 20, 0};
    const BreakableId wall =
        breakables.add({.size = {5, 4.5f, 0.3f}, .transform = {kUp * 20.0f}, .anchored = true}).value();
    EXPECT_TRUE(seesWoodAt(kMiddle));
    breakables.strike(breakables.body(wall), {kMiddle, {0, 0, -80}, 5.4f, 0.15f});
    for (int tick = 0; tick < 600; ++tick) {
        ASSERT_OK(world.step());
        breakables.step();
    }
    EXPECT_FALSE(seesWoodAt(kMiddle));
    EXPECT_TRUE(seesWoodAt({2, 20, 0}));
    const Vec3 splinter = world.body(breakables.debris().front())->centerOfMass;
    EXPECT_LT(splinter.z, -20);
    EXPECT_TRUE(seesWoodAt(splinter));
    breakables.remove(wall);
    EXPECT_FALSE(seesWoodAt(splinter));
    EXPECT_FALSE(seesWoodAt({2, 20, 0}));
}

TEST_F(BreakablesViews, SixtySplintersTakeNoMoreDrawCallsThanAFew) {
    const BreakableId wall = breakables.add({.size = {5, 4.5f, 0.3f}, .anchored = true}).value();
    breakables.strike(breakables.body(wall), {{2, 1, 0.15f}, {0, 0, -40}, 1, 0.15f});
    colorAt(Vec3(0), 12);
    const int few = renderer.stats().drawCalls;
    breakables.strike(breakables.body(wall), {{-1, 1, 0.15f}, {0, 0, -80}, 200, 0.15f});
    ASSERT_EQ(breakables.debris().size(), 60U);
    colorAt(Vec3(0), 12);
    EXPECT_LE(renderer.stats().drawCalls, few);
    EXPECT_EQ(renderer.stats().instances, 2U);
}

TEST_F(BreakablesViews, GlassIsSeenThroughAndStoneIsNot) {
    ASSERT_OK(breakables.add({.transform = {{0, 20, -1}}, .material = BreakMaterial::Ceramic, .color = Vec3(1, 0, 0)}));
    for (const BreakMaterial material : {BreakMaterial::Glass, BreakMaterial::Stone}) {
        const BreakableId pane = breakables.add({{2, 2, 0.05f}, {kUp * 20.0f}, material}).value();
        const Vec3 color = colorAt(kUp * 20.0f);
        EXPECT_EQ(color.r > color.g + 25, material == BreakMaterial::Glass);
        breakables.remove(pane);
    }
}

} // namespace
} // namespace kke
