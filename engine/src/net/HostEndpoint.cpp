#include "net/Endpoint.h"
#include "net/Link.h"

#include <algorithm>
#include <map>

namespace kke::net {
namespace {

using Type = Message::Type;

constexpr double kGuessesPerSecond = 0.2; ///< For each address.
constexpr double kGuessesAtOnce = 5;
constexpr std::size_t kMaxGuessers = 1024;

class HostEndpoint final : public Endpoint {
public:
    HostEndpoint(Socket socket, NetSettings settings, SharedClock clock)
        : m_socket(std::move(socket)), m_settings(std::move(settings)), m_clock(std::move(clock)) {
        m_names[kHostMachine] = sanitizedName(m_settings.name);
    }

    void service(std::vector<Outgoing> outgoing, std::vector<NetEvent>& events) override {
        if (!m_password) {
            m_password = passwordKey(m_settings.password, m_salt);
        }
        if (!m_password) {
            events.push_back({.kind = NetEvent::Kind::Closed, .reason = "There is too little memory for a password."});
            return;
        }
        for (Outgoing& message : outgoing) {
            route(kHostMachine, std::move(message));
        }
        for (int count = 0; count < kMaxArrivalsAtOnce; ++count) {
            const auto arrival = m_socket.next();
            m_now = NetSession::localSeconds();
            if (!arrival) {
                break;
            }
            take(*arrival);
        }
        for (int peer = 0; peer < Socket::kMaxPeers; ++peer) {
            const Guest& guest = m_guests[peer];
            if (guest.machine && (guest.link->fault() || m_now - guest.link->heardAt() > m_settings.timeoutSeconds)) {
                dismiss(peer, guest.link->fault().value_or(Ending::Silence));
            }
        }
        m_socket.evictStrangers(m_now, 2 * m_settings.timeoutSeconds);
        std::ranges::move(std::exchange(m_events, {}), std::back_inserter(events));
    }

    Socket* socket() override { return &m_socket; }
    const SharedClock& clock() const override { return m_clock; }

private:
    /// It has a link from its Hello on, and a machine's number only once it has proved the password.
    struct Guest {
        std::optional<Link> link;
        std::optional<int> machine;
    };

    void take(const Socket::Arrival& arrival) {
        Guest& guest = m_guests[arrival.peer];
        if (arrival.kind != Socket::Arrival::Kind::Packet) {
            forget(arrival.peer, arrival.ending);
        } else if (!guest.link) {
            greet(arrival.peer, arrival.bytes);
        } else if (!guest.machine) {
            admit(arrival);
        } else if (auto message = guest.link->receive(arrival, m_now); message && message->type == Type::Data) {
            route(*guest.machine, {message->machine, arrival.delivery, std::move(message->bytes)});
        } else if (message && message->type == Type::Ping) {
            guest.link->send(Delivery::Unreliable,
                             {.type = Type::Pong, .sent = message->sent, .hostSeconds = m_clock.at(m_now)});
        }
    }

    void greet(int peer, NetByteSpan hello) {
        const auto theirs = checkHello(hello, m_settings);
        if (!theirs) {
            dismiss(peer, theirs.error());
            return;
        }
        const KeyPair mine;
        const NetBytes challenge = encode(Challenge{!m_settings.password.empty(), m_salt, mine.shown});
        const auto cipher = Cipher::agree(Cipher::Side::Host, mine, *theirs, *m_password, hello, challenge);
        if (!cipher) {
            dismiss(peer, Ending::Garbled);
            return;
        }
        m_socket.send(peer, Delivery::Reliable, challenge);
        m_guests[peer].link.emplace(m_socket, peer, *cipher, m_settings, 1);
    }

    void admit(const Socket::Arrival& arrival) {
        const int peer = arrival.peer;
        Guest& guest = m_guests[peer];
        Allowance& guesses = guessesOf(m_socket.ipOf(peer));
        if (guesses.left(m_now) < 1) {
            dismiss(peer, Ending::TooManyGuesses);
            return;
        }
        const auto message = guest.link->receive(arrival, m_now);
        if (!message || message->type != Type::Enter) {
            guesses.spend(m_settings.password.empty() ? 0 : 1, m_now);
            dismiss(peer, m_settings.password.empty() ? Ending::Garbled : Ending::WrongPassword);
            return;
        }
        const auto machine = static_cast<int>(std::ranges::find(m_names, "") - m_names.begin());
        if (machine >= std::min(m_settings.machines, kMaxMachines)) {
            dismiss(peer, Ending::Full);
            return;
        }
        const std::string name = unusedName(message->name);
        guest.link->send(Delivery::Reliable, {Type::Welcome, machine, name});
        for (int other = 0; other < kMaxMachines; ++other) {
            if (!m_names[other].empty()) {
                guest.link->send(Delivery::Reliable, {.type = Type::Joined,
                                                      .machine = other,
                                                      .name = m_names[other],
                                                      .dedicated = other == kHostMachine && m_settings.dedicated});
            }
        }
        tellAll({Type::Joined, machine, name});
        m_events.push_back({NetEvent::Kind::Joined, machine, name});
        m_names[machine] = name;
        guest.machine = machine;
        m_socket.trust(peer);
    }

    Allowance& guessesOf(Ip ip) {
        if (m_guesses.size() >= kMaxGuessers && !m_guesses.contains(ip)) {
            m_guesses.erase(
                std::ranges::max_element(m_guesses, {}, [&](const auto& entry) { return entry.second.left(m_now); }));
        }
        return m_guesses.try_emplace(ip, kGuessesPerSecond, kGuessesAtOnce).first->second;
    }

    [[nodiscard]] std::string unusedName(const std::string& wanted) const {
        std::string name = wanted;
        for (int number = 2; std::ranges::contains(m_names, name); ++number) {
            name = formatText("{} {}", sanitizedText(wanted, kMaxNameBytes - 2), number);
        }
        return name;
    }

    /// The sender's number is the host's own knowledge: a client has no way to name one.
    void route(int from, Outgoing outgoing) {
        const auto isFor = [&](int machine) {
            return machine != from && (outgoing.to == kEveryone || outgoing.to == machine);
        };
        Message message{.type = Type::Data, .machine = from, .bytes = std::move(outgoing.bytes)};
        for (Guest& guest : m_guests) {
            if (guest.machine && isFor(*guest.machine)) {
                guest.link->send(outgoing.delivery, message);
            }
        }
        if (isFor(kHostMachine)) {
            m_events.push_back({.kind = NetEvent::Kind::Message, .machine = from, .bytes = std::move(message.bytes)});
        }
    }

    void tellAll(const Message& message) {
        for (Guest& guest : m_guests) {
            if (guest.machine) {
                guest.link->send(Delivery::Reliable, message);
            }
        }
    }

    void dismiss(int peer, Ending ending) {
        m_socket.close(peer, ending);
        forget(peer, ending);
    }

    void forget(int peer, Ending ending) {
        if (const auto machine = std::exchange(m_guests[peer], {}).machine) {
            tellAll({.type = Type::Left, .machine = *machine, .ending = ending});
            m_events.push_back(
                {NetEvent::Kind::Left, *machine, std::exchange(m_names[*machine], ""), leftReason(ending)});
        }
    }

    Socket m_socket;
    NetSettings m_settings;
    SharedClock m_clock;
    Salt m_salt = randomSalt();
    std::optional<Key> m_password; ///< Made on the session's thread, because it is slow.
    std::array<Guest, Socket::kMaxPeers> m_guests;
    std::array<std::string, kMaxMachines> m_names; ///< Empty for a free number.
    std::map<Ip, Allowance> m_guesses;
    std::vector<NetEvent> m_events;
    double m_now = 0;
};

} // namespace

std::unique_ptr<Endpoint> hostEndpoint(Socket socket, const NetSettings& settings, const SharedClock& clock) {
    return std::make_unique<HostEndpoint>(std::move(socket), settings, clock);
}

} // namespace kke::net
