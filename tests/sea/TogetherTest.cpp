// The real program with several players: on one screen, and as processes on loopback.

#include "support/GameTest.h"
#include "support/Steps.h"
#include "support/UdpRelay.h"

#include <kke/core/DataFile.h>
#include <kke/net/NetSession.h>

#include <csignal>
#include <deque>
#include <map>
#include <set>

namespace sea::test {
namespace {

using kke::formatText;
using kke::Value;
using kke::test::eventually;
using kke::test::Process;
using testing::HasSubstr;

/// What a recording holds of the network, up to the tick in which the machine went offline.
struct Tape {
    explicit Tape(const kke::Path& file) {
        const std::string text = kke::readFile(file).value_or("");
        for (const auto line : std::views::split(text, '\n') | std::views::drop(1)) {
            const auto parsed = kke::DataFile::parse(std::string_view(line), file);
            const Value tick = parsed ? parsed->root : Value();
            const auto has = [&](std::string_view kind) {
                return std::ranges::any_of(tick["network"].items(),
                                           [&](const Value& event) { return event["kind"].text() == kind; });
            };
            if (tick["hash"].text().empty() || has("closed")) {
                break;
            }
            ticksBeforeOneLeft = has("left") && ticksBeforeOneLeft == 0 ? clock.size() : ticksBeforeOneLeft;
            clock.push_back(tick["networkSeconds"].number());
        }
    }

    /// How many ticks lead to that moment of the shared clock. Nothing when a hitch made the machine leap over it.
    [[nodiscard]] std::optional<std::size_t> ticksTo(double moment) const {
        constexpr double kHalfTick = 0.009;
        const auto found = std::ranges::lower_bound(clock, moment - kHalfTick);
        return found != clock.end() && *found < moment + kHalfTick
                   ? std::optional(static_cast<std::size_t>(found - clock.begin()) + 1)
                   : std::nullopt;
    }

    std::vector<double> clock; ///< The shared one, in each tick.
    std::size_t ticksBeforeOneLeft = 0;
};

class Together : public kke::test::GameTest {
protected:
    Together() : GameTest("sea_demo") {}

    [[nodiscard]] std::string launch(std::string_view name, std::string_view flags) const {
        return formatText("{} --headless --name {} --record {}.replay --report {}.json {}",
                          kke::test::builtProgram("sea_demo"), name, name, name, flags);
    }
    [[nodiscard]] std::string hosting() const { return formatText("--bind 127.0.0.1 --port {}", port); }
    [[nodiscard]] std::string joining() const { return formatText("--join 127.0.0.1:{}", port); }
    [[nodiscard]] Value reportOf(std::string_view name) const {
        return kke::test::readData(folder / formatText("{}.json", name));
    }

    [[nodiscard]] std::vector<Value> ships(bool local) const {
        std::vector<Value> found;
        std::ranges::copy_if(report["state"]["ships"].items(), std::back_inserter(found),
                             [&](const Value& ship) { return ship["local"].flag() == local; });
        return found;
    }

    /// What all machines must agree on. A wreck goes under on its own clock, so only its score counts.
    [[nodiscard]] std::set<std::string> outcomeOfBattle() const {
        std::set<std::string> lines;
        for (const Value& ship : report["state"]["ships"].items()) {
            if (!ship["sunk"].flag()) {
                lines.insert(formatText("{} {} health {} masts {}", ship["id"].number(), ship["class"].text(),
                                        ship["health"].number(), ship["masts"].number()));
            }
        }
        for (const Value& crew : report["state"]["scores"].items()) {
            lines.insert(formatText("{} sank {} lost {}", crew["name"].text(), crew["sinkings"].number(),
                                    crew["losses"].number()));
        }
        return lines;
    }

    [[nodiscard]] Tape tapeOf(std::string_view name) const { return Tape(folder / formatText("{}.replay", name)); }

    void replay(std::string_view name, std::size_t ticks) {
        const double seconds = static_cast<double>(ticks) / kke::kTicksPerSecond;
        ASSERT_EQ(run(formatText("--replay {}.replay --seconds {}", name, seconds)), 0) << outcome.log;
    }

    /// The host comes first, in the alphabet too.
    void expectAgreement(const std::array<std::string, 3>& names);

    int port = kke::test::freePort();
};

TEST_F(Together, FourPadsWorkFourCursorsAndThenFourShips) {
    std::string script = tap(0.1, "pad1 dpdown");
    for (int pad = 2; pad <= 4; ++pad) {
        script += tap(0.2 * pad, formatText("pad{} a", pad));
        for (int press = 1; press < pad; ++press) {
            script += tap(1 + 0.2 * press, formatText("pad{} dpleft", pad));
        }
    }
    script += tap(1.2, "pad1 dpright") + tap(2, "pad1 start") + "2.5 pad1 leftx 1\n2.5 pad2 leftx -1\n" +
              tap(3, "pad3 righttrigger") + "3 pad4 lefty -1\n";
    folder.write("pads.txt", script);
    ASSERT_EQ(run("--mode 2 --input pads.txt --seconds 5 --record a.replay"), 0) << outcome.log;
    const std::vector<Value> own = ships(true);
    ASSERT_EQ(own.size(), 4);
    const std::array classes{"man_o_war", "schooner", "longboat", "rowing_boat"};
    for (std::size_t seat = 0; seat < own.size(); ++seat) {
        const double yaw = own[seat]["yaw"].number();
        EXPECT_EQ(own[seat]["name"].text(), formatText("Player {}", seat + 1));
        EXPECT_EQ(own[seat]["class"].text(), classes[seat]);
        EXPECT_EQ(own[seat]["sails"].number(), seat == 3 ? 2 : 1);
        EXPECT_TRUE(seat == 0 ? yaw < -6 : seat == 1 ? yaw > 15 : std::abs(yaw) < 5) << seat << " " << yaw;
    }
    EXPECT_EQ(report["state"]["shots"].number(), 2);

    const Value hash = report["stateHash"];
    ASSERT_EQ(run("--replay a.replay --shot a.png --size 320x180 --quality low --validate"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"], hash);
    EXPECT_EQ(outcome.out, "");
}

/// They fight until `seconds`; then the host turns damage off in its menu, and quits 7 s later.
std::string ceasefireAt(double seconds) {
    std::string menu;
    for (const auto& [key, times] :
         {std::pair{"Escape", 1}, {"Down", 3}, {"Return", 1}, {"Down", 6}, {"Left", 10}, {"F3", 1}}) {
        for (int i = 0; i < times; ++i, seconds += 0.06) {
            menu += formatText("{0} key {2} down\n{1} key {2} up\n", seconds, seconds + 0.03, key);
        }
    }
    return menu;
}

/// Each machine's recording is played back to the same moment of the shared clock, because the first to quit takes its
/// ships with it.
void Together::expectAgreement(const std::array<std::string, 3>& names) {
    SCOPED_TRACE(names[0]);
    std::map<std::string, Tape> tapes;
    for (const std::string& name : names) {
        tapes.emplace(name, tapeOf(name));
    }

    // A respawn or salvage may be on its way at any one moment, so up to three are tried.
    const auto allTicked = [&](double moment) {
        return std::ranges::all_of(tapes, [&](const auto& entry) { return entry.second.ticksTo(moment).has_value(); });
    };
    std::vector<std::set<std::string>> outcomes;
    for (const int ticksLeft : {120, 60, 162}) {
        auto earlier = tapes.at(names[0]).clock | std::views::reverse | std::views::drop(ticksLeft);
        const auto moment = std::ranges::find_if(earlier, allTicked);
        ASSERT_TRUE(moment != earlier.end());
        outcomes.clear();
        double water = 0;
        double clientHits = 0;
        for (const auto& [name, tape] : tapes) {
            replay(name, tape.ticksTo(*moment).value_or(0));
            EXPECT_NEAR(report["network"]["seconds"].number(), *moment, 0.009) << name;
            const Value& state = report["state"];
            water = name == names[0] ? state["waveHeight"].number() : water;
            clientHits += name == names[0] ? 0 : state["hits"].number();
            EXPECT_NEAR(state["waveHeight"].number(), water, 0.02) << name;
            EXPECT_GE(state["sinkings"].number(), 1) << name;
            EXPECT_EQ(state["players"].number(), 4) << name;
            EXPECT_LT(state["remoteJolts"].number(), 0.01 * state["remoteMoves"].number()) << name;
            outcomes.push_back(outcomeOfBattle());
        }
        EXPECT_GT(clientHits, 0);
        if (outcomes[1] == outcomes[0] && outcomes[2] == outcomes[0]) {
            break;
        }
    }
    EXPECT_EQ(outcomes[1], outcomes[0]);
    EXPECT_EQ(outcomes[2], outcomes[0]);
}

/// The two battles run in real time, and so at once.
TEST_F(Together, ProcessesFightInRealTimeAndAgreeThroughAGoodNetworkAndABadOne) {
    // The battles last 22 s once the four clients have started, however slowly this machine starts one.
    const double before = kke::NetSession::localSeconds();
    ASSERT_EQ(run("--seconds 0.1"), 0) << outcome.log;
    const double seconds = 22 + std::clamp(4 * (kke::NetSession::localSeconds() - before), 2.0, 60.0);
    folder.write("menu.txt", ceasefireAt(seconds));

    const std::array<std::array<std::string, 3>, 2> battles{{{"Ann", "Bo", "Cy"}, {"Di", "Ed", "Flo"}}};
    std::optional<kke::test::UdpRelay> relay;
    std::deque<Process> hosts;
    std::deque<Process> clients;
    for (const auto& [host, first, second] : battles) {
        folder.write(host + "/choices.json",
                     R"({"version": 1, "enemies": 4, "skill": 3, "enemiesReturn": 0, "damage": 2.5, "waveHeight": 2})");
        port = kke::test::freePort();
        hosts.emplace_back(
            folder,
            launch(host, formatText("--host --password grog --user-dir {} --autopilot --input menu.txt --seconds {} {}",
                                    host, seconds + 7, hosting())));
        ASSERT_TRUE(eventually([&] { return hosts.back().log().contains("hosting on"); }));
        const std::string join =
            hosts.size() == 1 ? joining() : "--join " + relay.emplace(port, kke::test::kBadNetwork).address();
        clients.emplace_back(folder, launch(first, "--password grog --guests 1 --autopilot --seconds 600 " + join));
        clients.emplace_back(folder, launch(second, "--password grog --ship 2 --autopilot --seconds 600 " + join));
    }
    for (Process& host : hosts) {
        ASSERT_EQ(host.wait().status, 0);
        for (int client = 0; client < 2; ++client) {
            clients.front().signal(SIGINT);
            clients.front().wait();
            clients.pop_front();
        }
    }
    std::ranges::for_each(battles, [&](const auto& names) { expectAgreement(names); });
}

TEST_F(Together, ADeadClientsShipsLeaveAndADeadHostsClientsGoBackToTheMenu) {
    Process host(folder, launch("Host", "--dedicated --mode 1 --enemies 1 " + hosting()));
    ASSERT_TRUE(eventually([&] { return host.log().contains("hosting on"); }));
    Process doomed(folder, launch("Bo", "--seconds 600 " + joining()));
    ASSERT_TRUE(eventually([&] { return doomed.log().contains("joined 127"); }));
    folder.write("lua/clock.lua", "timer.Simple(2, function() print('two seconds') end)");
    Process witness(folder, launch("Cy", "--scripts lua --seconds 600 " + joining()));
    ASSERT_TRUE(eventually([&] { return witness.log().contains("two seconds"); }));
    doomed.signal(SIGKILL);
    ASSERT_TRUE(eventually([&] { return witness.log().contains("info: Bo "); }));
    host.signal(SIGKILL);
    ASSERT_TRUE(eventually([&] { return witness.log().contains("offline: "); }));
    witness.signal(SIGINT);
    witness.wait();

    report = reportOf("Cy");
    EXPECT_FALSE(report["state"]["atSea"].flag());
    EXPECT_EQ(report["state"]["menuRow"].text(), "Set sail");
    EXPECT_EQ(report["state"]["ships"].items().size(), 1);

    const Tape tape = tapeOf("Cy");
    replay("Cy", tape.ticksBeforeOneLeft);
    EXPECT_EQ(ships(false).size(), 2) << "Bo's, and the host's enemy";
    replay("Cy", tape.clock.size());
    EXPECT_TRUE(report["state"]["atSea"].flag());
    EXPECT_EQ(ships(false).size(), 1);
}

TEST_F(Together, OtherShipsKeepAClientOut) {
    Process host(folder, launch("Host", "--dedicated " + hosting()));
    ASSERT_TRUE(eventually([&] { return host.log().contains("hosting on"); }));
    std::string ships = kke::readFile(kke::test::sourceDirectory() / "games/sea_demo/ships.yaml").value_or("");
    folder.write("ships.yaml", ships.replace(ships.find("health: 750"), 11, "health: 7500"));
    EXPECT_EQ(run("--ships ships.yaml --seconds 1 " + joining()), 1);
    EXPECT_THAT(outcome.log, HasSubstr("another version of the game's files"));
    // A busy host may take longer than one such run to greet it.
    EXPECT_TRUE(eventually([&] { return run("--seconds 1 " + joining()) != 0 || report["state"]["atSea"].flag(); }));
    EXPECT_EQ(outcome.status, 0) << outcome.log;
}

} // namespace
} // namespace sea::test
