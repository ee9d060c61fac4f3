#pragma once

#include <kke/core/DataFile.h>

#include <map>
#include <optional>
#include <vector>

namespace kke {

/// Turns a parser's events into a Value, and holds both syntaxes to the same rules: no duplicate keys, and a bounded
/// size and depth. After the first error every call returns false.
class ValueBuilder {
public:
    static constexpr std::size_t kMaxValues = 1'000'000;
    static constexpr std::size_t kMaxLevels = 256;
    static constexpr std::size_t kMaxKeys = 10'000; ///< Of one object, which is searched from its start.

    explicit ValueBuilder(Path path) : m_path(std::move(path)) {}

    bool key(std::string name, int line);
    bool add(Value value, int line);

    /// A whole number that may be too long for a double, such as another program's id. A save writes `digits`.
    [[nodiscard]] static Value wholeNumber(double nearest, std::string digits);

    /// `container` is an empty list or object.
    bool open(Value container, int line);
    bool close();

    /// Records "FILE:LINE: problem" unless there is an error already. Returns false.
    bool reject(int line, std::string_view problem);

    [[nodiscard]] bool expectsKey() const;
    [[nodiscard]] bool failed() const { return m_error.has_value(); }

    /// What add() or close() finished last.
    [[nodiscard]] const Value& latest() const;

    /// Counts a copy of `value` against the limits, before it is made.
    bool admit(const Value& value, int line, std::size_t depth = 0);

    [[nodiscard]] Result<Value> finish();

private:
    struct Level {
        Value container;
        std::map<std::string, int, std::less<>> keyLines;
    };

    void place(Value value);
    void stamp(Value& value, int line) const;

    Path m_path;
    std::vector<Level> m_levels;
    Value m_root;
    std::size_t m_count = 0;
    int m_keyLine = 0;
    std::optional<Error> m_error;
};

[[nodiscard]] Result<Value> parseJson(std::string_view text, const Path& path);
[[nodiscard]] Result<Value> parseYaml(std::string_view text, const Path& path);

/// What unquoted text means in YAML 1.2.
[[nodiscard]] Value plainYamlScalar(const std::string& text);

[[nodiscard]] std::string writeJson(const Value& root);
[[nodiscard]] std::string writeYaml(const Value& root);

} // namespace kke
