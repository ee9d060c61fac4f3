#include "script/host/StoreCoding.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace kke::script {
namespace {

using Kind = ScriptValue::Kind;

/// Whether a data file gives it back as it is: well-formed UTF-8, with no code that a parser may refuse.
bool isPlainText(std::string_view text) {
    constexpr std::array<char32_t, 5> kLowest{0, 0, 0xa0, 0x800, 0x10000}; // By length.
    for (std::size_t at = 0; at < text.size();) {
        const auto lead = static_cast<std::uint8_t>(text[at++]);
        const int length = std::countl_one(lead);
        char32_t code = lead & (0x7fu >> length);
        for (int index = 1; index < length; ++index) {
            if (at == text.size() || (text[at] & 0xc0) != 0x80) {
                return false;
            }
            code = code << 6 | (text[at++] & 0x3f);
        }
        if (length == 1 || length > 4 || code < kLowest[length] || code > 0x10ffff || code >> 11 == 0x1b) {
            return false;
        }
    }
    return true;
}

Value tagged(std::string_view tag, Value content) {
    Value object = Value::object();
    object.set(tag, std::move(content));
    return object;
}

Value encodeText(const std::string& text) {
    if (isPlainText(text)) {
        return text;
    }
    std::string digits;
    for (const unsigned char byte : text) {
        digits += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
    }
    return tagged("$bytes", digits);
}

Value encodeTable(const ScriptValue& table) {
    constexpr std::size_t kMaxKeys = 500; // An object is searched for each key that is added.
    Value items = Value::list();
    for (const ScriptValue& item : table.items()) {
        items.push(encodeValue(item));
    }
    if (table.fields().empty()) {
        return items;
    }
    const bool asObject = table.items().empty() && table.fields().size() <= kMaxKeys &&
                          std::ranges::all_of(table.fields(), [](const ScriptValue::Field& field) {
                              return !field.first.starts_with('$') && isPlainText(field.first);
                          });
    Value fields = asObject ? Value::object() : Value::list();
    for (const auto& [name, value] : table.fields()) {
        if (asObject) {
            fields.set(name, encodeValue(value));
        } else {
            Value pair = Value::list();
            pair.push(encodeText(name));
            pair.push(encodeValue(value));
            fields.push(std::move(pair));
        }
    }
    if (asObject) {
        return fields;
    }
    Value mixed = tagged("$items", std::move(items));
    mixed.set("$fields", std::move(fields));
    return mixed;
}

std::string decodeBytes(const DataNode& node) {
    std::string digits;
    node.read(digits);
    std::string bytes;
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        unsigned byte = 0;
        const char* end = digits.data() + at + 2;
        if (at + 2 > digits.size() || std::from_chars(end - 2, end, byte, 16).ptr != end) {
            node.reject("must be pairs of hexadecimal digits");
        }
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

std::vector<ScriptValue> decodeItems(const DataNode& list) {
    std::vector<ScriptValue> items;
    std::ranges::transform(list.items(), std::back_inserter(items), decodeValue);
    return items;
}

ScriptValue decodeObject(const DataNode& node) {
    if (const DataNode vector = node["$vec"]) {
        Vec3 read{0};
        vector.read(read);
        return read;
    }
    if (const DataNode bytes = node["$bytes"]) {
        return decodeBytes(bytes);
    }
    std::vector<ScriptValue::Field> fields;
    if (!node["$fields"]) {
        for (const DataNode& member : node.members()) {
            fields.emplace_back(member.key(), decodeValue(member));
        }
        return ScriptValue::table({}, std::move(fields));
    }
    for (const DataNode& field : node["$fields"].items()) {
        if (const std::vector<ScriptValue> pair = decodeItems(field); pair.size() == 2 && pair[0].is(Kind::Text)) {
            fields.emplace_back(pair[0].text(), pair[1]);
        } else {
            field.reject("must be a name and a value");
        }
    }
    return ScriptValue::table(decodeItems(node["$items"]), std::move(fields));
}

} // namespace

Value encodeValue(const ScriptValue& value) {
    switch (value.kind()) {
    case Kind::Boolean:
        return value.flag();
    case Kind::Number:
        return value.exactNumber();
    case Kind::Text:
        return encodeText(value.text());
    case Kind::Vec:
        return tagged("$vec", value.exactVec());
    case Kind::Table:
        return encodeTable(value);
    default:
        return {};
    }
}

ScriptValue decodeValue(const DataNode& node) {
    switch (node.value().kind()) {
    case Value::Kind::Bool:
        return node.value().flag();
    case Value::Kind::Number:
        return node.value().number();
    case Value::Kind::Text:
        return node.value().text();
    case Value::Kind::List:
        return ScriptValue::table(decodeItems(node));
    case Value::Kind::Object:
        return decodeObject(node);
    case Value::Kind::Null:
        break;
    }
    return {};
}

} // namespace kke::script
