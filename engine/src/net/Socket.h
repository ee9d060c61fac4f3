#pragma once

#include "net/Address.h"
#include "net/Protocol.h"

#include <memory>

namespace kke::net {

/// ENet: a UDP port, and the connections that go through it. They are numbered from 0.
class Socket {
public:
    struct Arrival {
        enum class Kind { Connected, Packet, Gone };

        Kind kind = Kind::Packet;
        int peer = 0;
        Delivery delivery = Delivery::Reliable;
        NetBytes bytes;
        Ending ending = Ending::Silence;
    };

    /// How many connections may be open without trust(); beyond that the oldest give way.
    static constexpr int kMaxStrangers = 24;
    static constexpr int kMaxPeers = 64;

    [[nodiscard]] static Result<Socket> listen(Ip ip, int port);

    /// The host is peer 0.
    [[nodiscard]] static Result<Socket> connect(Ip ip, int port);

    Socket(Socket&&) noexcept;
    Socket& operator=(Socket&&) noexcept;
    ~Socket();

    /// Sends and receives, without waiting.
    [[nodiscard]] std::optional<Arrival> next();

    /// False when too much is waiting to go to that peer.
    bool send(int peer, Delivery delivery, NetByteSpan bytes);

    /// Nothing more arrives from the peer. What was waiting to go to it is dropped.
    void close(int peer, Ending ending);

    /// Closes every connection once what was sent has arrived, and waits a moment for that.
    void sayGoodbye();

    /// Exempts the peer from evictStrangers().
    void trust(int peer);

    /// Ends, with no Arrival, connections that have been strangers for too long or are too many.
    void evictStrangers(double now, double patienceSeconds);

    [[nodiscard]] Ip ipOf(int peer) const;
    [[nodiscard]] int port() const;
    [[nodiscard]] int descriptor() const;
    [[nodiscard]] NetTraffic traffic();

private:
    struct State;

    explicit Socket(std::unique_ptr<State> state);
    [[nodiscard]] static Result<Socket> open(Ip ip, int port, int peers);

    std::unique_ptr<State> m_state;
};

} // namespace kke::net
