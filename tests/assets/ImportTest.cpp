#include "assets/GltfFile.h"

#include <kke/assets/Character.h>
#include <kke/assets/Import.h>

namespace kke {
namespace {

using test::GltfFile;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Import : public testing::Test {
protected:
    Model load(const Path& path) {
        auto model = importModel(path, log);
        EXPECT_EQ(test::errorOf(model), "");
        return std::move(model).value_or(Model());
    }

    void writePicture(const Path& name, std::uint8_t alpha = 255) {
        ASSERT_OK(savePng({1, 1, {10, 20, 30, alpha}}, folder / name));
    }

    /// A textured triangle. `texture` adds keys to the reference to the picture.
    Model loadTextured(std::string_view uri, std::string_view texture = "") {
        return load(GltfFile()
                        .add("VEC2", {0, 0, 1, 0, 0, 0.25f})
                        .write(folder, "a.gltf",
                               formatText(R"(
            "nodes": [{{"mesh": 0}}], "images": [{{"uri": "{}"}}], "textures": [{{"source": 0}}],
            "extensionsUsed": ["KHR_texture_transform"],
            "materials": [{{"pbrMetallicRoughness": {{"baseColorTexture": {{"index": 0{}}}}}}}],
            "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0, "TEXCOORD_0": 1}}, "material": 0}}]}}])",
                                          uri, texture)));
    }

    /// Where the triangle's first corner is, `seconds` into a translation with keys at 0 and 2 s.
    float movedBy(std::string_view interpolation, const std::vector<float>& keys, float seconds) {
        const Model model = load(GltfFile()
                                     .add("SCALAR", {0, 2})
                                     .add("VEC3", keys)
                                     .write(folder, "a.gltf",
                                            formatText(R"(
            "nodes": [{{"mesh": 0}}], "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}],
            "animations": [{{"samplers": [{{"input": 1, "output": 2, "interpolation": "{}"}}],
                             "channels": [{{"sampler": 0, "target": {{"node": 0, "path": "translation"}}}}]}}])",
                                                       interpolation)));
        Pose pose = model.skeleton.restPose();
        sampleClip(model.clips.at(0), seconds, pose);
        return posedPositions(model, pose)[0].x;
    }

    Log log{{.print = false}};
    test::TempDirectory folder;
};

TEST_F(Import, BakesNodesAndKeepsMirroredFacesInFront) {
    const Model model = load(GltfFile().write(folder, "a.gltf", R"(
        "nodes": [{"children": [1, 2], "translation": [0, 5, 0]}, {"mesh": 0}, {"mesh": 0, "scale": [-2, 1, 1]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}])"));
    EXPECT_THAT(model.skeleton.bones, IsEmpty());
    EXPECT_TRUE(test::near(model.bounds.min, {-2, 5, 0}));
    ASSERT_EQ(model.indices.size(), 6U);
    for (const std::size_t first : {0, 3}) {
        const auto corner = [&](std::size_t i) { return model.vertices[model.indices[first + i]]; };
        EXPECT_GT(glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position).z, 0);
        EXPECT_TRUE(test::near(corner(0).normal, {0, 0, 1})) << "the file has no normals";
    }
}

TEST_F(Import, ReadsColoursAndAlphaModes) {
    const Model model = load(GltfFile().add("VEC3", {1, 0, 0, 0, 0.5f, 0, 0, 0, 1}).write(folder, "a.gltf", R"(
        "nodes": [{"mesh": 0}],
        "materials": [{"alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true},
                      {"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 0.5], "roughnessFactor": 0}}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1}, "material": 0},
                                   {"attributes": {"POSITION": 0}, "material": 1}]}])"));
    const Material& leaf = model.materials[model.parts.at(0).material];
    const Material& glass = model.materials[model.parts.at(1).material];
    EXPECT_EQ(model.vertices[1].color, Vec4(0, 0.5f, 0, 1));
    EXPECT_EQ(leaf.alphaMode, AlphaMode::Cutout);
    EXPECT_EQ(leaf.alphaCutoff, 0.25f);
    EXPECT_TRUE(leaf.doubleSided);
    EXPECT_EQ(glass.alphaMode, AlphaMode::Blend);
    EXPECT_EQ(glass.color, Vec4(1, 0.5f, 0, 0.5f));
    EXPECT_EQ(glass.shine, 1);
}

TEST_F(Import, FindsTexturesHoweverTheyAreSpelled) {
    writePicture("Textures/my wood.png");
    for (const char* uri :
         {"Textures/my%20wood.png", R"(textures\\My Wood.PNG)", R"(C:\\Art\\my wood.png)",
          "data:image/"
          "png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGPgEpH7DwABpAE8k4sOtwAAAABJRU5ErkJggg="
          "="}) {
        const Model model = loadTextured(uri);
        ASSERT_TRUE(model.materials.at(0).texture) << uri;
        EXPECT_THAT(model.materials[0].texture->pixels, ElementsAre(10, 20, 30, 255));
        EXPECT_EQ(model.vertices[2].uv, Vec2(0, 0.25f));
    }
    EXPECT_THAT(log.warnings(), IsEmpty());
}

TEST_F(Import, BakesATextureTransform) {
    writePicture("a.png");
    const Model model = loadTextured(
        "a.png", R"(, "extensions": {"KHR_texture_transform": {"offset": [0.25, 0.5], "scale": [0.5, 0.5]}})");
    EXPECT_TRUE(test::near(Vec3(model.vertices.at(2).uv, 0), {0.25f, 0.625f, 0}));
    const Model turned = loadTextured(
        "a.png",
        R"(, "extensions": {"KHR_texture_transform": {"offset": [0, 1], "rotation": 1.5707963, "scale": [0.5, 2]}})");
    EXPECT_TRUE(test::near(Vec3(turned.vertices.at(1).uv, 0), {0, 0.5f, 0}));
    EXPECT_TRUE(test::near(Vec3(turned.vertices.at(2).uv, 0), {0.5f, 1, 0}));
}

TEST_F(Import, ListsATextureThatIsMissingOrBroken) {
    folder.write("broken.png", "no picture");
    EXPECT_THAT(loadTextured("gone.png").missingTextures, ElementsAre("gone.png"));
    EXPECT_THAT(loadTextured("broken.png").missingTextures, ElementsAre("broken.png"));
    EXPECT_THAT(log.warnings(), ElementsAre(HasSubstr("gone.png: no such file"), HasSubstr("not a PNG")));
}

TEST_F(Import, ReadsObjWithPolygonsAndCutoutPictures) {
    writePicture("leaf.png", 0);
    folder.write("a.mtl", "newmtl Leaf\nKd 0.5 0.5 0.5\nmap_Kd leaf.png\n");
    const Model model = load(folder.write("a.OBJ", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0.25\n"
                                                   "usemtl Leaf\nf 1/1 2/1 3/1 4/1\n"));
    EXPECT_EQ(model.triangleCount(), 2U);
    EXPECT_EQ(model.vertices.size(), 4U);
    EXPECT_EQ(model.vertices[0].uv, Vec2(0, 0.75f));
    EXPECT_EQ(model.materials[model.parts[0].material].alphaMode, AlphaMode::Cutout);
    EXPECT_EQ(model.materials[model.parts[0].material].color, Vec4(1));
}

TEST_F(Import, ResamplesStepsAndSplines) {
    const std::vector<float> ends{0, 0, 0, 4, 0, 0};
    EXPECT_NEAR(movedBy("LINEAR", ends, 0.5f), 1, 1e-4f);
    EXPECT_NEAR(movedBy("STEP", ends, 1.99f), 0, 1e-4f);
    EXPECT_NEAR(movedBy("STEP", ends, 2), 4, 1e-4f);
    // x = t³ leaves 0 at no speed and reaches 8 at 12 m/s.
    const std::vector<float> cube{99, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 0, 0, 99, 0, 0};
    for (const float t : {0.3f, 1.0f, 1.7f}) {
        EXPECT_NEAR(movedBy("CUBICSPLINE", cube, t), t * t * t, 0.01f);
    }
}

TEST_F(Import, SkinsFollowTheirBonesWithWeightsThatAddUpToOne) {
    const Model model = load(test::writeSkinnedGltf(folder, "a.gltf"));
    EXPECT_EQ(skinBoneCount(model), 2U);
    EXPECT_TRUE(test::near(model.bounds.max, {1, 1, 0})) << "a skin ignores the transform of its own node";
    ASSERT_EQ(model.clips.at(0).name, "Nod");
    Pose pose = model.skeleton.restPose();
    sampleClip(model.clips[0], 1, pose);
    const std::vector<Vec3> posed = posedPositions(model, pose);
    EXPECT_TRUE(test::near(posed[0], {0, 0, 0}));
    EXPECT_TRUE(test::near(posed[1], {1, 0, 0.5f}));
    EXPECT_TRUE(test::near(posed[2], {0, 1, 2}));
}

TEST_F(Import, KeepsOneBreedAndTakesAClipByBoneName) {
    const Model breeds = load(test::writeSkinnedGltf(folder, "Dogs.gltf"));
    EXPECT_THAT(test::errorOf(keepParts(breeds, "Cat")), HasSubstr("Fox_Fur, Pug_Fur"));
    auto pug = keepParts(breeds, "Pug_");
    ASSERT_OK(pug);
    EXPECT_THAT(pug->indices, ElementsAre(0, 1, 2));
    EXPECT_EQ(pug->materials[pug->parts.at(0).material].name, "Pug_Fur");

    const auto clipOf = [&](std::string_view bone) {
        return load(GltfFile()
                        .add("SCALAR", {0, 1})
                        .add("VEC3", {0, 0, 0, 3, 0, 0})
                        .write(folder, "Walk.gltf",
                               formatText(R"(
            "nodes": [{{"name": "{}"}}], "animations": [{{"samplers": [{{"input": 1, "output": 2}}],
            "channels": [{{"sampler": 0, "target": {{"node": 0, "path": "translation"}}}}]}}])",
                                          bone)));
    };
    EXPECT_THAT(test::errorOf(appendClip(*pug, clipOf("Wing"), "walk")), HasSubstr("moves no bone"));
    ASSERT_OK(appendClip(*pug, clipOf("Hip"), "walk"));
    ASSERT_EQ(pug->clips.size(), 2U);
    Pose pose = pug->skeleton.restPose();
    sampleClip(pug->clips[1], 1, pose);
    EXPECT_TRUE(test::near(posedPositions(*pug, pose)[2], {3, 1, 0}));
}

TEST_F(Import, BadFilesAreErrorsThatNameThem) {
    const auto error = [&](const Path& path) { return test::errorOf(importModel(path, log)); };
    EXPECT_THAT(error(folder / "gone.fbx"), HasSubstr("gone.fbx: No such file"));
    EXPECT_THAT(error(folder.write("a.blend", "x")), HasSubstr("must end in .fbx"));
    EXPECT_THAT(error(folder.write("a.fbx", "")), HasSubstr("a.fbx"));
    EXPECT_THAT(error(folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n")), HasSubstr("a.obj"));
    EXPECT_THAT(error(folder.write("a.obj", "v 0 0 nan\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")), HasSubstr("finite"));

    const Path path = test::writeSkinnedGltf(folder, "cut.gltf");
    const std::string whole = *readFile(path);
    for (std::size_t length = 0; length < whole.size(); length += 37) {
        EXPECT_THAT(error(folder.write("cut.gltf", whole.substr(0, length))), HasSubstr("cut.gltf")) << length;
    }
    folder.write("cut.bin", "short");
    EXPECT_THAT(error(folder.write("cut.gltf", whole)), HasSubstr("cut.gltf"));
}

} // namespace
} // namespace kke
