#include "render/Studio.h"

#include <kke/assets/AssetCatalog.h>

namespace kke::test {
namespace {

using ModelDrawing = Studio;

const Bounds kUnitBox{Vec3(-0.5f), Vec3(0.5f)};
const Material kRed{.color = {0.8f, 0.02f, 0.02f, 1}};
const Material kGreen{.color = {0.02f, 0.6f, 0.02f, 1}};

bool isRed(Vec3 color) {
    return color.r > color.g + 50 && color.r > color.b + 50;
}

bool isGreen(Vec3 color) {
    return color.g > color.r + 30 && color.g > color.b + 30;
}

std::shared_ptr<const Image> paint(int side, const std::function<glm::ivec4(int, int)>& colorOf) {
    Image image{side, side};
    for (int i = 0; i < side * side * 4; ++i) {
        image.pixels.push_back(static_cast<std::uint8_t>(colorOf(i / 4 % side, i / 4 / side)[i % 4]));
    }
    return std::make_shared<const Image>(std::move(image));
}

TEST_F(ModelDrawing, CopiesShareADrawCallAndThoseOutOfViewCostNothing) {
    const ModelRef red = share(box(kUnitBox, kRed));
    const ModelRef green = share(box(kUnitBox, kGreen));
    draws.add(red, at({-1.5f, 0, 0}));
    draws.add(green, at({1.5f, 0, 0}));
    const Image image = shoot();
    EXPECT_TRUE(isRed(colorAt(image, {-1.5f, 0, 0})));
    EXPECT_TRUE(isGreen(colorAt(image, {1.5f, 0, 0})));
    const RenderStats two = renderer->stats();

    for (int i = 0; i < 200; ++i) {
        draws.add(i % 2 == 0 ? red : green, at(Vec3(i - 100, 0, -120)));
    }
    shoot();
    EXPECT_EQ(renderer->stats().triangles, two.triangles);

    for (int i = 0; i < 200; ++i) {
        draws.add(i % 2 == 0 ? red : green, at(Vec3(i % 20 - 10, 0, 20 + i / 20)));
    }
    shoot();
    EXPECT_EQ(renderer->stats().instances, 202u);
    EXPECT_EQ(renderer->stats().drawCalls, two.drawCalls);
}

TEST_F(ModelDrawing, AMirroredOrStretchedCopyIsLitLikeAPlainOne) {
    const ModelRef model = share(box(kUnitBox, kRed));
    draws.add(model, at({-1.5f, 0, 0}));
    draws.add(model, Transform{.position = {1.5f, 0, 0}, .scale = {-1, 3, 1}}.matrix());
    const Image image = shoot();
    EXPECT_TRUE(near(colorAt(image, {1.5f, 0, -0.5f}), colorAt(image, {-1.5f, 0, -0.5f}), 3));
}

TEST_F(ModelDrawing, EachInstanceHasItsOwnPose) {
    Model model = box(kUnitBox, kRed);
    model.skeleton.bones = {{"root"}, {"top", 0}};
    model.joints = {{0}, {1}};
    model.skin.assign(model.vertices.size(), {.joints = {0, 0, 0, 1}, .weights = {0.25f, 0.125f, 0.125f, 0.5f}});
    const ModelRef shared = share(model);
    draws.add(shared, at({-1.5f, 0, 0}));
    draws.add(shared, at({1.5f, 0, 0}), {.skin = std::array{Mat4(1), at({0, 3, 0})}});
    const Image image = shoot();
    EXPECT_TRUE(isRed(colorAt(image, {-1.5f, 0, 0})));
    EXPECT_FALSE(isRed(colorAt(image, {1.5f, 0, 0})));
    EXPECT_TRUE(isRed(colorAt(image, {1.5f, 1.5f, 0})));
}

TEST_F(ModelDrawing, ATextureIsUprightAndAveragesOutWithDistance) {
    const auto redOnTop =
        paint(8, [](int, int y) { return y < 4 ? glm::ivec4(255, 0, 0, 255) : glm::ivec4(0, 200, 0, 255); });
    const auto checks = paint(512, [](int x, int y) { return glm::ivec4(glm::ivec3((x + y) % 2 * 255), 255); });
    draws.add(share(card({.texture = redOnTop})), at({-2.2f, 0, 0}));
    draws.add(share(card({.texture = checks})), Mat4(1));
    draws.add(share(card({.color = {0.5f, 0.5f, 0.5f, 1}})), at({2.2f, 0, 0}));
    const Image image = shoot();
    EXPECT_TRUE(isRed(colorAt(image, {-2.2f, 0.5f, 0})));
    EXPECT_TRUE(isGreen(colorAt(image, {-2.2f, -0.5f, 0})));
    for (int x = -10; x < 10; ++x) {
        EXPECT_TRUE(near(pixel(image, kWidth / 2 + x, kHeight / 2), colorAt(image, {2.2f, 0, 0}), 5));
    }
}

TEST_F(ModelDrawing, ACutoutLeavesHolesInItselfAndInItsShadow) {
    mood.sun.elevation = 45;
    const auto leftHalf = paint(8, [](int x, int) { return glm::ivec4(255, 0, 0, x < 4 ? 255 : 0); });
    draws.add(share(card({.texture = leftHalf, .alphaMode = AlphaMode::Cutout})), at({0, 1, -1}));
    draws.add(share(box({{-4, -4, 1}, {4, 4, 2}}, kGreen)), Mat4(1));
    const Image image = shoot();
    EXPECT_TRUE(isRed(colorAt(image, {0.5f, 1, -1})));
    EXPECT_TRUE(isGreen(colorAt(image, {-0.5f, 1, -1})));
    EXPECT_LT(brightness(colorAt(image, {0.5f, -1, 1})), brightness(colorAt(image, {-0.5f, -1, 1})) - 15);
}

TEST_F(ModelDrawing, ACutoutNearByEndsAtItsCutoff) {
    const auto fading = paint(256, [](int, int y) { return glm::ivec4(255, 0, 0, y); });
    draws.add(share(card({.texture = fading, .alphaMode = AlphaMode::Cutout, .alphaCutoff = 0.75f})), Mat4(1));
    const Image image = shoot();
    EXPECT_FALSE(isRed(colorAt(image, {0, -0.35f, 0})));
    EXPECT_TRUE(isRed(colorAt(image, {0, -0.65f, 0})));
}

TEST_F(ModelDrawing, GlassIsBlendedFarToNearInWhateverOrderItWasAdded) {
    const ModelRef red = share(card({.color = {0.8f, 0, 0, 0.7f}, .alphaMode = AlphaMode::Blend}));
    const ModelRef green = share(card(kGreen));
    draws.add(red, at({0, 0, -1}));
    draws.add(green, Mat4(1), {.tint = {1, 1, 1, 0.7f}, .castsShadow = false});
    const Vec3 nearFirst = colorAt(shoot(), Vec3(0));
    draws.clear();
    draws.add(green, Mat4(1), {.tint = {1, 1, 1, 0.7f}, .castsShadow = false});
    draws.add(red, at({0, 0, -1}));
    EXPECT_EQ(colorAt(shoot(), Vec3(0)), nearFirst);
    draws.clear();
    draws.add(red, at({0, 0, -1}));
    EXPECT_TRUE(isRed(nearFirst));
    EXPECT_GT(colorAt(shoot(), Vec3(0)).b, nearFirst.b + 8) << "what lies behind should show through";
}

TEST_F(ModelDrawing, EdgesAreSmoothAtEveryQuality) {
    draws.add(share(card({.color = {0, 0, 0, 1}})),
              Transform{.rotation = glm::angleAxis(0.2f, Vec3(0, 0, 1)), .scale = Vec3(1.5f)}.matrix());
    for (const Quality quality : {Quality::Low, Quality::Medium, Quality::High}) {
        const Image image = shoot(quality);
        int between = 0;
        for (int i = 0; i < kWidth * kHeight; ++i) {
            const float blue = pixel(image, i % kWidth, i / kWidth).b;
            between += blue > 30 && blue < 150 ? 1 : 0;
        }
        EXPECT_GT(between, 100) << static_cast<int>(quality);
    }
}

TEST_F(ModelDrawing, ADistantModelHasFewerTriangles) {
    auto catalog = AssetCatalog::open({}, log);
    ASSERT_OK(catalog);
    const ModelRef sheep = catalog->load({.name = "sheep"}).model;
    draws.add(sheep, at({0, 0, -3.5f}), {.castsShadow = false});
    shoot();
    EXPECT_GE(renderer->stats().triangles, sheep->triangleCount());
    draws.clear();
    draws.add(sheep, at({0, 0, 30}), {.castsShadow = false});
    shoot();
    EXPECT_EQ(renderer->stats().instances, 1u);
    EXPECT_LT(renderer->stats().triangles, sheep->triangleCount() / 2);
}

TEST_F(ModelDrawing, ANewModelNeverShowsADeadOnesMesh) {
    for (int round = 0; round < 4; ++round) {
        draws.clear();
        draws.add(ModelRef(new Model(box(kUnitBox, round % 2 == 0 ? kRed : kGreen))),
                  Mat4(1)); // NOLINT(modernize-make-shared): this frees the address at once.
        EXPECT_EQ(isRed(colorAt(shoot(), Vec3(0))), round % 2 == 0);
    }
    draws.add(share({}), Mat4(1));
    EXPECT_TRUE(isGreen(colorAt(shoot(), Vec3(0))));
}

TEST_F(ModelDrawing, AnOverlayThatCoversAllLooksTheSameWhetherItIsClearedToOrDrawn) {
    const auto covered = [&](std::uint32_t color, float overhang) {
        const Vec2 end = Vec2(kWidth, kHeight) + overhang;
        const Overlay overlay{.vertices = {{{0, 0}, {}, color},
                                           {{end.x, 0}, {}, color},
                                           {end, {}, color},
                                           {{0, end.y}, {}, color},
                                           {{9, 9}, {}, 0xff00ff00},
                                           {{30, 2}, {}, 0xff00ff00}},
                              .indices = {0, 1, 2, 0, 2, 3, 0, 4, 5},
                              .batches = {{.indexCount = 9}}};
        return shoot(std::array{View{camera}}, Quality::Low, &overlay);
    };
    EXPECT_EQ(pixel(covered(0xff302010, 0), 50, 100), Vec3(0x10, 0x20, 0x30));
    for (const std::uint32_t color : {0xff302010, 0x80302010}) {
        EXPECT_EQ(meanDifference(covered(color, 0), covered(color, 1)), 0);
    }
}

TEST_F(ModelDrawing, FourViewsEachShowTheirOwnCameraUnderTheOverlay) {
    draws.add(share(box(kUnitBox, kRed)), at({-20, 0, 0}));
    draws.add(share(box(kUnitBox, kGreen)), at({20, 0, 0}));
    std::vector<View> views;
    for (const Vec2 origin : {Vec2(0, 0), Vec2(0.5f, 0), Vec2(0, 0.5f), Vec2(0.5f, 0.5f)}) {
        const float x = origin.x == origin.y ? -20 : 20;
        views.push_back({{.position = {x, 0, -3}, .target = {x, 0, 0}}, origin, Vec2(0.5f)});
    }
    const Overlay overlay{.vertices = {{{0, 0}, {}, 0xffff8000}, {{40, 0}, {}, 0xffff8000}, {{0, 40}, {}, 0xffff8000}},
                          .indices = {0, 1, 2},
                          .batches = {{.clip = {0, 0, 10, 100}, .indexCount = 3}}};
    const Image image = shoot(views, Quality::Low, &overlay);
    EXPECT_TRUE(isRed(pixel(image, kWidth / 4, kHeight / 4)));
    EXPECT_TRUE(isGreen(pixel(image, kWidth * 3 / 4, kHeight / 4)));
    EXPECT_TRUE(isGreen(pixel(image, kWidth / 4, kHeight * 3 / 4)));
    EXPECT_TRUE(isRed(pixel(image, kWidth * 3 / 4, kHeight * 3 / 4)));
    EXPECT_EQ(pixel(image, 5, 5), Vec3(0, 128, 255));
    EXPECT_NE(pixel(image, 15, 5), Vec3(0, 128, 255));
    EXPECT_THAT(errorOf(renderer->capture({draws, views}, 0, 10, Quality::Low)), testing::HasSubstr("from 1 to 8192"));
}

TEST_F(ModelDrawing, DebugShapesAndSpritesShowUnlessSomethingHidesThem) {
    TriangleMesh square;
    square.addQuad({-3, -1, 1}, {3, -1, 1}, {3, 1, 1}, {-3, 1, 1});
    draws.addMesh(square, {0, 1, 0, 1});
    draws.add(share(box(kUnitBox, kRed)), Mat4(1));
    draws.addSprite({.position = {0, 1.8f, 0}, .size = 1, .color = {1, 0, 0, 1}});
    draws.addLine({-3, -2, 0}, {3, -2, 0}, {0, 0, 0, 1});
    const Image image = shoot();
    EXPECT_EQ(colorAt(image, {2, 0, 1}), Vec3(0, 255, 0));
    EXPECT_TRUE(isRed(colorAt(image, Vec3(0))));
    EXPECT_TRUE(isRed(colorAt(image, {0, 1.9f, 0})));
    EXPECT_LT(brightness(colorAt(image, {0, -2, 0})), brightness(colorAt(image, {0, -1.6f, 0})) - 40);
}

} // namespace
} // namespace kke::test
