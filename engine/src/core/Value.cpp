#include <kke/core/Result.h>
#include <kke/core/Value.h>

#include <algorithm>

namespace kke {

Value::Value(bool flag) : m_kind(Kind::Bool), m_number(flag ? 1 : 0) {}

Value::Value(double number) : m_kind(Kind::Number), m_number(number) {}

Value::Value(float number) : Value(parseNumber(formatText("{}", number)).value_or(number)) {}

Value::Value(std::string text) : m_kind(Kind::Text), m_text(std::move(text)) {}

Value::Value(Vec2 vector) : m_kind(Kind::List), m_items{vector.x, vector.y} {}

Value::Value(Vec3 vector) : m_kind(Kind::List), m_items{vector.x, vector.y, vector.z} {}

Value::Value(std::span<const std::string> texts) : m_kind(Kind::List), m_items(texts.begin(), texts.end()) {}

Value Value::list() {
    Value value;
    value.m_kind = Kind::List;
    return value;
}

Value Value::object() {
    Value value;
    value.m_kind = Kind::Object;
    return value;
}

const Value* Value::find(std::string_view key) const {
    const auto found = std::ranges::find(m_keys, key);
    return found == m_keys.end() ? nullptr : &m_items[found - m_keys.begin()];
}

const Value& Value::operator[](std::string_view key) const {
    static const Value kNull;
    const Value* found = find(key);
    return found != nullptr ? *found : kNull;
}

void Value::push(Value item) {
    KKE_ASSERT(m_kind == Kind::List);
    m_items.push_back(std::move(item));
}

void Value::set(std::string_view key, Value item) {
    KKE_ASSERT(m_kind == Kind::Object);
    if (const auto found = std::ranges::find(m_keys, key); found != m_keys.end()) {
        m_items[found - m_keys.begin()] = std::move(item);
        return;
    }
    m_keys.emplace_back(key);
    m_items.push_back(std::move(item));
}

bool Value::operator==(const Value& other) const {
    if (m_kind != other.m_kind || m_number != other.m_number || m_text != other.m_text) {
        return false;
    }
    if (m_keys == other.m_keys) {
        return m_items == other.m_items;
    }
    return m_keys.size() == other.m_keys.size() && std::ranges::all_of(m_keys, [&](const std::string& key) {
               const Value* theirs = other.find(key);
               return theirs != nullptr && *theirs == (*this)[key];
           });
}

} // namespace kke
