#include "support/Support.h"

#include <kke/app/WorldView.h>
#include <kke/core/Random.h>
#include <kke/render/Renderer.h>

namespace kke {
namespace {

NamedMood moodCalled(const std::string& name) {
    return {name, std::make_shared<const Mood>(Mood{.title = name})};
}

class WorldViews : public testing::Test {
protected:
    Image shoot(const Camera& camera, float fraction = 1, int zoom = 1) {
        draws.clear();
        view.draw(draws, fraction, 0);
        const View one{camera};
        return renderer.capture({draws, {&one, 1}}, 96 * zoom, 64 * zoom, Quality::Low).value();
    }

    /// Whether the middle of the picture is red.
    bool seesRedAt(Vec3 point, float fraction = 1) {
        const Image image = shoot({.position = point + Vec3(0, 2, 3), .target = point}, fraction);
        const std::uint8_t* pixel = &image.pixels[std::size_t{4} * (32 * 96 + 48)];
        return pixel[0] > pixel[1] + 30 && pixel[0] > pixel[2] + 30;
    }

    Log log{{.print = false}};
    Renderer renderer = Renderer::create({}, log).value();
    DrawList draws;
    World world;
    WorldView view{world, std::nullopt, log};
};

TEST(WorldViewMood, AChosenOneStandsInForTheOneThatTheWorldStartsWith) {
    Log log({.print = false});
    World world;
    WorldView plain(world, std::nullopt, log);
    WorldView view(world, Mood{.title = "chosen"}, log);
    EXPECT_EQ(plain.mood().path.stem(), "clear_day");
    world.setMood(moodCalled("day"));
    ASSERT_OK(world.step());
    EXPECT_EQ(plain.mood().title, "day");
    EXPECT_EQ(view.mood().title, "chosen");
    world.setMood(moodCalled("night"));
    ASSERT_OK(world.step());
    EXPECT_EQ(view.mood().title, "night");
}

TEST_F(WorldViews, AThingIsDrawnOnItsWayUnlessItIsHiddenOrAnothers) {
    const ThingId id =
        world.things().add({.look = {.shape = LookShape::Box, .size = {0.5f, 2, 1}, .color = {1, 0, 0}}}).value();
    ASSERT_OK(world.things().move(id, {4, 0, 0}, {1, 0, 0, 0}));
    ASSERT_OK(world.step());
    EXPECT_TRUE(seesRedAt({1, 0.9f, 0}, 0.25f));
    EXPECT_FALSE(seesRedAt({1.4f, 0, 0}, 0.25f));
    EXPECT_TRUE(seesRedAt({4, 0, 0}));
    ThingLook& look = world.things().find(id)->look;
    look.drawnElsewhere = true;
    EXPECT_FALSE(seesRedAt({4, 0, 0}));
    look.drawnElsewhere = look.visible = false;
    EXPECT_FALSE(seesRedAt({4, 0, 0}));
}

TEST_F(WorldViews, ARemovedObjectOfASceneIsNoLongerDrawn) {
    const test::TempDirectory folder;
    folder.write("kit/block.lua", "return box{size = 1, color = '#ff0000'}");
    AssetCatalog catalog = AssetCatalog::open({.kitFolder = folder / "kit"}, log).value();
    Workers workers(1);
    const SceneFile scene{.objects = {{.asset = "block", .name = "door"}, {.asset = "block", .position = {5, 0, 0}}}};
    const SceneId id =
        world.addScene(Level::load(scene, catalog, workers, log, {.bakeNavMesh = false}).value(), {0, 0, 20}).value();
    EXPECT_TRUE(seesRedAt({0, 0.5f, 20}));
    world.things().remove(world.things().named("door"));
    EXPECT_FALSE(seesRedAt({0, 0.5f, 20}));
    EXPECT_TRUE(seesRedAt({5, 0.5f, 20}));
    world.removeScene(id);
    EXPECT_FALSE(seesRedAt({5, 0.5f, 20}));
}

TEST_F(WorldViews, TwoThousandBodiesOfAsManySizesTakeFewDrawCalls) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const Vec3 size{random.range(0.2f, 2), random.range(0.2f, 2), random.range(0.2f, 2)};
        ASSERT_OK(
            world.things().add({.transform = {{random.range(-20, 20), 1, random.range(-20, 20)}},
                                .look = {.shape = i % 4 == 0 ? LookShape::Sphere : LookShape::Box, .size = size}}));
    }
    shoot({.position = {0, 45, 30}}, 1, 6);
    EXPECT_GT(renderer.stats().instances, 2000U);
    EXPECT_LT(renderer.stats().drawCalls, 200);
    std::printf("calls %d\n", renderer.stats().drawCalls);
}

TEST_F(WorldViews, MetalChangesWithWhereItIsSeenFromAndPlainPaintDoesNot) {
    const ThingId id = world.things()
                           .add({.transform = {{0, 3, 0}},
                                 .look = {.shape = LookShape::Box, .size = Vec3(0.8f), .color = Vec3(0.25f)}})
                           .value();
    const auto spreadOf = [&](LookPattern pattern) {
        world.things().find(id)->look.pattern = pattern;
        std::vector<int> greens;
        for (const Vec3 eye : {Vec3(0, 1.5f, 3), Vec3(0, 3.3f, 3), Vec3(0, 5, 3), Vec3(2, 2.8f, 3), Vec3(-2, 4, 3)}) {
            greens.push_back(
                shoot({.position = eye, .target = {0, 3, 0.4f}}).pixels[std::size_t{4} * (32 * 96 + 48) + 1]);
        }
        return std::ranges::max(greens) - std::ranges::min(greens);
    };
    EXPECT_LT(spreadOf(LookPattern::Plain), 8);
    EXPECT_GT(spreadOf(LookPattern::Metal), 20);
}

} // namespace
} // namespace kke
