#include "script/Scripted.h"
#include "script/modules/NetMessage.h"

#include <kke/core/Random.h>
#include <kke/script/detail/NetModule.h>

namespace kke::test {
namespace {

using Kind = NetEvent::Kind;
using testing::HasSubstr;

class Wire final : public Network {
public:
    using Network::follow;

    void send(int to, Delivery /*delivery*/, NetByteSpan bytes) override {
        sent.emplace_back(to, NetBytes(bytes.begin(), bytes.end()));
    }

    std::vector<std::pair<int, NetBytes>> sent;
};

class LuaNet : public testing::Test {
protected:
    LuaNet() {
        lua.add(script::netModule(lua.host, wire, events));
        lua.run(R"(shared.said = ""
            function say(...) shared.said = shared.said .. table.concat({...}, " ") .. ";" end
            hook.Add("NetMessage", "t", function(name, data, from) got = data say(name, from) end)
            for _, event in ipairs{"NetJoin", "NetLeave", "NetRole"} do
              hook.Add(event, "t", function(...) say(event, ...) end)
            end)");
    }

    /// Returns what the scripts said in a tick with these events.
    std::string tick(std::vector<NetEvent> arriving = {}) {
        events = std::move(arriving);
        for (const NetEvent& event : events) {
            wire.follow(event);
        }
        lua.host.setServer(wire.role() != NetRole::Client);
        lua.tick();
        const std::string said = lua.value("shared.said").text();
        EXPECT_EQ(lua.error("shared.said = ''") + lua.errors(), "");
        return said;
    }

    Wire wire;
    std::vector<NetEvent> events;
    Scripted lua;
};

TEST_F(LuaNet, OfflineAScriptIsItsOwnServer) {
    EXPECT_TRUE(
        lua.value("net.role() == 'offline' and net.isServer() and not net.connected() and #net.players() == 1").flag());
    EXPECT_EQ(lua.error("net.send('a', {1, 'two', at = Vec(1, 2, 3), deep = {ok = true}}, 0) net.send('lost', 1, 3)"),
              "");
    EXPECT_EQ(tick(), "a 0;");
    EXPECT_TRUE(lua.value("got[1] == 1 and got[2] == 'two' and got.at.z == 3 and got.deep.ok").flag());
}

TEST_F(LuaNet, HearsWhoComesAndGoesAndWhatTheySay) {
    EXPECT_EQ(lua.error("net.send('stale')"), "");
    EXPECT_EQ(tick({{Kind::Connected, 2, "Me"},
                    {.kind = Kind::Joined, .name = "Server", .dedicated = true},
                    {Kind::Joined, 1, "Ann"}}),
              "NetRole client;NetJoin 1 Ann;");
    EXPECT_TRUE(lua.value("net.playerId() == 2 and not net.isServer() and net.players()[1].name == 'Ann'").flag());
    wire.sent.clear();
    EXPECT_EQ(lua.error("net.send('all') net.send('one', 5, 1)"), "");
    ASSERT_EQ(wire.sent.size(), 2);
    EXPECT_EQ(wire.sent[0].first, kEveryone);
    EXPECT_EQ(wire.sent[1].first, 1);
    EXPECT_EQ(tick({{.machine = 1, .bytes = wire.sent[1].second}, {.machine = 1, .bytes = {240, 9}}}), "all 2;one 1;");
    EXPECT_EQ(tick({{Kind::Closed}}), "NetLeave 1 Ann;NetRole offline;");
}

TEST_F(LuaNet, ServerScriptsStopOnJoiningAndStartAgainAfterwards) {
    lua.run(R"(for _, event in ipairs{"Init", "Shutdown"} do
                 hook.Add(event, "sv", function() shared.said = shared.said .. event .. ";" end)
               end)",
            "sv_rules.lua");
    EXPECT_EQ(tick({{Kind::Hosting}}), "Init;NetRole host;");
    EXPECT_EQ(tick({{Kind::Closed}, {Kind::Connected, 1}}), "Shutdown;NetRole offline;NetRole client;");
    EXPECT_EQ(tick({{Kind::Closed}}), "Init;NetRole offline;");
}

TEST_F(LuaNet, RefusesToSendWhatCouldNotArrive) {
    EXPECT_THAT(lua.error("net.send('a', {print})"), HasSubstr("cannot be sent"));
    EXPECT_THAT(lua.error("net.send('a', {0/0})"), HasSubstr("net.send"));
    EXPECT_THAT(lua.error("net.send('a', 'a\\0')"), HasSubstr("control characters"));
    EXPECT_THAT(lua.error("net.send('a', ('x'):rep(15999))"), HasSubstr("at most 16000 bytes"));
    EXPECT_THAT(lua.error("net.send('a', {{{{{{{{{{1}}}}}}}}}})"), HasSubstr("8 deep"));
    EXPECT_THAT(lua.error("net.send('a', 1, 8)"), HasSubstr("net.send"));
    EXPECT_THAT(lua.error("for _ = 1, 2000 do net.send('a') end"), HasSubstr("too much"));
}

TEST_F(LuaNet, WhateverDecodesCouldHaveBeenSent) {
    const NetBytes model =
        script::encodeMessage({"name", lua.value("{1.5, 'text', {{true}, {}}, a = Vec(1, 2, 3), b = {c = -1e300}}")});
    Random random(1);
    int accepted = 0;
    for (int i = 0; i < 20000; ++i) {
        NetBytes bytes = model;
        for (std::uint32_t left = 1 + random.below(3); left > 0; --left) {
            const auto value =
                static_cast<std::uint8_t>(random.chance(0.3f) ? 255 : random.below(i % 2 == 0 ? 6 : 256));
            bytes[random.below(static_cast<std::uint32_t>(bytes.size()))] = value;
        }
        bytes.resize(random.chance(0.1f) ? random.below(100) : bytes.size());
        if (const auto message = script::decodeMessage(bytes)) {
            ++accepted;
            ASSERT_EQ(script::encodeMessage(*message), bytes);
        }
    }
    EXPECT_GT(accepted, 1000);

    NetBytes nested{240, 0};
    for (int depth = 0; depth < 5000; ++depth) {
        nested.insert(nested.end(), {5, 1, 0});
    }
    EXPECT_FALSE(script::decodeMessage(nested));
}

} // namespace
} // namespace kke::test
