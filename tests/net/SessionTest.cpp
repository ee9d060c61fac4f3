#include "net/Socket.h"
#include "support/Process.h"
#include "support/UdpRelay.h"

#include <kke/net/NetSession.h>

#include <deque>
#include <set>

namespace kke {
namespace {

using enum Delivery;
using Kind = NetEvent::Kind;
using testing::ElementsAre;
using testing::HasSubstr;

NetSettings settingsOf(std::string name, std::string password = "") {
    return {.game = "boats",
            .version = "1",
            .name = std::move(name),
            .password = std::move(password),
            .port = 0,
            .bind = "127.0.0.1",
            .timeoutSeconds = 100}; // A busy machine is not a silent one.
}

NetBytes bytesOf(std::string_view text) {
    return {text.begin(), text.end()};
}

/// A session, and all that it has reported as lines such as "joined 1 Ann".
struct Peer {
    explicit Peer(Result<NetSession> opened) : session(std::move(opened.value())) {}

    const std::vector<std::string>& lines() {
        constexpr std::array kWords{"hosting", "connected", "joined", "left", "message", "closed"};
        for (const NetEvent& event : session->poll()) {
            seen.push_back(formatText("{} {} {}{}{}", kWords[static_cast<int>(event.kind)], event.machine, event.name,
                                      event.reason, std::string(event.bytes.begin(), event.bytes.end())));
        }
        return seen;
    }

    /// The first line that starts so, once there is one.
    std::string await(std::string_view start) {
        const auto starts = [&](const std::string& line) { return line.starts_with(start); };
        const auto isLast = [](const std::string& line) { return line.starts_with("closed"); };
        EXPECT_TRUE(test::eventually(
            [&] { return std::ranges::any_of(lines(), starts) || std::ranges::any_of(seen, isLast); }));
        const auto found = std::ranges::find_if(seen, starts);
        EXPECT_TRUE(found != seen.end()) << start << " never came, but " << seen.back();
        return found == seen.end() ? "" : *found;
    }

    void say(int to, std::string_view words, Delivery delivery = Reliable) {
        EXPECT_TRUE(session->send(to, delivery, bytesOf(words)));
        session->flush();
    }

    [[nodiscard]] Peer guest(const NetSettings& settings) const {
        return Peer(NetSession::join(formatText("localhost:{}", session->port()), settings));
    }

    /// s by which its shared clock is ahead of the host's.
    [[nodiscard]] double clockError(const Peer& host) const {
        const double now = NetSession::localSeconds();
        return session->sharedSeconds(now) - host.session->sharedSeconds(now);
    }

    std::optional<NetSession> session;
    std::vector<std::string> seen;
};

TEST(Session, RelaysMessagesWithTheirSenders) {
    Peer host(NetSession::host(settingsOf("Host")));
    Peer ann = host.guest(settingsOf("Ann\n"));
    ann.await("connected");
    Peer other = host.guest(settingsOf("Ann"));
    other.await("joined 1");
    other.say(1, "psst");
    other.say(5, "nobody");
    other.say(kEveryone, "all");
    ann.await("message 2 all");
    host.await("message");
    host.say(2, "quick", Unreliable);
    other.await("message");
    EXPECT_THAT(other.lines(), ElementsAre("connected 2 Ann 2", "joined 0 Host", "joined 1 Ann", "message 0 quick"));
    other.session->send(0, Reliable, bytesOf("bye"));
    other.session.reset();
    ann.await("left");
    host.await("left");
    EXPECT_THAT(host.lines(), ElementsAre("hosting 0 Host", "joined 1 Ann", "joined 2 Ann 2", "message 2 all",
                                          "message 2 bye", "left 2 Ann 2"));
    EXPECT_TRUE(test::eventually([&] { return std::abs(ann.clockError(host)) < 0.01; })) << ann.clockError(host);
    EXPECT_GT(ann.session->traffic().bytesSent, 500);
    host.session.reset();
    ann.await("closed");
    EXPECT_THAT(ann.lines(), ElementsAre("connected 1 Ann", "joined 0 Host", "joined 2 Ann 2", "message 2 psst",
                                         "message 2 all", "left 2 Ann 2", "closed 0 The host has ended the game."));
}

TEST(Session, CarriesMessagesUpToTheirLimits) {
    Peer host(NetSession::host(settingsOf("Host")));
    Peer ann = host.guest(settingsOf("Ann"));
    ann.await("connected");
    for (const Delivery delivery : {Reliable, Unreliable}) {
        const std::string largest(maxMessageBytes(delivery), delivery == Reliable ? 'r' : 'u');
        EXPECT_FALSE(ann.session->send(0, delivery, bytesOf(largest + "x")));
        ann.say(0, largest, delivery);
        host.await("message 1 " + largest);
    }
}

TEST(Session, SaysWhyItCannotJoin) {
    Peer host(NetSession::host(settingsOf("Host", "swordfish")));
    const auto refusal = [&](auto change) {
        NetSettings settings = settingsOf("Ann", "swordfish");
        change(settings);
        return host.guest(settings).await("closed");
    };
    EXPECT_THAT(refusal([](NetSettings& s) { s.game = "cars"; }), HasSubstr("another game"));
    EXPECT_THAT(refusal([](NetSettings& s) { s.version = "2"; }),
                HasSubstr("another version of the game. This one is 2"));
    EXPECT_THAT(refusal([](NetSettings& s) { s.contentHash = 1; }), HasSubstr("the game's files"));
    EXPECT_THAT(refusal([](NetSettings& s) { s.password = ""; }), HasSubstr("needs a password"));
    EXPECT_THAT(refusal([](NetSettings& s) { s.password = "trout"; }), HasSubstr("password is wrong"));
    EXPECT_THAT(host.lines(), ElementsAre("hosting 0 Host"));

    Peer open(NetSession::host(settingsOf("Host")));
    EXPECT_THAT(open.guest(settingsOf("Ann", "swordfish")).await("closed"), HasSubstr("has no password"));

    NetSettings settings = settingsOf("Ann");
    settings.port = host.session->port();
    EXPECT_THAT(test::errorOf(NetSession::host(settings)), HasSubstr("is in use"));
    for (const char* address : {"", "a b", "127.0.0.1:", "127.0.0.1:70000", "::1", "127.0.0.300", "localhost:1x"}) {
        EXPECT_THAT(test::errorOf(NetSession::join(address, settings)), HasSubstr("address")) << address;
    }
    test::UdpRelay nobody(open.session->port(), {.loss = 1});
    settings.timeoutSeconds = 0.2;
    EXPECT_THAT(Peer(NetSession::join(nobody.address(), settings)).await("closed"), HasSubstr("Nobody answers at 127"));
}

TEST(Session, HoldsEightAndReusesNumbers) {
    Peer host(NetSession::host(settingsOf("Host")));
    std::deque<Peer> guests;
    for (int machine = 1; machine < kMaxMachines; ++machine) {
        guests.emplace_back(host.guest(settingsOf("Ann"))).await(formatText("connected {}", machine));
    }
    EXPECT_THAT(host.guest(settingsOf("Late")).await("closed"), HasSubstr("full"));
    guests[2].session.reset();
    host.await("left 3");
    host.guest(settingsOf("Late")).await("connected 3 Late");
}

TEST(Session, BothEndsNoticeSilence) {
    NetSettings settings = settingsOf("Ann");
    settings.timeoutSeconds = 0.7;
    Peer host(NetSession::host(settings));
    test::UdpRelay relay(host.session->port(), {});
    std::optional<Peer> ann;
    ASSERT_TRUE(test::eventually([&] { // On a busy machine, joining itself can take longer than the timeout.
        ann.emplace(NetSession::join(relay.address(), settings));
        return ann->await("").starts_with("connected");
    }));
    relay.cut();
    EXPECT_THAT(host.await("left"), HasSubstr("stopped answering"));
    EXPECT_THAT(ann->await("closed"), HasSubstr("stopped answering"));
}

TEST(Session, AFlooderIsDisconnectedWhileTheOthersPlayOn) {
    for (const std::size_t size : {1, 50'000}) {
        Peer host(NetSession::host(settingsOf("Host")));
        Peer ann = host.guest(settingsOf("Ann"));
        ann.await("connected");
        Peer loud = host.guest(settingsOf("Loud"));
        loud.await("connected");
        for (int i = 0; i < (size == 1 ? 6000 : 40); ++i) {
            loud.session->send(kEveryone, Reliable, NetBytes(size));
        }
        loud.session->flush();
        EXPECT_THAT(loud.await("closed"), HasSubstr("too much"));
        EXPECT_THAT(ann.await("left 2"), HasSubstr("sent too much"));
        ann.say(0, "still here");
        host.await("message 1 still here");
    }
}

TEST(Session, HalfOpenConnectionsHoldNoSeats) {
    Peer host(NetSession::host(settingsOf("Host")));
    std::vector<net::Socket> silent;
    for (int i = 0; i < 3 * net::Socket::kMaxPeers; ++i) {
        net::Socket& socket =
            silent.emplace_back(*net::Socket::connect(*net::parseIp("localhost"), host.session->port()));
        const bool connected = socket.next().has_value();
        if (i % 8 == 0) { // Some get as far as Hello.
            ASSERT_TRUE(connected || test::eventually([&] { return socket.next().has_value(); }));
            socket.send(0, Reliable, net::encodeHello(settingsOf(""), net::KeyPair().shown));
            std::ignore = socket.next();
        }
    }
    host.guest(settingsOf("Ann")).await("connected 1 Ann");
}

TEST(Session, KeepsOrderSecretsAndTimeOnABadNetwork) {
    Peer host(NetSession::host(settingsOf("Host", "swordfish")));
    test::UdpRelay relay(host.session->port(), test::kBadNetwork);
    Peer ann(NetSession::join(relay.address(), settingsOf("Annabella", "swordfish")));
    ann.await("connected");
    for (int i = 0; i < 200; ++i) {
        const std::uint64_t sent = ann.session->traffic().bytesSent;
        ann.session->send(0, Reliable, bytesOf(formatText("treasure {:03}", i)));
        ann.say(0, formatText("position {:03}", i), Unreliable);
        // Messages that pile up share a datagram, and would be lost in bunches.
        ASSERT_TRUE(test::eventually([&] { return ann.session->traffic().bytesSent > sent; }));
    }
    host.await("message 1 treasure 199");
    std::vector<std::string> reliable;
    std::multiset<std::string> unreliable;
    for (const std::string& line : host.lines()) {
        if (line.contains("treasure")) {
            EXPECT_EQ(line, formatText("message 1 treasure {:03}", reliable.size()));
            reliable.push_back(line);
        } else if (line.contains("position")) {
            EXPECT_EQ(unreliable.count(*unreliable.insert(line)), 1);
        }
    }
    EXPECT_GT(unreliable.size(), 140);
    EXPECT_LT(unreliable.size(), 200);
    RecordProperty("clockError", formatText("{:.4f}", ann.clockError(host)));
    EXPECT_TRUE(test::eventually([&] { return std::abs(ann.clockError(host)) < 0.015; })) << ann.clockError(host);
    EXPECT_TRUE(test::eventually([&] { return std::abs(ann.session->traffic().roundTrip - 0.32) < 0.1; }));
    for (const char* secret : {"treasure", "position", "swordfish", "Annabella"}) {
        EXPECT_FALSE(relay.overheard().contains(secret)) << secret;
    }
}

} // namespace
} // namespace kke
