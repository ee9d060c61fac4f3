#include <kke/core/DataReader.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <unordered_map>

namespace kke {
namespace {

using Kind = Value::Kind;

constexpr std::size_t kMaxUnknownKeysNamed = 100;
constexpr Range kColorChannel{0, 10'000}; // Far from overflowing under any brightness that a file may give.

std::string_view kindName(Kind kind) {
    constexpr std::array<std::string_view, 6> kNames{"null", "true or false", "a number",
                                                     "text", "a list",        "an object"};
    return kNames[static_cast<std::size_t>(kind)];
}

std::string shown(const Value& value) {
    switch (value.kind()) {
    case Kind::Bool:
        return value.flag() ? "true" : "false";
    case Kind::Number:
        return formatText("{}", value.number());
    case Kind::Text:
        return formatText("\"{:.60}\"", value.text());
    case Kind::List:
        return formatText("a list of {}", value.items().size());
    default:
        return std::string(kindName(value.kind()));
    }
}

std::string shown(Range range) {
    const std::string low = formatText("{} {}", range.lowExcluded ? "above" : "at least", range.low);
    const std::string high = formatText("at most {}", range.high);
    return std::isinf(range.high) ? low : std::isinf(range.low) ? high : low + " and " + high;
}

template <class Integer>
Range within(Range range) {
    range.low = std::max<double>(range.low, std::numeric_limits<Integer>::min());
    range.high = std::min<double>(range.high, std::numeric_limits<Integer>::max());
    return range;
}

/// Data that a program made has no lines.
std::string placeIn(const DataFile& file, int line) {
    return line > 0 ? formatText("{}:{}", file.path.string(), line) : file.path.string();
}

} // namespace

struct DataReader::State {
    /// An object whose keys were asked for by name.
    struct Visit {
        const Value* object;
        std::string name;
        std::vector<std::string> known;
    };

    const DataFile& file;
    Log& log;
    std::optional<Error> error;
    std::vector<Visit> visits;
    std::unordered_map<const Value*, std::size_t> visitOf;

    std::vector<std::string>& knownKeys(const Value* object, const std::string& name) {
        const auto [entry, isNew] = visitOf.emplace(object, visits.size());
        if (isNew) {
            visits.push_back({.object = object, .name = name});
        }
        return visits[entry->second].known;
    }
};

DataReader::DataReader(const DataFile& file, Log& log) : m_state(std::make_unique<State>(file, log)) {}

DataReader::~DataReader() = default;

DataNode DataReader::root() {
    // Even a null root counts as present, so that reading it is an error and not a file of defaults.
    return {*this, &m_state->file.root, "", "", std::max(m_state->file.root.line(), 1)};
}

Result<> DataReader::finish() {
    if (m_state->error) {
        return std::unexpected(*m_state->error);
    }
    std::size_t unknown = 0;
    for (const auto& [object, name, known] : std::exchange(m_state->visits, {})) {
        const std::vector<std::string_view> words(known.begin(), known.end());
        for (std::size_t i = 0; i < object->keys().size(); ++i) {
            const std::string& key = object->keys()[i];
            if (!std::ranges::contains(known, key) && ++unknown <= kMaxUnknownKeysNamed) {
                m_state->log.warn("{}: unknown key \"{}\"{}; the nearest known one is \"{}\"",
                                  placeIn(m_state->file, object->items()[i].line()), key,
                                  name.empty() ? "" : " in " + name, nearestWord(key, words));
            }
        }
    }
    if (unknown > kMaxUnknownKeysNamed) {
        m_state->log.warn("{}: {} more unknown keys", m_state->file.path.string(), unknown - kMaxUnknownKeysNamed);
    }
    m_state->visitOf.clear();
    return {};
}

DataNode::DataNode(DataReader& reader, const Value* value, std::string name, std::string key, int line)
    : m_reader(&reader), m_value(value), m_name(std::move(name)), m_key(std::move(key)), m_line(line) {}

DataNode DataNode::operator[](std::string_view key) const {
    const Value* found = nullptr;
    if (expect(Kind::Object)) {
        ignore(key);
        found = m_value->find(key);
    }
    return {*m_reader, found != nullptr && found->kind() != Kind::Null ? found : nullptr,
            m_name + (m_name.empty() ? "" : ".") + std::string(key), std::string(key),
            found != nullptr ? found->line() : m_line};
}

DataNode DataNode::required(std::string_view key) const {
    DataNode node = (*this)[key];
    if (*this && !node) {
        node.reject("is missing");
    }
    return node;
}

void DataNode::ignore(std::string_view key) const {
    if (is(Kind::Object)) {
        auto& known = m_reader->m_state->knownKeys(m_value, m_name);
        if (!std::ranges::contains(known, key)) {
            known.emplace_back(key);
        }
    }
}

std::vector<DataNode> DataNode::items() const {
    std::vector<DataNode> nodes;
    if (expect(Kind::List)) {
        for (const Value& item : m_value->items()) {
            nodes.push_back({*m_reader, &item, formatText("{}[{}]", m_name, nodes.size()), "", item.line()});
        }
    }
    return nodes;
}

std::vector<DataNode> DataNode::members() const {
    std::vector<DataNode> nodes;
    if (expect(Kind::Object)) {
        for (const std::string& key : m_value->keys()) {
            nodes.push_back((*this)[key]);
        }
    }
    return nodes;
}

bool DataNode::read(bool& out) const {
    const bool good = expect(Kind::Bool);
    out = good ? m_value->flag() : out;
    return good;
}

bool DataNode::read(float& out, Range range) const {
    const auto found = number(range, false);
    out = found ? static_cast<float>(*found) : out;
    return found.has_value();
}

bool DataNode::read(int& out, Range range) const {
    const auto found = number(within<int>(range), true);
    out = found ? static_cast<int>(*found) : out;
    return found.has_value();
}

bool DataNode::read(std::uint32_t& out, Range range) const {
    const auto found = number(within<std::uint32_t>(range), true);
    out = found ? static_cast<std::uint32_t>(*found) : out;
    return found.has_value();
}

bool DataNode::read(std::string& out) const {
    const bool good = expect(Kind::Text);
    out = good ? m_value->text() : out;
    return good;
}

bool DataNode::read(std::vector<std::string>& out) const {
    std::vector<std::string> texts;
    const auto readOne = [&](const DataNode& item) { return item.read(texts.emplace_back()); };
    const bool good = expect(Kind::List) && std::ranges::all_of(items(), readOne);
    if (good) {
        out = std::move(texts);
    }
    return good;
}

bool DataNode::read(Vec2& out, Range range) const {
    std::array<float, 2> numbers{};
    const bool good = readNumbers(numbers, range);
    out = good ? Vec2(numbers[0], numbers[1]) : out;
    return good;
}

bool DataNode::read(Vec3& out, Range range) const {
    std::array<float, 3> numbers{};
    const bool good = readNumbers(numbers, range);
    out = good ? Vec3(numbers[0], numbers[1], numbers[2]) : out;
    return good;
}

bool DataNode::readColor(Vec3& out) const {
    if (!is(Kind::Text)) {
        return read(out, kColorChannel);
    }
    const std::string_view text = m_value->text();
    unsigned rgb = 0;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.begin() + 1, text.end(), rgb, 16).ptr != text.end()) {
        reject(formatText("must be \"#rrggbb\" or [r, g, b], not {}", shown(*m_value)));
        return false;
    }
    out = colorFromHex(rgb);
    return true;
}

std::optional<std::size_t> DataNode::wordIndex(std::span<const std::string_view> words) const {
    if (!expect(Kind::Text)) {
        return std::nullopt;
    }
    const std::string& text = m_value->text();
    const auto found = std::ranges::find_if(words, [&](auto word) { return equalIgnoringCase(word, text); });
    if (found == words.end()) {
        reject(formatText("cannot be {}; did you mean \"{}\"? It takes: {}", shown(*m_value), nearestWord(text, words),
                          joinWords(words)));
        return std::nullopt;
    }
    return found - words.begin();
}

void DataNode::requireVersion(int supported) const {
    if (int version = 0; read(version) && version != supported) {
        reject(formatText("is {}, but this engine reads version {}", version, supported));
    }
}

void DataNode::reject(std::string_view problem) const {
    if (auto& error = m_reader->m_state->error; !error) {
        error = Error{describe(problem)};
    }
}

void DataNode::warn(std::string_view problem) const {
    m_reader->m_state->log.warn("{}", describe(problem));
}

Value DataNode::unknownKeys() const {
    Value unknown = Value::object();
    const auto& state = *m_reader->m_state;
    const auto visit = state.visitOf.find(m_value);
    for (std::size_t i = 0; i < value().keys().size(); ++i) {
        const std::string& key = m_value->keys()[i];
        if (visit == state.visitOf.end() || !std::ranges::contains(state.visits[visit->second].known, key)) {
            unknown.set(key, m_value->items()[i]);
        }
    }
    return unknown;
}

const Value& DataNode::value() const {
    static const Value kNull;
    return m_value != nullptr ? *m_value : kNull;
}

bool DataNode::expect(Kind kind) const {
    if (m_value != nullptr && !is(kind)) {
        reject(formatText("must be {}, not {}", kindName(kind), shown(*m_value)));
    }
    return m_value != nullptr && is(kind);
}

std::optional<double> DataNode::number(Range range, bool whole) const {
    // YAML keeps `1.10` as text in case it is a name. Here it is plainly a number.
    const bool mayBeNumber = is(Kind::Text) && m_reader->m_state->file.syntax == Syntax::Yaml;
    const auto spelled = mayBeNumber ? parseNumber(m_value->text()) : std::nullopt;
    if (!spelled && !expect(Kind::Number)) {
        return std::nullopt;
    }
    const double found = spelled.value_or(m_value->number());
    if (std::isnan(found)) {
        reject("is not a number");
    } else if (whole && found != std::floor(found)) {
        reject(formatText("must be a whole number, not {}", found));
    } else if (std::abs(found) > std::numeric_limits<float>::max()) {
        reject(formatText("is too large: {}", found));
    } else if (found < range.low || found > range.high ||
               (range.lowExcluded && static_cast<float>(found) <= range.low)) {
        reject(formatText("must be {}, not {}", shown(range), found));
    } else {
        return found;
    }
    return std::nullopt;
}

bool DataNode::readNumbers(std::span<float> out, Range range) const {
    if (*this && (!is(Kind::List) || m_value->items().size() != out.size())) {
        reject(formatText("must be a list of {} numbers, not {}", out.size(), shown(*m_value)));
        return false;
    }
    std::size_t next = 0;
    return *this && std::ranges::all_of(items(), [&](const DataNode& item) { return item.read(out[next++], range); });
}

std::string DataNode::describe(std::string_view problem) const {
    return formatText("{}: {} {}", placeIn(m_reader->m_state->file, m_line), m_name.empty() ? "the file" : m_name,
                      problem);
}

} // namespace kke
