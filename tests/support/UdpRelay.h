#pragma once

// A bad network on loopback. Clients join the relay's port in place of the host's.
//
//     UdpRelay relay(hostPort, kBadNetwork);
//     Process client(folder, formatText("{} --headless --join {}", program, relay.address()));

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>
#include <thread>

namespace kke::test {

/// Each applies to every datagram, in both directions.
struct RelaySettings {
    double delay = 0;  ///< s
    double jitter = 0; ///< s: up to this much more or less.
    float loss = 0;    ///< 0..1, as are the next two.
    float duplicates = 0;
    float reordering = 0; ///< These are held for another 50 ms.
    std::uint64_t seed = 1;
};

inline constexpr RelaySettings kBadNetwork{
    .delay = 0.15, .jitter = 0.03, .loss = 0.1f, .duplicates = 0.05f, .reordering = 0.05f};

/// Serves any number of clients, on a thread of its own.
class UdpRelay {
public:
    UdpRelay(int hostPort, const RelaySettings& settings);
    ~UdpRelay();
    UdpRelay(const UdpRelay&) = delete;
    UdpRelay& operator=(const UdpRelay&) = delete;

    [[nodiscard]] int port() const { return m_port; }
    [[nodiscard]] std::string address() const; ///< "127.0.0.1:PORT"

    /// From now on nothing gets through.
    void cut() { m_cut = true; }

    /// The first megabyte that it was given, as an eavesdropper would see it.
    [[nodiscard]] std::string overheard() const;

private:
    void run(int hostPort, const RelaySettings& settings);

    int m_socket;
    int m_port;
    std::atomic<bool> m_cut = false;
    std::atomic<bool> m_stopping = false;
    mutable std::mutex m_mutex;
    std::string m_overheard;
    std::thread m_thread;
};

/// A UDP port of 127.0.0.1 that was free just now.
[[nodiscard]] int freePort();

} // namespace kke::test
