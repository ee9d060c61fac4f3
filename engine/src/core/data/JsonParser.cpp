#include "core/data/ValueBuilder.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace kke {
namespace {

std::size_t closingQuote(std::string_view text, std::size_t opening) {
    std::size_t at = opening + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at;
}

/// Overwrites comments and trailing commas with spaces, so that what is left is strict JSON on the same lines.
std::string withoutExtensions(std::string_view source) {
    std::string text(source);
    const auto blank = [&](std::size_t from, std::size_t to) {
        std::replace_if(&text[from], &text[to], [](char letter) { return letter != '\n'; }, ' ');
    };
    std::size_t comma = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '/' && text[at + 1] == '/') {
            blank(at, std::min(text.find('\n', at), text.size()));
        } else if (letter == '/' && text[at + 1] == '*' && text.find("*/", at + 2) != std::string::npos) {
            blank(at, text.find("*/", at + 2) + 2);
        } else if (letter == '/' && text[at + 1] == '*') {
            break;
        } else if (letter != ' ' && letter != '\n' && letter != '\t') {
            if ((letter == '}' || letter == ']') && comma != std::string::npos) {
                text[comma] = ' ';
            }
            comma = letter == ',' ? at : std::string::npos;
            at = letter == '"' ? closingQuote(text, at) : at;
        }
    }
    return text;
}

/// The library's reason, without its error code and position.
std::string_view reasonOf(std::string_view message) {
    for (const std::string_view separator : {"] ", " - "}) {
        if (const std::size_t at = message.find(separator); at != std::string_view::npos) {
            message.remove_prefix(at + separator.size());
        }
    }
    return message.substr(0, 200);
}

class JsonEvents final : public nlohmann::json::json_sax_t {
public:
    JsonEvents(std::string text, const Path& path) : m_stream(std::move(text)), m_builder(path) {}

    Result<Value> parse() {
        nlohmann::json::sax_parse(m_stream, this);
        return m_builder.finish();
    }

    bool null() override { return m_builder.add({}, line()); }
    bool boolean(bool flag) override { return m_builder.add(flag, line()); }
    bool number_integer(number_integer_t number) override {
        return whole(static_cast<double>(number), std::to_string(number));
    }
    bool number_unsigned(number_unsigned_t number) override {
        return whole(static_cast<double>(number), std::to_string(number));
    }
    bool number_float(double number, const string_t& text) override {
        return text.find_first_of(".eE") == std::string::npos ? whole(number, text) : m_builder.add(number, line());
    }
    bool string(string_t& text) override { return m_builder.add(std::move(text), line()); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool key(string_t& name) override { return m_builder.key(std::move(name), line()); }
    bool start_object(std::size_t /*size*/) override { return m_builder.open(Value::object(), line()); }
    bool start_array(std::size_t /*size*/) override { return m_builder.open(Value::list(), line()); }
    bool end_object() override { return m_builder.close(); }
    bool end_array() override { return m_builder.close(); }

    bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::json::exception& e) override {
        if (position > m_stream.view().size()) {
            return m_builder.reject(line(), "the file ends too early; it may be half written");
        }
        if (const auto rest = m_stream.view().substr(position - 1);
            rest.starts_with("NaN") || rest.starts_with("Infinity")) {
            return m_builder.reject(line(), "a number must be finite, not NaN or Infinity");
        }
        if (const auto rest = m_stream.view().substr(position - 1); rest.starts_with("“") || rest.starts_with("”")) {
            return m_builder.reject(line(), "not valid JSON: type the curly quotes again as straight ones");
        }
        if (m_stream.view().substr(position - 1).starts_with("\u00a0")) {
            return m_builder.reject(line(), "not valid JSON: this line has a no-break space, so type its spaces again");
        }
        return m_builder.reject(line(), formatText("not valid JSON: {}", reasonOf(e.what())));
    }

private:
    bool whole(double nearest, std::string digits) {
        return m_builder.add(ValueBuilder::wholeNumber(nearest, std::move(digits)), line());
    }

    /// The parser has read one letter past a number, so the last letter does not count.
    int line() {
        const auto read = static_cast<std::size_t>(m_stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        for (const std::string_view text = m_stream.view(); m_counted + 1 < read; ++m_counted) {
            m_line += text[m_counted] == '\n' ? 1 : 0;
        }
        return m_line;
    }

    std::istringstream m_stream;
    ValueBuilder m_builder;
    std::size_t m_counted = 0;
    int m_line = 1;
};

} // namespace

Result<Value> parseJson(std::string_view text, const Path& path) {
    return JsonEvents(withoutExtensions(text), path).parse();
}

} // namespace kke
