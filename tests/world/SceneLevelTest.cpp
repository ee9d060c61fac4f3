// What a scene's keys make of a level.

#include "world/Levels.h"

#include <kke/assets/Image.h>

namespace kke {
namespace {

TEST_F(Levels, AnObjectsPackComesBeforeTheScenesInTheirOrder) {
    for (const auto& [pack, height] : {std::pair("Alpha", 1), {"PolygonTown_Source_Files", 2}, {"Zoo", 3}}) {
        addModel(formatText("{}/Shop", pack), boxes({{{0, 0, 0}, {1, height, 1}}}));
    }
    addModel("Alpha/Bin", boxes({{{0, 0, 0}, {1, 4, 1}}}));
    auto catalog = AssetCatalog::open(art, log);
    const SceneFile scene{.packs = {"POLYGON_Town", "Zoo"},
                          .objects = {{.asset = "Shop"},
                                      {.asset = "Shop", .pack = "Zoo"},
                                      {.asset = "Shop", .pack = "Alpha"},
                                      {.asset = "Bin", .pack = "Zoo"}}};
    level = Level::load(scene, *catalog, workers, log, {.collision = false}).value();
    std::vector<float> heights;
    for (const LevelInstance& instance : level->instances()) {
        heights.push_back(instance.bounds.max.y);
    }
    EXPECT_THAT(heights, testing::ElementsAre(2, 3, 1, 4));
}

TEST_F(Levels, AnObjectWearsTheAtlasThatItNames) {
    ASSERT_OK(savePng({1, 1, {255, 0, 0, 255}}, folder / "packs/A/Textures/A_Texture_01_A.png"));
    ASSERT_OK(savePng({1, 1, {0, 0, 255, 255}}, folder / "packs/A/Textures/A_Texture_01_B.png"));
    folder.write("packs/A/Sign.mtl", "newmtl Paint\nmap_Kd Textures/A_Texture_01_A.png\n");
    folder.write("packs/A/Sign.obj", "mtllib Sign.mtl\nusemtl Paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\n"
                                     "vt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
    load({{.asset = "Sign"}, {.asset = "Sign", .texture = "A_Texture_01_B.png"}, {.asset = "Sign"}});
    const auto red = [&](std::size_t instance) {
        const Model& model = *level->instances()[instance].model;
        return model.materials[model.parts[0].material].texture->pixels[0];
    };
    EXPECT_EQ(red(0), 255);
    EXPECT_EQ(red(1), 0);
    EXPECT_EQ(level->instances()[2].model, level->instances()[0].model);
}

} // namespace
} // namespace kke
