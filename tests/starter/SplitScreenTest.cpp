// The starter game's real program with several pads.

#include "support/GameTest.h"

#include <kke/assets/Image.h>

namespace kke::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class StarterSplit : public GameTest {
protected:
    StarterSplit() : GameTest("starter_game") {}

    /// On a bare floor, where `say` adds a line to the screen.
    int play(const std::string& lua, const std::string& input, std::string_view flags) {
        folder.write("lua/game.lua", R"(
            physics.box { pos = Vec(0, -0.5, 0), size = Vec(60, 1, 60), static = true }
            local said, card = {}, ui.panel {}
            local function say(...) said[#said + 1] = table.concat({...}, " ") ui.fill(card, said) end
            )" + lua);
        folder.write("steps.txt", input);
        return run(formatText("--scripts lua --input steps.txt {}", flags));
    }

    [[nodiscard]] Vec3 positionOf(std::size_t index) const {
        const auto numbers = report["state"]["players"].items()[index]["position"].items();
        return {numbers[0].number(), numbers[1].number(), numbers[2].number()};
    }
};

TEST_F(StarterSplit, FourPadsJoinAndMoveFourBodiesAndItReplays) {
    const std::string input = tap(0.1, "pad1 x") + tap(0.2, "pad2 a") + tap(0.3, "pad3 a") + tap(0.4, "pad4 a") +
                              "1 pad1 lefty -1\n1 pad2 lefty 1\n1 pad3 leftx -1\n" + tap(1, "pad4 rightstick");
    ASSERT_EQ(play("", input, "--seconds 2 --record a.replay"), 0) << outcome.log;
    ASSERT_EQ(report["state"]["players"].items().size(), 4);
    EXPECT_TRUE(near(positionOf(0), {0, 0, 2.5f}, 1));
    EXPECT_TRUE(near(positionOf(1), {1.2f, 0, 9.5f}, 1));
    EXPECT_TRUE(near(positionOf(2), {-4.7f, 0, 6}, 1));
    EXPECT_TRUE(near(positionOf(3), {2.4f, 0, 6}, 0.05f));
    EXPECT_EQ(report["state"]["players"].items()[3]["view"], Value("first"));
    EXPECT_EQ(report["state"]["view"], Value("third"));
    const Value hash = report["stateHash"];
    ASSERT_EQ(run("--replay a.replay --frame-rate 25"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"], hash);
}

TEST_F(StarterSplit, ScriptsHearWhoJoinsAndLeavesAndWhoIsInATrigger) {
    const std::string lua = R"(
        local zone = trigger.box { pos = Vec(20, 1, 0), size = 6, only = "player",
            onEnter = function(event) say("in", event.player) end,
            onLeave = function(event) say("out", event.player) end }
        hook.Add("PlayerJoined", "a", function(number)
            say("joined", number)
            player.teleport(Vec(17 + number, 0, 0), nil, number)
        end)
        hook.Add("PlayerLeft", "a", function(number) say("left", number) end)
        hook.Add("Tick", "a", function()
            if input.pressed("interact", 3) then
                local _, who = trigger.inside(zone)
                say(table.concat(who), table.concat(player.list()), math.floor(camera.target(3).x + 0.5) > 15 and "far" or "near")
            end
        end))";
    const std::string input = tap(0.3, "pad2 start") + tap(0.5, "pad2 dpup") + tap(0.7, "pad2 a") + tap(1, "pad3 y");
    ASSERT_EQ(play(lua, input, "--guests 2"), 0) << outcome.log;
    EXPECT_THAT(screen(), ElementsAre("joined 2", "joined 3", "in 2", "in 3", "left 2", "out 2", "3 13 far"));
    EXPECT_TRUE(near(positionOf(0), {0, 0, 6}, 0.05f));
}

TEST_F(StarterSplit, AGuestStartsAsTheFirstPlayerIsAndChangesAlone) {
    const std::string lua = R"(
        player.setSpeeds { run = 7 }
        view.mode("first")
        hook.Add("PlayerJoined", "a", function(number)
            say(math.floor(player.speeds(number).run), view.mode(nil, nil, number))
            player.setSpeeds({ run = 2 }, number)
            view.mode("third", 0, number)
            say(math.floor(player.speeds().run), view.mode(), math.floor(player.speeds(number).run))
        end))";
    ASSERT_EQ(play(lua, "", "--guests 1 --seconds 0.1"), 0) << outcome.log;
    EXPECT_THAT(screen(), ElementsAre("7 first", "7 first 2"));
}

TEST_F(StarterSplit, CreaturesNoticeAGuestUntilTheGuestLeaves) {
    const std::string lua = R"(
        ai.player("dog")
        local sheep, guest = ai.spawn("sheep", Vec(22, 0, 22)), nil
        hook.Add("PlayerJoined", "a", function(number)
            guest = ai.player(nil, number)
            player.teleport(Vec(22, 0, 23.2), nil, number)
            say(ai.speciesOf(guest), ai.speciesOf(ai.player("cat")), ai.speciesOf(guest))
        end)
        hook.Add("Scared", "a", function(event)
            say("scared by", ai.playerNumber(event.of), tostring(ai.playerNumber(sheep)), ai.playerNumber(ai.player()))
            ai.follow(sheep, event.of)
        end)
        hook.Add("PlayerLeft", "a", function(number)
            say(tostring(ai.playerNumber(guest)), tostring(pcall(ai.player, nil, number)))
        end))";
    const std::string input = tap(1.3, "pad2 start") + tap(1.5, "pad2 dpup") + tap(1.7, "pad2 a");
    ASSERT_EQ(play(lua, input, "--guests 1 --seconds 2"), 0) << outcome.log;
    EXPECT_THAT(screen(), ElementsAre("dog cat dog", "scared by 2 nil 1", "nil false"));
}

TEST_F(StarterSplit, AGuestSplashesAndSwims) {
    const std::string lua = R"(
        ocean.set { height = 0, level = -2 }
        hook.Add("PlayerJoined", "a", function(number) player.teleport(Vec(40, 0, 0), nil, number) end)
        hook.Add("Splash", "a", function(splash) say("splash", splash.player) end)
        timer.Simple(2.5, function() say(tostring(player.swimming()), tostring(player.swimming(2))) end))";
    ASSERT_EQ(play(lua, "", "--guests 1 --seconds 2.6"), 0) << outcome.log;
    EXPECT_THAT(screen(), ElementsAre("splash 2", "false true"));
}

TEST_F(StarterSplit, AnEmptySeatAndAGuestsModalPanelAreErrors) {
    EXPECT_EQ(play("player.position(3)", "", ""), 1);
    EXPECT_THAT(outcome.log, HasSubstr("there is no player 3"));
    EXPECT_EQ(play("ui.panel { player = 2, modal = true }", "", ""), 1);
    EXPECT_THAT(outcome.log, HasSubstr("only Player 1"));
}

TEST_F(StarterSplit, APanelAndAToastShowInTheirPlayersViewAlone) {
    const auto halves = [&](const std::string& lua) {
        EXPECT_EQ(play(lua, "", "--guests 1 --seconds 0.5 --size 480x270 --quality low --shot a.png"), 0)
            << outcome.log;
        const auto picture = loadImage(folder / "a.png");
        std::array<std::vector<std::uint8_t>, 2> sides;
        for (std::size_t i = 0; picture && i < picture->pixels.size(); ++i) {
            sides[i / 4 % 480 / 240].push_back(picture->pixels[i]);
        }
        return sides;
    };
    const auto bare = halves("");
    const auto second = halves("ui.panel { player = 2, at = 'left', 'Mine' } ui.panel { player = 3, 'Absent' }");
    EXPECT_TRUE(second[0] == bare[0] && second[1] != bare[1]);
    const auto first = halves("ui.toast('Yours', { player = 1 })");
    EXPECT_TRUE(first[0] != bare[0] && first[1] == bare[1]);
}

TEST_F(StarterSplit, TheCardCountsEachPlayersCoins) {
    folder.write("walk.txt", "0.1 pad1 lefty -1\n2 pad1 lefty 0\n");
    ASSERT_EQ(run("--input walk.txt --seconds 2.5", "KKE_LOBBY_JOIN=1"), 0) << outcome.log;
    EXPECT_THAT(screen(), testing::IsSupersetOf({"P1: 1", "P2: 0"}));
    ASSERT_EQ(run("--autopilot --guests 3 --seconds 30"), 0) << outcome.log;
    EXPECT_THAT(screen(), Contains("8 / 8"));
    for (const Value& player : report["state"]["players"].items()) {
        EXPECT_GE(player["vaults"].number(), 1);
    }
}

} // namespace
} // namespace kke::test
