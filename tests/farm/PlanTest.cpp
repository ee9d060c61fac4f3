#include "Looks.h"
#include "assets/GltfFile.h"

namespace farm {
namespace {

using kke::test::errorOf;
using testing::AllOf;
using testing::HasSubstr;

TEST(Plan, NamesTheFileAndTheCauseOfAMistake) {
    const kke::test::TempDirectory folder;
    kke::Log log({.print = false});
    const std::string start = "version: 1\nscene: a.json\n";
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"scene: a.json", "version"},
        {"version: 2\nscene: a.json", "reads version 1"},
        {"version: 1", "scene"},
        {start + "herds: [{species: cow}]", "center"},
        {start + "herds: [{species: cow, center: [0, 0], count: -1}]", ":3: herds[0].count"},
        {start + "places: [{asset: A, kind: water, radius: 0}]", "radius"},
        {start + "looks: {cow: {voice: cow_mo, models: []}}", "cow_moo"},
        {start + "looks: {cow: {models: [{pack: kit}]}}", "model"},
        {start + "widerRadii: [0.8, 0.6]", ":3: widerRadii[1]"},
        {start + "widerRadii: [1, 2, 3, 4]", "three entries"},
        {start + "tour: [{to: north}]", "tour[0].to"},
    };
    for (const auto& [text, cause] : mistakes) {
        EXPECT_THAT(errorOf(FarmPlan::load(folder.write("plan.yaml", text), log)),
                    AllOf(HasSubstr("plan.yaml"), HasSubstr(cause)));
    }
}

TEST(Plan, PrefersAFileBesideItToTheEngines) {
    const kke::test::TempDirectory folder;
    kke::Log log;
    const kke::Path scene = "assets/scenes/farm.scene.json";
    const kke::Path file = folder.write("plan.yaml", "version: 1\nscene: " + scene.string());
    EXPECT_EQ(FarmPlan::load(file, log).value().scene, kke::dataDirectory() / scene);
    const kke::Path own = folder.write(scene, "{}");
    EXPECT_EQ(FarmPlan::load(file, log).value().scene, own);
}

TEST(Looks, CutABreedFromAPackAndFallBackOnTheKit) {
    const kke::test::TempDirectory folder;
    kke::test::writeSkinnedGltf(folder, "Dogs/AllBreeds.gltf");
    kke::test::writeSkinnedGltf(folder, "Dogs/Walking.gltf");
    kke::Log log({.print = false});
    kke::Workers workers(2);
    auto catalog = kke::AssetCatalog::open({.packFolders = {folder.path()}}, log);
    ASSERT_OK(catalog);

    FarmPlan plan{.herds = {{.species = "fox"}, {.species = "cat"}, {.species = "yeti"}}};
    const kke::CreatureModelPlan kitCat{.pack = "kit", .model = "cat"};
    plan.looks["dog"].models = {
        {.pack = "Dogs", .model = "AllBreeds", .parts = "Pug_", .clips = {{"walk", "Walking"}}, .height = 0.4f}};
    plan.looks["fox"].models = {{.pack = "Dogs", .model = "AllBreeds", .parts = "Wolf_"}, kitCat};
    plan.looks["cat"].models = {{.pack = "Cats", .model = "NotInstalled"}, kitCat};
    const Looks looks = loadLooks(plan, *catalog, workers, log);

    const kke::CreatureLook& dog = looks.at("dog").body;
    ASSERT_EQ(dog.model()->parts.size(), 1U);
    EXPECT_EQ(dog.model()->materials[dog.model()->parts[0].material].name, "Pug_Fur");
    EXPECT_TRUE(std::ranges::contains(dog.model()->clips, "walk", &kke::Clip::name));
    EXPECT_NEAR(dog.height(), 0.4f, 1e-4);
    EXPECT_EQ(looks.at("fox").body.model()->source.filename(), "cat.lua");
    EXPECT_EQ(looks.at("cat").body.model()->source.filename(), "cat.lua");
    EXPECT_GT(looks.at("yeti").body.model()->triangleCount(), 0U);
    EXPECT_THAT(log.warnings(), testing::UnorderedElementsAre(HasSubstr("Wolf_"), HasSubstr("yeti")));
}

} // namespace
} // namespace farm
