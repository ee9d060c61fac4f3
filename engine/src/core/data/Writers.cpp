// Both libraries can write, but neither lays a document out as a person would: number lists on one line.

#include "core/Encoding.h"
#include "core/data/ValueBuilder.h"

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using Kind = Value::Kind;

/// Valid in both syntaxes.
std::string quote(std::string_view text) {
    std::string result = "\"";
    for (const char letter : asUtf8(text)) {
        if (letter == '"' || letter == '\\') {
            result += {'\\', letter};
        } else if (letter == '\n') {
            result += "\\n";
        } else if (static_cast<unsigned char>(letter) < 0x20 || letter == 0x7f) {
            result += formatText("\\u{:04x}", static_cast<int>(letter));
        } else {
            result += letter;
        }
    }
    return result + '"';
}

std::string yamlText(const std::string& text) {
    const auto isLetter = [](char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; };
    const auto isSafe = [&](char letter) {
        return isLetter(letter) || std::string_view("0123456789_-./ ").contains(letter);
    };
    const bool plain = !text.empty() && isLetter(text.front()) && text.back() != ' ' &&
                       std::ranges::all_of(text, isSafe) && plainYamlScalar(text).kind() == Kind::Text;
    return plain ? text : quote(text);
}

std::string numberText(double number) {
    if (!std::isfinite(number)) {
        return "null";
    }
    if (std::abs(number) >= 1e15) {
        return formatText("{:.16e}", number);
    }
    return number == std::floor(number) ? formatText("{}", static_cast<long long>(number)) : formatText("{}", number);
}

bool fitsOneLine(const Value& value) {
    const auto isFlat = [](const Value& item) {
        return item.kind() != Kind::List && item.kind() != Kind::Object && item.text().size() <= 40;
    };
    return value.items().empty() || (value.kind() == Kind::List && std::ranges::all_of(value.items(), isFlat));
}

std::string oneLine(const Value& value, Syntax syntax) {
    switch (value.kind()) {
    case Kind::Null:
        return "null";
    case Kind::Bool:
        return value.flag() ? "true" : "false";
    case Kind::Number:
        return value.text().empty() ? numberText(value.number()) : value.text(); // See ValueBuilder::wholeNumber.
    case Kind::Text:
        return syntax == Syntax::Yaml ? yamlText(value.text()) : quote(value.text());
    case Kind::Object:
        return "{}";
    case Kind::List:
        break;
    }
    std::string text;
    for (const Value& item : value.items()) {
        text += (text.empty() ? "" : ", ") + oneLine(item, syntax);
    }
    return '[' + text + ']';
}

void appendJson(std::string& out, const Value& value, std::size_t indent) {
    if (fitsOneLine(value)) {
        out += oneLine(value, Syntax::Json);
        return;
    }
    const bool isObject = value.kind() == Kind::Object;
    out += isObject ? '{' : '[';
    for (std::size_t i = 0; i < value.items().size(); ++i) {
        out.append(i == 0 ? "\n" : ",\n").append(indent + 2, ' ');
        out += isObject ? quote(value.keys()[i]) + ": " : "";
        appendJson(out, value.items()[i], indent + 2);
    }
    out.append("\n").append(indent, ' ').append(isObject ? "}" : "]");
}

/// The first line continues where `out` ends.
void appendYaml(std::string& out, const Value& value, std::size_t indent) {
    if (fitsOneLine(value)) {
        out += oneLine(value, Syntax::Yaml) + '\n';
        return;
    }
    for (std::size_t i = 0; i < value.items().size(); ++i) {
        const Value& item = value.items()[i];
        out.append(i == 0 ? 0 : indent, ' ');
        if (value.kind() == Kind::List) {
            out += "- ";
        } else {
            out += yamlText(value.keys()[i]) + (fitsOneLine(item) ? ": " : ":\n" + std::string(indent + 2, ' '));
        }
        appendYaml(out, item, indent + 2);
    }
}

} // namespace

std::string writeJson(const Value& root) {
    std::string text;
    appendJson(text, root, 0);
    return text + '\n';
}

std::string writeYaml(const Value& root) {
    std::string text;
    appendYaml(text, root, 0);
    return text;
}

} // namespace kke
