// What real packs get wrong, in files of our own making.

#include "assets/GltfFile.h"
#include "assets/PackFixture.h"

#include <kke/assets/Import.h>
#include <kke/assets/Packs.h>

namespace kke {
namespace {

using test::materialOf;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kAtlas = "PolygonTown_Texture_01_A.png";
constexpr const char* kOtherAtlas = "PolygonTown_Texture_02_B.png";
constexpr const char* kRoad = "PolygonTown_Road_01.png";
constexpr Vec3 kBlue(0.3f, 0.5f, 0.9f);

class PackQuirks : public test::PackFixture {
protected:
    void SetUp() override {
        for (const char* name : {kOtherAtlas, kAtlas, kRoad, "PolygonTown_Texture_00_Normals.png", "Emissive_01.png",
                                 "Birch_Trunk_Texture.png"}) {
            writePicture(Path("Textures") / name);
        }
        writePicture("Textures/Leaves/Leaves_Pine_Texture.png", 0);
        writePicture("Textures/Leaves/Leaves_Generic_Texture.png", 0);
    }

    std::string checkSettings(std::string_view text) {
        writeSettings(text);
        return test::errorOf(checkPackSettings(*DataFile::load(folder / (pack.string() + ".pack.yaml"), log), log));
    }
};

TEST_F(PackQuirks, MetresInAFileOfCentimetresAreScaledUp) {
    const Path file = writeModel("Shop", {.side = 6});
    const Asset shop = load("Shop");
    EXPECT_EQ(shop.unitFix, 100);
    EXPECT_TRUE(test::near(shop.model->bounds.size(), {6, 6, 0}));
    EXPECT_TRUE(test::near(measureBounds(*shop.model).size(), {6, 6, 0}));
    EXPECT_TRUE(test::near(importModel(file, log)->bounds.size(), {0.06f, 0.06f, 0}));
}

TEST_F(PackQuirks, OtherSmallModelsKeepTheirSize) {
    writeModel("Mug", {.side = 11});
    writeModel("Beetle", {.side = 6, .skinned = true});
    writeModel("Coin", {.side = 0.03f, .centimetresPerUnit = 100});
    folder.write(pack / "Pin.obj", "v 0 0 0\nv 0.01 0 0\nv 0 0.01 0\nf 1 2 3\n");
    for (const char* name : {"Mug", "Beetle", "Coin", "Pin"}) {
        EXPECT_EQ(load(name).unitFix, 1) << name;
        EXPECT_LT(load(name).model->bounds.size().y, 0.12f) << name;
    }
}

TEST_F(PackQuirks, APlainMaterialGetsTheAtlasAndADeliberateColourStays) {
    writeModel(
        "House",
        {.surfaces = {
             {"lambert1"}, {"Glass", "", kBlue}, {"Tyre", "", Vec3(0.05f)}, {.material = "Smoke", .opacity = 0.5f}}});
    const Asset house = load("House");
    EXPECT_THAT(picturesOf(house), ElementsAre(kAtlas, "", "", ""));
    EXPECT_EQ(materialOf(house, 0).color, Vec4(1));
    EXPECT_EQ(house.model->vertices.front().color, Vec4(1)) << "red vertices were data for the wind";
    EXPECT_TRUE(test::near(materialOf(house, 1).color, kBlue));

    writeModel("Unmapped", {.uvs = false});
    EXPECT_THAT(picturesOf(load("Unmapped")), ElementsAre(""));
    EXPECT_THAT(log.warnings(), IsEmpty());
}

TEST_F(PackQuirks, AnAtlasIsToldByItsName) {
    const std::vector<std::pair<const char*, bool>> cases{
        {"Textures/PolygonNature_01.png", true},
        {"FBX/Textures/colormap.png", true},
        {"Atlas.png", true},
        {"Textures/Farm_Texture_01_A.png", true},
        {"Skins/skaterMaleA.png", true},
        {"Textures/Wood.png", false},
        {"Textures/Leaves_Atlas.png", false},
        {"Preview.png", false},
        {"Isometric/Crate.png", false},
        {"Other/Texture.png", false},
        {"Textures/Atlas_Normal.png", false},
    };
    for (const auto& [picture, isAtlas] : cases) {
        std::filesystem::remove_all(folder / pack);
        writePicture(picture);
        writeModel("Crate");
        EXPECT_EQ(materialOf(load("Crate")).texture != nullptr, isAtlas) << picture;
    }
}

TEST_F(PackQuirks, AnArtistsPathLeadsToThePacksOwnPicture) {
    writePicture("Textures/Signs/Posters.png");
    folder.write(pack / "FBX/Posters.psd", "8BPS layers");
    writeModel("Wall", {.surfaces = {{"a", R"(U:\Dropbox\Studio\PolygonTown_Texture_02_B.png)"},
                                     {"b", "/Users/artist/Desktop/posters.PSD"},
                                     {"c", "Posters.psd"},
                                     {"d", R"(..\..\_Working\Untitled-3.psd)"}}});
    const Asset wall = load("Wall");
    EXPECT_THAT(picturesOf(wall), ElementsAre(kOtherAtlas, "Posters.png", "Posters.png", kAtlas));
    EXPECT_THAT(wall.model->missingTextures, IsEmpty());
    EXPECT_THAT(log.warnings(), IsEmpty());
}

TEST_F(PackQuirks, APictureThatWasLostOrIsBrokenIsReportedAndNotReplaced) {
    folder.write(pack / "FBX/broken.png", "no picture");
    writeModel("Sign", {.surfaces = {{"a", "lettering.png"}, {"b", "broken.png"}}});
    const Asset sign = load("Sign");
    EXPECT_THAT(picturesOf(sign), ElementsAre("", ""));
    EXPECT_THAT(sign.model->missingTextures, ElementsAre("lettering.png", "broken.png"));
    EXPECT_EQ(log.warnings().size(), 2U);
}

TEST_F(PackQuirks, TheRoadIsFoundByItsModelsName) {
    writeModel("SM_Env_Road_01", {.surfaces = {{"Kerb"}, {"lambert2", R"(C:\Art\Asphalt_final.psd)"}}});
    writeModel("SM_Env_Road_SpeedBump_01");
    EXPECT_THAT(picturesOf(load("SM_Env_Road_01")), ElementsAre(kAtlas, kRoad));
    EXPECT_THAT(picturesOf(load("SM_Env_Road_SpeedBump_01")), ElementsAre(kAtlas));
}

TEST_F(PackQuirks, TrunksAndLeavesAreFoundByTheirMaterialsNames) {
    const test::FbxFile tree{.surfaces = {{"Trunk"}, {"Leave1", "", {0.1f, 0.6f, 0.1f}}}};
    writeModel("SM_Tree_Birch_01", tree);
    writeModel("SM_Tree_Pine_Small_02", tree);
    EXPECT_THAT(picturesOf(load("SM_Tree_Pine_Small_02")), ElementsAre(kAtlas, "Leaves_Pine_Texture.png"));
    const Asset birch = load("SM_Tree_Birch_01");
    EXPECT_THAT(picturesOf(birch), ElementsAre("Birch_Trunk_Texture.png", "Leaves_Generic_Texture.png"));
    EXPECT_EQ(materialOf(birch, 0).alphaMode, AlphaMode::Opaque);
    EXPECT_FALSE(materialOf(birch, 0).doubleSided);
    EXPECT_EQ(materialOf(birch, 1).alphaMode, AlphaMode::Cutout);
    EXPECT_TRUE(materialOf(birch, 1).doubleSided);
}

TEST_F(PackQuirks, OnePacksAtlasIsNotAnothers) {
    writeModel("House");
    folder.write("packs/Animals/Cow.fbx", test::FbxFile().text());
    EXPECT_THAT(picturesOf(load("Cow")), ElementsAre(""));
}

TEST_F(PackQuirks, InABundleEachPartKeepsItsOwnPictures) {
    pack = "packs/Bundle";
    writePicture("People/Skins/skater.png");
    writePicture("Ships/Textures/colormap.png");
    folder.write(pack / "People/Model/Skater.fbx", test::FbxFile().text());
    folder.write(pack / "Ships/Sloop.fbx", test::FbxFile().text());
    folder.write(pack / "Rocks/Rock.fbx", test::FbxFile().text());
    EXPECT_THAT(picturesOf(load("Skater")), ElementsAre("skater.png"));
    EXPECT_THAT(picturesOf(load("Sloop")), ElementsAre("colormap.png"));
    EXPECT_THAT(picturesOf(load("Rock")), ElementsAre(""));
}

TEST_F(PackQuirks, TheAtlasIsFoundHoweverThePackIsReached) {
    const Path file = writeModel("House");
    for (const AssetCatalogSettings& settings : {AssetCatalogSettings{.packFolders = {folder / pack}},
                                                 AssetCatalogSettings{.singlePacks = {folder / pack / ""}}}) {
        EXPECT_THAT(picturesOf(AssetCatalog::open(settings, log)->load({"House"})), ElementsAre(kAtlas));
    }
    EXPECT_THAT(picturesOf(AssetCatalog::open({}, log)->loadFile(file).value()), ElementsAre(kAtlas));
    EXPECT_THAT(picturesOf(AssetCatalog::open({}, log)->loadFile(std::filesystem::relative(file)).value()),
                ElementsAre(kAtlas));
    writeSettings(formatText("version: 1\natlas: {}", kOtherAtlas));
    EXPECT_THAT(picturesOf(AssetCatalog::open({}, log)->loadFile(file).value()), ElementsAre(kOtherAtlas));
}

TEST_F(PackQuirks, ARequestCanNameAnotherAtlas) {
    writeModel("House", {.surfaces = {{"Roof"}, {"Wall", formatText("../Textures/{}", kAtlas)}, {"Glass", "", kBlue}}});
    writeModel("SM_Env_Road_01", {.surfaces = {{"lambert2", "C:/Art/Asphalt.psd"}}});
    AssetCatalog catalog = open(log);
    const Asset other = catalog.load({.name = "House", .texture = kOtherAtlas});
    EXPECT_THAT(picturesOf(other), ElementsAre(kOtherAtlas, kOtherAtlas, ""));
    EXPECT_THAT(picturesOf(catalog.load({"House"})), ElementsAre(kAtlas, kAtlas, ""));
    EXPECT_EQ(catalog.load({.name = "House", .texture = "polygontown_texture_02_b"}).model, other.model);
    EXPECT_THAT(picturesOf(catalog.load({.name = "SM_Env_Road_01", .texture = kOtherAtlas})), ElementsAre(kRoad));
    EXPECT_THAT(log.warnings(), IsEmpty());

    EXPECT_EQ(catalog.load({.name = "House", .texture = "PolygonTown_Texture_02_C.png"}).model,
              catalog.load({"House"}).model);
    EXPECT_THAT(log.warnings(), ElementsAre(AllOf(HasSubstr("02_C.png"), HasSubstr(kOtherAtlas))));
}

TEST_F(PackQuirks, AVariantNeedsNoAtlasThatWeKnow) {
    std::filesystem::remove_all(folder / pack);
    writePicture("FBX/summer.png");
    writePicture("Seasons/winter.png");
    writeModel("Named", {.surfaces = {{"a", "summer.png"}}});
    writeModel("Plain");
    EXPECT_THAT(picturesOf(load("Named", "winter.png")), ElementsAre("winter.png"));
    EXPECT_THAT(picturesOf(load("Plain", "winter.png")), ElementsAre("winter.png"));
}

TEST_F(PackQuirks, EachGuessIsLoggedOnce) {
    writeModel("SM_Tree_Pine_01", {.surfaces = {{"Trunk"}, {"Leave"}}, .side = 6});
    folder.write("packs/Woods/SM_Tree_Pine_01.fbx", test::FbxFile{.side = 6}.text());
    const auto lines = printedBy([](AssetCatalog& catalog) {
        std::vector<AssetRequest> requests(16, {"SM_Tree_Pine_01"});
        requests[3].texture = kOtherAtlas;
        Workers workers(4);
        (void)catalog.loadAll(requests, workers);
    });
    EXPECT_THAT(lines, testing::UnorderedElementsAre(
                           HasSubstr("Woods has it too"), HasSubstr("PolygonTown_Source_Files.pack.yaml"),
                           HasSubstr("scaled by 100"), AllOf(HasSubstr("Trunk"), HasSubstr(kAtlas)),
                           HasSubstr("Leaves_Pine_Texture.png"), HasSubstr("cut out")));
}

TEST_F(PackQuirks, SettingsOverrideEveryGuessAndSilenceIt) {
    writeModel("SM_Tree_Pine_01", {.surfaces = {{"Trunk"}, {"Leave"}, {"Cone"}, {"Snow"}}, .side = 6});
    writeSettings(formatText(R"(
version: 1
atlas: {}
scale: 3
rules:
  - {{ model: SM_Tree_*, scale: 1 }}
  - {{ material: Lea*, texture: Leaves_Generic_Texture.png, cutout: false }}
  - {{ material: Cone, cutout: true }}
  - {{ material: Snow, texture: none }}
  - {{ material: Leave, texture: none }}
)",
                             kOtherAtlas));
    Asset tree;
    EXPECT_THAT(printedBy([&](AssetCatalog& catalog) { tree = catalog.load({"SM_Tree_Pine_01"}); }), IsEmpty());
    EXPECT_EQ(tree.unitFix, 1);
    EXPECT_THAT(picturesOf(tree), ElementsAre(kOtherAtlas, "Leaves_Generic_Texture.png", kOtherAtlas, ""));
    EXPECT_EQ(materialOf(tree, 1).alphaMode, AlphaMode::Opaque);
    EXPECT_EQ(materialOf(tree, 2).alphaMode, AlphaMode::Cutout);

    writeModel("House");
    EXPECT_TRUE(test::near(load("House").model->bounds.size(), {6, 6, 0}));
}

TEST_F(PackQuirks, SettingsMayLieInsideThePackButThoseBesideItWin) {
    writeModel("House");
    folder.write(pack / "kke.pack.json", R"({"version": 1, "atlas": "none"})");
    EXPECT_THAT(picturesOf(load("House")), ElementsAre(""));
    writeSettings("version: 1");
    EXPECT_THAT(picturesOf(load("House")), ElementsAre(kAtlas));
}

TEST_F(PackQuirks, AScaledModelMovesAsItDidButLarger) {
    const Model plain = importModel(test::writeSkinnedGltf(folder, pack / "Fox.gltf"), log).value();
    writeSettings("{version: 1, scale: 0.25}");
    const ModelRef small = load("Fox").model;
    const auto posed = [](const Model& model) {
        Pose pose = model.skeleton.restPose();
        sampleClip(model.clips.at(0), 0.6f, pose);
        return posedPositions(model, pose);
    };
    for (std::size_t i = 0; i < plain.vertices.size(); ++i) {
        EXPECT_TRUE(test::near(posed(*small)[i], posed(plain)[i] * 0.25f));
    }
}

TEST_F(PackQuirks, BrokenSettingsAreAWarningAndNoneOfThemApplies) {
    writeModel("House");
    writeSettings("version: 1\natlas: none\nscale: -2\n");
    EXPECT_THAT(picturesOf(load("House")), ElementsAre(kAtlas));
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr(".pack.yaml:3: scale")));
}

TEST_F(PackQuirks, ACheckOfTheSettingsLooksInThePack) {
    writeModel("House");
    EXPECT_EQ(checkSettings(formatText("version: 1\nrules:\n- {{model: Ho*, texture: {}}}", kRoad)), "");
    EXPECT_THAT(log.warnings(), IsEmpty());
    EXPECT_THAT(checkSettings("version: 2"), HasSubstr("version"));
    EXPECT_THAT(checkSettings("version: 1\nrules:\n- {material: Roof, scale: 2}"), HasSubstr("whole model"));
    EXPECT_THAT(checkSettings("version: 1\nrules:\n- {texture: PolygonTown_Raod_01.png}"),
                AllOf(HasSubstr(".pack.yaml:3:"), HasSubstr(kRoad)));
    EXPECT_EQ(checkSettings("version: 1\nrules:\n- {model: Barn, cutuot: true}"), "");
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("cutout"), HasSubstr("matches \"Barn\"")));
}

} // namespace
} // namespace kke
