#pragma once

#include <kke/core/Math.h>

#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

/// One value of a JSON or YAML document. An object keeps its keys in order.
/// Build documents with it; read them through DataReader, which checks types and words the errors.
///
///     Value spawn = Value::object();
///     spawn.set("position", Vec3(0, 0, 8));
class Value {
public:
    enum class Kind { Null, Bool, Number, Text, List, Object };

    Value() = default;
    Value(bool flag);
    Value(double number);
    Value(float number); ///< Stored as the shortest decimal that reads back as this float.
    template <std::integral Integer>
    Value(Integer number) : Value(static_cast<double>(number)) {}
    Value(std::string text);
    Value(std::string_view text) : Value(std::string(text)) {}
    Value(const char* text) : Value(std::string(text)) {}
    Value(Vec2 vector);
    Value(Vec3 vector);
    Value(std::span<const std::string> texts);

    [[nodiscard]] static Value list();
    [[nodiscard]] static Value object();

    [[nodiscard]] Kind kind() const { return m_kind; }

    /// Each gives false, 0 or nothing for a value of another kind.
    [[nodiscard]] bool flag() const { return m_kind == Kind::Bool && m_number != 0; }
    [[nodiscard]] double number() const { return m_kind == Kind::Number ? m_number : 0; }
    [[nodiscard]] const std::string& text() const { return m_text; }

    /// A list's items, or an object's values in the order of keys().
    [[nodiscard]] std::span<const Value> items() const { return m_items; }
    [[nodiscard]] std::span<const std::string> keys() const { return m_keys; }

    [[nodiscard]] const Value* find(std::string_view key) const;

    /// A null value when there is no such key.
    [[nodiscard]] const Value& operator[](std::string_view key) const;

    /// Appends to a list.
    void push(Value item);

    /// Replaces an object's key where it stands, or appends it.
    void set(std::string_view key, Value item);

    /// The line of the file that it was read from, counted from 1; 0 for a value made in code.
    [[nodiscard]] int line() const { return m_line; }

    /// Compares content: lines and the order of keys do not count.
    [[nodiscard]] bool operator==(const Value& other) const;

private:
    friend class ValueBuilder;

    Kind m_kind = Kind::Null;
    int m_line = 0;
    double m_number = 0;
    std::string m_text;
    std::vector<std::string> m_keys;
    std::vector<Value> m_items;
};

} // namespace kke
