#pragma once

// One game between up to eight machines, serviced on a thread of its own. A game on `app` uses App::network instead.
//
//     auto session = NetSession::join("localhost", {.game = "boats", .name = "Ann"});
//     for (const NetEvent& event : session->poll()) { ... }
//     session->send(kEveryone, Delivery::Reliable, bytes);
//     session->flush();

#include <kke/core/Result.h>
#include <kke/net/NetEvent.h>

#include <memory>

namespace kke {

struct NetSettings {
    std::string game; ///< These three must be the host's.
    std::string version;
    std::uint64_t contentHash = 0;

    std::string name;
    std::string password;
    int port = kDefaultPort; ///< To host on, where 0 picks a free one; or to join, when the address names none.
    std::string bind;        ///< The IPv4 address to host on; empty for all of this machine's.
    int machines = kMaxMachines;
    bool dedicated = false;    ///< For a host to tell the others.
    double timeoutSeconds = 5; ///< Of silence, after which the other end counts as gone.

    /// What a host takes from each client before it disconnects it. Four seconds' worth may come at once.
    double messagesPerSecond = 500;
    double bytesPerSecond = 128'000;
};

struct NetTraffic {
    std::uint64_t bytesSent = 0; ///< With every header down to IP's.
    std::uint64_t bytesReceived = 0;
    double roundTrip = 0; ///< s to the host and back, of late; 0 on the host.
};

/// For one thread to use.
class NetSession {
public:
    /// Fails when the port or the address cannot be had.
    [[nodiscard]] static Result<NetSession> host(const NetSettings& settings);

    /// `address` is an IPv4 address or a name, with or without ":PORT". It fails here only when it is neither.
    /// Connected or Closed follows within seconds.
    [[nodiscard]] static Result<NetSession> join(std::string_view address, const NetSettings& settings);

    NetSession(NetSession&&) noexcept;
    NetSession& operator=(NetSession&&) noexcept;

    /// Delivers what was sent and says goodbye, which takes a round trip and at most half a second.
    ~NetSession();

    /// What has happened since the last call. Nothing comes after Closed.
    [[nodiscard]] std::vector<NetEvent> poll();

    /// False when it is larger than maxMessageBytes(). A message to a machine that is not there is dropped.
    bool send(int to, Delivery delivery, NetByteSpan bytes);

    /// Sends what send() was given, in as few datagrams as hold it.
    void flush();

    /// s of the system's monotonic clock, which all processes of a machine share.
    [[nodiscard]] static double localSeconds();
    /// The shared clock at a recent localSeconds(): s since the host began. Good from Hosting or Connected on.
    [[nodiscard]] double sharedSeconds(double local) const;

    [[nodiscard]] int port() const; ///< The host's.
    [[nodiscard]] NetTraffic traffic() const;

private:
    struct State;

    explicit NetSession(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace kke
