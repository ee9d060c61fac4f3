#include "net/Endpoint.h"
#include "net/Link.h"

#include <algorithm>

namespace kke::net {
namespace {

using Type = Message::Type;

constexpr double kHostShare = 2 * kMaxMachines; ///< The host passes on what all the others send.
constexpr double kFirstPingSeconds = 0.005;
constexpr double kEarlyPingSeconds = 0.04;
constexpr double kPingSeconds = 0.4;

class ClientEndpoint final : public Endpoint {
public:
    ClientEndpoint(Address address, NetSettings settings)
        : m_address(std::move(address)), m_settings(std::move(settings)), m_ip(resolve(m_address.host)) {}

    void service(std::vector<Outgoing> outgoing, std::vector<NetEvent>& events) override {
        const Result<> going = m_socket ? talk(std::move(outgoing)) : connect();

        // Connected waits for the clock, so that the game never sees that jump.
        if (m_clock.isSettled()) {
            std::ranges::move(std::exchange(m_events, {}), std::back_inserter(events));
        }
        if (!going) {
            events.push_back({.kind = NetEvent::Kind::Closed, .reason = going.error().message});
        }
    }

    Socket* socket() override { return m_socket ? &*m_socket : nullptr; }
    const SharedClock& clock() const override { return m_clock; }

private:
    Result<> connect() {
        const bool answered = m_ip.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        if (!answered && NetSession::localSeconds() - m_progressAt < m_settings.timeoutSeconds) {
            return {};
        }
        const std::optional<Ip> ip = answered ? m_ip.get() : std::nullopt;
        if (!ip) {
            return fail("No machine called {} was found.", m_address.host);
        }
        auto opened = Socket::connect(*ip, m_address.port);
        KKE_TRY(opened);
        m_socket = std::move(*opened);
        m_progressAt = NetSession::localSeconds();
        return talk({});
    }

    Result<> talk(std::vector<Outgoing> outgoing) {
        if (m_machine) {
            for (Outgoing& message : outgoing) {
                m_link->send(message.delivery, {.machine = message.to, .bytes = std::move(message.bytes)});
            }
            ping();
        }
        for (int count = 0; count < kMaxArrivalsAtOnce; ++count) {
            const auto arrival = m_socket->next();
            if (!arrival) {
                break;
            }
            KKE_TRY(take(*arrival));
        }
        if (m_link && m_link->fault()) {
            m_socket->close(0, *m_link->fault());
            return ended(*m_link->fault());
        }
        const double heardAt = m_clock.isSettled() ? m_link->heardAt() : m_progressAt;
        if (NetSession::localSeconds() - heardAt > m_settings.timeoutSeconds) {
            m_socket->close(0, Ending::Silence);
            return ended(Ending::Silence);
        }
        return {};
    }

    [[nodiscard]] Result<> ended(Ending ending) const {
        if (ending == Ending::Silence && m_hello.empty()) {
            return fail("Nobody answers at {}. Is the game hosted there, and is its UDP port open?", m_address.text());
        }
        return fail("{}", closedReason(ending, m_settings));
    }

    void ping() {
        const double now = NetSession::localSeconds();
        const double usual = std::min(kPingSeconds, m_settings.timeoutSeconds / 10);
        if (now - m_pingedAt >= (m_pings < 8 ? kFirstPingSeconds : m_clock.isYoung() ? kEarlyPingSeconds : usual)) {
            m_link->send(Delivery::Unreliable, {.type = Type::Ping, .sent = now});
            m_pingedAt = now;
            ++m_pings;
        }
    }

    Result<> take(const Socket::Arrival& arrival) {
        const double now = NetSession::localSeconds();
        if (arrival.kind == Socket::Arrival::Kind::Gone) {
            return ended(arrival.ending);
        }
        if (arrival.kind == Socket::Arrival::Kind::Connected) {
            m_hello = encodeHello(m_settings, m_keys->shown);
            m_socket->send(0, Delivery::Reliable, m_hello);
            m_progressAt = now;
        } else if (!m_link) {
            return answer(arrival.bytes);
        } else if (auto message = m_link->receive(arrival, now)) {
            obey(std::move(*message), now);
        }
        return {};
    }

    Result<> answer(NetByteSpan bytes) {
        const auto challenge = decodeChallenge(bytes);
        if (!challenge) {
            return ended(Ending::Garbled);
        }
        // Whoever gives a password is never led into a game that has none: that host could be anyone.
        if (challenge->hasPassword == m_settings.password.empty()) {
            return challenge->hasPassword ? fail("This game needs a password.")
                                          : fail("This game has no password. Clear yours to join it.");
        }
        const auto password = passwordKey(m_settings.password, challenge->salt);
        if (!password) {
            return fail("There is too little memory for a password.");
        }
        const auto cipher = Cipher::agree(Cipher::Side::Client, *m_keys, challenge->key, *password, m_hello, bytes);
        if (!cipher) {
            return ended(Ending::Garbled);
        }
        m_keys.reset();
        m_link.emplace(*m_socket, 0, *cipher, m_settings, kHostShare);
        m_link->send(Delivery::Reliable, {.type = Type::Enter, .name = sanitizedName(m_settings.name)});
        m_progressAt = NetSession::localSeconds();
        return {};
    }

    /// What does not fit the machines that are there is dropped, so that the game's events always do.
    void obey(Message message, double now) {
        const int machine = message.machine;
        if (!m_machine) {
            if (message.type == Type::Welcome && machine != kHostMachine) {
                m_machine = machine;
                m_progressAt = now;
                m_events.push_back({NetEvent::Kind::Connected, machine, message.name});
            }
            return;
        }
        if (message.type == Type::Pong && message.sent <= now) {
            m_clock.add(message.sent, message.hostSeconds, now);
        }
        if (machine == kEveryone || machine == *m_machine) {
            return;
        }
        std::string& name = m_names[machine];
        if (message.type == Type::Joined && name.empty()) {
            name = message.name;
            m_events.push_back(
                {.kind = NetEvent::Kind::Joined, .machine = machine, .name = name, .dedicated = message.dedicated});
        } else if (message.type == Type::Left && !name.empty() && machine != kHostMachine) {
            m_events.push_back({NetEvent::Kind::Left, machine, std::exchange(name, ""), leftReason(message.ending)});
        } else if (message.type == Type::Data && !name.empty()) {
            m_events.push_back(
                {.kind = NetEvent::Kind::Message, .machine = machine, .bytes = std::move(message.bytes)});
        }
    }

    Address m_address;
    NetSettings m_settings;
    std::future<std::optional<Ip>> m_ip;
    std::optional<Socket> m_socket;
    std::optional<KeyPair> m_keys{std::in_place};
    NetBytes m_hello;
    std::optional<Link> m_link;
    std::optional<int> m_machine;
    std::array<std::string, kMaxMachines> m_names; ///< Of the others; empty where there is none.
    SharedClock m_clock;
    std::vector<NetEvent> m_events;
    double m_progressAt = NetSession::localSeconds(); ///< When joining last got a step further.
    double m_pingedAt = 0;
    std::int64_t m_pings = 0;
};

} // namespace

std::unique_ptr<Endpoint> clientEndpoint(const Address& address, const NetSettings& settings) {
    return std::make_unique<ClientEndpoint>(address, settings);
}

} // namespace kke::net
