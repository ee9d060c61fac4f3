#include "assets/GltfFile.h"
#include "assets/catalog/StandIns.h"

#include <kke/assets/AssetCatalog.h>

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <set>

namespace kke {
namespace {

using namespace catalog;

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
constexpr std::string_view kRecipe = "return box{size = 1}";

class Catalog : public testing::Test {
protected:
    Result<AssetCatalog> open() { return AssetCatalog::open({{folder / "packs"}, folder / "kit"}, log); }

    /// The file that a request ends up with, from the test's folder.
    std::string fileOf(const AssetRequest& request) {
        return open()->load(request).model->source.lexically_relative(folder.path()).string();
    }

    void SetUp() override {
        std::filesystem::create_directories(folder / "packs");
        folder.write("kit/farm/barn.lua", kRecipe);
        folder.write("kit/trees/pine.lua", kRecipe);
        folder.write("kit/trees/_leaves.lua", "return {}");
        folder.write("kit/_shared/planks.lua", "return {}");
        folder.write("kit/stand-ins.yaml",
                     "version: 1\nexact: {SM_Tree_Pine_Hut: barn, SM_Barn: barn}\npatterns:\n"
                     "- {match: 'SM_Tree_Pine_*', model: pine}\n- {match: 'SM_Tree*', model: barn}\n");
    }

    Log log{{.print = false}};
    test::TempDirectory folder;
};

TEST_F(Catalog, TheKitStandsInByExactNameAndThenByPattern) {
    EXPECT_EQ(fileOf({"SM_Tree_Pine_Hut"}), "kit/farm/barn.lua");
    EXPECT_EQ(fileOf({"SM_Tree_Pine_02"}), "kit/trees/pine.lua");
    auto catalog = open();
    EXPECT_EQ(catalog->load({"SM_Barn"}).origin, AssetOrigin::StandIn);
    EXPECT_EQ(catalog->load({"barn"}).origin, AssetOrigin::Kit);
    EXPECT_EQ(catalog->load({"barn"}).model, catalog->load({"SM_Barn"}).model);
    EXPECT_THAT(catalog->models(kKitPack), ElementsAre("barn", "pine"));
    EXPECT_THAT(log.warnings(), IsEmpty());
}

TEST_F(Catalog, AnInstalledPackWinsUnlessTheKitIsNamed) {
    folder.write("packs/Farm/Models/SM_Barn.obj", kTriangle);
    folder.write("packs/Farm/pine.lua", kRecipe);
    EXPECT_EQ(fileOf({"SM_Barn"}), "packs/Farm/Models/SM_Barn.obj");
    EXPECT_EQ(fileOf({"pine"}), "packs/Farm/pine.lua");
    EXPECT_EQ(fileOf({"pine", {"kit"}}), "kit/trees/pine.lua");
    EXPECT_EQ(fileOf({.name = "SM_Barn", .packs = {"Other"}, .otherPacks = false}), "kit/farm/barn.lua");
}

TEST_F(Catalog, PackNamesMatchLooselyAndTheirOrderDecides) {
    for (const char* pack :
         {"PolygonTown_Source_Files", "POLYGON_City", "POLYGON City Characters", "Farm Animals by Quaternius"}) {
        folder.write(Path("packs") / pack / "Shop.obj", kTriangle);
    }
    auto catalog = open();
    const auto packFor = [&](std::vector<std::string> packs) { return catalog->load({"Shop", std::move(packs)}).pack; };
    EXPECT_EQ(packFor({}), "Farm Animals by Quaternius");
    EXPECT_EQ(packFor({"Absent", "POLYGON_Town", "POLYGON_City"}), "PolygonTown_Source_Files");
    EXPECT_EQ(packFor({"polygon-city v2"}), "POLYGON_City");
    EXPECT_EQ(packFor({"quaternius_farm_animals", "POLYGON_City"}), "Farm Animals by Quaternius");
    EXPECT_THAT(catalog->models("polygontown"), ElementsAre("Shop"));
    EXPECT_THAT(catalog->models("Absent"), IsEmpty());
    EXPECT_EQ(catalog->packs().size(), 5U);
}

TEST_F(Catalog, OfTwoFilesWithOneNameTheSkinnedOneWins) {
    folder.write("packs/A/Sheep.obj", kTriangle);
    (void)test::GltfFile().write(
        folder, "packs/B/Still/Sheep.gltf",
        R"("nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}])");
    test::writeSkinnedGltf(folder, "packs/B/Walking/Sheep.gltf");
    EXPECT_EQ(fileOf({"Sheep"}), "packs/B/Walking/Sheep.gltf");
    EXPECT_EQ(fileOf({"Sheep", {"A"}}), "packs/A/Sheep.obj");
}

TEST_F(Catalog, FollowsLinksButNotRoundAndRound) {
    folder.write("elsewhere/Models/Rock.obj", kTriangle);
    folder.write("packs/Loose.obj", kTriangle);
    std::filesystem::create_directory_symlink(folder / "elsewhere", folder / "packs/Nature");
    std::filesystem::create_directory_symlink(folder / "elsewhere", folder / "elsewhere/Models/again");
    std::filesystem::create_directory_symlink(folder / "gone", folder / "packs/Town");
    EXPECT_THAT(open()->packs(), ElementsAre("Nature", "packs", "kit"));
    EXPECT_EQ(fileOf({"Rock"}), "packs/Nature/Models/Rock.obj");
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("Town: the link leads nowhere")));
}

TEST_F(Catalog, ALinkUpwardsBringsInNoNeighbours) {
    folder.write("library/Nature/Rock.obj", kTriangle);
    folder.write("library/Private/Secret.obj", kTriangle);
    std::filesystem::create_directory_symlink(folder / "library/Nature", folder / "packs/Nature");
    std::filesystem::create_directory_symlink("..", folder / "library/Nature/up");
    std::filesystem::create_directory_symlink(folder.path(), folder / "packs/Everything");
    std::filesystem::create_symlink("Rock.obj", folder / "library/Nature/Stone.obj");
    std::filesystem::create_symlink("Self.obj", folder / "library/Nature/Self.obj");
    auto catalog = open();
    EXPECT_THAT(catalog->packs(), ElementsAre("Nature", "kit"));
    EXPECT_THAT(catalog->models("Nature"), ElementsAre("Rock", "Stone"));
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("Self.obj: the link leads nowhere")));
}

TEST_F(Catalog, EarlierFoldersAndRicherFormatsWin) {
    folder.write("packs/A/Rock.obj", kTriangle);
    folder.write("first/Z/OBJ/Rock.obj", kTriangle);
    const Path richest = test::GltfFile().write(
        folder, "first/Z/glTF/Rock.gltf",
        R"("nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}])");
    auto catalog = AssetCatalog::open({{folder / "first", folder / "packs"}, {}}, log);
    EXPECT_EQ(catalog->load({"Rock"}).model->source, richest);
    EXPECT_EQ(catalog->load({"Rock", {"A"}}).pack, "A");
}

/// The names of the files that have been opened since the last call, as the kernel saw it.
std::set<std::string> openedFiles(int watcher) {
    std::set<std::string> names;
    std::array<char, 4096> events{};
    for (ssize_t size = 0; (size = read(watcher, events.data(), events.size())) > 0;) {
        for (const char* at = events.data(); at < events.data() + size;) {
            std::array<std::uint32_t, 4> fields{}; // The watch, the mask, a cookie and the length of the name.
            std::memcpy(fields.data(), at, sizeof fields);
            if ((fields[1] & IN_ISDIR) == 0) {
                names.insert(fields[3] > 0 ? at + sizeof fields : "(too many to list)");
            }
            at += sizeof fields + fields[3];
        }
    }
    return names;
}

TEST_F(Catalog, AmongTwentyThousandFilesItOpensOnlyTheOneThatItLoads) {
    const int watcher = inotify_init1(IN_NONBLOCK);
    for (int pack = 0; pack < 20; ++pack) {
        const Path first = folder.write(formatText("packs/Pack{0}/Models/SM_{0}_0.obj", pack), kTriangle);
        for (int model = 1; model < 1000; ++model) {
            std::filesystem::create_hard_link(first, first.parent_path() / formatText("SM_{}_{}.obj", pack, model));
        }
        ASSERT_GE(inotify_add_watch(watcher, first.parent_path().c_str(), IN_OPEN), 0);
    }
    auto catalog = open();
    EXPECT_EQ(catalog->models("Pack7").size(), 1000U);
    EXPECT_EQ(catalog->originOf({"SM_13_777"}), AssetOrigin::Pack);
    EXPECT_THAT(openedFiles(watcher), IsEmpty());
    EXPECT_EQ(catalog->load({"SM_13_777"}).pack, "Pack13");
    EXPECT_THAT(openedFiles(watcher), ElementsAre("SM_13_777.obj"));
    close(watcher);
}

TEST_F(Catalog, ABrokenFileIsAWarningAndTheStandInTakesItsPlace) {
    folder.write("packs/Farm/SM_Barn.fbx", "Kaydara FBX Binary");
    auto catalog = open();
    EXPECT_EQ(catalog->originOf({"SM_Barn"}), AssetOrigin::Pack);
    EXPECT_THAT(log.warnings(), IsEmpty()) << "finding a model does not open it";
    EXPECT_EQ(catalog->load({"SM_Barn"}).origin, AssetOrigin::StandIn);
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("SM_Barn.fbx")));
}

TEST_F(Catalog, AMissingAssetIsAMarkedBox) {
    const Asset asset = open()->load({"bran"});
    EXPECT_EQ(asset.origin, AssetOrigin::Missing);
    EXPECT_TRUE(test::near(asset.model->bounds.size(), Vec3(1)));
    EXPECT_THAT(log.warnings(), ElementsAre(testing::AllOf(HasSubstr("\"bran\""), HasSubstr("\"barn\""))));
}

TEST_F(Catalog, SaysWhatIsWrongWithItsFolders) {
    std::filesystem::remove(folder / "packs");
    EXPECT_TRUE(open());
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("packs: cannot list")));
    folder.write("kit/stand-ins.yaml", "version: 1\npatterns:\n- {match: x}\n");
    EXPECT_THAT(test::errorOf(open()), HasSubstr("stand-ins.yaml:3: patterns[0].model is missing"));
}

TEST_F(Catalog, LoadsInParallelAndSharesModelsAndAtlases) {
    ASSERT_OK(savePng({1, 1, {1, 2, 3, 255}}, folder / "packs/A/atlas.png"));
    folder.write("packs/A/all.mtl", "newmtl M\nmap_Kd atlas.png\n");
    std::vector<AssetRequest> requests;
    for (int i = 0; i < 24; ++i) {
        requests.push_back({formatText("M{}", i / 2)});
        folder.write(formatText("packs/A/M{}.obj", i / 2), formatText("mtllib all.mtl\nusemtl M\n{}", kTriangle));
    }
    Workers workers(4);
    std::size_t steps = 0;
    const std::vector<Asset> assets = open()->loadAll(requests, workers, [&](std::size_t done, std::size_t total) {
        EXPECT_EQ(done, ++steps);
        EXPECT_EQ(total, 24U);
    });
    EXPECT_EQ(steps, 24U);
    ASSERT_TRUE(assets[0].model->materials.back().texture);
    for (std::size_t i = 0; i < assets.size(); ++i) {
        EXPECT_EQ(assets[i].model->name, requests[i].name);
        EXPECT_EQ(assets[i].model, assets[i ^ 1U].model);
        EXPECT_EQ(assets[i].model->materials.back().texture, assets[0].model->materials.back().texture);
    }
}

TEST_F(Catalog, FindsTheAnimatedSheepAmongRealPacks) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    const Path packs = *test::outsideData() / "packs";
    auto catalog = AssetCatalog::open({{packs}, {}}, log);
    EXPECT_EQ(catalog->load({"Sheep"}).model->source.filename(), "Sheep.fbx");
    EXPECT_EQ(catalog->load({"Fox", {"Ultimate Animated Animals"}}).model->clips.size(), 12U);

    auto onePack = AssetCatalog::open({{packs / "quaternius_farm_animals"}, {}}, log);
    EXPECT_EQ(onePack->originOf({"Pig", {"quaternius_farm_animals"}, false}), AssetOrigin::Pack);
    EXPECT_THAT(log.warnings(), IsEmpty());
}

TEST(LoadModel, TakesARecipeOrAModelFileByItsExtension) {
    const test::TempDirectory folder;
    Log log({.print = false});
    const auto recipe = loadModel(folder.write("slab.lua", "return box { size = { 2, 1, 1 } }"), log);
    ASSERT_OK(recipe);
    EXPECT_NEAR(recipe->bounds.size().x, 2, 0.01f);
    const auto imported = loadModel(folder.write("shard.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), log);
    ASSERT_OK(imported);
    EXPECT_EQ(imported->triangleCount(), 1U);
}

TEST(StandInPatterns, StarsMatchAnyRun) {
    EXPECT_TRUE(matchesPattern("SM_Tree_Pine_Tree_01", "SM_*_Tree_0?"));
    EXPECT_TRUE(matchesPattern("", "**"));
    EXPECT_FALSE(matchesPattern("SM_Tree_011", "SM_*_0?"));
    EXPECT_FALSE(matchesPattern(std::string(500, 'a'), "*a*a*a*a*a*a*a*a*b"));
}

} // namespace
} // namespace kke
