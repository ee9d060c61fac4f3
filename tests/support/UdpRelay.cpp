#include "support/UdpRelay.h"

#include <kke/core/Random.h>
#include <kke/core/Result.h>

#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>
#include <vector>

namespace kke::test {
namespace {

constexpr double kHeldSeconds = 0.05;
constexpr std::size_t kMaxOverheard = std::size_t{1} << 20;

struct Datagram {
    int socket = 0;
    int port = 0;
    std::string bytes;
};

double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

sockaddr_in loopback(int port) {
    return {
        .sin_family = AF_INET, .sin_port = htons(static_cast<std::uint16_t>(port)), .sin_addr = {htonl(0x7f000001)}};
}

int openSocket() {
    const int opened = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const sockaddr_in address = loopback(0);
    KKE_ASSERT(opened >= 0 && bind(opened, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
    return opened;
}

int portOf(int socket) {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

/// Its `port` is the sender's.
std::optional<Datagram> receive(int socket) {
    std::string bytes(4096, '\0');
    sockaddr_in from{};
    socklen_t size = sizeof from;
    const ssize_t count = recvfrom(socket, bytes.data(), bytes.size(), 0, reinterpret_cast<sockaddr*>(&from), &size);
    return count < 0 ? std::nullopt : std::optional(Datagram{socket, ntohs(from.sin_port), bytes.substr(0, count)});
}

void send(const Datagram& datagram) {
    const sockaddr_in to = loopback(datagram.port);
    sendto(datagram.socket, datagram.bytes.data(), datagram.bytes.size(), 0, reinterpret_cast<const sockaddr*>(&to),
           sizeof to);
}

} // namespace

UdpRelay::UdpRelay(int hostPort, const RelaySettings& settings)
    : m_socket(openSocket()), m_port(portOf(m_socket)), m_thread([=, this] { run(hostPort, settings); }) {}

UdpRelay::~UdpRelay() {
    m_stopping = true;
    m_thread.join();
    close(m_socket);
}

std::string UdpRelay::address() const {
    return formatText("127.0.0.1:{}", m_port);
}

std::string UdpRelay::overheard() const {
    const std::scoped_lock lock(m_mutex);
    return m_overheard;
}

void UdpRelay::run(int hostPort, const RelaySettings& settings) {
    Random random(settings.seed);
    std::multimap<double, Datagram> travelling;
    std::map<int, int> sockets; // Toward the host, by the client's port.
    std::vector<pollfd> waited{{m_socket, POLLIN, 0}};
    const auto pass = [&](const Datagram& datagram) {
        const std::scoped_lock lock(m_mutex);
        m_overheard += m_overheard.size() < kMaxOverheard ? datagram.bytes : "";
        for (int copies = random.chance(settings.duplicates) ? 2 : 1; copies > 0; --copies) {
            const double held = random.chance(settings.reordering) ? kHeldSeconds : 0;
            const double due = now() + settings.delay + settings.jitter * random.range(-1, 1) + held;
            if (!random.chance(settings.loss) && !m_cut) {
                travelling.emplace(due, datagram);
            }
        }
    };
    while (!m_stopping) {
        const double idle = travelling.empty() ? 1 : travelling.begin()->first - now();
        poll(waited.data(), waited.size(), static_cast<int>(std::clamp(std::ceil(idle * 1000), 0.0, 10.0)));
        while (const auto datagram = receive(m_socket)) {
            if (!sockets.contains(datagram->port)) {
                waited.push_back({sockets[datagram->port] = openSocket(), POLLIN, 0});
            }
            pass({sockets[datagram->port], hostPort, datagram->bytes});
        }
        for (const auto& [clientPort, socket] : sockets) {
            while (const auto datagram = receive(socket)) {
                pass({m_socket, clientPort, datagram->bytes});
            }
        }
        while (!travelling.empty() && travelling.begin()->first <= now()) {
            send(travelling.extract(travelling.begin()).mapped());
        }
    }
    for (const auto& [clientPort, socket] : sockets) {
        close(socket);
    }
}

int freePort() {
    const int socket = openSocket();
    const int port = portOf(socket);
    close(socket);
    return port;
}

} // namespace kke::test
