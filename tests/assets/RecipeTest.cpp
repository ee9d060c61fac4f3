#include "Models.h"
#include "support/Support.h"

#include <kke/assets/detail/Recipe.h>
#include <kke/core/Random.h>

#include <numbers>
#include <thread>

namespace kke {
namespace {

using test::errorOf;
using test::near;
using testing::HasSubstr;

/// Positive when the faces point outwards.
float volumeOf(const Model& model) {
    float sum = 0;
    for (std::size_t first = 0; first < model.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) { return model.vertices[model.indices[first + index]].position; };
        sum += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
    }
    return sum;
}

class Recipe : public testing::Test {
protected:
    Result<Model> load(std::string_view source) { return loadRecipe(folder.write("kit/theme/thing.lua", source), log); }
    Model build(std::string_view source) {
        Result<Model> model = load(source);
        EXPECT_EQ(errorOf(model), "") << source;
        return model.value_or(Model());
    }

    test::TempDirectory folder;
    Log log{{.print = false}};
};

TEST_F(Recipe, SolidsAreClosedFaceOutAndHaveTheirVolume) {
    constexpr float kPi = std::numbers::pi_v<float>;
    for (const auto& [shape, volume] : std::vector<std::pair<std::string, float>>{
             {"box{size = {1, 2, 3}}", 6},
             {"box{size = 2, taper = 0.5}", 14.0f / 3},
             {"box{size = 2, bevel = 0.5}", 17.0f / 3},
             {"beam{from = {1, 0, 0}, to = {4, 4, 0}, size = {0.5, 2}}", 5},
             {"beam{from = {0, 3, 0}, to = {0, 0, 0}, size = 1}", 3},
             {"lathe{profile = {{1, 0}, {1, 2}}, sides = 64}", 2 * kPi},
             {"lathe{profile = {{1, 0}, {0, 3}}, sides = 64}", kPi},
             {"extrude{outline = {{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}, depth = 2}", 6},
             {"extrude{outline = {{0, 2}, {1, 2}, {1, 1}, {2, 1}, {2, 0}, {0, 0}}, depth = 2}", 6},
             {"loft{rings = {{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}, {{0, 6, 0}}}}", 1},
             {"loft{rings = {{{0, 0, 0}, {0, 0, 1}, {1, 0, 0}}, {{0, 6, 0}}}}", 1},
             {"tube{path = {{0, 0, 0}, {3, 0, 0}}, radius = {{1, 2}, {1, 2}}, sides = 64}", 6 * kPi},
             {"tube{path = {{0, 0, 0}, {0, 0, 1}, {0, 0, 2}}, radius = 1, sides = 64, steps = 3}", 2 * kPi},
             {"blob{radius = {1, 2, 3}, detail = 16}", 8 * kPi},
             {"box{size = 1}:move(2):mirror()", 2},
             {"box{size = 1}:scale(-1, 2, 3):turn(10, 20, 30)", 6},
             {"box{size = 1}:row(3, {2, 0, 0}):move(2):ring(4)", 12},
         }) {
        const Model model = build("return " + shape);
        EXPECT_TRUE(isClosed(model)) << shape;
        EXPECT_NEAR(volumeOf(model), volume, 0.005f * volume) << shape;
    }
}

TEST_F(Recipe, AnyStarShapedOutlineIsCoveredExactly) {
    Random random(5);
    for (int trial = 0; trial < 25; ++trial) {
        std::vector<Vec2> outline(4 + random.below(20));
        std::string points;
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const float yaw = 360.0f * static_cast<float>(index) / static_cast<float>(outline.size());
            outline[index] = onGround(directionFromYaw(yaw)) * random.range(0.2f, 2);
            points += formatText("{{{}, {}}}, ", outline[index].x, outline[index].y);
        }
        const Model model = build("return extrude{outline = {" + points + "}, depth = 1}");
        EXPECT_TRUE(isClosed(model)) << points;
        for (std::size_t first = 0; first < model.indices.size(); first += 3) {
            const auto corner = [&](std::size_t index) { return model.vertices[model.indices[first + index]]; };
            const Vec3 winding =
                glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
            ASSERT_GT(glm::dot(winding, corner(0).normal), 0) << points;
        }
    }
}

TEST_F(Recipe, PlacingFollowsTheEnginesAxesAndLeavesTheOriginalAlone) {
    const Model model = build("local a = box{size = 2, at = {0, 0, 5}} a:move(50) return a:turn(0, 90):move(0, 1)");
    EXPECT_TRUE(near(model.bounds.min, {4, 1, -1}));
    EXPECT_TRUE(near(model.bounds.max, {6, 3, 1}));
    EXPECT_EQ(model.name, "thing");
    EXPECT_EQ(build("return box{size = 1}:without('-y', function(_, n) return n.x > 0.5 end)").triangleCount(), 8u);
    EXPECT_TRUE(near(build("return box{size = 1}:warp(function(p) return p * 3 end)").bounds.size(), Vec3(3)));
}

TEST_F(Recipe, JitterKeepsSeparatePiecesTogether) {
    const Model model = build("local b = box{size = 1} return join(b:without('+y'), b:without('-y', '+x', '-x', '+z', "
                              "'-z')):jitter(0.1)");
    EXPECT_TRUE(isClosed(model));
    EXPECT_NE(model.bounds.size(), Vec3(1));
}

TEST_F(Recipe, ColoursComeFromTheNearestPaletteAndSharedCodeFromAbove) {
    folder.write("kit/palette.yaml", "version: 1\ncolors: {roof: [0, 1, 0], wall: [0, 0, 1]}");
    folder.write("kit/theme/palette.yaml", "version: 1\ncolors: {roof: [1, 0, 0]}");
    folder.write("kit/_shared.lua", "return box{size = 1, color = 'wall'}");
    const Model model =
        build("return require('_shared'):paint(function(_, n) if n.y > 0.5 then return 'roof' end end)");
    ASSERT_EQ(model.vertices.size(), 24u);
    for (const Vertex& vertex : model.vertices) {
        EXPECT_EQ(vertex.color, vertex.normal.y > 0.5f ? Vec4(1, 0, 0, 1) : Vec4(0, 0, 1, 1));
    }
    EXPECT_EQ(model.parts.size(), 1u);
    EXPECT_THAT(errorOf(load("return box{size = 1, color = 'rooof'}")), HasSubstr("did you mean 'roof'?"));
    folder.write("kit/palette.yaml", "version: 1\ncolors:\n  roof: 3");
    EXPECT_THAT(errorOf(load("return box{size = 1}")), HasSubstr("palette.yaml:3"));
}

TEST_F(Recipe, EachFinishIsOnePart) {
    const Model model = build("local b = box{size = 1} return {b, b:finish{shine = 1}:move(2), b:move(4)}");
    ASSERT_EQ(model.parts.size(), 2u);
    EXPECT_EQ(model.parts[0].indexCount, 72u);
    EXPECT_EQ(model.materials[model.parts[1].material].shine, 1);
}

TEST_F(Recipe, SmoothShapesShareVerticesAndSwayGrowsWithHeight) {
    const Model model = build("return blob{radius = 1, detail = 3}:smooth():sway(0.4)");
    ASSERT_EQ(model.vertices.size(), 92u);
    for (const Vertex& vertex : model.vertices) {
        EXPECT_TRUE(near(vertex.normal, vertex.position, 0.03f));
        EXPECT_NEAR(vertex.sway, 0.1f * (vertex.position.y + 1) * (vertex.position.y + 1), 1e-4f);
    }
}

TEST_F(Recipe, OcclusionDarkensUnderARoofAndNearTheGround) {
    const auto occlusionAt = [](const Model& model, Vec3 position, Vec3 normal) {
        const auto found = std::ranges::find_if(model.vertices, [&](const Vertex& vertex) {
            return near(vertex.position, position) && near(vertex.normal, normal);
        });
        return found == model.vertices.end() ? -1.0f : found->occlusion;
    };
    const Model alone = build("return box{size = 2}");
    EXPECT_EQ(occlusionAt(alone, {1, 2, 1}, kUp), 1);
    EXPECT_EQ(occlusionAt(alone, {1, 2, 1}, {1, 0, 0}), 1);
    EXPECT_NEAR(occlusionAt(alone, {1, 0, 1}, {1, 0, 0}), 0.72f, 0.1f);
    const Model roofed = build("return {box{size = 2}, box{size = {8, 0.2, 8}, at = {0, 2.5, 0}}}");
    EXPECT_NEAR(occlusionAt(roofed, {1, 2, 1}, kUp), 0.25f, 0.08f);
    EXPECT_EQ(occlusionAt(build("occlusion{ground = 0} return box{size = 2}"), {1, 0, 1}, {1, 0, 0}), 1);
}

TEST_F(Recipe, ASpinningPartTurnsAboutItsMovedPivotAndLoops) {
    const Model model = build(R"(local arm = box{size = {0.2, 2, 0.2}}:spin{axis = {0, 0, 1}, seconds = 8}
        return {box{size = 1}, arm:move(0, 5, 0)})");
    ASSERT_EQ(model.clips.size(), 1u);
    EXPECT_EQ(model.clips[0].name, "idle");
    ASSERT_EQ(model.parts.size(), 2u);
    EXPECT_FALSE(model.parts[0].skinned);
    EXPECT_TRUE(model.parts[1].skinned);
    const auto boundsAt = [&](float time) {
        Pose pose = model.skeleton.restPose();
        sampleClip(model.clips[0], time, pose);
        Bounds bounds;
        for (const Vec3 position : posedPositions(model, pose)) {
            bounds.include(position);
        }
        return bounds;
    };
    EXPECT_TRUE(near(boundsAt(2).min, {-2, 0, -0.5f}));
    EXPECT_TRUE(near(boundsAt(2).max, {0.5f, 5.1f, 0.5f}));
    EXPECT_TRUE(near(boundsAt(8).max, model.bounds.max));
}

TEST_F(Recipe, EveryThreadBuildsTheSameModel) {
    const Path path = folder.write("rock.lua", "return blob{radius = math.random(9), roughness = 0.3}:vary(0.2)");
    std::array<Model, 3> models;
    {
        std::vector<std::jthread> threads;
        threads.reserve(models.size());
        for (Model& model : models) {
            threads.emplace_back([&] { model = loadRecipe(path, log).value(); });
        }
    }
    const auto same = [](const Vertex& a, const Vertex& b) { return a.position == b.position && a.color == b.color; };
    EXPECT_TRUE(std::ranges::equal(models[0].vertices, models[1].vertices, same));
    EXPECT_TRUE(std::ranges::equal(models[0].vertices, models[2].vertices, same));
}

TEST_F(Recipe, PartsKeepTheirFirstNameThroughOtherVerbs) {
    const Model model = build(R"(
        local sail = box{size = 1}:part("sail"):move(0, 5):mirror():facet()
        local lamp = box{size = 1, at = {3, 0, 0}}:finish{glow = 1}
        return {join(sail, lamp, box{size = 1}):part("hull"), box{size = 1, at = {-3, 0, 0}}})");
    std::vector<std::pair<std::string, std::uint32_t>> parts;
    for (const MeshPart& part : model.parts) {
        parts.emplace_back(part.name, part.indexCount / 3);
        EXPECT_EQ(model.vertices[model.indices[part.firstIndex]].position.y > 4, part.name == "sail");
    }
    using testing::Pair;
    EXPECT_THAT(parts,
                testing::UnorderedElementsAre(Pair("sail", 24), Pair("hull", 12), Pair("hull", 12), Pair("matte", 12)));
    EXPECT_EQ(model.materials.size(), 2u);
}

TEST_F(Recipe, MistakesNameFileLineAndCause) {
    for (const auto& [source, message] : std::vector<std::pair<std::string, std::string>>{
             {"return lathee{}", "thing.lua:1: the script has no 'lathee'; did you mean 'lathe'?"},
             {"\nreturn box{size = 1, colour = 'red'}", "thing.lua:2: box: options has no field 'colour'"},
             {"return box{size = {1, 0, 1}}", "thing.lua:1: box: size must be above 0"},
             {"return box{size = 1, color = '#12345g'}", "'#12345g' is not a colour"},
             {"return lathe{profile = {{1, 0}}}", "profile needs 2 to 256 entries, not 1"},
             {"return tube{path = {Vec(), Vec(1)}, radius = {1}}", "radius has 1 entries, but path has 2"},
             {"return loft{rings = {{Vec(), Vec(1), Vec(2)}, {Vec(), Vec()}}}", "ring 2 has 2 points"},
             {"return box{size = 1}:scale(1e30)", "reaches more than 100000 m"},
             {"return box{size = 1}:row(1000, Vec(1)):row(1000, Vec(1))", "at most 200000 triangles"},
             {"return box{size = 1}:paint(function()\nreturn nil + 1 end)", "thing.lua:2: attempt to perform"},
             {"return box{size = 1}:spin{axis = Vec()}", "axis has no direction"},
             {"return box{size = 1}:part('')", "a part's name needs 1 to 40 characters, not 0"},
             {"box{size = 1}", "thing.lua: in what the recipe returns, expected a shape or a list of shapes, not nil"},
             {"return box{size = 1}:scale(0)", "thing.lua: the recipe returns no faces"},
             {"while true do end", "thing.lua:1: the script passed its limit"},
         }) {
        EXPECT_THAT(errorOf(load(source)), HasSubstr(message));
    }
    EXPECT_THAT(errorOf(loadRecipe(folder / "absent.lua", log)), HasSubstr("absent.lua"));
}

} // namespace
} // namespace kke
