// The `nav` functions.

#include "script/Meadow.h"

namespace kke::test {
namespace {

using testing::HasSubstr;

TEST_F(ScriptedCreatures, TheNavmeshAnswersAndFollowsTheLevel) {
    ASSERT_EQ(run(std::string(kWall) + " a, b = Vec(-4, 0, 0), Vec(4, 0, 0) points, partial = nav.path(a, b)"), "");
    EXPECT_TRUE(holds("nav.ready() and #points > 2 and partial == false and math.abs(points[2].z) > 6"));
    EXPECT_TRUE(near(point("points[#points]"), {4, 0, 0}, 0.06f));
    EXPECT_TRUE(holds("nav.walkable(a, Vec(-4, 0, 20)) and not nav.walkable(a, b)"));
    EXPECT_TRUE(holds("nav.path(a, Vec(99, 0, 0)) == nil and select(2, nav.path(a, Vec(32, 0, 0)))"));
    EXPECT_TRUE(near(point("nav.move(a, Vec(4, 0, 2))"), {-0.7f, 0, 2}, 0.4f));
    EXPECT_TRUE(near(point("nav.nearest(Vec(33, 1, 0), 5)"), {29.4f, 0, 0}, 0.5f));
    EXPECT_TRUE(holds("nav.nearest(Vec(35, 0, 0)) == nil"));
    EXPECT_TRUE(holds("(nav.random(a, 3) - a):length() < 3.1 and nav.random(a, 3) ~= nav.random(a, 3)"));

    ASSERT_EQ(lua.error("physics.remove(wall)"), "");
    EXPECT_TRUE(holds("nav.walkable(a, b)"));
    ASSERT_EQ(lua.error("post = nav.obstacle{pos = Vec(0, 1, 0), radius = 1}"), "");
    EXPECT_TRUE(holds("nav.build{radius = 1, cell = 0.5, dynamic = false} > 0 and not nav.walkable(a, b)"));
    EXPECT_GT(glm::length(point("nav.nearest(Vec(0, 0, 0))")), 1.6f);
    ASSERT_EQ(lua.error(std::string(kWall) + " nav.remove(post)"), "");
    EXPECT_TRUE(holds("nav.walkable(a, b)")) << "it was told not to follow the level";
    ASSERT_EQ(lua.error("nav.obstacle{pos = Vec(0, 0, 0), size = Vec(70, 1, 1), yaw = 90}"), "");
    EXPECT_TRUE(holds("select(2, nav.path(a, b))"));

    lua.unload("level.lua");
    ASSERT_EQ(lua.run(""), "");
    EXPECT_TRUE(holds("not nav.ready() and nav.nearest(Vec(0, 0, 0)) == nil"));
    EXPECT_THAT(lua.error("nav.build()"), HasSubstr("nothing to walk on"));
}

TEST_F(ScriptedCreatures, AVeryWideFloorGetsCoarserCells) {
    ASSERT_EQ(lua.run("physics.box{pos = Vec(0, -0.5, 0), size = Vec(1000, 1, 1000), static = true}", "level.lua"), "");
    EXPECT_TRUE(holds("nav.walkable(Vec(-400, 0, 0), Vec(400, 0, 9))"));
    EXPECT_NEAR(creatures.navigation().mesh()->settings().cellSize, 1, 0.01f);
}

} // namespace
} // namespace kke::test
