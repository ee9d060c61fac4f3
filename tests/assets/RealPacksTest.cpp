// The importer against files from other programs, and against what other readers measured in them.

#include "support/Support.h"

#include <kke/assets/AssetCatalog.h>
#include <kke/assets/Character.h>
#include <kke/assets/Import.h>

#include <algorithm>
#include <ranges>
#include <sstream>

namespace kke {
namespace {

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    for (const auto piece : std::views::split(text, separator)) {
        pieces.emplace_back(piece.begin(), piece.end());
    }
    return pieces;
}

class RealPacks : public testing::Test {
protected:
    void SetUp() override { SKIP_WITHOUT_OUTSIDE_DATA(); }

    static Path file(const Path& name) { return *test::outsideData() / "packs" / name; }

    Model load(const Path& name) {
        auto model = importModel(file(name), log);
        EXPECT_EQ(test::errorOf(model), "");
        return std::move(model).value_or(Model());
    }

    Log log{{.print = false}};
};

std::vector<Vec3> positionsAt(const Model& model, std::string_view clipName, float seconds) {
    Pose pose = model.skeleton.restPose();
    const auto clip = std::ranges::find(model.clips, clipName, &Clip::name);
    EXPECT_EQ(clip == model.clips.end(), clipName.empty());
    if (clip != model.clips.end()) {
        sampleClip(*clip, seconds, pose);
    }
    return posedPositions(model, pose);
}

Bounds boundsOf(const std::vector<Vec3>& points) {
    Bounds bounds;
    for (const Vec3 point : points) {
        bounds.include(point);
    }
    return bounds;
}

void expectFacts(const Model& model, float unitFix, const std::vector<std::string>& row) {
    EXPECT_EQ(model.triangleCount(), std::stoul(row[1]));
    EXPECT_EQ(skinBoneCount(model), std::stoul(row[2]));
    EXPECT_THAT(model.missingTextures, testing::IsEmpty());
    const std::vector<std::string> names = split(row[3], ';');
    const std::vector<std::string> seconds = split(row[7], ';');
    ASSERT_EQ(model.clips.size(), names.size());
    for (std::size_t i = 0; i < names.size(); ++i) {
        EXPECT_EQ(model.clips[i].name, names[i] == "(unnamed)" ? "clip" : names[i].substr(names[i].rfind('|') + 1));
        EXPECT_NEAR(model.clips[i].seconds, *parseNumber(seconds[i]), 0.001);
    }
    for (int axis = 0; axis < 3; ++axis) {
        const double size = parseNumber(row[4 + axis]).value_or(0);
        EXPECT_NEAR(model.bounds.size()[axis] / unitFix, size, size * 0.002);
    }
    for (const SkinWeights& skin : model.skin) {
        ASSERT_NEAR(glm::dot(skin.weights, Vec4(1)), 1, 1e-5f);
    }
}

TEST_F(RealPacks, EveryFileHasItsKnownTrianglesBonesClipsAndSizeColdAndWarm) {
    const std::vector<std::string> lines = split(*readTextFile(file("FACTS.tsv")), '\n');
    ASSERT_GT(lines.size(), 80U);
    const test::TempDirectory cache;
    for (const char* start : {"cold", "warm"}) {
        auto catalog = AssetCatalog::open({.packFolders = {file("")}, .cacheFolder = cache.path()}, log);
        for (const std::string& line : lines | std::views::drop(1)) {
            const std::vector<std::string> row = split(line, '\t');
            if (row.size() >= 8 && !row[1].empty()) {
                SCOPED_TRACE(formatText("{}, {}", row[0], start));
                const auto asset = catalog->loadFile(file(row[0]));
                ASSERT_OK(asset);
                expectFacts(*asset->model, asset->unitFix, row);
            }
        }
    }
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

TEST_F(RealPacks, OnlyTheCharacterThatNamesNoSkinIsGivenAPicture) {
    auto catalog = AssetCatalog::open({.packFolders = {file("")}, .kitFolder = {}}, log);
    const auto textured = [](const Model& model) {
        return std::ranges::count_if(model.materials, [](const Material& material) { return !!material.texture; });
    };
    std::vector<std::string> guessed;
    for (const std::string& pack : catalog->packs()) {
        for (const std::string& name : catalog->models(pack)) {
            const Asset asset = catalog->load({name, {pack}});
            if (asset.origin == AssetOrigin::Pack && textured(*asset.model) != textured(load(asset.model->source))) {
                guessed.push_back(name);
            }
        }
    }
    EXPECT_THAT(guessed, testing::ElementsAre("characterMedium"));
}

struct Reference {
    const char* model;
    const char* dump;
    float unit;
    const char* clip = "";
    float seconds = 0;
    bool zUp = false;
    float tolerance = 0.001f; ///< Of the diagonal of the bounds.
};

/// Read here and not by the importer, which is what is on trial.
std::vector<Vec3> readDump(const Path& path, const Reference& reference) {
    std::vector<Vec3> points;
    for (const std::string& line : split(*readTextFile(path), '\n')) {
        if (Vec3 p; line.starts_with("v ") && std::istringstream(line.substr(2)) >> p.x >> p.y >> p.z) {
            points.push_back((reference.zUp ? Vec3(p.x, p.z, -p.y) : p) * reference.unit);
        }
    }
    return points;
}

float farthestFrom(const std::vector<Vec3>& points, const std::vector<Vec3>& targets) {
    float farthest = 0;
    for (const Vec3 point : points) {
        float nearest = kInfinity;
        for (const Vec3 target : targets) {
            nearest = std::min(nearest, glm::distance(point, target));
        }
        farthest = std::max(farthest, nearest);
    }
    return farthest;
}

TEST_F(RealPacks, FbxVerticesLandWhereTheirAuthoringToolsPutThem) {
    constexpr float kFrame = 1.0f / 24;
    const char* blender = "blender_279_sausage_7400_binary";
    const char* maya = "maya_game_sausage_7500_binary_combined";
    const std::vector<Reference> references{
        {"blender_340_y_up_7400_binary", "blender_340_y_up", 1, "", 0, true},
        {"blender_340_z_up_7400_binary", "blender_340_z_up", 1},
        {"max_geometry_transform_7700_binary", "max_geometry_transform", 0.0254f, "", 0, true},
        {"maya_pivots_7500_binary", "maya_pivots", 0.01f},
        {"maya_child_pivots_7700_ascii", "maya_child_pivots", 0.01f},
        // Between two keys, where Maya follows a curve of which Assimp hands over only the ends.
        {"maya_child_pivots_7700_ascii", "maya_child_pivots_6", 0.01f, "Take 001", 6 * kFrame, false, 0.005f},
        {"maya_child_pivots_7700_ascii", "maya_child_pivots_12", 0.01f, "Take 001", 12 * kFrame},
        {blender, "blender_279_sausage_base_0", 1, "Base", 0},
        {blender, "blender_279_sausage_spin_15", 1, "Spin", 15 * kFrame},
        {blender, "blender_279_sausage_wiggle_20", 1, "Wiggle", 20 * kFrame},
        {maya, "maya_game_sausage_wiggle_10", 0.01f, "wiggle", 9 * kFrame},
        {maya, "maya_game_sausage_wiggle_18", 0.01f, "wiggle", 17 * kFrame},
        {"maya_game_sausage_7500_binary_wiggle", "maya_game_sausage_wiggle_10", 0.01f, "wiggle", 9 * kFrame},
        {maya, "maya_game_sausage_spin_7", 0.01f, "spin", 7 * kFrame},
        {maya, "maya_game_sausage_spin_15", 0.01f, "spin", 15 * kFrame},
        {maya, "maya_game_sausage_deform_8", 0.01f, "deform", 8 * kFrame},
        {maya, "maya_game_sausage_deform_15", 0.01f, "deform", 15 * kFrame},
    };
    for (const Reference& reference : references) {
        const Model model = load(formatText("ufbx_reference/{}.fbx", reference.model));
        const auto expected = readDump(file(formatText("ufbx_reference/{}.obj", reference.dump)), reference);
        ASSERT_FALSE(expected.empty());
        const float error = farthestFrom(expected, positionsAt(model, reference.clip, reference.seconds));
        EXPECT_LT(error / glm::length(boundsOf(expected).size()), reference.tolerance) << reference.dump;
    }
}

TEST_F(RealPacks, FarmAnimalsStandOnTheGroundAndKeepTheirShapeInMotion) {
    for (const char* name : {"Sheep", "Cow", "Pig", "Horse", "Pug"}) {
        const Model model = load(formatText("quaternius_farm_animals/FBX/{}.fbx", name));
        const Vec3 size = model.bounds.size();
        for (const Material& material : model.materials) {
            EXPECT_EQ(material.alphaMode, AlphaMode::Opaque);
        }
        for (const Clip& clip : model.clips) {
            if (clip.name != "Idle" && clip.name != "Walk") {
                continue;
            }
            SCOPED_TRACE(formatText("{} {}", name, clip.name));
            const std::vector<Vec3> early = positionsAt(model, clip.name, clip.seconds * 0.1f);
            const std::vector<Vec3> late = positionsAt(model, clip.name, clip.seconds * 0.45f);
            EXPECT_GT(farthestFrom(early, late), size.y * 0.005f);
            EXPECT_NEAR(boundsOf(late).min.y, 0, size.y * 0.04f);
            EXPECT_TRUE(test::near(boundsOf(late).size() / size, Vec3(1), 0.25f));
        }
        const std::vector<Mat4> atRest = skinMatrices(model);
        EXPECT_NEAR(glm::determinant(Mat3(atRest[0])), 1, 0.01f) << "the vertices are in metres";
    }
}

TEST_F(RealPacks, ACharacterRunsOnAClipFromAnotherFile) {
    Model character = load("kenney_animated_characters/Model/characterMedium.fbx");
    ASSERT_OK(appendClip(character, load("kenney_animated_characters/Animations/run.fbx"), "run"));
    EXPECT_NEAR(character.clips[0].seconds, 0.667f, 0.001f);
    const Vec3 running = boundsOf(positionsAt(character, "run", 0.15f)).size();
    EXPECT_NEAR(running.y / character.bounds.size().y, 1, 0.15f);
    EXPECT_LT(running.x, character.bounds.size().x * 0.7f) << "the arms have come down";
}

TEST_F(RealPacks, OldAndTruncatedFilesAreErrors) {
    EXPECT_THAT(test::errorOf(importModel(file("ufbx_reference/maya_pivots_6100_binary.fbx"), log)),
                testing::HasSubstr("FBX version is too old"));
    const test::TempDirectory folder;
    for (const Path name :
         {"quaternius_farm_animals/FBX/Sheep.fbx", "ufbx_reference/max_geometry_transform_7700_binary.fbx",
          "ufbx_reference/maya_child_pivots_7700_ascii.fbx", "kenney_pirate_kit/Models/GLB format/chest.glb",
          "khronos_gltf_samples/RiggedSimple/glTF/RiggedSimple.gltf"}) {
        folder.write("RiggedSimple0.bin", *readFile(file("khronos_gltf_samples/RiggedSimple/glTF/RiggedSimple0.bin")));
        const std::string bytes = *readFile(file(name));
        const Path cut = folder.write(name.filename(), bytes);
        ASSERT_OK(importModel(cut, log));
        // Every length near the end, where a reader is likeliest to be content, and two hundred others.
        const std::size_t whole = bytes.find_last_not_of("\r\n") + 1;
        for (std::size_t lost = 1; lost < whole; lost += lost < 400 ? 1 : whole / 200) {
            std::filesystem::resize_file(cut, whole - lost);
            ASSERT_THAT(test::errorOf(importModel(cut, log)),
                        testing::AllOf(testing::HasSubstr(cut.string()), testing::HasSubstr("cut short")))
                << lost;
        }
    }
}

} // namespace
} // namespace kke
