#pragma once

// What net.send puts on the wire.

#include <kke/lua/ScriptValue.h>
#include <kke/net/NetEvent.h>

#include <optional>

namespace kke::script {

inline constexpr std::uint8_t kScriptMessage = kFirstEngineMessage;
inline constexpr std::size_t kMaxScriptMessageBytes = 16'000;

struct NetMessage {
    std::string name;
    ScriptValue data;
};

/// Throws ScriptError for anything but plain, finite data within the limits.
[[nodiscard]] NetBytes encodeMessage(const NetMessage& message);

/// Nothing for what encodeMessage() would not have made.
[[nodiscard]] std::optional<NetMessage> decodeMessage(NetByteSpan bytes);

} // namespace kke::script
