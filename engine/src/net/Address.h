#pragma once

#include <kke/core/Result.h>

#include <cstdint>
#include <future>
#include <optional>

namespace kke::net {

using Ip = std::uint32_t; ///< IPv4, in network byte order.

struct Address {
    std::string host;
    int port = 0;

    [[nodiscard]] std::string text() const { return formatText("{}:{}", host, port); }
};

/// "HOST" or "HOST:PORT".
[[nodiscard]] Result<Address> parseAddress(std::string_view text, int defaultPort);

/// Of four numbers or "localhost", with no look-up.
[[nodiscard]] std::optional<Ip> parseIp(const std::string& text);

[[nodiscard]] bool isLoopback(Ip ip);

/// Looks a name up on a thread that nobody need wait for: the system's look-up cannot be cancelled.
[[nodiscard]] std::future<std::optional<Ip>> resolve(const std::string& host);

} // namespace kke::net
