#include <kke/lua/ScriptValue.h>

#include <algorithm>
#include <cmath>

namespace kke {

struct ScriptValue::Table {
    std::vector<ScriptValue> items;
    std::vector<Field> fields;
};

namespace {

const ScriptValue kNil;

bool isListOfNumbers(const ScriptValue& value, std::size_t count) {
    return value.is(ScriptValue::Kind::Table) && value.items().size() == count && value.fields().empty() &&
           std::ranges::all_of(value.items(),
                               [](const ScriptValue& item) { return item.is(ScriptValue::Kind::Number); });
}

/// A whole number has no exponent: 1000000, not 1e+06.
template <std::floating_point Number>
std::string plainly(Number number) {
    const bool isWhole = std::abs(number) <= 0x1p53 && std::floor(number) == number;
    return isWhole ? formatText("{:.0f}", number) : formatText("{}", number);
}

} // namespace

ScriptValue ScriptValue::table(std::vector<ScriptValue> items, std::vector<Field> fields) {
    std::ranges::sort(fields, {}, &Field::first);
    ScriptValue value;
    value.m_value = std::make_shared<const Table>(std::move(items), std::move(fields));
    return value;
}

ScriptValue ScriptValue::function(Function call) {
    ScriptValue value;
    value.m_value = std::make_shared<const Function>(std::move(call));
    return value;
}

ScriptValue ScriptValue::several(std::vector<ScriptValue> values) {
    ScriptValue value;
    value.m_value = std::make_shared<const std::vector<ScriptValue>>(std::move(values));
    return value;
}

std::span<const ScriptValue> ScriptValue::values() const {
    if (is(Kind::Several)) {
        return *std::get<std::shared_ptr<const std::vector<ScriptValue>>>(m_value);
    }
    return {this, 1};
}

bool ScriptValue::isVec() const {
    return is(Kind::Vec) || isListOfNumbers(*this, 3);
}

std::string ScriptValue::describe() const {
    switch (kind()) {
    case Kind::Nil:
        return "nil";
    case Kind::Boolean:
        return flag() ? "true" : "false";
    case Kind::Number:
        return plainly(exactNumber());
    case Kind::Text:
        return formatText("the string '{}'", text().substr(0, 40));
    case Kind::Vec: {
        const Vec3 vector = std::get<Vec3>(m_value);
        return formatText("Vec({}, {}, {})", plainly(vector.x), plainly(vector.y), plainly(vector.z));
    }
    case Kind::Table:
        return fields().empty() && !items().empty() ? formatText("a list of {}", items().size()) : "a table";
    case Kind::Function:
        return "a function";
    case Kind::Reference:
        return "a script's own value";
    case Kind::Several:
        return formatText("{} values", values().size());
    case Kind::Object:
        break;
    }
    return "a " + object().type;
}

void ScriptValue::refuse(std::string_view wanted) const {
    throw ScriptError("expected {}, not {}", wanted, describe());
}

bool ScriptValue::flag() const {
    if (!is(Kind::Boolean)) {
        refuse("true or false");
    }
    return std::get<bool>(m_value);
}

double ScriptValue::exactNumber() const {
    if (!is(Kind::Number)) {
        refuse("a number");
    }
    return std::get<double>(m_value);
}

float ScriptValue::number() const {
    if (!(std::abs(exactNumber()) <= std::numeric_limits<float>::max())) {
        refuse("a finite number");
    }
    return static_cast<float>(exactNumber());
}

int ScriptValue::integer() const {
    const double value = exactNumber();
    if (std::floor(value) != value || std::abs(value) > std::numeric_limits<int>::max()) {
        refuse("a whole number");
    }
    return static_cast<int>(value);
}

const std::string& ScriptValue::text() const {
    if (!is(Kind::Text)) {
        refuse("a string");
    }
    return std::get<std::string>(m_value);
}

Vec2 ScriptValue::vec2() const {
    if (!isListOfNumbers(*this, 2)) {
        refuse("a list of two numbers");
    }
    return {items()[0].number(), items()[1].number()};
}

Vec3 ScriptValue::exactVec() const {
    if (isListOfNumbers(*this, 3)) {
        return {items()[0].number(), items()[1].number(), items()[2].number()};
    }
    if (!is(Kind::Vec)) {
        refuse("a Vec");
    }
    return std::get<Vec3>(m_value);
}

Vec3 ScriptValue::vec() const {
    const Vec3 vector = exactVec();
    if (!std::isfinite(vector.x) || !std::isfinite(vector.y) || !std::isfinite(vector.z)) {
        refuse("a finite Vec");
    }
    return vector;
}

std::span<const ScriptValue> ScriptValue::items() const {
    if (is(Kind::Table)) {
        return std::get<std::shared_ptr<const Table>>(m_value)->items;
    }
    if (given()) {
        refuse("a list");
    }
    return {};
}

std::span<const ScriptValue::Field> ScriptValue::fields() const {
    if (is(Kind::Table)) {
        return std::get<std::shared_ptr<const Table>>(m_value)->fields;
    }
    if (given()) {
        refuse("a table");
    }
    return {};
}

const ScriptValue& ScriptValue::operator[](std::string_view name) const {
    const std::span<const Field> all = fields();
    const auto found = std::ranges::find(all, name, &Field::first);
    return found == all.end() ? kNil : found->second;
}

const ScriptObject& ScriptValue::object() const {
    if (!is(Kind::Object)) {
        refuse("an object");
    }
    return *std::get<std::shared_ptr<const ScriptObject>>(m_value);
}

void* ScriptValue::objectData(std::string_view type) const {
    if (!is(Kind::Object) || object().type != type) {
        refuse(formatText("a {}", type));
    }
    return object().data.get();
}

ScriptValue ScriptValue::operator()(std::span<const ScriptValue> arguments) const {
    if (!is(Kind::Function)) {
        refuse("a function");
    }
    return (*std::get<std::shared_ptr<const Function>>(m_value))(arguments);
}

} // namespace kke
