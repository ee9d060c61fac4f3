#include "script/modules/NetMessage.h"

#include <kke/script/detail/NetModule.h>
#include <kke/script/detail/Values.h>

#include <algorithm>

namespace kke::script {
namespace {

// Well under what a host takes from a client, so that a script gets an error and not a disconnection.
constexpr std::size_t kMinCost = 256; ///< Bytes that the smallest message counts as.
constexpr std::size_t kBytesPerTick = 1024;
constexpr std::size_t kMaxAtOnce = 256 * kBytesPerTick;

class NetModule final : public ScriptModule {
public:
    NetModule(ScriptHost& host, Network& network, const std::vector<NetEvent>& events)
        : m_host(host), m_network(network), m_events(events) {}

    std::vector<ScriptFunction> functions() override {
        return {
            {.name = "net.role",
             .about = "What this machine is in an online game.",
             .returns = "'offline'|'host'|'client'",
             .run = [this](ScriptArguments) { return std::string(roleName(m_network.role())); }},
            {.name = "net.isServer",
             .about = "True offline and on the host, which is where `sv_*.lua` runs.",
             .returns = "boolean",
             .run = [this](ScriptArguments) { return m_network.role() != NetRole::Client; }},
            {.name = "net.connected",
             .about = "True while hosting or joined.",
             .returns = "boolean",
             .run = [this](ScriptArguments) { return m_network.role() != NetRole::Offline; }},
            {.name = "net.playerId",
             .about = "This machine's number: 0 offline and on the host, and otherwise 1 to 7. Players who share a "
                      "screen share it.",
             .returns = "integer",
             .run = [this](ScriptArguments) { return m_network.machine(); }},
            {.name = "net.players",
             .about = "Lists the machines at which someone plays, with this one, lowest number first.",
             .returns = "table[]",
             .run = [this](ScriptArguments) { return players(); },
             .resultFields = {{"id", "integer"}, {"name", "string"}}},
            {.name = "net.send",
             .about = "Runs the NetMessage hooks on every machine, or on one. Messages arrive once and in order. This "
                      "machine gets its own in the next tick, offline too. Scripts may send 240 messages or 60 KB a "
                      "second.",
             .parameters =
                 {{"name", "string", "Up to 64 bytes"},
                  {"data", "any?",
                   "A boolean, number, string with no control characters, Vec, or table of those; up to 16 KB"},
                  {"to", "integer?", "A machine's number; 0 is the host", {}, 0, kMaxMachines - 1}},
             .run = action([this](ScriptArguments in) { send({in[0].text(), in[1]}, in[2].integer(kEveryone)); }),
             .cost = 300},
        };
    }

    [[nodiscard]] std::vector<ScriptEvent> events() const override {
        const ScriptParameter id{"id", "integer", "The machine's number"};
        return {{"NetMessage",
                 "A script has called `net.send`. `from` can be trusted; `data` may be anything that can be sent.",
                 {{"name", "string"}, {"data", "any"}, {"from", "integer", "The sender's number"}}},
                {"NetJoin",
                 "Another machine is in the game. One that joins hears of each that is there already.",
                 {id, {"name", "string"}}},
                {"NetLeave", "Another machine has left, or this one has.", {id, {"name", "string"}}},
                {"NetRole", "This machine has begun to host, has joined, or is offline again.", {{"role", "string"}}}};
    }

    void beginTick(std::span<const Actions> /*players*/) override {
        m_allowance = std::min(m_allowance + kBytesPerTick, kMaxAtOnce);
        const std::vector<NetBytes> own = std::exchange(m_own, {});
        const int sender = std::exchange(m_machine, m_network.machine());
        // What it said to itself in another game must not pass for the new host's words.
        if (sender == m_machine) {
            for (const NetBytes& bytes : own) {
                deliver(bytes, sender);
            }
        }
        for (const NetEvent& event : m_events) {
            follow(event);
        }
    }

    void hashState(StateHash& hash) const override {
        for (const NetBytes& bytes : m_own) {
            hash.addBytes(std::as_bytes(std::span(bytes)));
        }
    }

private:
    [[nodiscard]] ScriptValue players() const {
        const std::vector<NetMachine> alone{{0, sanitizedName("")}};
        std::vector<ScriptValue> list;
        for (const NetMachine& machine : m_network.machines().empty() ? std::span(alone) : m_network.machines()) {
            if (!machine.dedicated) {
                list.push_back(ScriptValue::table({}, {{"id", machine.number}, {"name", machine.name}}));
            }
        }
        return ScriptValue::table(std::move(list));
    }

    void send(const NetMessage& message, int to) {
        NetBytes bytes = encodeMessage(message);
        const std::size_t cost = std::max(bytes.size(), kMinCost);
        if (cost > m_allowance) {
            throw ScriptError("too much is being sent; the most is 240 messages or 60 KB a second");
        }
        m_allowance -= cost;
        if (to != m_network.machine()) {
            m_network.send(to, Delivery::Reliable, bytes);
        }
        if (to == kEveryone || to == m_network.machine()) {
            m_own.push_back(std::move(bytes));
        }
    }

    void deliver(NetByteSpan bytes, int from) {
        if (const auto message = m_host.hears("NetMessage") ? decodeMessage(bytes) : std::nullopt) {
            m_host.emit("NetMessage", std::array<ScriptValue, 3>{message->name, message->data, from});
        }
    }

    void tell(std::string_view event, const NetMachine& machine) {
        m_host.emit(event, std::array<ScriptValue, 2>{machine.number, machine.name});
    }

    void become(NetRole role) {
        if (std::exchange(m_role, role) != role) {
            m_host.emit("NetRole", std::array<ScriptValue, 1>{std::string(roleName(role))});
        }
    }

    void follow(const NetEvent& event) {
        const auto known = std::ranges::find(m_others, event.machine, &NetMachine::number);
        if (event.kind == NetEvent::Kind::Message) {
            deliver(event.bytes, event.machine);
        } else if (event.kind == NetEvent::Kind::Hosting || event.kind == NetEvent::Kind::Connected) {
            become(event.kind == NetEvent::Kind::Hosting ? NetRole::Host : NetRole::Client);
        } else if (event.kind == NetEvent::Kind::Joined && !event.dedicated) {
            tell("NetJoin", m_others.emplace_back(event.machine, event.name));
        } else if (event.kind == NetEvent::Kind::Left && known != m_others.end()) {
            m_others.erase(known);
            tell("NetLeave", {event.machine, event.name});
        } else if (event.kind == NetEvent::Kind::Closed) {
            for (const NetMachine& other : std::exchange(m_others, {})) {
                tell("NetLeave", other);
            }
            become(NetRole::Offline);
        }
    }

    ScriptHost& m_host;
    Network& m_network;
    const std::vector<NetEvent>& m_events;
    NetRole m_role = NetRole::Offline; ///< As the scripts have been told; so is the next.
    std::vector<NetMachine> m_others;
    int m_machine = 0;
    std::vector<NetBytes> m_own; ///< To this machine, for the next tick.
    std::size_t m_allowance = kMaxAtOnce;
};

} // namespace

std::unique_ptr<ScriptModule> netModule(ScriptHost& host, Network& network, const std::vector<NetEvent>& events) {
    return std::make_unique<NetModule>(host, network, events);
}

} // namespace kke::script
