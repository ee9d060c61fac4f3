#include "core/data/ValueBuilder.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <charconv>
#include <ranges>
#include <sstream>
#include <utility>

namespace kke {
namespace {

/// Whether `entry` starts like `color: #ffa070`, which YAML reads as a key, no value and a comment.
bool hasBareColor(std::string_view entry) {
    constexpr std::size_t kLongestEntry = 200;
    entry = entry.substr(0, kLongestEntry);
    entry = entry.substr(0, entry.find('\n'));
    const std::size_t colon = entry.find(':');
    const std::size_t start = colon == std::string_view::npos ? colon : entry.find_first_not_of(" \t", colon + 1);
    if (start == std::string_view::npos || entry[start] != '#') {
        return false;
    }
    const std::string_view word = entry.substr(start + 1, entry.find_first_of(" \t,}", start) - start - 1);
    return word.size() == 6 && word.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

class YamlEvents final : public YAML::EventHandler {
public:
    YamlEvents(ValueBuilder& builder, std::string_view text) : m_builder(builder), m_text(text) {}

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        require(!m_builder.expectsKey() || m_builder.reject(mark.line + 1, "a key is missing"));
        require(m_builder.add({}, mark.line + 1));
        keep(anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override {
        if (m_builder.expectsKey()) {
            if (text == "<<" && tag == "?") {
                require(m_builder.reject(mark.line + 1, "YAML 1.2 has no merge key (<<); write the keys out"));
            }
            if (hasBareColor(m_text.substr(std::min<std::size_t>(mark.pos, m_text.size())))) {
                require(
                    m_builder.reject(mark.line + 1, text + ": put the colour in quotes, or its # starts a comment"));
            }
            require(m_builder.key(text, mark.line + 1));
            return;
        }
        require(m_builder.add(tag == "?" ? plainYamlScalar(text) : Value(text), mark.line + 1));
        keep(anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = m_anchors.find(anchor);
        if (found == m_anchors.end() || m_builder.expectsKey()) {
            require(m_builder.reject(mark.line + 1, "an alias must be a value, and name one that has ended"));
        }
        require(m_builder.add(found->second, mark.line + 1));
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Value::list(), mark, anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Value::object(), mark, anchor);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    /// The only way to stop this parser is to throw. The builder holds the real error.
    static void require(bool good) {
        if (!good) {
            throw YAML::ParserException(YAML::Mark::null_mark(), "");
        }
    }

    void open(Value container, const YAML::Mark& mark, YAML::anchor_t anchor) {
        require(!m_builder.expectsKey() || m_builder.reject(mark.line + 1, "a key must be plain text"));
        require(m_builder.open(std::move(container), mark.line + 1));
        m_openAnchors.push_back(anchor);
    }

    void close() {
        require(!m_builder.failed() && m_builder.close());
        keep(m_openAnchors.back());
        m_openAnchors.pop_back();
    }

    void keep(YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            require(m_builder.admit(m_builder.latest(), m_builder.latest().line()));
            m_anchors[anchor] = m_builder.latest();
        }
    }

    ValueBuilder& m_builder;
    std::string_view m_text;
    std::map<YAML::anchor_t, Value> m_anchors;
    std::vector<YAML::anchor_t> m_openAnchors;
};

/// `007` and `1.10` would come back from a save as `7` and `1.1`, and may well be names. `1.0` is a number.
bool losesDigits(std::string_view text) {
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    const bool leadingZero = text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9';
    const bool hasExponent = text.find_first_of("eE") != std::string_view::npos;
    const bool trailingZero = text.contains('.') && !hasExponent && text.ends_with('0') && !text.ends_with(".0");
    return leadingZero || trailingZero || (!text.contains('.') && !hasExponent && text.size() > 15);
}

/// What a paste or an editor left, often unseen, on the line of an error or just above it. The parser blames something
/// else.
std::string likelyCause(std::string_view text, int errorLine) {
    int number = 0;
    for (const auto piece : std::views::split(text, '\n') | std::views::take(errorLine)) {
        const std::string_view line(piece);
        if (++number + 1 < errorLine) {
            continue;
        }
        if (line.starts_with("```")) {
            return formatText("; remove the Markdown fence (```) on line {}", number);
        }
        if (line.substr(0, line.find_first_not_of(" \t")).contains('\t')) {
            return formatText("; line {} is indented with a tab, and YAML takes only spaces", number);
        }
        if (line.contains("\u00a0")) {
            return formatText("; line {} has a no-break space, so type its spaces again", number);
        }
    }
    return {};
}

} // namespace

Value plainYamlScalar(const std::string& text) {
    if (text == "true" || text == "True" || text == "TRUE") {
        return true;
    }
    if (text == "false" || text == "False" || text == "FALSE") {
        return false;
    }
    if (text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL") {
        return {};
    }
    if (std::uint32_t number = 0; text.size() > 2 && (text.starts_with("0x") || text.starts_with("0o"))) {
        const char* end = text.data() + text.size();
        const auto parsed = std::from_chars(&text[2], end, number, text[1] == 'x' ? 16 : 8);
        return parsed.ptr == end && parsed.ec == std::errc() ? Value(number) : Value(text);
    }
    const auto number = parseNumber(text);
    return number && !losesDigits(text) ? Value(*number) : Value(text);
}

Result<Value> parseYaml(std::string_view text, const Path& path) {
    ValueBuilder builder(path);
    // The parser scans the whole of a [list] before it reports any of it, too late for the builder's limit. No value
    // needs more than two of these marks.
    const auto marks =
        std::ranges::count_if(text, [](char letter) { return letter == ',' || letter == '[' || letter == '{'; });
    if (std::cmp_greater(marks, 2 * ValueBuilder::kMaxValues)) {
        return fail("{}: the file holds more than 1,000,000 values", path.string());
    }
    YamlEvents events(builder, text);
    std::istringstream stream{std::string(text)};
    try {
        YAML::Parser(stream).HandleNextDocument(events);
    } catch (const YAML::Exception& error) {
        const int line = std::max(error.mark.line + 1, 1);
        builder.reject(line, "not valid YAML: " + error.msg + likelyCause(text, line));
    }
    return builder.finish();
}

} // namespace kke
