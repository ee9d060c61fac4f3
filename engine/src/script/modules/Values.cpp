#include <kke/script/detail/Values.h>

#include <algorithm>
#include <charconv>

namespace kke::script {
namespace {

constexpr std::size_t kMaxValues = 5000; // In one definition.
constexpr std::size_t kLongestText = 200;

Value toValue(const ScriptValue& from, std::string_view key, std::span<const std::string_view> groups,
              std::size_t& count) {
    using enum ScriptValue::Kind;
    if (++count > kMaxValues || (from.is(Text) && from.text().size() > kLongestText)) {
        throw ScriptError("a definition may hold {} values, and texts of {} bytes, at most", kMaxValues, kLongestText);
    }
    if (from.is(Boolean) || from.is(Text)) {
        return from.is(Text) ? Value(from.text()) : Value(from.flag());
    }
    if (from.is(Number)) {
        return from.number();
    }
    if (!from.is(Table) || (!from.items().empty() && !from.fields().empty())) {
        throw ScriptError("{} must be a number, a string, true or false, a list, or a table of named fields", key);
    }
    const bool isGroup = std::ranges::contains(groups, key);
    Value value = from.fields().empty() && !(isGroup && from.items().empty()) ? Value::list() : Value::object();
    for (const ScriptValue& item : from.items()) {
        value.push(toValue(item, key, groups, count));
    }
    for (const auto& [name, field] : from.fields()) {
        value.set(name, toValue(field, name, groups, count));
    }
    return value;
}

Vec3 readHexColor(const ScriptValue& value) {
    const std::string& text = value.text();
    const char* end = text.data() + text.size();
    unsigned rgb = 0;
    if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) {
        throw ScriptError("a colour must be a Vec or like '#ff8800', not {}", value.describe());
    }
    return colorFromHex(rgb);
}

} // namespace

ScriptValue textList(std::span<const std::string> texts) {
    return ScriptValue::table({texts.begin(), texts.end()});
}

std::size_t wordIndex(const ScriptValue& value, std::span<const std::string_view> words) {
    const auto found = std::ranges::find(words, value.text());
    if (found == words.end()) {
        throw ScriptError("it must be one of {}, not '{}'", joinWords(words), value.text());
    }
    return static_cast<std::size_t>(found - words.begin());
}

Vec3 readColor(const ScriptValue& value, Vec3 fallback) {
    if (!value.given()) {
        return fallback;
    }
    if (value.is(ScriptValue::Kind::Text)) {
        return readHexColor(value);
    }
    // A colour that a script has worked out may overshoot a little. One far out is counted in some other way.
    const Vec3 color = value.vec();
    if (glm::clamp(color, -1.0f, 2.0f) != color) {
        throw ScriptError("a colour's red, green and blue go from 0 to 1, and this is {}", value.describe());
    }
    return linearFromSrgb(glm::clamp(color, 0.0f, 1.0f));
}

Value readData(const ScriptValue& table, std::string_view name, std::span<const std::string_view> groups) {
    std::size_t count = 0;
    return toValue(table, name, groups, count);
}

Path pathWithin(const std::string& name) {
    Path path(name);
    if (path.has_root_path() || name.contains('\0') || std::ranges::contains(path, Path(".."))) {
        throw ScriptError("'{}' must be a relative path within the game's folder, with no '..'", name);
    }
    return path;
}

void noteRead(const OnRead& onRead, const Path& file) {
    if (onRead && !file.empty()) {
        onRead(file);
    }
}

} // namespace kke::script
