#include "Models.h"
#include "support/Support.h"

#include <kke/assets/Dent.h>
#include <kke/assets/detail/Recipe.h>
#include <kke/core/Random.h>

#include <map>

namespace kke {
namespace {

Model builtFrom(std::string_view recipe) {
    const test::TempDirectory folder;
    Log log({.print = false});
    return loadRecipe(folder.write("thing.lua", recipe), log).value();
}

/// Twelve triangles, whose front is the plane z = 0.
Model wall() {
    return builtFrom("return box{size = {20, 6, 4}, at = {0, -3, -2}, color = 'wood'}");
}

std::vector<Vertex> holesOf(const Model& model) {
    std::vector<Vertex> vertices;
    for (const MeshPart& part : model.parts) {
        for (std::uint32_t index = 0; index < part.indexCount && part.name == "dent"; ++index) {
            vertices.push_back(model.vertices[model.indices[part.firstIndex + index]]);
        }
    }
    return vertices;
}

Bounds boundsOf(const std::vector<Vertex>& vertices) {
    Bounds bounds;
    for (const Vertex& vertex : vertices) {
        bounds.include(vertex.position);
    }
    return bounds;
}

Model dentedOnce(const Model& model, const Dent& dent) {
    return dented(model, {&dent, 1});
}

TEST(Dent, MakesADarkPitInTheMiddleOfALargeTriangle) {
    const Model whole = wall();
    const Model model = dentedOnce(whole, {.position = {4, -1, 1.5f}, .radius = 1, .depth = 0.5f});
    const Bounds hole = boundsOf(holesOf(model));
    EXPECT_TRUE(test::near(hole.center() * Vec3(1, 1, 0), {4, -1, 0}, 0.2f));
    EXPECT_NEAR(hole.size().x, 1.25f, 0.3f);
    EXPECT_NEAR(hole.min.z, -0.45f, 0.06f);
    for (const Vertex& vertex : holesOf(model)) {
        ASSERT_LT(vertex.color.r, 0.1f * whole.vertices[0].color.r);
    }
    EXPECT_GT(model.bounds.max.z, 0.1f) << "splinters stand out";
    for (const Vertex& vertex : model.vertices) {
        if (glm::distance(vertex.position, {4, -1, 0}) > 1.3f && vertex.position.z > -1) {
            ASSERT_EQ(vertex.position.z, 0);
            ASSERT_TRUE(test::near(vertex.color, whole.vertices[0].color));
        }
    }
    EXPECT_LT(model.triangleCount(), 300u);
    EXPECT_TRUE(isClosed(model));
}

TEST(Dent, FollowsItsLineOrElseGoesToTheNearestPoint) {
    const auto holeOf = [](const Dent& dent) { return boundsOf(holesOf(dentedOnce(wall(), dent))).center(); };
    EXPECT_TRUE(
        test::near(holeOf({.position = {0, 0, 2}, .direction = glm::normalize(Vec3(1, 0, -1))}), {2, 0, 0}, 0.4f));
    EXPECT_TRUE(test::near(holeOf({.position = {3, 0, -3}}), {3, 0, 0}, 0.4f)) << "from inside, where it went in";
    EXPECT_TRUE(test::near(holeOf({.position = {3, 5, -2}}), {3, 3, -2}, 0.4f));
    EXPECT_EQ(dentedOnce(Model(), {}).triangleCount(), 0u);
}

TEST(Dent, HitsOnOneSpotDigNoDeeper) {
    const Model once = dentedOnce(wall(), {.position = {1, 1, 0}});
    const Model often = dented(once, std::vector<Dent>(100, {.position = {1, 1, 0}}));
    EXPECT_EQ(often.triangleCount(), once.triangleCount());
    EXPECT_EQ(boundsOf(holesOf(often)).min, boundsOf(holesOf(once)).min);
}

TEST(Dent, HundredsOfHitsOpenNoCrackAndStopGrowing) {
    const Model whole = builtFrom("return blob{radius = {4, 3, 12}, detail = 3, roughness = 0.1}:vary(0.2)");
    Random random(7);
    std::vector<Dent> dents(300);
    for (Dent& dent : dents) {
        const Vec3 out = glm::normalize(Vec3{random.range(-1, 1), random.range(-1, 1), random.range(-1, 1)});
        dent = {.position = out * Vec3(4, 3, 12), .direction = -out, .radius = random.range(0.3f, 1.2f)};
    }
    const Model model = dented(whole, dents);
    EXPECT_TRUE(isClosed(model));
    EXPECT_GT(model.triangleCount(), kMaxDentedTriangles);
    EXPECT_LT(model.triangleCount(), kMaxDentedTriangles + 1000);
    EXPECT_LE(model.vertices.size(), model.indices.size());
    EXPECT_LE(model.parts.size(), 2u);
    EXPECT_TRUE(test::near(model.bounds.size(), whole.bounds.size(), 1.3f));
    EXPECT_TRUE(std::ranges::all_of(
        model.vertices, [](const Vertex& vertex) { return std::abs(glm::length(vertex.normal) - 1) < 1e-3f; }));
}

TEST(Dent, KeepsASkinAndPutsOutAGlow) {
    const Model model = dentedOnce(builtFrom("return box{size = 3}:finish{glow = 2}:spin{axis = {0, 1, 0}}"),
                                   {.position = {0, 1.5f, 2}});
    EXPECT_EQ(model.skin.size(), model.vertices.size());
    ASSERT_EQ(model.parts.size(), 2u);
    EXPECT_EQ(model.materials[model.parts[0].material].glow, 2);
    EXPECT_EQ(model.materials[model.parts[1].material].glow, 0);
}

} // namespace
} // namespace kke
