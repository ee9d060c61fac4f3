#pragma once

#include <kke/net/NetEvent.h>

#include <optional>

namespace kke {

/// The flags of a game that plays online.
struct OnlineOptions {
    bool host = false;
    bool dedicated = false;
    std::optional<std::string> join;
    int port = kDefaultPort;
    std::string bind;
    std::string password;
    std::optional<std::string> name;

    [[nodiscard]] bool startsOnline() const { return host || join; }
};

} // namespace kke
