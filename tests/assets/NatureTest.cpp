#include "support/Support.h"

#include <kke/assets/AssetCatalog.h>

#include <algorithm>
#include <filesystem>
#include <initializer_list>
#include <set>
#include <string>

namespace kke {
namespace {

class KitNature : public testing::Test {
protected:
    void TearDown() override { EXPECT_THAT(log.warnings(), testing::IsEmpty()); }

    ModelRef model(const std::string& name) { return catalog.load({.name = name}).model; }
    Vec3 sizeOf(const std::string& name) { return model(name)->bounds.size(); }

    Log log{{.print = false}};
    Path kit = test::sourceDirectory() / "assets/kit";
    AssetCatalog catalog = AssetCatalog::open({.kitFolder = kit}, log).value();
};

TEST_F(KitNature, EachPackNameHasAModelOfItsOwn) {
    std::set<std::string> models;
    const auto expectOwn = [&](const std::string& prefix, std::initializer_list<const char*> names) {
        for (const char* name : names) {
            EXPECT_TRUE(models.insert(model(prefix + name)->name).second) << prefix << name;
        }
    };
    expectOwn("SM_Plant_", {"Bush_01", "Bush_03", "Fern_01", "Fern_02", "FlowerPatch_01", "Flowers_01", "Grass_03",
                            "Mushrooms_01", "Reeds_01", "Reeds_02"});
    expectOwn("SM_Prop_",
              {"Bridge_Curved_01", "CampFire_01", "Chest_Wood_01", "Fence_01", "Pillar_Arch_Moss_01",
               "Pillar_Broken_01", "Pillar_Broken_Moss_02", "Pillar_Moss_01", "StoneWall_01", "TorchStick_01"});
    expectOwn("SM_Rock_", {"Boulder_01", "Cluster_Large_02", "Pile_01", "Pile_04", "Pile_Curved_01", "Rounded_01",
                           "Small_01", "Tile_03", "Wall_01"});
    expectOwn("SM_Terrain_", {"DustPile_Long_01", "DustPile_Small_01", "Ground_Mound_Large_01", "Mountain_01",
                              "Mountain_02", "Mountain_03", "RiverSide_01", "Rubble_Pebbles_01"});
    expectOwn("SM_Tree_", {"Birch_01", "Birch_02", "Birch_03", "Dead_01", "Dead_02", "Log_01", "Pine_01", "Pine_02",
                           "Pine_Large_01", "Pine_Small_01", "PolyPine_01", "Round_01", "Round_02", "Stump_01",
                           "Willow_Medium_01"});
}

TEST_F(KitNature, ObstaclesHaveTheSizesThatATrailNeeds) {
    for (const Vec3 vault : {sizeOf("SM_Prop_Fence_01"), sizeOf("SM_Prop_StoneWall_01"), sizeOf("SM_Tree_Stump_01"),
                             sizeOf("SM_Prop_Pillar_Broken_01") * 1.6f}) {
        EXPECT_NEAR(vault.y, 0.9f, 0.2f);
        EXPECT_LT(vault.z, 1);
        EXPECT_GT(vault.x, 1.5f);
    }
    EXPECT_NEAR(sizeOf("SM_Prop_Fence_01").x, 3, 0.001f);
    EXPECT_LE(sizeOf("SM_Tree_Log_01").y, 0.33f);
    EXPECT_GT(sizeOf("SM_Tree_Log_01").z, 3);

    const Vec3 climb = sizeOf("SM_Rock_Tile_03") * 0.75f;
    EXPECT_NEAR(climb.y, 1.9f, 0.05f);
    EXPECT_GT(std::min(climb.x, climb.z), 3);
    EXPECT_LE(climb.z, 6);
}

} // namespace
} // namespace kke
