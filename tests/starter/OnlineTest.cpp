// The starter game's real program, several times over on loopback.

#include "support/Process.h"
#include "support/UdpRelay.h"

#include <csignal>

namespace kke::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Vec3 vecOf(const Value& list) {
    return list.items().size() == 3 ? Vec3(list.items()[0].number(), list.items()[1].number(), list.items()[2].number())
                                    : Vec3(kInfinity);
}

std::vector<std::string> screenOf(const Value& report) {
    std::vector<std::string> texts;
    for (const Value& item : report["scripts"]["text"].items()) {
        texts.push_back(item.text());
    }
    return texts;
}

/// s by which the shared clock is ahead of the system's.
double clockOffset(const Value& report) {
    return report["network"]["seconds"].number() - report["network"]["localSeconds"].number();
}

class StarterOnline : public testing::Test {
protected:
    [[nodiscard]] std::string command(std::string_view name, std::string_view flags,
                                      std::string_view variables = "") const {
        return formatText("{0} {1} --headless --threads 1 --bind 127.0.0.1 --port {2} --name {3} --report {3}.json {4}",
                          variables, builtProgram("starter_game"), port, name, flags);
    }

    static bool logs(const Process& process, std::string_view words) {
        return eventually([&] { return process.log().contains(words); });
    }

    Value finish(Process& process, const std::string& name, bool stop = false) {
        if (stop) {
            process.signal(SIGTERM);
        }
        const Outcome outcome = process.wait();
        EXPECT_EQ(outcome.status, 0) << outcome.log;
        EXPECT_FALSE(outcome.log.contains("swordfish"));
        const Value report = readData(folder / (name + ".json"));
        EXPECT_THAT(report["warnings"].items(), IsEmpty()) << outcome.log;
        return report;
    }

    TempDirectory folder;
    int port = freePort();
};

TEST_F(StarterOnline, ALateJoinerSeesPlayersAndCoinsThroughABadNetworkAndReplaysThem) {
    constexpr std::string_view kPassword = "KKE_NET_PASSWORD=swordfish";
    folder.write("walk.txt", "0.1 key W down\n2 key W up\n");
    Process host(folder, command("Server", "--dedicated", kPassword));
    ASSERT_TRUE(logs(host, "hosting on port"));
    UdpRelay relay(port, kBadNetwork);
    Process ann(folder,
                command("Ann", "--guests 1 --input walk.txt --seconds 100 --join " + relay.address(), kPassword));
    ASSERT_TRUE(logs(ann, "joined 127"));
    Process bo(folder, command("Bo", "--seconds 3 --record bo.replay",
                               formatText("{} KKE_NET=join:{}", kPassword, relay.address())));
    const Value late = finish(bo, "Bo");
    const Value walker = finish(ann, "Ann", true);
    const Value server = finish(host, "Server", true);

    for (const Value& report : {late, walker, server}) {
        EXPECT_THAT(screenOf(report), Contains("1 / 8"));
        EXPECT_NEAR(clockOffset(report), clockOffset(server), 0.015);
    }
    const auto remotes = late["state"]["remotePlayers"].items();
    ASSERT_EQ(remotes.size(), 2);
    EXPECT_EQ(remotes[0]["name"].text(), "Ann");
    EXPECT_EQ(remotes[1]["name"].text(), "Ann (2)");
    for (std::size_t seat = 0; seat < 2; ++seat) {
        EXPECT_TRUE(
            near(vecOf(remotes[seat]["position"]), vecOf(walker["state"]["players"].items()[seat]["position"]), 0.02f));
    }
    Process replay(folder, command("Again", "--replay bo.replay"));
    EXPECT_EQ(finish(replay, "Again")["stateHash"], late["stateHash"]);
}

TEST_F(StarterOnline, TheScoreboardAgreesAndOnlyTheHostNeedsItsServerScripts) {
    for (const Path scripts : {"host", "guest", "other"}) {
        folder.write(scripts / "floor.lua",
                     "physics.box { pos = Vec(0, -0.5, 0), size = Vec(60, 1, 60), static = true }");
        folder.write(scripts / "scoreboard.lua", *readFile(sourceDirectory() / "docs/cookbook/recipes/scoreboard.lua"));
    }
    folder.write("host/sv_watch.lua", "hook.Add('NetMessage', 'w', function(name, _, from) print(name, from) end)");
    folder.write("other/more.lua", "");
    folder.write("walk.txt", "0 key W down\n1.4 key W up\n2.2 key S down\n3.2 key S up\n");
    Process host(folder, command("Ann", "--scripts host", "KKE_NET=host"));
    ASSERT_TRUE(logs(host, "hosting on port"));
    Process guest(folder, command("Bo", "--scripts guest --join localhost --input walk.txt --seconds 3.4"));

    const Outcome refused = Process(folder, command("Cy", "--scripts other --join localhost --seconds 1")).wait();
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.log, HasSubstr("another version of the game's files"));

    const std::vector<std::string> screen = screenOf(finish(guest, "Bo"));
    EXPECT_THAT(screen, ElementsAre("King of the hill", "Bo", testing::AnyOf("1", "2"), "Ann", "0", testing::_));
    ASSERT_TRUE(logs(host, "Bo left"));
    EXPECT_THAT(host.log(), HasSubstr("in the ring"));

    Process stayer(folder, command("Di", "--scripts guest --join localhost"));
    ASSERT_TRUE(logs(stayer, "joined localhost"));
    finish(host, "Ann", true);
    EXPECT_EQ(finish(stayer, "Di")["network"]["status"].text(), "The host has ended the game.");
}

} // namespace
} // namespace kke::test
