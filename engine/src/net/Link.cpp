#include "net/Link.h"

namespace kke::net {
namespace {

constexpr double kBurstSeconds = 4;

} // namespace

Link::Link(Socket& socket, int peer, const Cipher& cipher, const NetSettings& settings, double share)
    : m_socket(&socket),
      m_peer(peer),
      m_cipher(cipher),
      m_messages(settings.messagesPerSecond * share, settings.messagesPerSecond * share * kBurstSeconds),
      m_bytes(settings.bytesPerSecond * share, settings.bytesPerSecond * share * kBurstSeconds) {}

void Link::send(Delivery delivery, const Message& message) {
    if (m_fault) {
        return;
    }
    const auto sealed = m_cipher.seal(delivery, encode(message));
    if (!sealed) {
        m_fault = Ending::Flood;
    } else if (!m_socket->send(m_peer, delivery, *sealed)) {
        m_fault = Ending::TooSlow;
    }
}

std::optional<Message> Link::receive(const Socket::Arrival& packet, double now) {
    if (!m_fault && !(m_messages.spend(1, now) && m_bytes.spend(static_cast<double>(packet.bytes.size()), now))) {
        m_fault = Ending::Flood;
    }
    if (m_fault) {
        return std::nullopt;
    }
    const auto plain = m_cipher.open(packet.delivery, packet.bytes);
    if (!plain) {
        if (packet.delivery == Delivery::Reliable) {
            m_fault = Ending::Garbled; // The stream has a hole, and cannot go on.
        }
        return std::nullopt;
    }
    m_heardAt = now;
    return decode(*plain, packet.delivery);
}

} // namespace kke::net
