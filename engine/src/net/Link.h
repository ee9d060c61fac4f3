#pragma once

#include "net/Allowance.h"
#include "net/Socket.h"

namespace kke::net {

/// One end of a connection whose keys are agreed: messages in and out, and the limits on them.
class Link {
public:
    /// It takes `share` times what the settings allow a client.
    Link(Socket& socket, int peer, const Cipher& cipher, const NetSettings& settings, double share);

    void send(Delivery delivery, const Message& message);

    /// Nothing for what is dropped.
    [[nodiscard]] std::optional<Message> receive(const Socket::Arrival& packet, double now);

    /// Why it must be closed, if it must.
    [[nodiscard]] std::optional<Ending> fault() const { return m_fault; }

    /// When the other end last proved to be there.
    [[nodiscard]] double heardAt() const { return m_heardAt; }

private:
    Socket* m_socket;
    int m_peer;
    Cipher m_cipher;
    Allowance m_messages;
    Allowance m_bytes;
    double m_heardAt = 0;
    std::optional<Ending> m_fault;
};

} // namespace kke::net
