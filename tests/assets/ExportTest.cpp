#include "support/Support.h"

#include <kke/assets/AssetCatalog.h>
#include <kke/assets/Export.h>
#include <kke/assets/Import.h>

#include <algorithm>

namespace kke {
namespace {

class Export : public testing::Test {
protected:
    Model roundTrip(const Model& model) {
        EXPECT_EQ(test::errorOf(exportGlb(model, folder / "out.glb")), "");
        const auto back = importModel(folder / "out.glb", log);
        EXPECT_EQ(test::errorOf(back), "");
        return back.value_or(Model());
    }

    /// The corners of each part's triangles, in a pose.
    static std::vector<std::vector<Vec3>> cornersOf(const Model& model, const Clip* clip, float time) {
        Pose pose = model.skeleton.restPose();
        if (clip != nullptr) {
            sampleClip(*clip, time, pose);
        }
        const std::vector<Vec3> positions = posedPositions(model, pose);
        std::vector<std::vector<Vec3>> parts;
        for (const MeshPart& part : model.parts) {
            parts.emplace_back();
            for (const std::uint32_t index : std::span(model.indices).subspan(part.firstIndex, part.indexCount)) {
                parts.back().push_back(positions[index]);
            }
        }
        return parts;
    }

    /// m by which the worst vertex is off. Parts come back in the order of the bones that they hang from.
    static float worstGap(const std::vector<std::vector<Vec3>>& parts, const std::vector<std::vector<Vec3>>& others) {
        float worst = 0;
        for (const std::vector<Vec3>& part : parts) {
            float best = kInfinity;
            for (const std::vector<Vec3>& other : others) {
                float gap = other.size() == part.size() ? 0 : kInfinity;
                for (std::size_t i = 0; gap < best && i < part.size(); ++i) {
                    gap = std::max(gap, glm::distance(part[i], other[i]));
                }
                best = std::min(best, gap);
            }
            worst = std::max(worst, best);
        }
        return worst;
    }

    void expectSamePoses(const Model& model) {
        SCOPED_TRACE(model.source.string());
        const Model back = roundTrip(model);
        const float tolerance = 1e-3f * std::max(glm::length(model.bounds.size()), 0.01f);
        ASSERT_EQ(back.triangleCount(), model.triangleCount());
        EXPECT_EQ(std::ranges::count(back.parts, true, &MeshPart::skinned),
                  std::ranges::count(model.parts, true, &MeshPart::skinned));
        EXPECT_LT(worstGap(cornersOf(model, nullptr, 0), cornersOf(back, nullptr, 0)), tolerance);
        ASSERT_EQ(back.clips.size(), model.clips.size());
        for (std::size_t i = 0; i < model.clips.size(); ++i) {
            const Clip& clip = model.clips[i];
            EXPECT_EQ(back.clips[i].name, clip.name);
            EXPECT_NEAR(back.clips[i].seconds, clip.seconds, 1e-4f);
            for (const float time : {0.0f, 0.37f * clip.seconds, 0.81f * clip.seconds}) {
                EXPECT_LT(worstGap(cornersOf(model, &clip, time), cornersOf(back, &back.clips[i], time)), tolerance)
                    << clip.name << " at " << time;
            }
        }
    }

    static Model triangle() {
        Model model{.vertices = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}},
                    .indices = {0, 1, 2},
                    .parts = {{.indexCount = 3}},
                    .materials = {{}}};
        model.bounds = measureBounds(model);
        return model;
    }

    Log log{{.print = false}};
    test::TempDirectory folder;
};

TEST_F(Export, KeepsMaterialsTexturesAndVertexColours) {
    const Image image{2, 1, {255, 0, 0, 255, 0, 90, 200, 0}};
    Model model = triangle();
    model.vertices[1] = {
        .position = {1, 0, 0}, .normal = {0, 0.6f, 0.8f}, .uv = {0.25f, 0.125f}, .color = {0.1f, 0.2f, 0.3f, 0.5f}};
    model.materials[0] = {.name = "Leaf \"A\"",
                          .color = {0.5f, 0.25f, 1, 1},
                          .texture = std::make_shared<Image>(image),
                          .alphaMode = AlphaMode::Cutout,
                          .alphaCutoff = 0.3f,
                          .doubleSided = true,
                          .shine = 0.4f,
                          .glow = 0.5f};
    const Model back = roundTrip(model);
    ASSERT_EQ(back.vertices.size(), 3U);
    const Vertex& vertex = back.vertices[back.indices[1]];
    EXPECT_EQ(vertex.color, model.vertices[1].color);
    EXPECT_TRUE(test::near(Vec3(vertex.uv, 0), {0.25f, 0.125f, 0}));
    EXPECT_TRUE(test::near(vertex.normal, {0, 0.6f, 0.8f}));
    const Material& material = back.materials[back.parts[0].material];
    EXPECT_EQ(material.name, "Leaf \"A\"");
    EXPECT_EQ(material.color, model.materials[0].color);
    ASSERT_TRUE(material.texture);
    EXPECT_EQ(material.texture->pixels, image.pixels);
    EXPECT_EQ(material.alphaMode, AlphaMode::Cutout);
    EXPECT_FLOAT_EQ(material.alphaCutoff, 0.3f);
    EXPECT_TRUE(material.doubleSided);
    EXPECT_NEAR(material.shine, 0.4f, 1e-4f);
    EXPECT_NEAR(material.glow, 0.5f, 1e-4f);
}

TEST_F(Export, CopesWithTwoRootsTwinNamesABoneBoundTwiceAndKeysOutsideTheClip) {
    Model model = triangle();
    model.parts[0].skinned = true;
    model.skeleton.bones = {{"arm", -1, {{1, 0, 0}}}, {"arm", -1, {{0, 2, 0}, rotationFromYaw(30)}}};
    model.joints = {{0}, {1}, {1, Transform{{0, 0, 3}}.matrix()}};
    model.skin = {{.joints = {0, 0}, .weights = {0.5f, 0.5f, 0, 0}},
                  {.joints = {1, 2}, .weights = {0.7f, 0.3f, 0, 0}},
                  {.joints = {2}}};
    model.clips = {{.name = "wave", .seconds = 1, .tracks = {{.bone = 1, .position = {{-1, 2}, {Vec3(0), Vec3(3)}}}}},
                   {.name = "hold", .seconds = 2, .tracks = {{.rotation = {{0.5f}, {rotationFromYaw(70)}}}}},
                   {.name = "nothing", .seconds = 0.5f}};
    expectSamePoses(model);
}

TEST_F(Export, TheKitsModelsPoseAsTheyDid) {
    auto catalog = AssetCatalog::open({}, log);
    for (const char* name : {"cat", "mannequin", "SM_Prop_Windmill_01", "SM_Bld_Barn_01"}) {
        const Asset asset = catalog->load({.name = name});
        ASSERT_NE(asset.origin, AssetOrigin::Missing) << name;
        expectSamePoses(*asset.model);
    }
}

TEST_F(Export, RealFilesPoseAsTheyDid) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    for (const char* file :
         {"kenney_animated_characters/Model/characterMedium.fbx", "kenney_animated_characters/Animations/run.fbx",
          "kenney_pirate_kit/Models/FBX format/chest.fbx", "khronos_gltf_samples/Fox/glTF/Fox.gltf",
          "khronos_gltf_samples/InterpolationTest/glTF/InterpolationTest.gltf", "quaternius_farm_animals/FBX/Cow.fbx",
          "ufbx_reference/maya_child_pivots_7700_ascii.fbx", "ufbx_reference/blender_279_sausage_7400_binary.fbx"}) {
        const auto model = importModel(*test::outsideData() / "packs" / file, log);
        ASSERT_OK(model);
        expectSamePoses(*model);
    }
}

TEST_F(Export, AnEmptyModelIsRefusedAndNothingIsWritten) {
    EXPECT_THAT(test::errorOf(exportGlb({}, folder / "a.glb")),
                testing::HasSubstr("a.glb: the model has no triangles"));
    EXPECT_FALSE(std::filesystem::exists(folder / "a.glb"));
}

} // namespace
} // namespace kke
