#include "Models.h"
#include "assets/kit/Bindings.h"
#include "support/Generated.h"

#include <kke/assets/AssetCatalog.h>
#include <kke/assets/detail/Recipe.h>
#include <kke/core/DataFile.h>

#include <set>

namespace kke {
namespace {

std::size_t triangleBudget(const std::string& name) {
    const std::set<std::string> buildings{"bakery", "barn",    "brick_house",  "bungalow",
                                          "church", "cottage", "farmhouse",    "gable_house",
                                          "grocer", "silo",    "turret_house", "windmill"};
    const std::set<std::string> vehicles{"hatchback", "pickup", "tractor"};
    if (buildings.contains(name)) {
        return 3000;
    }
    return vehicles.contains(name) ? 1500 : 600;
}

void expectSoundRecipes(const char* theme, int atLeast) {
    SCOPED_TRACE(theme);
    Log log({.print = false});
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(kitFolder() / theme)) {
        if (entry.path().extension() != ".lua" || entry.path().filename().string().starts_with('_')) {
            continue;
        }
        const auto model = loadRecipe(entry.path(), log);
        ASSERT_OK(model);
        EXPECT_LE(model->triangleCount(), triangleBudget(model->name)) << model->name;
        EXPECT_LE(model->materials.size(), 3u) << model->name;
        EXPECT_NEAR(model->bounds.min.y, 0, 0.015f) << model->name;
        ++count;
    }
    EXPECT_GE(count, atLeast);
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

TEST(Kit, EveryRecipeBuildsCleanlyWithinItsBudgetAndStandsOnTheGround) {
    expectSoundRecipes("farm", 40);
    expectSoundRecipes("town", 50);
    expectSoundRecipes("nature", 50);
    expectSoundRecipes("pickups", 5);
}

std::size_t islandsBudget(const std::string& name) {
    const std::set<std::string> islands{"cay", "fort_island", "jungle_island", "volcano_island"};
    const std::set<std::string> landmarks{"fort_tower", "lighthouse", "lighthouse_rock", "sea_arch", "wreck"};
    if (islands.contains(name)) {
        return 4200;
    }
    return landmarks.contains(name) ? 1600 : 600;
}

TEST(Kit, IslandRecipesKeepTheirBudgetsAndFlotsamIsCentred) {
    Log log({.print = false});
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(kitFolder() / "islands")) {
        if (entry.path().extension() != ".lua" || entry.path().filename().string().starts_with('_')) {
            continue;
        }
        const auto model = loadRecipe(entry.path(), log);
        ASSERT_OK(model);
        EXPECT_LE(model->triangleCount(), islandsBudget(model->name)) << model->name;
        EXPECT_LE(model->materials.size(), 3u) << model->name;
        if (model->name.starts_with("flotsam_")) {
            EXPECT_LT(glm::length(model->bounds.min + model->bounds.max) / 2, 0.02f) << model->name;
        }
        ++count;
    }
    EXPECT_GE(count, 25);
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

TEST(Kit, StandInsFitScenesMadeForThePack) {
    Log log({.print = false});
    auto catalog = AssetCatalog::open({.kitFolder = kitFolder()}, log);
    ASSERT_OK(catalog);
    const auto sizeOf = [&](const char* name) { return catalog->load({.name = name}).model->bounds.size(); };
    EXPECT_NEAR(sizeOf("SM_Prop_Fence_Wood_01").x, 2.5f, 0.001f);
    EXPECT_NEAR(sizeOf("SM_Prop_Fence_Wood_Round_01").x, 2.5f, 0.001f);
    EXPECT_NEAR(sizeOf("SM_Prop_Fence_Wire_01").x, 5, 0.001f);
    EXPECT_LE(sizeOf("SM_Prop_Barrel_01").x, 0.9f);
    EXPECT_LE(sizeOf("SM_Prop_Hay_Bale_Round_01").z, 1.6f);
    EXPECT_LE(sizeOf("SM_Env_Tree_Apple_Grown_01").x, 5);
    EXPECT_LE(sizeOf("SM_Env_Tree_Pear_Grown_01").x, 5);
    EXPECT_LE(sizeOf("SM_Tree_Pine_Large_01").x, 7);
    EXPECT_LE((sizeOf("SM_Bld_Barn_01").x + sizeOf("SM_Bld_Silo_01").x) / 2, 13);
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

void expectLightScene(const Path& name, std::size_t mostModels, double mostTriangles) {
    SCOPED_TRACE(name);
    Log log({.print = false});
    auto catalog = AssetCatalog::open({.kitFolder = kitFolder()}, log);
    const auto scene = DataFile::load(test::sourceDirectory() / "assets/scenes" / name, log);
    ASSERT_OK(catalog);
    ASSERT_OK(scene);
    std::set<const Model*> models;
    double triangles = 0;
    for (const Value& object : scene->root["objects"].items()) {
        const Asset asset = catalog->load({.name = object["asset"].text()});
        double copies = 1;
        for (const Value& count : object["grid"]["count"].items()) {
            copies *= count.number();
        }
        triangles += copies * static_cast<double>(asset.model->triangleCount());
        models.insert(asset.model.get());
    }
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
    EXPECT_LE(models.size(), mostModels);
    EXPECT_LE(triangles, mostTriangles);
}

TEST(Kit, TheScenesNeedNothingElseAndStayLight) {
    expectLightScene("farm.scene.json", 42, 90'000);
    expectLightScene("town_block.scene.json", 59, 99'999);
    expectLightScene("forest_trail.scene.json", 59, 109'999);
}

TEST(Kit, ReferenceAndDefinitionsMatchTheDeclarations) {
    kit::Workbench bench;
    const std::vector<ScriptFunction> functions = kit::recipeFunctions(bench);
    test::expectGenerated("assets/kit/_definitions.lua", languageServerDefinitions(functions));
    test::expectGenerated(
        "docs/kit-reference.md",
        "# Recipe functions\n\nEverything that a [recipe](kit.md) can call. A `?` marks what may be left out. "
        "This page is generated from the\nfunctions' declarations by `KKE_UPDATE_REFERENCE=1 "
        "build/bin/assets_tests`.\n" +
            referenceMarkdown(functions));
}

} // namespace
} // namespace kke
