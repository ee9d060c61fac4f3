#pragma once

// client                      host
// Hello            ->
//                  <-         Challenge
// Enter            ->                        From here on all is sealed, so this proves the password.
//                  <-         Welcome, and Joined for each machine
//
// Either end refuses or ends a connection with an Ending, as the data of ENet's own disconnection.

#include "net/Cipher.h"

#include <kke/net/NetSession.h>

namespace kke::net {

inline constexpr int kProtocol = 1;
inline constexpr double kMaxSeconds = 1e10;

enum class Ending : std::uint32_t {
    Silence, ///< ENet gives 0 when it gives up.
    Goodbye,
    OtherGame,
    OtherVersion,
    OtherContent,
    Full,
    WrongPassword,
    TooManyGuesses,
    Flood,
    Garbled,
    TooSlow,
};

/// Any number that is none is Garbled.
[[nodiscard]] Ending endingOf(std::uint32_t code);

/// For a client whose connection has ended.
[[nodiscard]] std::string closedReason(Ending ending, const NetSettings& settings);

/// For the others.
[[nodiscard]] std::string leftReason(Ending ending);

struct Challenge {
    bool hasPassword = false;
    Salt salt{};
    Key key{};
};

[[nodiscard]] NetBytes encodeHello(const NetSettings& settings, const Key& key);
[[nodiscard]] NetBytes encode(const Challenge& challenge);

/// The client's key, when all else agrees with the host's settings.
[[nodiscard]] std::expected<Key, Ending> checkHello(NetByteSpan bytes, const NetSettings& settings);
[[nodiscard]] std::optional<Challenge> decodeChallenge(NetByteSpan bytes);

struct Message {
    enum class Type { Enter, Welcome, Joined, Left, Data, Ping, Pong };

    Type type = Type::Data;
    int machine = 0;  ///< Data going to the host names whom it is for, and coming from it whom it is from.
    std::string name; ///< Enter, Welcome and Joined.
    Ending ending = Ending::Goodbye; ///< Left.
    double sent = 0;                 ///< Ping and Pong: by the client's clock.
    double hostSeconds = 0;          ///< Pong.
    NetBytes bytes;                  ///< Data.
    bool dedicated = false;          ///< Joined.

    [[nodiscard]] bool operator==(const Message&) const = default;
};

[[nodiscard]] NetBytes encode(const Message& message);
[[nodiscard]] std::optional<Message> decode(NetByteSpan bytes, Delivery delivery);

} // namespace kke::net
