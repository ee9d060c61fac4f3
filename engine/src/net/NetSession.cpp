#include "net/Endpoint.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <mutex>
#include <thread>

namespace kke {
namespace {

constexpr int kIdleMilliseconds = 10;

/// Of events that the game has not taken: minutes of a busy game, for a long load.
constexpr std::size_t kMaxUnreadBytes = std::size_t{64} << 20;

} // namespace

double NetSession::localSeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

struct NetSession::State {
    ~State() {
        if (thread.joinable()) {
            handOver(true);
            thread.join();
        }
        close(bell);
    }

    Result<> prepare() const {
        return bell >= 0 && net::startCryptography() ? Result<>() : fail("The system refuses to start networking.");
    }

    void start(std::unique_ptr<net::Endpoint> endpoint) {
        thread = std::thread([this, owned = std::move(endpoint)]() mutable {
            while (round(*owned)) {
                wait(owned->socket());
            }
            if (net::Socket* socket = owned->socket()) {
                socket->sayGoodbye();
            }
            owned.reset();
        });
    }

    void handOver(bool last) {
        const std::scoped_lock lock(mutex);
        std::ranges::move(std::exchange(unflushed, {}), std::back_inserter(outbox));
        if (closed) {
            outbox.clear();
        }
        stopping = last;
        eventfd_write(bell, 1);
    }

    /// False when it was the last.
    bool round(net::Endpoint& endpoint) {
        std::unique_lock lock(mutex);
        std::vector<net::Outgoing> outgoing = std::exchange(outbox, {});
        const bool last = stopping;
        lock.unlock();

        std::vector<NetEvent> events;
        endpoint.service(std::move(outgoing), events);

        lock.lock();
        clock = endpoint.clock();
        traffic = endpoint.socket() != nullptr ? endpoint.socket()->traffic() : traffic;
        traffic.roundTrip = clock.roundTrip();
        for (NetEvent& event : events) {
            closed = closed || event.kind == NetEvent::Kind::Closed;
            unreadBytes += sizeof event + event.bytes.size();
            inbox.push_back(std::move(event));
        }
        if (!closed && unreadBytes > kMaxUnreadBytes) {
            closed = true;
            inbox.push_back({.kind = NetEvent::Kind::Closed, .reason = net::closedReason(net::Ending::TooSlow, {})});
        }
        return !last && !closed;
    }

    void wait(const net::Socket* socket) const {
        std::array<pollfd, 2> waited{{{bell, POLLIN, 0}, {socket != nullptr ? socket->descriptor() : -1, POLLIN, 0}}};
        ::poll(waited.data(), waited.size(), kIdleMilliseconds);
        eventfd_t rings = 0;
        eventfd_read(bell, &rings);
    }

    int port = 0;
    std::vector<net::Outgoing> unflushed;
    int bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC); ///< Wakes the thread.
    std::thread thread;

    std::mutex mutex; ///< For all below.
    std::vector<net::Outgoing> outbox;
    std::vector<NetEvent> inbox;
    std::size_t unreadBytes = 0;
    net::SharedClock clock;
    NetTraffic traffic;
    bool stopping = false;
    bool closed = false;
};

NetSession::NetSession(std::unique_ptr<State> state) : m_state(std::move(state)) {}
NetSession::NetSession(NetSession&&) noexcept = default;
NetSession& NetSession::operator=(NetSession&&) noexcept = default;
NetSession::~NetSession() = default;

Result<NetSession> NetSession::host(const NetSettings& settings) {
    const auto ip = net::parseIp(settings.bind.empty() ? "0.0.0.0" : settings.bind);
    if (!ip) {
        return fail("\"{}\" is not an IPv4 address to host on.", sanitizedText(settings.bind, 80));
    }
    if (settings.port < 0 || settings.port > 65535) {
        return fail("The port must be from 1 to 65535.");
    }
    auto state = std::make_unique<State>();
    KKE_TRY(state->prepare());
    auto socket = net::Socket::listen(*ip, settings.port);
    KKE_TRY(socket);
    state->port = socket->port();
    state->clock = net::SharedClock(NetSession::localSeconds());
    state->inbox.push_back(
        {.kind = NetEvent::Kind::Hosting, .name = sanitizedName(settings.name), .dedicated = settings.dedicated});
    state->start(net::hostEndpoint(std::move(*socket), settings, state->clock));
    return NetSession(std::move(state));
}

Result<NetSession> NetSession::join(std::string_view address, const NetSettings& settings) {
    const auto parsed = net::parseAddress(address, settings.port);
    KKE_TRY(parsed);
    auto state = std::make_unique<State>();
    KKE_TRY(state->prepare());
    state->port = parsed->port;
    state->start(net::clientEndpoint(*parsed, settings));
    return NetSession(std::move(state));
}

std::vector<NetEvent> NetSession::poll() {
    const std::scoped_lock lock(m_state->mutex);
    m_state->unreadBytes = 0;
    return std::exchange(m_state->inbox, {});
}

bool NetSession::send(int to, Delivery delivery, NetByteSpan bytes) {
    if (bytes.size() > maxMessageBytes(delivery)) {
        return false;
    }
    if (to >= kEveryone && to < kMaxMachines) {
        m_state->unflushed.push_back({to, delivery, {bytes.begin(), bytes.end()}});
    }
    return true;
}

void NetSession::flush() {
    if (!m_state->unflushed.empty()) {
        m_state->handOver(false);
    }
}

double NetSession::sharedSeconds(double local) const {
    const std::scoped_lock lock(m_state->mutex);
    return m_state->clock.at(local);
}

int NetSession::port() const {
    return m_state->port;
}

NetTraffic NetSession::traffic() const {
    const std::scoped_lock lock(m_state->mutex);
    return m_state->traffic;
}

} // namespace kke
