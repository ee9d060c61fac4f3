#include "render/Studio.h"
#include "render/ViewGeometry.h"

#include <kke/core/Random.h>

namespace kke::test {
namespace {

class Lighting : public Studio {
protected:
    void layFloor(Vec3 color = Vec3(0.3f)) {
        draws.setGround(std::make_shared<GroundLook>(Ground{.size = Vec2(60), .color = color}));
        camera = {.position = {0, 6, 8}, .target = {0, 0, 1}};
    }
};

TEST_F(Lighting, AShadowFallsAwayFromTheSunTouchesItsCasterAndIsCool) {
    layFloor();
    draws.add(share(box({{-1, 0, -1}, {1, 3, 0}})), Mat4(1));
    for (const Quality quality : {Quality::Low, Quality::Medium, Quality::High}) {
        const Image image = shoot(quality);
        const Vec3 lit = colorAt(image, {3, 0, 1.5f});
        for (const float z : {0.3f, 1.5f, 2.6f}) {
            const Vec3 shade = colorAt(image, {0, 0, z});
            EXPECT_LT(brightness(shade), brightness(lit) - 40) << z;
            EXPECT_GT(shade.b / shade.r, lit.b / lit.r + 0.1f);
        }
        EXPECT_TRUE(near(colorAt(image, {0, 0, 3.6f}), lit, 8));
    }
}

TEST_F(Lighting, AThingBehindTheCameraStillCastsItsShadowIntoView) {
    layFloor();
    mood.sun = {.azimuth = 180, .elevation = 25};
    draws.add(share(box({{-1, 0, 0}, {1, 20, 1}})), at({0, 0, 30}));
    const Image image = shoot();
    EXPECT_EQ(renderer->stats().instances, 0u);
    EXPECT_LT(brightness(colorAt(image, {0, 0, 1})), brightness(colorAt(image, {4, 0, 1})) - 25);
}

TEST_F(Lighting, ASheetCastsItsShadowWhicheverWayItFacesAndEvenBesideASolid) {
    layFloor();
    for (const float yaw : {0.0f, 180.0f}) {
        for (const float mirror : {1.0f, -1.0f}) {
            Model model = box({{-0.1f, -3, 0}, {0.1f, -2, 0.1f}});
            const Model sheet = card({});
            for (const std::uint32_t index : sheet.indices) {
                model.indices.push_back(static_cast<std::uint32_t>(model.vertices.size()) + index);
            }
            model.vertices.insert(model.vertices.end(), sheet.vertices.begin(), sheet.vertices.end());
            model.parts.front().indexCount = static_cast<std::uint32_t>(model.indices.size());
            model.bounds = measureBounds(model);
            const Transform place{{0, 1.5f, 0}, glm::angleAxis(glm::radians(yaw), kUp), {mirror, 1.5f, 1}};
            draws.clear();
            draws.add(share(std::move(model)), place.matrix(), {.seen = false});
            const Image image = shoot(Quality::Low);
            EXPECT_LT(brightness(colorAt(image, {0, 0, 1.5f})), brightness(colorAt(image, {3, 0, 1.5f})) - 40)
                << yaw << " " << mirror;
        }
    }
}

TEST_F(Lighting, AnUnseenThingLeavesOnlyItsShadow) {
    layFloor();
    draws.add(share(box({{-1, 0, -1}, {1, 3, 0}})), Mat4(1), {.seen = false});
    const Image image = shoot();
    EXPECT_EQ(renderer->stats().instances, 0u);
    EXPECT_LT(brightness(colorAt(image, {0, 0, 1.5f})), brightness(colorAt(image, {3, 0, 1.5f})) - 40);
}

TEST_F(Lighting, GroundFarDownSunOfAHighCameraIsNotInShadow) {
    layFloor();
    mood.sun = {.azimuth = 180, .elevation = 30};
    camera = {.position = {0, 150, 0}, .target = {0, 0, -400}, .farPlane = 2000};
    for (const Quality quality : {Quality::Low, Quality::High}) {
        const Image image = shoot(quality);
        EXPECT_NEAR(brightness(colorAt(image, {0, 0, -450})), brightness(colorAt(image, {0, 0, -180})), 10);
    }
}

TEST_F(Lighting, APointLightFadesToNothingAtItsRange) {
    layFloor();
    mood = Mood::load("cave", log).value();
    const Image dark = shoot();
    draws.addLight({.position = {-3, 1, 1}, .color = {1, 0.3f, 0.1f}, .range = 5});
    const Image lit = shoot();
    EXPECT_GT(colorAt(lit, {-3, 0, 1}).r, colorAt(lit, {-1, 0, 1}).r + 20);
    EXPECT_GT(colorAt(lit, {-1, 0, 1}).r, colorAt(dark, {-1, 0, 1}).r + 20);
    EXPECT_EQ(colorAt(lit, {3, 0, 1}), colorAt(dark, {3, 0, 1}));
}

TEST_F(Lighting, FogGrowsWithDistanceAndTheGroundMeltsIntoTheHorizon) {
    layFloor(Vec3(0.02f));
    camera = {.position = {0, 40, 0}, .target = {0, 40, 10}};
    const Image clear = shoot();
    EXPECT_TRUE(near(pixel(clear, 20, kHeight / 2 + 1), pixel(clear, 20, kHeight / 2 - 1), 8));
    mood.fog = MoodFog{.density = 0.02f};
    const Image foggy = shoot();
    const auto added = [&](float z) {
        return brightness(colorAt(foggy, {0, 0, z})) - brightness(colorAt(clear, {0, 0, z}));
    };
    EXPECT_GT(added(90), 10);
    EXPECT_GT(added(200), added(90) + 5);
}

TEST_F(Lighting, EveryMoodLooksDifferentAndNightIsDarkerThanDay) {
    layFloor();
    camera = {.position = {0, 2, 0}, .target = {0, 3, 10}};
    std::map<std::string, Image> pictures;
    for (const std::string& name : Mood::builtInNames()) {
        mood = Mood::load(name, log).value();
        const Image image = shoot(Quality::Low);
        for (const auto& [otherName, other] : pictures) {
            EXPECT_GT(meanDifference(image, other), 2) << name << " and " << otherName;
        }
        pictures[name] = image;
    }
    EXPECT_LT(brightness(pixel(pictures["night"], 90, 120)), brightness(pixel(pictures["noon"], 90, 120)) / 2);
    EXPECT_GT(brightness(pixel(pictures["night"], 90, 120)), 20) << "a player must still see the ground";
}

TEST_F(Lighting, APanoramaIsShownTheRightWayRound) {
    HdrImage panorama{16, 8};
    for (int i = 0; i < 16 * 8; ++i) {
        panorama.pixels.push_back(i % 16 < 8 ? Vec3(1, 0, 0) : Vec3(0, 1, 0));
    }
    mood.sky->image = std::make_shared<HdrImage>(panorama);
    camera = {.position = Vec3(0), .target = {0, 3, -10}};
    const Image image = shoot();
    EXPECT_GT(pixel(image, 5, 20).r, pixel(image, 5, 20).g + 50);
    EXPECT_GT(pixel(image, kWidth - 5, 20).g, pixel(image, kWidth - 5, 20).r + 50);
}

TEST_F(Lighting, GrassGrowsOffThePathAndMovesOnlyInWind) {
    Ground ground{.size = Vec2(60), .color = {0.16f, 0.3f, 0.06f}};
    draws.setGround(std::make_shared<GroundLook>(ground));
    camera = {.position = {0, 1.5f, 3}, .target = {0, 0, 0}};
    const Image meadow = shoot();
    const std::size_t meadowTriangles = renderer->stats().triangles;
    draws.setTime(1);
    EXPECT_GT(meanDifference(shoot(), meadow), 0.2f);
    mood.wind = 0;
    const Image calm = shoot();
    draws.setTime(2);
    EXPECT_EQ(meanDifference(shoot(), calm), 0);

    ground.paint = {{.kind = GroundPaintKind::Mud, .points = {{0, 0}}, .width = 58}};
    draws.setGround(std::make_shared<GroundLook>(ground));
    const Vec3 mud = colorAt(shoot(), Vec3(0));
    EXPECT_GT(mud.r, mud.g);
    EXPECT_LT(renderer->stats().triangles, meadowTriangles / 3);
}

TEST(ShadowCascades, KeepTheirSizeAndMoveInWholeTexelsSoThatEdgesDoNotCrawl) {
    Random random(3);
    const Vec3 sun = MoodSun().toward();
    const QualityProfile profile = profileOf(Quality::High);
    const ShadowCascades first(ViewGeometry({.position = {0, 2, 0}, .target = {0, 2, 1}}, 1280, 720), sun, profile);
    for (int round = 0; round < 200; ++round) {
        const Vec3 position{random.range(-80, 80), random.range(1, 5), random.range(-80, 80)};
        const Vec3 forward = directionFromYaw(random.range(0, 360)) - kUp * random.unit();
        const ShadowCascades moved(ViewGeometry({.position = position, .target = position + forward}, 1280, 720), sun,
                                   profile);
        for (int i = 0; i < moved.count; ++i) {
            const ShadowCascades::Window& window = moved.windows[i];
            ASSERT_EQ(window.halfSize, first.windows[i].halfSize);
            ASSERT_LT(glm::distance(window.center / window.texel, glm::round(window.center / window.texel)), 0.01f);
        }
    }
}

TEST(ViewGeometry, SeesExactlyThePointsThatProjectIntoThePicture) {
    Random random(4);
    const Camera camera{.position = {3, 2, 1}, .target = {-2, 0, 6}, .farPlane = 1000};
    const ViewGeometry view(camera, 300, 100);
    for (int round = 0; round < 2000; ++round) {
        const Vec3 point{random.range(-40, 40), random.range(-40, 40), random.range(-40, 40)};
        const auto place = camera.project(point, {300, 100});
        ASSERT_EQ(view.sees(point, 0), place && *place == glm::clamp(*place, Vec2(0), Vec2(300, 100)));
    }
}

} // namespace
} // namespace kke::test
