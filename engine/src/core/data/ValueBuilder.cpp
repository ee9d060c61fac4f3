#include "core/data/ValueBuilder.h"

#include <algorithm>

namespace kke {
namespace {

/// Long texts count as several values, so that aliases of one cannot fill the memory.
constexpr std::size_t kBytesPerValue = 256;

} // namespace

bool ValueBuilder::key(std::string name, int line) {
    if (failed()) {
        return false;
    }
    Level& level = m_levels.back();
    if (const auto [first, isNew] = level.keyLines.emplace(name, line); !isNew) {
        return reject(line, formatText("the key \"{}\" is given twice; the first is on line {}", name, first->second));
    }
    if (level.keyLines.size() > kMaxKeys) {
        return reject(line, "an object has more than 10,000 keys");
    }
    level.container.m_keys.push_back(std::move(name));
    m_keyLine = line;
    return true;
}

bool ValueBuilder::add(Value value, int line) {
    if (!admit(value, line)) {
        return false;
    }
    stamp(value, line);
    place(std::move(value));
    return true;
}

Value ValueBuilder::wholeNumber(double nearest, std::string digits) {
    constexpr std::size_t kExactDigits = 15;
    Value value(nearest);
    if (digits.size() - (nearest < 0 ? 1 : 0) > kExactDigits) {
        value.m_text = std::move(digits);
    }
    return value;
}

bool ValueBuilder::open(Value container, int line) {
    if (!admit(container, line)) {
        return false;
    }
    stamp(container, line);
    m_levels.push_back({.container = std::move(container)});
    return true;
}

bool ValueBuilder::close() {
    if (failed()) {
        return false;
    }
    Value container = std::move(m_levels.back().container);
    m_levels.pop_back();
    place(std::move(container));
    return true;
}

bool ValueBuilder::reject(int line, std::string_view problem) {
    if (!failed()) {
        m_error = fail("{}:{}: {}", m_path.string(), line, problem).error();
    }
    return false;
}

bool ValueBuilder::expectsKey() const {
    if (m_levels.empty()) {
        return false;
    }
    const Value& container = m_levels.back().container;
    return container.kind() == Value::Kind::Object && container.m_keys.size() == container.m_items.size();
}

const Value& ValueBuilder::latest() const {
    return m_levels.empty() ? m_root : m_levels.back().container.m_items.back();
}

bool ValueBuilder::admit(const Value& value, int line, std::size_t depth) {
    m_count += 1 + value.text().size() / kBytesPerValue;
    for (const std::string& name : value.keys()) {
        m_count += name.size() / kBytesPerValue;
    }
    if (m_count > kMaxValues) {
        return reject(line, "the file holds more than 1,000,000 values");
    }
    if (m_levels.size() + depth > kMaxLevels) {
        return reject(line, "the file nests more than 256 levels deep");
    }
    return !failed() &&
           std::ranges::all_of(value.items(), [&](const Value& item) { return admit(item, line, depth + 1); });
}

Result<Value> ValueBuilder::finish() {
    if (m_error) {
        return std::unexpected(*m_error);
    }
    return std::move(m_root);
}

void ValueBuilder::place(Value value) {
    if (m_levels.empty()) {
        m_root = std::move(value);
    } else {
        m_levels.back().container.m_items.push_back(std::move(value));
    }
}

/// A key's value takes the key's line, which is where a reader looks for it.
void ValueBuilder::stamp(Value& value, int line) const {
    const bool hasKey = !m_levels.empty() && m_levels.back().container.kind() == Value::Kind::Object;
    value.m_line = hasKey ? m_keyLine : line;
}

} // namespace kke
