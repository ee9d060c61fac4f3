#include "palette/Palette.h"

#include "palette/Portrait.h"
#include "palette/Thumbnails.h"
#include "support/Process.h"

namespace sandbox {
namespace {

class PaletteOfPacks : public testing::Test {
protected:
    PaletteOfPacks() {
        for (const std::string_view model : {"SM_Prop_Gong_01.obj", "barn.obj"}) {
            folder.write(kke::Path("Mine") / model, "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        }
        for (const std::string_view picture : {"Mine_Texture_01_A.png", "Mine_Texture_01_B.png", "Mine_Normal.png"}) {
            EXPECT_TRUE(kke::savePng({1, 1, {9, 9, 9, 255}}, folder / "Mine/Textures" / picture));
        }
        catalog = kke::AssetCatalog::open({.packFolders = {folder.path()}}, log).value();
    }

    kke::test::TempDirectory folder;
    kke::Log log{{.print = false}};
    std::optional<kke::AssetCatalog> catalog;
    kke::Path file = kke::dataDirectory() / "games/sandbox/palette.yaml";
};

TEST_F(PaletteOfPacks, OffersTheKitAndEachPackAndPutsDownWhatItShows) {
    const Palette palette = Palette::load(file, *catalog, log).value();
    EXPECT_EQ(palette.groups().back(), "Mine");
    ASSERT_EQ(palette.find("", "gong").size(), 1U);
    EXPECT_EQ(palette.find("", "SHEEP").front()->items.front(), Item(kke::SceneHerd{"sheep", 6}));
    for (const auto& [group, pack] : {std::pair("Farm", "kit"), std::pair("Mine", "Mine")}) {
        EXPECT_EQ(std::get<kke::SceneObject>(palette.find(group, "barn").at(0)->items.at(0)).pack, pack);
    }
    EXPECT_THAT(catalog->atlases("Mine"), testing::ElementsAre("Mine_Texture_01_A.png", "Mine_Texture_01_B.png"));
}

TEST_F(PaletteOfPacks, ItsFileNamesOnlyModelsOfTheKit) {
    const kke::Value offers = kke::test::readData(file);
    const std::vector<std::string> kit = catalog->models(kke::kKitPack);
    for (const kke::Value& list : {offers["first"], offers["walkThrough"]}) {
        for (const kke::Value& name : list.items()) {
            EXPECT_THAT(kit, testing::Contains(name.text()));
        }
    }
    EXPECT_THAT(kit, testing::IsSupersetOf(offers["places"].keys()));
    EXPECT_THAT(kit, testing::IsSupersetOf(offers["lights"].keys()));
}

TEST_F(PaletteOfPacks, AThumbnailArrivesLaterAndShowsTheModelOnAClearBackground) {
    Thumbnails thumbnails(*catalog, false);
    const kke::AssetRequest oak{"oak", {"kit"}};
    EXPECT_EQ(thumbnails.find(oak), nullptr);
    ASSERT_TRUE(kke::test::eventually([&] {
        thumbnails.catchUp();
        return thumbnails.find(oak) != nullptr;
    }));
    const kke::Image& picture = *thumbnails.find(oak);
    const std::uint8_t* crown =
        &picture.pixels.at(std::size_t{4} * (picture.width * (picture.height / 3) + picture.width / 2));
    EXPECT_EQ(picture.pixels[3], 0);
    EXPECT_EQ(crown[3], 255);
    EXPECT_GT(crown[1], crown[2] + 30);
    EXPECT_THAT(portraitOf({}, 4).pixels, testing::AllOf(testing::SizeIs(64), testing::Each(0)));
}

} // namespace
} // namespace sandbox
