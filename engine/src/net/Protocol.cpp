#include "net/Protocol.h"

#include <kke/net/Packet.h>

#include <algorithm>

namespace kke::net {
namespace {

using Type = Message::Type;

constexpr std::uint64_t kMagic = 0x0a74656e2e656b6b; ///< "kke.net\n"
constexpr int kMaxProtocol = 65535;
constexpr std::size_t kMaxWordBytes = 100;
constexpr int kLastType = static_cast<int>(Type::Pong);
constexpr int kLastEnding = static_cast<int>(Ending::TooSlow);

template <std::size_t kSize>
void readInto(PacketReader& in, std::array<std::uint8_t, kSize>& out) {
    std::ranges::copy(in.raw(kSize), out.begin());
}

bool hasName(Type type) {
    return type == Type::Enter || type == Type::Welcome || type == Type::Joined;
}

} // namespace

Ending endingOf(std::uint32_t code) {
    return code <= kLastEnding ? static_cast<Ending>(code) : Ending::Garbled;
}

std::string closedReason(Ending ending, const NetSettings& settings) {
    switch (ending) {
    case Ending::Silence:
        return "The host has stopped answering.";
    case Ending::Goodbye:
        return "The host has ended the game.";
    case Ending::OtherGame:
        return "The host is playing another game.";
    case Ending::OtherVersion:
        return formatText("The host has another version of the game. This one is {}.", settings.version);
    case Ending::OtherContent:
        return "The host has another version of the game's files.";
    case Ending::Full:
        return "The game is full.";
    case Ending::WrongPassword:
        return "The password is wrong.";
    case Ending::TooManyGuesses:
        return "There have been too many wrong passwords. Wait a little, and try again.";
    case Ending::Flood:
        return "Disconnected: too much was sent too quickly.";
    case Ending::TooSlow:
        return "Disconnected: this machine could not keep up.";
    case Ending::Garbled:
        break;
    }
    return "Disconnected: a message made no sense.";
}

std::string leftReason(Ending ending) {
    switch (ending) {
    case Ending::Goodbye:
        return "";
    case Ending::Silence:
        return "stopped answering";
    case Ending::Flood:
        return "sent too much";
    case Ending::TooSlow:
        return "could not keep up";
    default:
        return "sent nonsense";
    }
}

NetBytes encodeHello(const NetSettings& settings, const Key& key) {
    PacketWriter out;
    out.bits(kMagic).integer(kProtocol, 0, kMaxProtocol);
    out.text(settings.game, kMaxWordBytes).text(settings.version, kMaxWordBytes).bits(settings.contentHash).raw(key);
    return out.bytes();
}

std::expected<Key, Ending> checkHello(NetByteSpan bytes, const NetSettings& settings) {
    PacketReader in(bytes);
    if (in.bits() != kMagic) {
        return std::unexpected(Ending::OtherGame);
    }
    if (in.integer(0, kMaxProtocol) != kProtocol) {
        return std::unexpected(Ending::OtherVersion);
    }
    const bool sameGame = in.text(kMaxWordBytes) == sanitizedText(settings.game, kMaxWordBytes);
    const bool sameVersion = in.text(kMaxWordBytes) == sanitizedText(settings.version, kMaxWordBytes);
    const bool sameContent = in.bits() == settings.contentHash;
    Key key{};
    readInto(in, key);
    if (!in.finished()) {
        return std::unexpected(Ending::Garbled);
    }
    if (!sameGame || !sameVersion || !sameContent) {
        return std::unexpected(!sameGame      ? Ending::OtherGame
                               : !sameVersion ? Ending::OtherVersion
                                              : Ending::OtherContent);
    }
    return key;
}

NetBytes encode(const Challenge& challenge) {
    return PacketWriter().flag(challenge.hasPassword).raw(challenge.salt).raw(challenge.key).bytes();
}

std::optional<Challenge> decodeChallenge(NetByteSpan bytes) {
    PacketReader in(bytes);
    Challenge challenge{in.flag()};
    readInto(in, challenge.salt);
    readInto(in, challenge.key);
    return in.finished() ? std::optional(challenge) : std::nullopt;
}

NetBytes encode(const Message& message) {
    PacketWriter out;
    out.integer(static_cast<int>(message.type), 0, kLastType).integer(message.machine, kEveryone, kMaxMachines - 1);
    if (hasName(message.type)) {
        out.text(message.name, kMaxNameBytes).flag(message.dedicated);
    } else if (message.type == Type::Left) {
        out.integer(static_cast<int>(message.ending), 0, kLastEnding);
    } else if (message.type == Type::Ping) {
        out.precise(message.sent);
    } else if (message.type == Type::Pong) {
        out.precise(message.sent).precise(message.hostSeconds);
    } else {
        out.raw(message.bytes);
    }
    return out.bytes();
}

std::optional<Message> decode(NetByteSpan bytes, Delivery delivery) {
    PacketReader in(bytes);
    Message message{static_cast<Type>(in.integer(0, kLastType)), in.integer(kEveryone, kMaxMachines - 1)};
    if (hasName(message.type)) {
        message.name = sanitizedName(in.text(kMaxNameBytes));
        message.dedicated = in.flag();
    } else if (message.type == Type::Left) {
        message.ending = static_cast<Ending>(in.integer(0, kLastEnding));
    } else if (message.type == Type::Data) {
        const NetByteSpan rest = in.rest();
        message.bytes.assign(rest.begin(), rest.end());
    } else {
        message.sent = in.precise(0, kMaxSeconds);
        message.hostSeconds = message.type == Type::Pong ? in.precise(0, kMaxSeconds) : 0;
    }
    const bool changesRoster = hasName(message.type) || message.type == Type::Left;
    if (message.bytes.size() > maxMessageBytes(delivery) || (changesRoster && delivery != Delivery::Reliable) ||
        (message.machine == kEveryone && message.type != Type::Data)) {
        in.reject();
    }
    return in.finished() ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace kke::net
