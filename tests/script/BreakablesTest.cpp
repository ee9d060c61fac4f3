// breakable, and a scene's `breakable` key.

#include "script/Scripted.h"
#include "support/StillAvatar.h"

#include <kke/physics/Fracture.h>
#include <kke/script/detail/BreakableModule.h>
#include <kke/script/detail/PhysicsModule.h>
#include <kke/script/detail/SceneModule.h>
#include <kke/world/BreakableThings.h>

namespace kke {
namespace {

using testing::HasSubstr;

constexpr const char* kPrelude = R"(
    physics.box{pos = Vec(0, -0.5, 0), size = Vec(60, 1, 60), static = true}
    told = {}
    hook.Add("Break", "note", function(id, hit) hit.id = id; table.insert(told, hit) end)
    function throw(x, speed) return physics.sphere{pos = Vec(x, 1, 2), velocity = Vec(0, 0, -speed)} end
)";

struct Range {
    explicit Range(int fractureSeed = 7) {
        folder.write("kit/post.lua",
                     "return {box{size = 1, color = '#ff0000'}, box{size = 1, at = {0, 1, 0}, color = '#0000ff'}}");
        folder.write("scenes/posts.scene.yaml", formatText(R"(format: kke.scene
version: 1
objects:
  - {{asset: post, name: post, breakable: ceramic, fractureSeed: {}, yaw: 90, scale: [0.5, 1, 2]}}
  - {{asset: post, position: [5, 0, 0], breakable: wood, collision: box}}
  - {{asset: post, position: [10, 0, 0], name: plain}}
  - {{asset: post, position: [15, 0, 0], breakable: stone, collision: none}})",
                                                           fractureSeed));
        lua.add(script::physicsModule(lua.host, world, avatar));
        lua.add(script::breakableModule(lua.host, world));
        lua.add(script::sceneModule(lua.host, world, {catalog, workers, log, folder.path()}));
        lua.step = [this] { EXPECT_EQ(test::errorOf(world.step()), ""); };
    }

    void run(const std::string& source, int ticks = 0) {
        EXPECT_EQ(lua.run(kPrelude + source), "");
        lua.tick(ticks);
    }

    void then(const std::string& source, int ticks = 0) {
        EXPECT_EQ(lua.error(source), "");
        lua.tick(ticks);
    }

    bool holds(const std::string& expression) { return lua.value(expression).flag(false); }

    test::TempDirectory folder;
    Log log{{.print = false}};
    Workers workers{1};
    AssetCatalog catalog =
        AssetCatalog::open({.kitFolder = folder.write("kit/post.lua", "").parent_path()}, log).value();
    test::StillAvatar avatar;
    World world;
    test::Scripted lua;
};

class LuaBreakables : public testing::Test, protected Range {
protected:
    void TearDown() override { EXPECT_EQ(lua.errors(), ""); }
};

TEST_F(LuaBreakables, AFastSphereHolesAWallThatKeepsItsId) {
    run("wall = breakable.box{pos = Vec(0, 1.5, 0), size = Vec(4, 3, 0.1), anchored = true, name = 'fence'} throw(0, "
        "5)",
        60);
    EXPECT_TRUE(holds("#told == 0 and not breakable.broken(wall) and breakable.intact(wall) == 1"));
    then("ball = throw(0.7, 30)", 20);
    EXPECT_TRUE(holds("told[1].id == wall and told[1].material == 'wood' and told[1].name == 'fence'"));
    EXPECT_TRUE(holds("(told[1].pos - Vec(0.7, 1, 0)):length() < 0.2 and told[1].pieces == breakable.pieces(wall)"));
    EXPECT_TRUE(holds("breakable.broken(wall) and breakable.intact(wall) > 0.6 and physics.position(ball).z < -1"));
    EXPECT_TRUE(holds("physics.raycast(Vec(-1.5, 2.5, 3), Vec(0, 0, -1)).body == wall"));
}

TEST_F(LuaBreakables, AThrownOneShattersAndIsKnownUntilItIsRemoved) {
    run(R"(jar = breakable.ball{material = "glass", velocity = Vec(0, -9, 0), cells = 7, tags = {"jar"}}
           late = breakable.box{pos = Vec(4, 2, 0), material = "ice", velocity = Vec(0, -9, 0), arm = 1}
           shot = breakable.ball{pos = Vec(8, 2, 0), velocity = Vec(0, -12, 0)})",
        120);
    EXPECT_TRUE(holds("#told == 1 and told[1].tags[1] == 'jar' and breakable.pieces(jar) == 7"));
    EXPECT_TRUE(holds("not physics.exists(jar) and physics.exists(late) and physics.exists(shot)"));
    EXPECT_TRUE(holds("not breakable.strike(late, physics.position(late), Vec(1, 0, 0))"));
    EXPECT_TRUE(holds("breakable.strike(late, physics.position(late), Vec(50, 0, 0)) and breakable.count() == 3"));
    then("breakable.remove(jar) breakable.remove(late) physics.remove(shot)", 1);
    EXPECT_TRUE(holds("breakable.count() == 0"));
    EXPECT_EQ(world.physics().bodyCount(), 1U);
    EXPECT_THAT(lua.error("breakable.broken(jar)"), HasSubstr("is not a breakable"));
}

TEST_F(LuaBreakables, AScriptHas64AndAReloadTakesThemWithTheirPieces) {
    run("for i = 1, 64 do last = breakable.box{pos = Vec(i % 8 * 2, 0.5, i // 8 * 2)} end");
    EXPECT_THAT(lua.error("breakable.ball{}"), HasSubstr("at most 64 breakables"));
    then("breakable.strike(last, physics.position(last), Vec(80, 0, 0))", 1);
    EXPECT_GT(world.physics().bodyCount(), 70U);
    run("");
    EXPECT_EQ(world.physics().bodyCount(), 1U);
    then("timer.Simple(0, function() while true do breakable.box{} end end)", 2);
    EXPECT_THAT(lua.errors(), HasSubstr("at most 64"));
    EXPECT_TRUE(holds("breakable.count() == 0")) << "a call that runs away loses what it made";
    run("");
}

TEST_F(LuaBreakables, AHookMayRemoveWhatBroke) {
    run(R"(wall = breakable.box{pos = Vec(0, 1.5, 0), size = Vec(6, 3, 0.1), anchored = true}
           hook.Add("Break", "tidy", function(id) breakable.remove(id) end)
           throw(-2, 30) throw(2, 30))",
        20);
    EXPECT_TRUE(holds("#told == 1 and breakable.count() == 0"));
}

TEST_F(LuaBreakables, MistakesAreNamed) {
    run("");
    EXPECT_THAT(lua.error("breakable.box{material = 'cheese'}"), HasSubstr("material"));
    EXPECT_THAT(lua.error("breakable.box{size = 500}"), HasSubstr("width"));
    EXPECT_THAT(lua.error("breakable.box{pointed = true}"), HasSubstr("pointed"));
    EXPECT_THAT(lua.error("breakable.pieces(physics.box{})"), HasSubstr("is not a breakable"));
    EXPECT_TRUE(holds("breakable.count() == 0"));
}

TEST_F(LuaBreakables, AScenesObjectBreaksIntoPiecesThatFillItsBoundsInItsColours) {
    run("posts = scene.load('posts') post = scene.find('post') throw(10, 40)", 30);
    EXPECT_TRUE(holds("#told == 0 and not breakable.broken(post) and breakable.count() == 0"));
    const Bounds bounds = world.scenes()[0].level->instances()[0].bounds;
    then("breakable.strike(post, Vec(0, 1, 0), Vec(0, 0, -12))", 1);
    EXPECT_TRUE(holds("told[1].name == 'post' and told[1].material == 'ceramic' and not scene.find('post')"));

    Bounds filled;
    world.breakables().all().show(0, [&](const BreakableLook& look) {
        for (const LoosePiece& loose : look.loose) {
            const FracturePiece& piece = look.broken->pieces[loose.piece];
            filled.include(piece.bounds.transformed(loose.transform.matrix() * Transform{-piece.center}.matrix()));
            if (const Vec3 color = look.colors[loose.piece]; std::abs(piece.center.y) > 0.3f) {
                EXPECT_EQ(color.b > color.r, piece.center.y > 0);
            }
        }
    });
    EXPECT_TRUE(test::near(filled.min, bounds.min, 0.05f));
    EXPECT_TRUE(test::near(filled.max, bounds.max, 0.05f));

    then("throw(5, 30)", 20);
    EXPECT_TRUE(holds("told[2].material == 'wood' and told[2].name == nil"));
    then("scene.unload(posts)");
    EXPECT_THAT(world.breakables().all().debris(), testing::IsEmpty());
}

TEST_F(LuaBreakables, AScenesObjectStillBreaksAfterItHasBeenMoved) {
    run("scene.load('posts') post = scene.find('post') physics.move(post, Vec(-4, 0, 0))", 2);
    then("throw(-4, 30)", 10);
    EXPECT_TRUE(holds("breakable.broken(post)"));
}

TEST(LuaBreakableRuns, RepeatAndFollowTheFractureSeed) {
    const auto play = [](int fractureSeed) {
        Range range(fractureSeed);
        range.run("scene.load('posts') breakable.box{pos = Vec(-5, 9, 0)} throw(0, 30)", 100);
        StateHash hash;
        range.world.hashState(hash);
        range.lua.host.hashState(hash);
        return hash.value();
    };
    EXPECT_EQ(play(7), play(7));
    EXPECT_NE(play(7), play(8));
}

} // namespace
} // namespace kke
