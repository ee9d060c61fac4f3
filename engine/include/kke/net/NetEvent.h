#pragma once

// The words of online play. See docs/online.md.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

using NetBytes = std::vector<std::uint8_t>;
using NetByteSpan = std::span<const std::uint8_t>;

inline constexpr int kMaxMachines = 8;
inline constexpr int kHostMachine = 0;
inline constexpr int kEveryone = -1; ///< All machines but the sender.
inline constexpr int kDefaultPort = 27960;
inline constexpr std::size_t kMaxNameBytes = 24;

/// Messages that start with this byte or a higher one are the engine's, in a game that has scripts.
inline constexpr std::uint8_t kFirstEngineMessage = 240;

enum class Delivery {
    Reliable,   ///< Exactly once, and in the order in which its sender sent it.
    Unreliable, ///< At most once, in any order.
};

[[nodiscard]] constexpr std::size_t maxMessageBytes(Delivery delivery) {
    return delivery == Delivery::Reliable ? 60'000 : 1'100;
}

struct NetEvent {
    enum class Kind {
        Hosting,   ///< This is now machine 0, called `name`.
        Connected, ///< This is now `machine`, called `name`. Joined follows for each that is there already.
        Joined,    ///< `machine`, `name`.
        Left,      ///< `machine`, `name`, `reason`.
        Message,   ///< `bytes` from `machine`, which has Joined and not Left. They can hold anything.
        Closed,    ///< Offline again, or hosting or joining failed. No Left comes for the others.
    };

    Kind kind = Kind::Message;
    int machine = 0;
    std::string name;
    std::string reason; ///< Plain words for a player. Empty for a machine that left by choice.
    NetBytes bytes;
    bool dedicated = false; ///< With Hosting and Joined: a host that has no player of its own.

    [[nodiscard]] bool operator==(const NetEvent&) const = default;
};

/// Whole UTF-8 letters of `text`, up to `maxBytes`, without control, invisible and direction marks.
[[nodiscard]] std::string sanitizedText(std::string_view text, std::size_t maxBytes);

/// Plain text, trimmed and never empty, with no braces that the interface could take for a prompt.
[[nodiscard]] std::string sanitizedName(std::string_view name);

} // namespace kke
