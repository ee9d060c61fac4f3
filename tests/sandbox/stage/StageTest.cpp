#include "Staged.h"

#include <kke/world/Level.h>

namespace sandbox::test {
namespace {

using kke::test::near;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr kke::Vec2 kMiddle{640, 360};

kke::SceneFile fieldWith(std::vector<kke::SceneObject> objects) {
    return {.spawn = {.position = {-90, 0, -90}}, .ground = {.size = {200, 200}}, .objects = std::move(objects)};
}

Viewport looking(kke::Vec3 from, kke::Vec3 at) {
    return {.camera = {.position = from, .target = at}};
}

TEST(Stage, PicksTheNearestModelOnItsTriangles) {
    const Staged staged(
        fieldWith({{.asset = "oak"}, {.asset = "crate", .position = {2, 0, 6}, .scale = kke::Vec3(2)}}));
    const ItemId crate{3};
    ASSERT_GT(staged.stage.boundsOf(kFirstObject).max.x, 2);
    EXPECT_EQ(staged.stage.pick(looking({0, 0.5f, -10}, {0, 0.5f, 0}), kMiddle), kFirstObject);
    EXPECT_EQ(staged.stage.pick(looking({2, 0.5f, -10}, {2, 0.5f, 0}), kMiddle), crate) << "under the oak's crown";
    EXPECT_EQ(staged.stage.pick(looking({40, 5, -10}, {40, 0, 0}), kMiddle), ItemId());
}

TEST(Stage, AHillHidesAModelButNoBadge) {
    kke::SceneFile scene = fieldWith({{.asset = "crate", .position = {0, 0, 20}}});
    scene.lights = {{.position = {5, 1, 20}}};
    Staged staged(scene);
    const Viewport viewport = looking({0, 0.3f, -20}, {0, 0.3f, 20});
    ASSERT_EQ(staged.stage.pick(viewport, kMiddle), ItemId{3});
    staged.changeSettings([](auto& settings) { settings.ground.heights.sculpt({.radius = 12, .amount = 5}); });
    EXPECT_EQ(staged.stage.pick(viewport, kMiddle), ItemId());
    const kke::Vec2 badge = viewport.project({5, 1, 20}).value();
    EXPECT_EQ(staged.stage.pick(viewport, badge), ItemId{2});
    staged.stage.setMarkersShown(false);
    EXPECT_EQ(staged.stage.pick(viewport, badge), ItemId());
}

TEST(Stage, TheSurfaceIsAModelsTopOrTheEndlessGround) {
    const Staged staged(fieldWith({{.asset = "crate"}}));
    EXPECT_EQ(staged.under({0, 0}).value().item, kFirstObject);
    EXPECT_NEAR(staged.under({0, 0}).value().position.y, staged.stage.boundsOf(kFirstObject).max.y, 0.1f);
    EXPECT_TRUE(near(staged.under({0, 0}, {kFirstObject}).value().position, {0, 0, 0}));
    EXPECT_TRUE(near(staged.under({900, 0}).value().position, {900, 0, 0}));
    EXPECT_FALSE(staged.stage.surface({{0, 5, 0}, kke::kUp, kke::kInfinity}));
}

TEST(Stage, FindsAHugeObjectFarFromItsAnchorAndTheLastOfTenThousandCells) {
    const Staged staged(fieldWith({{.asset = "crate", .position = {-5000, 0, 0}, .scale = {3000, 1, 3000}},
                                   {.asset = "crate", .grid = {100, 100, {3, 3}}}}));
    const kke::Bounds huge = staged.stage.boundsOf(kFirstObject);
    EXPECT_EQ(staged.under(kke::onGround(glm::mix(huge.center(), huge.max, 0.7f))).value().item, kFirstObject);
    EXPECT_EQ(staged.under({297, 297}).value().item, ItemId{3});
    const Viewport above = looking({297, 20, 290}, {297, 0, 297});
    EXPECT_THAT(staged.stage.pickWithin(above, {kMiddle - 30.0f, kMiddle + 30.0f}), ElementsAre(ItemId{3}));
    EXPECT_THAT(staged.stage.pickWithin(above, {{0, 0}, {20, 20}}), IsEmpty());
}

TEST(Stage, HeightsCountOnlyWhileThereIsGround) {
    Staged staged(fieldWith({{.asset = "crate", .position = {0, 1, 0}}}));
    staged.changeSettings([](auto& settings) {
        settings.ground.heights.sculpt({.mode = kke::SculptMode::Flatten, .radius = 8, .level = 3});
    });
    EXPECT_NEAR(staged.stage.boundsOf(kFirstObject).min.y, 4, 1e-3f);
    staged.changeSettings([](auto& settings) { settings.ground.size = {}; });
    EXPECT_NEAR(staged.stage.boundsOf(kFirstObject).min.y, 1, 1e-3f);
}

TEST(Stage, AChangeOfPacksLoadsOtherModels) {
    const kke::test::TempDirectory packs;
    packs.write("Low/Post.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
    packs.write("Tall/Post.obj", "v 0 0 0\nv 1 0 0\nv 0 3 1\nf 1 2 3\n");
    kke::Log log({.print = false});
    kke::Workers workers(1);
    auto catalog = kke::AssetCatalog::open({.packFolders = {packs.path()}}, log).value();
    Document document({.packs = {"Low"}, .objects = {{.asset = "Post"}, {.asset = "Nowhere"}}});
    Stage stage(catalog, workers, log);
    stage.follow(document);
    EXPECT_NEAR(stage.boundsOf(kFirstObject).max.y, 1, 1e-3f);
    ASSERT_OK(document.setSettings({.packs = {"Tall"}}));
    stage.follow(document);
    EXPECT_NEAR(stage.boundsOf(kFirstObject).max.y, 3, 1e-3f);
    EXPECT_EQ(stage.assetOf({.asset = "Nowhere"}).origin, kke::AssetOrigin::Missing);
    EXPECT_FALSE(stage.boundsOf(ItemId{3}).empty());
}

TEST(Stage, AfterRandomEditsItEqualsAFreshOneAndAGamesLevel) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        kke::Random random(seed);
        Staged staged(fieldWith({{.asset = "crate", .position = {-90, 0, -60}, .grid = {30, 20, {6, 6}}}}));
        for (int edit = 0; edit < 80; ++edit) {
            staged.editAtRandom(random, 50);
        }
        Stage fresh(Staged::kit(), staged.workers, staged.log);
        fresh.follow(staged.document);
        const auto level =
            kke::Level::load(staged.document.scene(), Staged::kit(), staged.workers, staged.log, {.collision = false});
        ASSERT_OK(level);
        std::vector<kke::Bounds> inGame(level->scene().objects.size());
        int picked = 0;
        for (const kke::LevelInstance& instance : level->instances()) {
            inGame[instance.object].include(instance.bounds);
            const Viewport viewport = looking({random.range(-60, 60), 25, -70}, instance.bounds.center());
            ASSERT_EQ(staged.stage.pick(viewport, kMiddle), fresh.pick(viewport, kMiddle));
            const kke::Ray down{instance.bounds.center() + kke::kUp * 30.0f, -kke::kUp};
            ASSERT_TRUE(near(staged.stage.surface(down).value().position, fresh.surface(down).value().position));
            picked += fresh.pick(viewport, kMiddle) ? 1 : 0;
        }
        const Viewport above = looking({0, 60, -30}, {0, 0, 0});
        EXPECT_EQ(staged.stage.pickWithin(above, {{300, 100}, {800, 600}}),
                  fresh.pickWithin(above, {{300, 100}, {800, 600}}));
        EXPECT_GT(picked, std::ssize(level->instances()) / 2);
        for (std::size_t object = 0; object < inGame.size(); ++object) {
            const ItemId id = staged.document.ids()[object + 1];
            for (const Stage* stage : {&staged.stage, &fresh}) {
                ASSERT_TRUE(near(stage->boundsOf(id).min, inGame[object].min));
                ASSERT_TRUE(near(stage->boundsOf(id).max, inGame[object].max));
            }
        }
    }
}

} // namespace
} // namespace sandbox::test
