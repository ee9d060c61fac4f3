#include "net/Socket.h"

#include <enet/enet.h>
#include <fcntl.h>
#include <poll.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

namespace kke::net {
namespace {

constexpr int kChannels = 2; ///< One for each Delivery.
constexpr enet_uint32 kMtu = 1200;
constexpr std::size_t kLargestPacket = maxMessageBytes(Delivery::Reliable) + 64;
constexpr std::size_t kMaxWaitingToArrive = std::size_t{1} << 20;
constexpr std::size_t kMaxWaitingToGo = std::size_t{8} << 20;
constexpr std::size_t kPacketCost = 128;   ///< Bytes of bookkeeping.
constexpr std::uint64_t kHeaderBytes = 28; ///< IPv4 and UDP.
constexpr double kGoodbyeSeconds = 0.5;
constexpr enet_uint32 kNever = 3'600'000; ///< ms. The endpoints decide what is silence, by NetSettings::timeoutSeconds.

struct Slot {
    enet_uint32 connection = 0; ///< ENet's number for the one that the next two are about.
    std::optional<double> since;
    bool trusted = false;
    std::size_t waiting = 0; ///< Bytes
};

void notePacketGone(ENetPacket* packet) {
    static_cast<Slot*>(packet->userData)->waiting -= packet->dataLength + kPacketCost;
}

/// ENet doubles its wait each time that a packet is lost, and all later reliable ones wait behind it: on a line that
/// loses a tenth, for seconds at a time. Its window still bounds how much is sent again.
void resendWithoutBackingOff(ENetPeer& peer) {
    constexpr enet_uint32 kSlack = 30; // ms
    const enet_uint32 longest = peer.roundTripTime + 2 * peer.roundTripTimeVariance + kSlack;
    ENetList* sent = &peer.sentReliableCommands;
    for (ENetListNode* node = enet_list_begin(sent); node != enet_list_end(sent); node = enet_list_next(node)) {
        enet_uint32& wait = reinterpret_cast<ENetOutgoingCommand*>(node)->roundTripTimeout;
        wait = std::min(wait, longest);
    }
}

} // namespace

struct Socket::State {
    ~State() { enet_host_destroy(host); }

    [[nodiscard]] std::span<ENetPeer> peers() const { return {host->peers, host->peerCount}; }

    ENetHost* host = nullptr;
    std::array<Slot, kMaxPeers> slots;
    NetTraffic traffic;
};

Socket::Socket(std::unique_ptr<State> state) : m_state(std::move(state)) {}
Socket::Socket(Socket&&) noexcept = default;
Socket& Socket::operator=(Socket&&) noexcept = default;
Socket::~Socket() = default;

Result<Socket> Socket::open(Ip ip, int port, int peers) {
    enet_initialize();
    auto state = std::make_unique<State>();
    const ENetAddress address{ip, static_cast<enet_uint16>(port)};
    state->host = enet_host_create(&address, peers, kChannels, 0, 0);
    if (state->host == nullptr) {
        const int error = errno;
        return error == EADDRINUSE ? fail("Port {} is in use. Is another game hosting on it?", port)
               : error == EADDRNOTAVAIL
                   ? fail("The address to host on is not one of this machine's.")
                   : fail("Port {} cannot be opened: {}.", port, std::generic_category().message(error));
    }
    fcntl(state->host->socket, F_SETFD, FD_CLOEXEC);
    state->host->mtu = kMtu;
    state->host->maximumPacketSize = kLargestPacket;
    state->host->maximumWaitingData = kMaxWaitingToArrive;
    for (ENetPeer& peer : state->peers()) {
        peer.mtu = kMtu;
    }
    return Socket(std::move(state));
}

Result<Socket> Socket::listen(Ip ip, int port) {
    return open(ip, port, kMaxPeers);
}

Result<Socket> Socket::connect(Ip ip, int port) {
    auto socket = open(isLoopback(ip) ? *parseIp("localhost") : ENET_HOST_ANY, 0, 1);
    KKE_TRY(socket);
    const ENetAddress address{ip, static_cast<enet_uint16>(port)};
    ENetPeer* peer = enet_host_connect(socket->m_state->host, &address, kChannels, 0);
    KKE_ASSERT(peer != nullptr);
    peer->roundTripTime = 150; // ms: the first guess, which decides how soon a lost request is repeated.
    enet_peer_timeout(peer, 0, kNever, kNever);
    return socket;
}

std::optional<Socket::Arrival> Socket::next() {
    std::ranges::for_each(m_state->peers(), resendWithoutBackingOff);
    ENetEvent event;
    if (enet_host_service(m_state->host, &event, 0) <= 0) {
        return std::nullopt;
    }
    Arrival arrival{.peer = event.peer->incomingPeerID};
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        arrival.kind = Arrival::Kind::Connected;
        // Left alone, ENet takes jitter for congestion and throws unreliable packets away.
        enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE,
                                     0);
        enet_peer_timeout(event.peer, 0, kNever, kNever);
    } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
        arrival.kind = Arrival::Kind::Gone;
        arrival.ending = endingOf(event.data);
        m_state->slots[arrival.peer].trusted = false;
    } else {
        arrival.delivery = event.channelID == 0 ? Delivery::Reliable : Delivery::Unreliable;
        arrival.bytes.assign(event.packet->data, event.packet->data + event.packet->dataLength);
        enet_packet_destroy(event.packet);
    }
    return arrival;
}

bool Socket::send(int peer, Delivery delivery, NetByteSpan bytes) {
    const bool reliable = delivery == Delivery::Reliable;
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(),
                                            reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    KKE_ASSERT(packet != nullptr);
    Slot& slot = m_state->slots[peer];
    slot.waiting += bytes.size() + kPacketCost;
    packet->userData = &slot;
    packet->freeCallback = notePacketGone;
    if (enet_peer_send(&m_state->peers()[peer], reliable ? 0 : 1, packet) != 0) {
        enet_packet_destroy(packet);
    }
    return slot.waiting <= kMaxWaitingToGo;
}

void Socket::close(int peer, Ending ending) {
    const auto disconnect = ending == Ending::Silence ? enet_peer_disconnect_now : enet_peer_disconnect;
    disconnect(&m_state->peers()[peer], static_cast<enet_uint32>(ending));
    m_state->slots[peer].trusted = false;
    m_state->slots[peer].since.reset();
}

void Socket::sayGoodbye() {
    constexpr auto kGoodbye = static_cast<enet_uint32>(Ending::Goodbye);
    for (ENetPeer& peer : m_state->peers()) {
        enet_peer_disconnect_later(&peer, kGoodbye);
    }
    const auto isOpen = [](const ENetPeer& peer) { return peer.state != ENET_PEER_STATE_DISCONNECTED; };
    const double end = NetSession::localSeconds() + kGoodbyeSeconds;
    while (std::ranges::any_of(m_state->peers(), isOpen) && NetSession::localSeconds() < end) {
        if (!next()) {
            pollfd waited{descriptor(), POLLIN, 0};
            poll(&waited, 1, 5);
        }
    }
    for (ENetPeer& peer : m_state->peers()) {
        enet_peer_disconnect_now(&peer, kGoodbye);
    }
}

void Socket::trust(int peer) {
    m_state->slots[peer].trusted = true;
    m_state->slots[peer].connection = m_state->peers()[peer].connectID;
}

/// The address with the most strangers gives way first, so that one machine cannot crowd out the others.
void Socket::evictStrangers(double now, double patienceSeconds) {
    std::vector<int> strangers;
    for (ENetPeer& peer : m_state->peers()) {
        Slot& slot = m_state->slots[peer.incomingPeerID];
        if (slot.trusted) {
            continue;
        }
        if (std::exchange(slot.connection, peer.connectID) != peer.connectID || !slot.since) {
            slot.since = now;
        }
        if (peer.state == ENET_PEER_STATE_DISCONNECTED) {
            slot.since.reset();
        } else if (now - *slot.since > patienceSeconds) {
            enet_peer_disconnect_now(&peer, 0);
        } else {
            strangers.push_back(peer.incomingPeerID);
        }
    }
    while (strangers.size() > kMaxStrangers) {
        const auto worst = std::ranges::max_element(strangers, {}, [&](int peer) {
            const auto fellows = std::ranges::count_if(strangers, [&](int other) { return ipOf(other) == ipOf(peer); });
            return std::pair(fellows, now - *m_state->slots[peer].since);
        });
        enet_peer_disconnect_now(&m_state->peers()[*worst], 0);
        strangers.erase(worst);
    }
}

Ip Socket::ipOf(int peer) const {
    return m_state->peers()[peer].address.host;
}

int Socket::port() const {
    return m_state->host->address.port;
}

int Socket::descriptor() const {
    return m_state->host->socket;
}

NetTraffic Socket::traffic() {
    ENetHost& host = *m_state->host;
    m_state->traffic.bytesSent +=
        std::exchange(host.totalSentData, 0) + kHeaderBytes * std::exchange(host.totalSentPackets, 0);
    m_state->traffic.bytesReceived +=
        std::exchange(host.totalReceivedData, 0) + kHeaderBytes * std::exchange(host.totalReceivedPackets, 0);
    return m_state->traffic;
}

} // namespace kke::net
