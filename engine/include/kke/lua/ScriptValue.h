#pragma once

// What a ScriptFunction takes and returns.
//
//     const Vec3 at = in[0]["at"].vec(Vec3(0));
//     return ScriptValue::table({}, {{"position", at}, {"score", 3}});

#include <kke/core/Math.h>
#include <kke/core/Text.h>

#include <concepts>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace kke {

/// What a binding throws to refuse a call. The script gets it as an error with its own file and line in front.
class ScriptError : public std::runtime_error {
public:
    template <class... Args>
    explicit ScriptError(std::format_string<Args...> pattern, Args&&... arguments)
        : std::runtime_error(formatText(pattern, std::forward<Args>(arguments)...)) {}
};

/// A C++ object lent to scripts. Its methods are the functions named "Type:method".
struct ScriptObject {
    std::string type;
    std::shared_ptr<void> data;
    std::size_t bytes = 0; ///< What it holds; counted against the memory limit while a script keeps it.
};

/// A value that stays inside its VM, and which C++ can only hand back.
class ScriptReference;

/// A value on its way between a script and C++. Tables are copied, so C++ never touches Lua's own memory.
/// Asking for the wrong kind throws ScriptError.
class ScriptValue {
public:
    enum class Kind { Nil, Boolean, Number, Text, Vec, Table, Function, Object, Reference, Several };
    using Field = std::pair<std::string, ScriptValue>;
    using Function = std::function<ScriptValue(std::span<const ScriptValue>)>;

    ScriptValue() = default;
    ScriptValue(bool flag) : m_value(flag) {}
    ScriptValue(double number) : m_value(number) {}
    template <std::integral Integer>
    ScriptValue(Integer number) : m_value(static_cast<double>(number)) {}
    ScriptValue(std::string text) : m_value(std::move(text)) {}
    ScriptValue(const char* text) : m_value(std::string(text)) {}
    ScriptValue(Vec3 vector) : m_value(vector) {}
    ScriptValue(ScriptObject object) : m_value(std::make_shared<const ScriptObject>(std::move(object))) {}
    explicit ScriptValue(std::shared_ptr<const ScriptReference> reference) : m_value(std::move(reference)) {}

    [[nodiscard]] static ScriptValue table(std::vector<ScriptValue> items, std::vector<Field> fields = {});
    [[nodiscard]] static ScriptValue function(Function call);

    /// What a binding returns to give more than one result: `ScriptValue::several({points, partial})`.
    [[nodiscard]] static ScriptValue several(std::vector<ScriptValue> values);

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(m_value.index()); }
    [[nodiscard]] bool is(Kind wanted) const { return kind() == wanted; }
    [[nodiscard]] bool given() const { return !is(Kind::Nil); }

    /// A Vec, or a list of three numbers.
    [[nodiscard]] bool isVec() const;

    /// For messages: "nil", "2.5", "the string 'red'", "a table".
    [[nodiscard]] std::string describe() const;

    [[nodiscard]] bool flag() const;
    [[nodiscard]] double exactNumber() const;
    [[nodiscard]] float number() const; ///< Always finite.
    [[nodiscard]] int integer() const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] Vec2 vec2() const; ///< From a list of two numbers.
    [[nodiscard]] Vec3 exactVec() const;
    [[nodiscard]] Vec3 vec() const; ///< Always finite.

    /// The same, with a value for nil.
    [[nodiscard]] bool flag(bool fallback) const { return given() ? flag() : fallback; }
    [[nodiscard]] float number(float fallback) const { return given() ? number() : fallback; }
    [[nodiscard]] int integer(int fallback) const { return given() ? integer() : fallback; }
    [[nodiscard]] Vec2 vec2(Vec2 fallback) const { return given() ? vec2() : fallback; }
    [[nodiscard]] Vec3 vec(Vec3 fallback) const { return given() ? vec() : fallback; }

    /// A table's list part, and its named part in the order of the names. Nil reads as an empty table.
    [[nodiscard]] std::span<const ScriptValue> items() const;
    [[nodiscard]] std::span<const Field> fields() const;

    /// Nil when there is no such field.
    [[nodiscard]] const ScriptValue& operator[](std::string_view name) const;

    /// What several() was given; for any other kind, this one value.
    [[nodiscard]] std::span<const ScriptValue> values() const;

    /// Null unless this is a reference, or a function that a script made.
    [[nodiscard]] const ScriptReference* reference() const;

    [[nodiscard]] const ScriptObject& object() const;

    /// `type` is the name under which a `T` was lent.
    template <class T>
    [[nodiscard]] T& object(std::string_view type) const {
        return *static_cast<T*>(objectData(type));
    }

    /// Calls a script's function and gives its first result. Its error is thrown as ScriptError, for a binding to let
    /// through; anywhere else use ScriptVM::call.
    ScriptValue operator()(std::span<const ScriptValue> arguments) const;

private:
    struct Table;

    [[noreturn]] void refuse(std::string_view wanted) const;
    [[nodiscard]] void* objectData(std::string_view type) const;

    std::variant<std::monostate, bool, double, std::string, Vec3, std::shared_ptr<const Table>,
                 std::shared_ptr<const Function>, std::shared_ptr<const ScriptObject>,
                 std::shared_ptr<const ScriptReference>, std::shared_ptr<const std::vector<ScriptValue>>>
        m_value;
};

} // namespace kke
