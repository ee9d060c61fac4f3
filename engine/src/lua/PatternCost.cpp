#include "lua/PatternCost.h"

#include "lua/ScriptState.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace kke {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::size_t kRefused = kNone - 1; ///< Lua will raise an error here; it ends the search as a match would.
constexpr std::size_t kStepsPerInstruction = 2;
constexpr std::size_t kComparedPerStep = 8; ///< bytes

bool isInClass(unsigned char letter, unsigned char name) {
    constexpr std::string_view kNames = "acdglpsuwx";
    constexpr std::array<int (*)(int), kNames.size()> kTests{isalpha, iscntrl, isdigit, isgraph, islower,
                                                             ispunct, isspace, isupper, isalnum, isxdigit};
    const std::size_t kind = kNames.find(static_cast<char>(std::tolower(name)));
    if (kind == kNone && std::tolower(name) != 'z') {
        return letter == name;
    }
    return (kind == kNone ? letter == 0 : kTests[kind](letter) != 0) != (std::isupper(name) != 0);
}

/// `set` is what stands between the brackets.
bool isInSet(unsigned char letter, std::string_view set) {
    const bool negated = set.starts_with('^');
    const auto at = [&](std::size_t place) { return static_cast<unsigned char>(set[place]); };
    for (std::size_t place = negated ? 1 : 0; place < set.size(); ++place) {
        bool found = at(place) == letter;
        if (set[place] == '%' && place + 1 < set.size()) {
            found = isInClass(letter, at(++place));
        } else if (place + 2 < set.size() && set[place + 1] == '-') {
            found = at(place) <= letter && letter <= at(place + 2);
            place += 2;
        }
        if (found) {
            return !negated;
        }
    }
    return negated;
}

class Rehearsal {
public:
    Rehearsal(lua_State* lua, std::string_view text, std::string_view pattern)
        : m_lua(lua), m_text(text), m_pattern(pattern) {}

    void step(std::size_t count) {
        constexpr std::size_t kBatch = 64;
        m_steps += count;
        if (m_steps >= kBatch) {
            spend(m_lua, static_cast<std::int64_t>(std::exchange(m_steps, 0) / kStepsPerInstruction));
        }
    }

    /// Where a match from `at` ends, kNone or kRefused. `item` is the place in the pattern.
    std::size_t match(std::size_t at, std::size_t item = 0, int depth = 0) {
        constexpr int kDeepest = 220; // Lua gives up at 200.
        while (item < m_pattern.size()) {
            step(1);
            const char first = m_pattern[item];
            const char second = patternAt(item + 1);
            if (depth > kDeepest) {
                return kRefused;
            }
            if (first == '(' || first == ')') {
                return first == '(' ? open(at, item, depth) : close(at, item, depth);
            }
            if (first == '$' && item + 1 == m_pattern.size()) {
                return at == m_text.size() ? at : kNone;
            }
            if (first == '%' && (second == 'b' || second == 'f' || (second >= '0' && second <= '9'))) {
                at = second == 'b' ? balanced(at, item) : second == 'f' ? frontier(at, item) : repeated(at, item);
                if (at >= kRefused) {
                    return at;
                }
                continue;
            }
            const std::string_view single = singleAt(item);
            if (single.empty()) {
                return kRefused;
            }
            item += single.size();
            const char count = patternAt(item);
            if (!accepts(single, at)) {
                if (count != '*' && count != '?' && count != '-') {
                    return kNone;
                }
                ++item;
            } else if (count == '?') {
                if (const std::size_t end = match(at + 1, ++item, depth + 1); end != kNone) {
                    return end;
                }
            } else if (count == '*' || count == '+') {
                return longest(single, at + (count == '+' ? 1 : 0), item + 1, depth);
            } else if (count == '-') {
                return shortest(single, at, item + 1, depth);
            } else {
                ++at;
            }
        }
        return at;
    }

private:
    struct Capture {
        std::size_t start;
        std::size_t end; ///< kNone while it is open; kRefused for a position, "()".
    };

    [[nodiscard]] char patternAt(std::size_t item) const { return item < m_pattern.size() ? m_pattern[item] : '\0'; }

    /// The letter, class or set at `item`; empty when it is malformed.
    std::string_view singleAt(std::size_t item) {
        std::size_t last = item + (m_pattern[item] == '%' ? 1 : 0);
        if (m_pattern[item] == '[') {
            last += patternAt(item + 1) == '^' ? 2 : 1;
            do {
                last += patternAt(last) == '%' ? 2 : 1;
            } while (last < m_pattern.size() && m_pattern[last] != ']');
        }
        return last < m_pattern.size() ? m_pattern.substr(item, last + 1 - item) : std::string_view();
    }

    bool accepts(std::string_view single, std::size_t at) {
        step(single.size());
        if (at >= m_text.size()) {
            return false;
        }
        switch (single[0]) {
        case '.':
            return true;
        case '%':
            return isInClass(m_text[at], single[1]);
        case '[':
            return isInSet(m_text[at], single.substr(1, single.size() - 2));
        default:
            return m_text[at] == single[0];
        }
    }

    std::size_t longest(std::string_view single, std::size_t from, std::size_t rest, int depth) {
        std::size_t at = from;
        while (accepts(single, at)) {
            ++at;
        }
        std::size_t end = match(at, rest, depth + 1);
        while (end == kNone && at > from) {
            end = match(--at, rest, depth + 1);
        }
        return end;
    }

    std::size_t shortest(std::string_view single, std::size_t at, std::size_t rest, int depth) {
        std::size_t end = match(at, rest, depth + 1);
        while (end == kNone && accepts(single, at)) {
            end = match(++at, rest, depth + 1);
        }
        return end;
    }

    std::size_t open(std::size_t at, std::size_t item, int depth) {
        if (m_captureCount == m_captures.size()) {
            return kRefused;
        }
        const bool position = patternAt(item + 1) == ')';
        m_captures[m_captureCount++] = {at, position ? kRefused : kNone};
        const std::size_t end = match(at, item + (position ? 2 : 1), depth + 1);
        --m_captureCount;
        return end;
    }

    std::size_t close(std::size_t at, std::size_t item, int depth) {
        for (std::size_t index = m_captureCount; index-- > 0;) {
            if (m_captures[index].end == kNone) {
                m_captures[index].end = at;
                const std::size_t end = match(at, item + 1, depth + 1);
                m_captures[index].end = kNone;
                return end;
            }
        }
        return kRefused;
    }

    // Each of the next three gives the place in the text after its item, and moves `item` on.

    std::size_t balanced(std::size_t at, std::size_t& item) {
        item += 4;
        if (item > m_pattern.size()) {
            return kRefused;
        }
        if (at >= m_text.size() || m_text[at] != m_pattern[item - 2]) {
            return kNone;
        }
        for (int unclosed = 1; ++at < m_text.size();) {
            step(1);
            unclosed += m_text[at] == m_pattern[item - 1] ? -1 : m_text[at] == m_pattern[item - 2] ? 1 : 0;
            if (unclosed == 0) {
                return at + 1;
            }
        }
        return kNone;
    }

    std::size_t frontier(std::size_t at, std::size_t& item) {
        const std::string_view single = patternAt(item + 2) == '[' ? singleAt(item + 2) : std::string_view();
        if (single.empty()) {
            return kRefused;
        }
        item += 2 + single.size();
        step(2 * single.size());
        const std::string_view set = single.substr(1, single.size() - 2);
        const bool enters =
            !isInSet(at > 0 ? m_text[at - 1] : '\0', set) && isInSet(at < m_text.size() ? m_text[at] : '\0', set);
        return enters ? at : kNone;
    }

    std::size_t repeated(std::size_t at, std::size_t& item) {
        const auto index = static_cast<std::size_t>(m_pattern[item + 1] - '1');
        item += 2;
        if (index >= m_captureCount || m_captures[index].end == kNone) {
            return kRefused;
        }
        const auto [start, end] = m_captures[index];
        if (end == kRefused) {
            return kNone;
        }
        step((end - start) / kComparedPerStep);
        return m_text.substr(at).starts_with(m_text.substr(start, end - start)) ? at + end - start : kNone;
    }

    lua_State* m_lua;
    std::string_view m_text;
    std::string_view m_pattern;
    std::size_t m_steps = 0;
    std::array<Capture, 32> m_captures;
    std::size_t m_captureCount = 0;
};

std::string_view checkText(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

void spendOnPlainSearch(lua_State* lua, std::string_view text, std::string_view word, std::size_t from) {
    Rehearsal rehearsal(lua, text, word);
    std::size_t at = word.empty() ? from : text.find(word[0], from);
    for (; at != kNone && !text.substr(at).starts_with(word); at = text.find(word[0], at + 1)) {
        rehearsal.step(1 + word.size() / kComparedPerStep);
    }
    spend(lua, 0, word.size() + std::min(at, text.size()) - from);
}

} // namespace

void spendOnSearch(lua_State* lua, PatternUse use) {
    const std::string_view text = checkText(lua, 1);
    std::string_view pattern = checkText(lua, 2);
    const auto size = static_cast<lua_Integer>(text.size());
    const lua_Integer start = use == PatternUse::Replace ? 1 : luaL_optinteger(lua, 3, 1);
    auto at = static_cast<std::size_t>(start > 0 ? start - 1 : start < 0 && start >= -size ? size + start : 0);
    if (at > text.size()) {
        return;
    }
    if (use == PatternUse::Find) {
        spend(lua, 0, pattern.size());
        if (lua_toboolean(lua, 4) != 0 || pattern.find_first_of("^$*+?.([%-") == kNone) {
            spendOnPlainSearch(lua, text, pattern, at);
            return;
        }
    }
    const bool anchored = use != PatternUse::Iterate && pattern.starts_with('^');
    pattern.remove_prefix(anchored ? 1 : 0);
    lua_Integer wanted = use == PatternUse::Iterate ? LUA_MAXINTEGER : 1;
    std::size_t replacement = 0;
    if (use == PatternUse::Replace) {
        wanted = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
        replacement = lua_type(lua, 3) == LUA_TSTRING ? lua_rawlen(lua, 3) : 0;
    }
    Rehearsal rehearsal(lua, text, pattern);
    for (std::size_t lastEnd = kNone; wanted > 0 && at <= text.size();) {
        const std::size_t end = rehearsal.match(at);
        rehearsal.step(1);
        if (end == kRefused || anchored) {
            return;
        }
        if (end == kNone || end == lastEnd) {
            ++at;
        } else {
            rehearsal.step(replacement);
            at = lastEnd = end;
            --wanted;
        }
    }
}

} // namespace kke
