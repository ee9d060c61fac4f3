#include "play/Onlooker.h"

#include "Voyage.h"

namespace sea::test {
namespace {

TEST(Onlooker, SailsBlockTheViewOnlyWhenTheyAreCloseAndHideWhatMatters) {
    Voyage voyage({.enemies = 1, .enemyClass = kBrig, .waveHeight = 0});
    Battle& battle = voyage.battle;
    const CrewId enemy = battle.crews().back().id;
    const auto blocks = [&](CrewId crew, kke::Vec2 enemyPlace, const std::optional<kke::Vec3>& mark = {}) {
        battle.fleet().place(voyage.me, {0, 0}, 0);
        battle.fleet().place(enemy, enemyPlace, 0);
        battle.tick();
        return blocksView(battle.sea(), *battle.shipOf(crew), {{-45, 20, 0}, voyage.ship().id, mark});
    };
    EXPECT_TRUE(blocks(voyage.me, {80, 0}));
    EXPECT_FALSE(blocks(enemy, {80, 0}));
    EXPECT_FALSE(blocks(voyage.me, {80, 80})) << "it shows past the bow";
    EXPECT_FALSE(blocks(voyage.me, {400, 0})) << "it is too far off to matter";
    EXPECT_TRUE(blocks(voyage.me, {400, 0}, kke::Vec3(120, 0, 0)));
    EXPECT_TRUE(blocks(enemy, {-22, 0})) << "it hides the player's own ship";
    EXPECT_FALSE(blocksView(battle.sea(), *battle.shipOf(enemy), {.eye = {-45, 20, 0}}));
}

} // namespace
} // namespace sea::test
