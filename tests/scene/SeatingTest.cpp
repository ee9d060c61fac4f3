#include "support/Hills.h"
#include "support/Support.h"

#include <kke/core/Geometry.h>
#include <kke/scene/Placement.h>
#include <kke/scene/detail/GroundMesh.h>

#include <map>

namespace kke {
namespace {

Model modelOfBoxes(std::initializer_list<Bounds> boxes) {
    TriangleMesh mesh;
    for (const Bounds& box : boxes) {
        mesh.addBox(box);
    }
    Model model{.bounds = mesh.bounds()};
    for (const Vec3 position : mesh.positions) {
        model.vertices.push_back({.position = position});
    }
    return model;
}

TEST(Seating, ARowOfPanelsStaysJoinedAndUprightOverAHill) {
    GroundHeights hill;
    hill.sculpt({.radius = 14, .amount = 4});
    const Model panel = modelOfBoxes({{{3, 0, -0.05f}, {5, 1.2f, 0.05f}}});
    const SceneObject row{.position = {-13, 0, 6}, .yaw = 20, .scale = {1.25f, 1, 1}, .grid = {12, 1, {2.5f, 0}}};
    const std::vector<PlacedCell> cells = placeCells(row, panel, hill);
    for (std::size_t i = 0; i + 1 < cells.size(); ++i) {
        const Vec3 foot = transformPoint(cells[i].matrix, {5, 0, 0});
        const Vec3 top = transformPoint(cells[i].matrix, {5, 1.2f, 0});
        EXPECT_NEAR(foot.y, hill.at(onGround(foot)), 0.05f);
        EXPECT_NEAR(glm::distance(top, foot + kUp * 1.2f), 0, 1e-4f);
        EXPECT_NEAR(glm::distance(top, transformPoint(cells[i + 1].matrix, {3, 1.2f, 0})), 0, 0.05f);
        EXPECT_NEAR(glm::distance(foot, transformPoint(rigidPlacement(row, cells[i]).matrix(), {1, 0, 0})), 0, 1e-3f);
    }
}

TEST(Seating, NoBaseFloatsAndATreeSinksOnlyByItsTrunk) {
    const Model barn = modelOfBoxes({{{-3, 0, -4}, {3, 5, 4}}});
    const Model tree = modelOfBoxes({{{-0.2f, 0, -0.2f}, {0.2f, 3, 0.2f}}, {{-3, 3, -3}, {3, 7, 3}}});
    const Model mat = modelOfBoxes({{{-2, 0, -2}, {2, 0.1f, 2}}});
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random(seed);
        const GroundHeights ground = test::anyHills(random);
        const SceneObject object{.position = atHeight(test::anyPoint(random, 20)), .yaw = random.range(0, 360)};
        for (const Model* model : {&barn, &tree, &mat}) {
            const PlacedCell cell = placeCells(object, *model, ground).at(0);
            for (const Vertex& vertex : model->vertices) {
                if (const Vec3 point = transformPoint(cell.matrix, vertex.position); vertex.position.y == 0) {
                    ASSERT_LT(point.y - ground.at(onGround(point)), 0.051f) << seed;
                }
            }
        }
        EXPECT_NEAR(placeCells(object, tree, ground).at(0).position.y, ground.at(onGround(object.position)), 0.5f);
    }
}

TEST(Seating, LevelGroundOnlyLifts) {
    GroundHeights plateau;
    plateau.sculpt({.mode = SculptMode::Flatten, .radius = 20, .level = 3});
    const Model model = modelOfBoxes({{{-2, 0, 0}, {2, 1, 0.1f}}});
    const SceneObject object{.position = {1, 0.5f, 1}, .yaw = 33};
    EXPECT_EQ(placeCells(object, model, plateau).at(0).matrix, placementMatrix(object, {1, 3.5f, 1}, model.bounds));
}

TEST(GroundMesh, CoversTheGroundOnceWithNoOpenEdge) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random(seed);
        const Ground ground{.size = 20.0f + glm::abs(test::anyPoint(random, 200)), .heights = test::anyHills(random)};
        const TriangleMesh top = groundTop(ground);
        double area = 0;
        std::map<std::pair<std::uint32_t, std::uint32_t>, int> open;
        for (std::size_t i = 0; i < top.indices.size(); i += 3) {
            const auto corner = [&](std::size_t which) { return top.positions[top.indices[i + which]]; };
            const float twice = cross(onGround(corner(2) - corner(0)), onGround(corner(1) - corner(0)));
            ASSERT_GE(twice, 0) << "it faces up";
            area += twice / 2;
            const Vec3 middle = (corner(0) + corner(1) + corner(2)) / 3.0f;
            if (glm::all(glm::lessThan(glm::abs(onGround(middle)) + ground.heights.spacing(), ground.size / 2.0f))) {
                ASSERT_NEAR(middle.y, ground.heights.at(onGround(middle)), 1e-3f) << seed;
            }
            for (std::size_t edge = 0; edge < 3; ++edge) {
                const std::pair ends(top.indices[i + edge], top.indices[i + (edge + 1) % 3]);
                if (open.erase({ends.second, ends.first}) == 0) {
                    ++open[ends];
                }
            }
        }
        EXPECT_NEAR(area, ground.size.x * ground.size.y, 0.5) << seed;
        for (const auto& [ends, count] : open) {
            const Vec2 middle = glm::abs(onGround(top.positions[ends.first] + top.positions[ends.second]));
            ASSERT_TRUE(isLevel(ground) || middle.x == ground.size.x || middle.y == ground.size.y) << seed;
        }
    }
}

} // namespace
} // namespace kke
