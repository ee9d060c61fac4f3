// Online play through runGame(): the flags, the menu's page, and recordings. The other machines are bare sessions.

#include "support/Process.h"
#include "support/Steps.h"
#include "support/UdpRelay.h"

#include <kke/app/Game.h>
#include <kke/net/NetSession.h>

#include <thread>

namespace kke::test {
namespace {

using Kind = NetEvent::Kind;
using testing::HasSubstr;

constexpr int kMinTicks = 49; ///< 0.8 s

/// Greets each machine that joins, and keeps a diary. It quits once it has an answer and has played kMinTicks.
class Greeter final : public Game {
public:
    explicit Greeter(App& app) : m_quit(app.quit), m_network(app.network), m_diary(app.dedicated ? "dedicated " : "") {
        app.network.setContentHash(42);
    }

    void tick(const TickInput& input) override {
        m_seconds = input.networkSeconds;
        for (const NetEvent& event : input.network) {
            constexpr std::array kWords{"hosting", "connected", "joined", "left", "message", "closed"};
            m_diary += formatText("{}{}{} ", kWords[static_cast<int>(event.kind)], event.machine,
                                  std::string(event.bytes.begin(), event.bytes.end()));
            if (event.kind == Kind::Joined) {
                m_network.send(event.machine, Delivery::Reliable, NetBytes{'h', 'i'});
            }
        }
        m_quit = ++m_ticks >= kMinTicks && m_diary.contains("message");
    }

    void draw(DrawList& /*draws*/, std::vector<View>& views) override { views.emplace_back(); }

    void hashState(StateHash& hash) const override {
        hash.addText(m_diary + m_network.nameOf(m_network.machine()));
        hash.add(m_seconds);
    }

    void report(Value& report) const override { report.set("diary", m_diary); }

private:
    bool& m_quit;
    Network& m_network;
    std::string m_diary;
    double m_seconds = 0;
    int m_ticks = 0;
};

NetSettings friendSettings(const std::string& password = "") {
    return {.game = "greeter",
            .version = "0.1.0 on KKE " KKE_VERSION,
            .contentHash = 42,
            .name = "Bo",
            .password = password,
            .port = 0,
            .bind = "127.0.0.1",
            .timeoutSeconds = 100};
}

/// Sends every message back, on a thread of its own.
std::jthread echo(NetSession& session) {
    return std::jthread([&session](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            for (const NetEvent& event : session.poll()) {
                if (event.kind == Kind::Message) {
                    session.send(event.machine, Delivery::Reliable, event.bytes);
                }
            }
            session.flush();
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    });
}

class OnlineGame : public testing::Test {
protected:
    /// "@" in `flags` is the test's folder. Returns the exit status.
    int run(const std::string& flags) {
        std::vector<std::string> words;
        const std::string all = "game --headless --bind 127.0.0.1 --user-dir @/user --report @/report.json " + flags;
        for (const auto part : std::views::split(all, ' ')) {
            const std::string word(part.begin(), part.end());
            words.push_back(word.starts_with('@') ? folder.path().string() + word.substr(1) : word);
        }
        std::vector<const char*> arguments(words.size());
        std::ranges::transform(words, arguments.begin(), &std::string::c_str);
        const auto create = [](App& app) -> Result<std::unique_ptr<Game>> { return std::make_unique<Greeter>(app); };
        const int status = runGame(static_cast<int>(arguments.size()), arguments.data(),
                                   {.name = "greeter", .online = true, .create = create});
        report = status == 2 ? Value() : readData(folder / "report.json");
        return status;
    }

    void expectReplays() {
        const Value played = report;
        EXPECT_EQ(run("--replay @/a.replay --frame-rate 25"), 0);
        EXPECT_EQ(report["diary"], played["diary"]);
        EXPECT_EQ(report["stateHash"], played["stateHash"]);
        EXPECT_EQ(report["network"]["bytesSent"].number(), 0);
    }

    [[nodiscard]] std::string firstError() const {
        return report["errors"].items().empty() ? "" : report["errors"].items()[0].text();
    }

    TempDirectory folder;
    Value report;
};

TEST_F(OnlineGame, JoinsInRealTimeWithoutPausesAndReplaysOffline) {
    NetSession host = NetSession::host(friendSettings("swordfish")).value();
    folder.write("steps.txt", steps("Escape, wait*4"));
    const double began = NetSession::localSeconds();
    {
        const std::jthread echoing = echo(host);
        ASSERT_EQ(run(formatText("--join localhost --port {} --password swordfish --name Ann --input @/steps.txt "
                                 "--seconds 100 --record @/a.replay",
                                 host.port())),
                  0);
    }
    EXPECT_GT(NetSession::localSeconds() - began, 0.75);
    EXPECT_EQ(report["diary"].text(), "connected1 joined0 message0hi ");
    EXPECT_EQ(report["pausedTicks"].number(), 0);
    const Value network = report["network"];
    EXPECT_EQ(network["role"].text(), "client");
    ASSERT_EQ(network["machines"].items().size(), 2);
    EXPECT_EQ(network["machines"].items()[1]["name"].text(), "Ann");
    EXPECT_NEAR(network["seconds"].number(), host.sharedSeconds(network["localSeconds"].number()), 0.01);
    EXPECT_FALSE(readFile(folder / "a.replay")->contains("swordfish"));
    expectReplays();
}

TEST_F(OnlineGame, ADedicatedHostIsOneInItsReplayToo) {
    ASSERT_EQ(run("--dedicated --port 0 --seconds 0.1 --record @/a.replay"), 0);
    EXPECT_EQ(report["diary"].text(), "dedicated hosting0 ");
    expectReplays();
}

TEST_F(OnlineGame, AFailureOfTheFlagsIsAnError) {
    const NetSession host = NetSession::host(friendSettings()).value();
    EXPECT_EQ(run(formatText("--host --port {}", host.port())), 1);
    EXPECT_THAT(firstError(), HasSubstr("is in use"));
    EXPECT_EQ(run(formatText("--join localhost:{} --password trout", host.port())), 1);
    EXPECT_THAT(firstError(), HasSubstr("no password"));
    EXPECT_EQ(run("--host --join localhost"), 2);
    EXPECT_EQ(run("--port 70000"), 2);
}

TEST_F(OnlineGame, AKeyboardFillsThePageInAndItIsRemembered) {
    NetSession host = NetSession::host(friendSettings("s")).value();
    const std::jthread echoing = echo(host);
    const std::string toAddress = "Escape, Down, Return, Down*2, ";
    const std::string address = "Return, L, O, C, A, L, H, O, S, T, X, Backspace, Return, ";
    const std::string name = "Down*2, Return, key \"Left Shift\" down, A, key \"Left Shift\" up, L, Return, ";
    const std::string cancelled = "Return, Delete, Escape, ";
    const std::string password = "Down, Return, S, Return, ";
    folder.write("steps.txt", steps(toAddress + address + name + cancelled + password + "Up*4, Return"));
    ASSERT_EQ(run(formatText("--port {} --input @/steps.txt --seconds 100", host.port())), 0);
    EXPECT_EQ(report["diary"].text(), "connected1 joined0 message0hi ");
    const Value saved = readData(folder / "user/online.json");
    EXPECT_EQ(saved["address"].text(), "localhost");
    EXPECT_EQ(saved["name"].text(), "Al");
    EXPECT_EQ(saved.keys().size(), 3);

    folder.write("steps.txt", steps("Escape, Down, Return, Return"));
    ASSERT_EQ(run("--port 0 --input @/steps.txt"), 0);
    ASSERT_EQ(report["network"]["machines"].items().size(), 1);
    EXPECT_EQ(report["network"]["machines"].items()[0]["name"].text(), "Al");
}

TEST_F(OnlineGame, NeitherHostNorJoinEndsTheGameThatIsOn) {
    folder.write("steps.txt", steps("Escape, Down, Return, Return, Down, Return"));
    ASSERT_EQ(run("--host --port 0 --input @/steps.txt"), 0);
    EXPECT_EQ(report["diary"].text(), "hosting0 ");
}

TEST_F(OnlineGame, APadAloneTypesUnrecordedAndLeaves) {
    const std::string name = "dpup*3, a, dpdown*2, rightshoulder, a, rightshoulder, dpleft*2, a, a, leftshoulder, b, ";
    folder.write("steps.txt", steps("start, dpdown, a, " + name + "dpdown*2, a"));
    ASSERT_EQ(run("--host --port 0 --input @/steps.txt --record @/a.replay"), 0);
    EXPECT_EQ(readData(folder / "user/online.json")["name"].text(), "Al");
    EXPECT_EQ(report["diary"].text(), "hosting0 closed0 ");
    EXPECT_TRUE(readFile(folder / "a.replay")->contains("ui.up"));
    EXPECT_FALSE(readFile(folder / "a.replay")->contains("ui.left"));
    expectReplays();
}

} // namespace
} // namespace kke::test
