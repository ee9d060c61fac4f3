#include "net/Address.h"

#include <kke/net/NetEvent.h>

#include <arpa/inet.h>
#include <netdb.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <thread>

namespace kke::net {
namespace {

constexpr std::size_t kLongestName = 253;

bool isNameLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '.' || letter == '-' ||
           letter == '_';
}

std::optional<Ip> lookUp(const std::string& host) {
    const addrinfo hints{.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    addrinfo* found = nullptr;
    if (getaddrinfo(host.c_str(), nullptr, &hints, &found) != 0) {
        return std::nullopt;
    }
    sockaddr_in address{};
    std::memcpy(&address, found->ai_addr, sizeof address);
    freeaddrinfo(found);
    return address.sin_addr.s_addr;
}

} // namespace

Result<Address> parseAddress(std::string_view text, int defaultPort) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    if (text.empty()) {
        return fail("There is no address to join.");
    }
    const std::size_t colon = text.find(':');
    Address address{lowerCase(text.substr(0, colon)), defaultPort};
    bool good = !address.host.empty() && address.host.size() <= kLongestName &&
                std::ranges::all_of(address.host, isNameLetter) &&
                (address.host.find_first_not_of("0123456789.") != std::string::npos || parseIp(address.host));
    if (colon != std::string_view::npos) {
        const auto [end, error] = std::from_chars(text.data() + colon + 1, text.data() + text.size(), address.port);
        good = good && error == std::errc() && end == text.data() + text.size();
    }
    if (!good || address.port < 1 || address.port > 65535) {
        return fail("\"{}\" is not an address. Give an IPv4 address or a name, and if need be :PORT, from 1 to 65535.",
                    sanitizedText(text, 80));
    }
    return address;
}

std::optional<Ip> parseIp(const std::string& text) {
    in_addr ip{};
    const bool good = inet_pton(AF_INET, text == "localhost" ? "127.0.0.1" : text.c_str(), &ip) == 1;
    return good ? std::optional(ip.s_addr) : std::nullopt;
}

bool isLoopback(Ip ip) {
    return ntohl(ip) >> 24 == 127;
}

std::future<std::optional<Ip>> resolve(const std::string& host) {
    std::promise<std::optional<Ip>> promise;
    auto answer = promise.get_future();
    if (const auto ip = parseIp(host)) {
        promise.set_value(ip);
    } else {
        std::thread([host, kept = std::move(promise)]() mutable { kept.set_value(lookUp(host)); }).detach();
    }
    return answer;
}

} // namespace kke::net
