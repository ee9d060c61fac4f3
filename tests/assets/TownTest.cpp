#include "Models.h"
#include "support/Support.h"

#include <kke/assets/AssetCatalog.h>

#include <algorithm>
#include <set>
#include <string>

namespace kke {
namespace {

TEST(KitTown, EachPackNameHasAModelOfItsOwn) {
    Log log({.print = false});
    auto catalog = AssetCatalog::open({.kitFolder = kitFolder()}, log);
    ASSERT_OK(catalog);
    std::set<std::string> models;
    for (const char* name : {"SM_Bld_Church_01",
                             "SM_Bld_GardenShed_01",
                             "SM_Bld_House_Deck_01",
                             "SM_Bld_House_Deck_Rail_01",
                             "SM_Bld_House_Preset_01",
                             "SM_Bld_House_Preset_02",
                             "SM_Bld_House_Preset_03",
                             "SM_Bld_House_Preset_04",
                             "SM_Bld_House_Preset_05",
                             "SM_Bld_Shop_01",
                             "SM_Bld_Shop_02",
                             "SM_Bld_Shop_Concrete_01",
                             "SM_Env_Fence_White_Gate_01",
                             "SM_Env_Fence_White_Straight_01",
                             "SM_Env_Fence_Wood_Straight_01",
                             "SM_Env_Grass_01",
                             "SM_Env_Grass_Patch_04",
                             "SM_Env_Hedge_01",
                             "SM_Env_Hedge_03",
                             "SM_Env_Path_01",
                             "SM_Env_Road_01",
                             "SM_Env_Road_SpeedBump_01",
                             "SM_Env_Tree_01",
                             "SM_Env_Tree_02",
                             "SM_Env_Tree_03",
                             "SM_Env_Tree_Pine_01",
                             "SM_Env_Tree_Tall_01",
                             "SM_Env_Tree_Tall_02",
                             "SM_Item_Ball_Soccer_01",
                             "SM_Prop_Barrel_01",
                             "SM_Prop_CardboardBox_01",
                             "SM_Prop_CardboardBox_02",
                             "SM_Prop_CardboardBox_03",
                             "SM_Prop_Cart_01",
                             "SM_Prop_Deckchair_01",
                             "SM_Prop_Doghouse_01",
                             "SM_Prop_LampStanding_01",
                             "SM_Prop_ParkBench_01",
                             "SM_Prop_Pool_Float_Ring_01",
                             "SM_Prop_Streetlamp_01"}) {
        EXPECT_TRUE(models.insert(catalog->load({.name = name}).model->name).second) << name;
    }
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

TEST(KitTown, StandInsFitScenesMadeForThePack) {
    Log log({.print = false});
    auto catalog = AssetCatalog::open({.kitFolder = kitFolder()}, log);
    ASSERT_OK(catalog);
    const auto sizeOf = [&](const std::string& name) { return catalog->load({.name = name}).model->bounds.size(); };
    for (const char* panel :
         {"SM_Env_Fence_White_Straight_01", "SM_Env_Fence_White_Gate_01", "SM_Env_Fence_Wood_Straight_01"}) {
        EXPECT_NEAR(sizeOf(panel).x, 2.5f, 0.001f) << panel;
    }
    for (const char* tile : {"SM_Env_Grass_01", "SM_Env_Path_01", "SM_Env_Road_01"}) {
        EXPECT_NEAR(sizeOf(tile).x, 5, 0.001f) << tile;
        EXPECT_NEAR(sizeOf(tile).z, 5, 0.001f) << tile;
        EXPECT_LT(sizeOf(tile).y, 0.3f) << tile;
    }
    for (const char* number : {"1", "2", "3"}) {
        const Vec3 size = sizeOf(std::string("SM_Prop_CardboardBox_0") + number);
        EXPECT_LE(std::max(size.x, size.z), 0.8f) << number;
    }
    for (const char* number : {"1", "2", "3", "4", "5"}) {
        EXPECT_LE(sizeOf(std::string("SM_Bld_House_Preset_0") + number).x, 15) << number;
    }
    EXPECT_NEAR(sizeOf("SM_Env_Fence_White_Straight_01").y, 1, 0.1f);
    EXPECT_GT(sizeOf("SM_Env_Fence_Wood_Straight_01").y, 1.3f);
    EXPECT_LT(sizeOf("SM_Env_Road_SpeedBump_01").y, 0.4f);
    EXPECT_LE(sizeOf("SM_Env_Road_SpeedBump_01").z, 5);
    EXPECT_NEAR(sizeOf("SM_Bld_House_Deck_01").y, 0.9f, 0.001f);
    EXPECT_NEAR(sizeOf("SM_Bld_House_Deck_01").z, 2.5f, 0.001f);
    EXPECT_LE(sizeOf("SM_Env_Hedge_01").x, 7);
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

} // namespace
} // namespace kke
