#include "render/Studio.h"

#include <kke/core/Random.h>

#include <array>

namespace kke::test {
namespace {

class LargeScenes : public Studio {
protected:
    void layFloor() { draws.setGround(std::make_shared<GroundLook>(Ground{.size = Vec2(60), .color = Vec3(0.3f)})); }
};

TEST_F(LargeScenes, SceneryLooksAsItsModelsDoOneByOne) {
    layFloor();
    mood.sun = {.azimuth = 180, .elevation = 25};
    camera = {.position = {0, 6, 8}, .target = {0, 0, -9}, .farPlane = 90};
    const std::array models{share(box({{-1, 0, -1}, {1, 2, 1}}, {.color = {1, 0, 0, 1}})),
                            share(box({{0, 0, 0}, {1, 4, 1}}))};
    std::vector<Scenery::Item> items{{share(box({{-1, 0, 0}, {1, 50, 1}})), at({0, 0, 70})}}; // Only its shadow shows.
    Random random(5);
    for (int i = 0; i < 1000; ++i) {
        items.push_back({models[i % 2], at({random.range(-200, 200), 0, random.range(-200, 0)})});
    }
    for (const Scenery::Item& item : items) {
        draws.add(item.model, item.matrix);
    }
    const Image oneByOne = shoot();
    const std::size_t drawn = renderer->stats().instances;
    ASSERT_GT(drawn, 30U);
    ASSERT_LT(drawn, 200U);

    draws.clear();
    draws.add(items.back().model, items.back().matrix);
    draws.addScenery(std::make_shared<Scenery>(std::span(items).first(400)));
    draws.addScenery(std::make_shared<Scenery>(std::span(items).subspan(400, 600)));
    EXPECT_LT(meanDifference(shoot(), oneByOne), 0.01f);
    EXPECT_EQ(renderer->stats().instances, drawn);
}

TEST_F(LargeScenes, SixtyFourLampsAllShineAndOfManyMoreTheNearestDo) {
    layFloor();
    mood = Mood::load("cave", log).value();
    camera = {.position = {0, 40, 1}, .target = {0, 0, 0}};
    const Image dark = shoot();
    std::vector<Vec3> lamps;
    for (int i = 0; i < 64; ++i) {
        lamps.push_back(Vec3(i % 8, 0, i / 8) * 4.0f - Vec3(14, 0, 14));
        draws.addLight({.position = lamps.back() + kUp, .range = 2.5f});
    }
    const auto gain = [&](const Image& image, Vec3 point) {
        return brightness(colorAt(image, point)) - brightness(colorAt(dark, point));
    };
    const Image lit = shoot();
    for (const Vec3 lamp : lamps) {
        EXPECT_GT(gain(lit, lamp), 40) << lamp.x << ", " << lamp.z;
        EXPECT_LT(gain(lit, lamp + Vec3(2, 0, 2)), 8);
    }

    for (int i = 0; i < 5000; ++i) {
        draws.addLight({.position = Vec3(i % 100, 1, i / 100) + Vec3(20, 0, -25), .range = 2.5f});
    }
    EXPECT_GT(gain(shoot(), lamps[27]), 40);
}

} // namespace
} // namespace kke::test
