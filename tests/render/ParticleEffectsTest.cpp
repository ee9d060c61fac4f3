#include "render/DrawListContents.h"
#include "support/Support.h"

#include <kke/render/ParticleEffects.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using test::errorOf;
using testing::HasSubstr;

struct Effects : testing::Test {
    Result<std::vector<EffectDefinition>> read(const std::string& text) {
        return DataFile::parse(text, "fx.yaml").and_then([&](const DataFile& file) { return readEffects(file, log); });
    }

    /// The effect "test", of one layer with these keys.
    void defineLayer(const std::string& keys) {
        const auto defined = read("effects: {test: {layers: [{" + keys + "}]}}");
        ASSERT_OK(defined);
        effects.define(defined->at(0));
    }

    void run(float seconds) {
        for (long frame = std::lround(seconds * kTicksPerSecond); frame > 0; --frame) {
            effects.update(kTickSeconds);
        }
    }

    DrawListContents drawn() {
        draws.clear();
        effects.draw(draws);
        return DrawListContents(draws);
    }

    /// Of the middles of the plainly visible puffs.
    Bounds puffs() {
        Bounds bounds;
        for (const Sprite& sprite : drawn().sprites) {
            if (sprite.shape == SpriteShape::Puff && sprite.color.a > 0.3f) {
                bounds.include(sprite.position);
            }
        }
        return bounds;
    }

    Log log{{.print = false}};
    ParticleEffects effects = ParticleEffects::create({}, log).value();
    DrawList draws;
};

TEST_F(Effects, EveryBuiltInOneShowsAndThenLeavesNothing) {
    EXPECT_THAT(effects.names(), testing::IsSupersetOf({"muzzle_flash", "water_column", "splash", "wood_hit", "dust",
                                                        "explosion", "bow_spray", "sparks", "confetti", "wake", "fire",
                                                        "smoke", "campfire", "ball_trail", "bubbles"}));
    for (const std::string& name : effects.names()) {
        const EffectId effect = effects.start(name, {});
        effects.move(effect, {.position = {5, 0, 0}});
        effects.update(0.25f);
        EXPECT_GT(drawn().sprites.size() + drawn().foam.size(), 0U) << name;
        effects.stop(effect);
        effects.play(name, {});
        run(10);
        EXPECT_EQ(effects.count() + drawn().lights.size(), 0U) << name;
    }
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
}

TEST_F(Effects, GunSmokeIsThrownAheadWithAFlashAndDriftsDownwind) {
    effects.setWind({0, 0, 8});
    effects.play("muzzle_flash", {.direction = {3, 0, 0}});
    EXPECT_EQ(drawn().lights.size(), 1U);
    run(1);
    EXPECT_EQ(drawn().lights.size(), 0U);
    EXPECT_NEAR(puffs().max.x, 6.5, 1.5);
    const float before = puffs().center().z;
    run(1);
    EXPECT_GT(puffs().center().z, before + 2);
}

TEST_F(Effects, AWaterColumnRisesWithItsScaleAndLeavesASpreadingRing) {
    for (const float scale : {1.0f, 2.0f}) {
        effects.clear();
        effects.play("water_column", {.position = {3, 0, 4}, .scale = scale});
        run(1);
        EXPECT_NEAR(puffs().max.y / scale, 7, 1);
        const Foam ring = drawn().foam.front();
        EXPECT_EQ(ring.position, Vec2(3, 4));
        EXPECT_GT(ring.hollow, 0.3f);
        run(2);
        EXPECT_TRUE(puffs().empty());
        EXPECT_GT(drawn().foam.front().size, ring.size);
    }
}

TEST_F(Effects, ThirtyWakesStayWithinTheirBudgetAndASmallAmountIsFaint) {
    for (int wake = 0; wake < 30; ++wake) {
        std::ignore = effects.start("wake", {});
    }
    run(9);
    EXPECT_GT(effects.count(), 1500U);
    EXPECT_LT(effects.count(), 2500U);
    EXPECT_TRUE(drawn().sprites.empty());

    effects.clear();
    std::ignore = effects.start("wake", {.amount = 0.3f});
    run(2);
    ASSERT_FALSE(drawn().foam.empty());
    EXPECT_LE(std::ranges::max(drawn().foam, {}, &Foam::strength).strength, 0.3f);
}

TEST_F(Effects, AMovingFireInAWindIsTheSameAtAnyFrameRate) {
    const auto afterTwoSeconds = [&](int framesPerSecond) {
        effects = ParticleEffects::create({.seed = 4}, log).value();
        effects.setWind({5, 0, 2});
        const Vec3 velocity(0, 0, 8);
        const EffectId fire = effects.start("fire", {.velocity = velocity});
        effects.play("explosion", {});
        const float step = 1 / static_cast<float>(framesPerSecond);
        for (int frame = 1; frame <= 2 * framesPerSecond; ++frame) {
            effects.move(fire, {.position = velocity * (step * static_cast<float>(frame)), .velocity = velocity});
            effects.update(step);
        }
        std::vector<Sprite> sprites;
        std::ranges::copy(drawn().sprites, std::back_inserter(sprites));
        std::ranges::sort(sprites, {}, &Sprite::turn);
        return sprites;
    };
    const std::vector<Sprite> slow = afterTwoSeconds(7);
    const std::vector<Sprite> fast = afterTwoSeconds(144);
    ASSERT_GT(slow.size(), 50U);
    ASSERT_EQ(slow.size(), fast.size());
    for (const Sprite& sprite : slow) {
        EXPECT_TRUE(std::ranges::any_of(fast, [&](const Sprite& other) {
            return test::near(other.position, sprite.position, 0.01f) && std::abs(other.size - sprite.size) < 0.01f &&
                   std::abs(other.color.a - sprite.color.a) < 0.01f;
        }));
    }
}

TEST_F(Effects, ATrailIsEvenUpToWhereItStopsButAJumpLeavesNone) {
    defineLayer("perMeter: 2, life: 9");
    const EffectId trail = effects.start("test", {});
    effects.move(trail, {.position = {7, 0, 0}});
    effects.update(0.1f);
    effects.move(trail, {.position = {10, 0, 0}});
    effects.stop(trail);
    effects.update(0.1f);
    const std::span<const Sprite> sprites = drawn().sprites;
    ASSERT_EQ(sprites.size(), 20U);
    for (std::size_t i = 1; i < sprites.size(); ++i) {
        EXPECT_NEAR(sprites[i].position.x - sprites[i - 1].position.x, 0.5, 1e-4);
    }

    effects.move(trail, {.position = {15, 0, 0}});
    effects.move(effects.start("test", {}), {.position = {300, 0, 0}});
    effects.update(0.1f);
    EXPECT_EQ(effects.count(), 20U);
}

TEST_F(Effects, ALayerWaitsAndThenFollowsItsCurves) {
    defineLayer("count: 1, delay: 1, life: 2, variety: 0, size: [[0, 1], [0.25, 3], [1, 9]], alpha: [1, 0], "
                "color: [[1, 0, 0], [0, 0, 1]], glow: 2, shape: flame");
    effects.play("test", {.tint = {0.5f, 1, 1}});
    effects.update(0.9f);
    EXPECT_TRUE(drawn().sprites.empty());
    effects.update(1.1f);
    const Sprite sprite = drawn().sprites.front();
    EXPECT_NEAR(sprite.size, 5, 1e-4);
    EXPECT_TRUE(test::near(sprite.color, {0.25f, 0, 0.5f}));
    EXPECT_NEAR(sprite.color.a, 0.5, 1e-4);
    EXPECT_EQ(sprite.glow, 2);
    EXPECT_EQ(sprite.shape, SpriteShape::Flame);
}

TEST_F(Effects, AFiresLightFlickersUntilItIsStoppedAndOutlivesItsDefinition) {
    const EffectId fire = effects.start("fire", {});
    effects.undefine("fire");
    Bounds brightness;
    for (int frame = 0; frame < 60; ++frame) {
        effects.update(kTickSeconds);
        ASSERT_EQ(drawn().lights.size(), 1U);
        brightness.include(Vec3(drawn().lights.front().intensity));
    }
    EXPECT_GT(brightness.max.x, 1.15f * brightness.min.x);
    effects.stop(fire);
    EXPECT_TRUE(drawn().lights.empty());
    EXPECT_EQ(effects.find("fire"), nullptr);
}

TEST_F(Effects, NineThousandIsTheLimitWhateverIsAsked) {
    for (int blast = 0; blast < 200; ++blast) {
        effects.play("explosion", {});
    }
    EXPECT_EQ(effects.count(), 9000U);
    effects.clear();
    for (int fire = 0; fire < 2000; ++fire) {
        effects.play("fire", {});
    }
    EXPECT_EQ(drawn().lights.size(), 1024U);
    effects.clear();
    std::ignore = effects.start("fire", {.amount = 1e30f});
    effects.update(kInfinity);
    EXPECT_LE(effects.count(), 9000U);
}

TEST_F(Effects, WrongNamesAndNumbersAreWarnings) {
    EXPECT_FALSE(effects.start("fier", {}));
    effects.play("fire", {.position = {kInfinity, 0, 0}});
    effects.move({}, {});
    effects.stop({99});
    run(1);
    EXPECT_EQ(effects.count(), 0U);
    EXPECT_THAT(log.warnings(), testing::ElementsAre(HasSubstr("did you mean 'fire'"), HasSubstr("not finite")));
}

TEST_F(Effects, ABadFileNamesItsLineAndCauseAndDefinesNothing) {
    for (const auto& [keys, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"size: 1", "must have a count"},
             {"count: 1, shape: puf", "did you mean \"puff\""},
             {"count: 1, life: 0", "life must be above 0"},
             {"count: 1, speed: [5, 2]", "lesser number first"},
             {"count: 1, alpha: [0, 2]", "alpha[1]"},
             {"count: 1, size: []", "from 1 to 16 keys"},
             {"count: 1, size: [[0.5, 1], [0.2, 1]]", "no earlier"},
             {"count: 1, color: red", "#rrggbb"},
             {"count: 1000000", "count"}}) {
        EXPECT_THAT(errorOf(read("effects:\n  a:\n    layers: [{" + keys + "}]")),
                    testing::AllOf(HasSubstr("fx.yaml:3"), HasSubstr(cause)));
    }
    EXPECT_THAT(errorOf(read("{version: 2, effects: {}}")), HasSubstr("version"));
    EXPECT_THAT(errorOf(read("effects: {a: {}}")), HasSubstr("layers"));

    const test::TempDirectory folder;
    EXPECT_FALSE(effects.load(folder.write("fx.yaml", "effects: {good: {light: {}}, bad: 3}")));
    EXPECT_EQ(effects.find("good"), nullptr);
    ASSERT_OK(effects.load(folder.write("fx.yaml", "effects: {good: {light: {}}}")));
    EXPECT_NE(effects.find("good"), nullptr);
}

} // namespace
} // namespace kke
