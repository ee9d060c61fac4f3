// What arrives from another machine. The decoders are called directly, and no socket is opened.

#include "app/online/BodyMessage.h"
#include "fuzz/Fuzz.h"
#include "net/Protocol.h"
#include "online/Online.h"
#include "script/modules/NetMessage.h"

#include <map>

namespace kke::fuzz {
namespace {

Corpus corpusOf(const std::vector<NetBytes>& messages) {
    Corpus corpus{.form = Form::Binary, .rounds = 500};
    for (const NetBytes& message : messages) {
        corpus.samples.emplace_back(message.begin(), message.end());
    }
    return corpus;
}

NetBytes bytesOf(const Trial& trial) {
    return {trial.bytes.begin(), trial.bytes.end()};
}

/// Keeps the first message that starts with each kind of record.
struct Eavesdropper final : Network {
    void host() override {}
    void join(std::string_view /*address*/) override {}
    void leave() override {}
    void setContentHash(std::uint64_t /*hash*/) override {}
    [[nodiscard]] std::string status() const override { return {}; }
    void send(int /*to*/, Delivery /*delivery*/, NetByteSpan bytes) override {
        heard.try_emplace(sea::wire::decode(bytes).value().front().index(), bytes.begin(), bytes.end());
    }

    std::map<std::size_t, NetBytes> heard;
};

struct SeaMachine {
    explicit SeaMachine(int number) {
        battle.fleet().join(0, "Me", 0);
        tick({{number == 0 ? NetEvent::Kind::Hosting : NetEvent::Kind::Connected, number},
              {NetEvent::Kind::Joined, 1 - number}});
    }

    void tick(const std::vector<NetEvent>& events) {
        now += kTickSeconds;
        online.receive(events, now);
        battle.tick();
        online.send(now);
    }

    const std::vector<sea::ShipClass> classes{{.id = "brig", .masts = {{0, 9}}, .guns = {{1, 1, 0}}}};
    sea::Battle battle{classes, sea::Land::create({}, {.to = {9, 0, 0}, .panels = 1}).value(), {.enemies = 1}, 1};
    Eavesdropper network;
    sea::Online online{battle, network};
    double now = 0;
};

TEST(Fuzz, SessionMessages) {
    using Type = net::Message::Type;
    const NetSettings settings{.game = "game", .version = "1"};
    std::vector<NetBytes> samples{net::encodeHello(settings, {}), net::encode(net::Challenge{})};
    for (const Type type : {Type::Enter, Type::Welcome, Type::Joined, Type::Left, Type::Data, Type::Ping, Type::Pong}) {
        samples.push_back(net::encode({.type = type, .machine = 1, .name = "Zoë", .sent = 2, .bytes = {1, 2}}));
    }
    run(corpusOf(samples), [&](const Trial& trial) -> Result<> {
        const NetBytes bytes = bytesOf(trial);
        const auto message = net::decode(bytes, Delivery::Reliable);
        EXPECT_TRUE(!message || net::decode(net::encode(*message), Delivery::Reliable) == message);
        const bool handshake = net::checkHello(bytes, settings) || net::decodeChallenge(bytes);
        return message || handshake ? Result<>() : refused(trial);
    });
}

TEST(Fuzz, ScriptMessages) {
    const ScriptValue inner = ScriptValue::table({1.5, "text", true}, {{"at", Vec3(1, 2, 3)}});
    const NetBytes sample = script::encodeMessage({"score", ScriptValue::table({inner}, {{"a", inner}, {"b", 2}})});
    run(corpusOf({sample}), [](const Trial& trial) -> Result<> {
        const auto message = script::decodeMessage(bytesOf(trial));
        EXPECT_TRUE(!message || script::decodeMessage(script::encodeMessage(*message)));
        return message ? Result<>() : refused(trial);
    });
}

TEST(Fuzz, BodyMessages) {
    const BodyMessage sample{2.5, {{0, {.position = {1, 2, 3}}}, {1, {.state = LocomotionState::Vaulting}}}};
    run(corpusOf({sample.encode()}), [](const Trial& trial) -> Result<> {
        const auto message = BodyMessage::decode(bytesOf(trial));
        if (!message) {
            return refused(trial);
        }
        for (const SeatedBody& body : message->bodies) {
            EXPECT_TRUE(isFinite(body.pose.position + body.pose.velocity + body.pose.groundNormal));
        }
        return {};
    });
}

/// A host and a guest each take every message for the other's, so a failure may need the inputs before it.
TEST(Fuzz, SeaRecords) {
    namespace wire = sea::wire;
    std::array machines{std::make_unique<SeaMachine>(0), std::make_unique<SeaMachine>(1)};
    for (int tick = 0; tick < 10; ++tick) {
        machines[0]->tick({});
    }
    std::vector<NetBytes> samples;
    for (const auto& [kind, bytes] : machines[0]->network.heard) {
        samples.push_back(bytes);
    }
    const sea::Ship& ship = machines[0]->battle.sea().ships.front();
    const sea::FortStrike strike{{4, 2, -1}, {0, 0, 60}, 12};
    for (const wire::Record& record : std::vector<wire::Record>{
             wire::Fired{ship.id}, wire::Struck{.hit = {.ship = ship.id}}, wire::Thrown{{ship.crew}},
             wire::FortHit{strike}, wire::FortNews{true, {strike}}, wire::Gone{ship.id}}) {
        samples.push_back(wire::encode({&record, 1}));
    }
    Corpus corpus = corpusOf(samples);
    corpus.rounds = 150;
    run(corpus, [&](const Trial& trial) -> Result<> {
        if (!wire::decode(bytesOf(trial))) {
            return refused(trial);
        }
        for (const int number : {0, 1}) {
            machines[number]->tick({{.machine = 1 - number, .bytes = bytesOf(trial)}});
            for (const sea::Ship& afloat : machines[number]->battle.sea().ships) {
                EXPECT_TRUE(isFinite(afloat.position() * afloat.health));
            }
        }
        return {};
    });
}

} // namespace
} // namespace kke::fuzz
