#include "script/modules/NetMessage.h"

#include <kke/net/Packet.h>

#include <algorithm>
#include <cmath>

namespace kke::script {
namespace {

constexpr std::size_t kMaxTitleBytes = 64; ///< Of a message's name, and of a table's keys.
constexpr int kMaxDepth = 8;
constexpr int kMaxValuesSent = 2000;
constexpr double kMaxNumber = std::numeric_limits<double>::max();

enum class Tag { Nil, Boolean, Number, Text, Vec, Table };
constexpr int kLastTag = static_cast<int>(Tag::Table);

std::string_view checkedText(std::string_view text, std::size_t maxBytes) {
    if (text.size() > maxBytes) {
        throw ScriptError("a string of {} bytes is too long to send here; the most is {}", text.size(), maxBytes);
    }
    if (sanitizedText(text, maxBytes) != text) {
        throw ScriptError("a string to send must be UTF-8, with no line breaks or other control characters");
    }
    return text;
}

struct Encoder {
    PacketWriter out;
    int values = 0;

    PacketWriter& tag(Tag kind) { return out.integer(static_cast<int>(kind), 0, kLastTag); }

    void write(const ScriptValue& value, int depth) {
        if (++values > kMaxValuesSent || depth > kMaxDepth || out.bytes().size() > kMaxScriptMessageBytes) {
            throw ScriptError("a message holds at most {} bytes and {} values, in tables {} deep",
                              kMaxScriptMessageBytes, kMaxValuesSent, kMaxDepth);
        }
        if (value.is(ScriptValue::Kind::Nil)) {
            tag(Tag::Nil);
        } else if (value.is(ScriptValue::Kind::Boolean)) {
            tag(Tag::Boolean).flag(value.flag());
        } else if (value.is(ScriptValue::Kind::Number) && std::isfinite(value.exactNumber())) {
            tag(Tag::Number).precise(value.exactNumber());
        } else if (value.is(ScriptValue::Kind::Text)) {
            tag(Tag::Text).text(checkedText(value.text(), kMaxScriptMessageBytes), kMaxScriptMessageBytes);
        } else if (value.is(ScriptValue::Kind::Vec)) {
            tag(Tag::Vec).vec3(value.vec());
        } else if (value.is(ScriptValue::Kind::Table)) {
            tag(Tag::Table).list(value.items(), kMaxValuesSent, [&](const ScriptValue& item) {
                write(item, depth + 1);
            });
            out.list(value.fields(), kMaxValuesSent, [&](const ScriptValue::Field& field) {
                out.text(checkedText(field.first, kMaxTitleBytes), kMaxTitleBytes);
                write(field.second, depth + 1);
            });
        } else {
            throw ScriptError("{} cannot be sent; a message holds booleans, finite numbers, strings, Vecs and tables",
                              value.describe());
        }
    }
};

struct Decoder {
    PacketReader in;
    int values = 0;

    ScriptValue read(int depth) {
        if (++values > kMaxValuesSent || depth > kMaxDepth) {
            in.reject();
        }
        switch (static_cast<Tag>(in.integer(0, kLastTag))) {
        case Tag::Boolean:
            return in.flag();
        case Tag::Number:
            return in.precise(-kMaxNumber, kMaxNumber);
        case Tag::Text:
            return in.text(kMaxScriptMessageBytes);
        case Tag::Vec:
            return in.vec3(kInfinity);
        case Tag::Table:
            return readTable(depth);
        case Tag::Nil:
            break;
        }
        return {};
    }

    ScriptValue readTable(int depth) {
        auto items = in.list(kMaxValuesSent, [&] { return read(depth + 1); });
        auto fields =
            in.list(kMaxValuesSent, [&] { return ScriptValue::Field{in.text(kMaxTitleBytes), read(depth + 1)}; });
        if (std::ranges::adjacent_find(fields, std::greater_equal(), &ScriptValue::Field::first) != fields.end()) {
            in.reject();
        }
        return ScriptValue::table(std::move(items), std::move(fields));
    }
};

} // namespace

NetBytes encodeMessage(const NetMessage& message) {
    Encoder encoder;
    encoder.out.integer(kScriptMessage, 0, 255).text(checkedText(message.name, kMaxTitleBytes), kMaxTitleBytes);
    encoder.write(message.data, 0);
    if (encoder.out.bytes().size() > kMaxScriptMessageBytes) {
        throw ScriptError("a message holds at most {} bytes", kMaxScriptMessageBytes);
    }
    return encoder.out.bytes();
}

std::optional<NetMessage> decodeMessage(NetByteSpan bytes) {
    Decoder decoder{PacketReader(bytes)};
    if (bytes.size() > kMaxScriptMessageBytes || decoder.in.integer(0, 255) != kScriptMessage) {
        return std::nullopt;
    }
    NetMessage message{decoder.in.text(kMaxTitleBytes), decoder.read(0)};
    return decoder.in.finished() ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace kke::script
