#pragma once

#include "net/SharedClock.h"
#include "net/Socket.h"

namespace kke::net {

struct Outgoing {
    int to = kEveryone;
    Delivery delivery = Delivery::Reliable;
    NetBytes bytes;
};

/// The host's or a client's side of a session. It lives on the session's thread.
class Endpoint {
public:
    /// So that a flood cannot keep service() from its other work.
    static constexpr int kMaxArrivalsAtOnce = 512;

    virtual ~Endpoint() = default;

    /// Does what is due, and appends what has happened. It is not called again after Closed.
    virtual void service(std::vector<Outgoing> outgoing, std::vector<NetEvent>& events) = 0;

    /// Null while there is none.
    [[nodiscard]] virtual Socket* socket() = 0;
    [[nodiscard]] virtual const SharedClock& clock() const = 0;
};

[[nodiscard]] std::unique_ptr<Endpoint> hostEndpoint(Socket socket, const NetSettings& settings,
                                                     const SharedClock& clock);
[[nodiscard]] std::unique_ptr<Endpoint> clientEndpoint(const Address& address, const NetSettings& settings);

} // namespace kke::net
