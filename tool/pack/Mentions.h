#pragma once

#include <kke/core/Files.h>
#include <kke/core/Value.h>

#include <set>
#include <string>

namespace kke::tool {

/// A source or a header, by its extension.
[[nodiscard]] bool isCppFile(const Path& file);

/// JSON or YAML, by its extension.
[[nodiscard]] bool isDataFile(const Path& file);

/// The texts in a game's sources and data, any of which may be the name of an asset.
class Mentions {
public:
    /// The string literals of Lua and C++, or the values of JSON and YAML. Any other file has none.
    void addFile(const Path& file);
    void addValue(const Value& value);

    /// A text from which names are made, such as "ship_", "ship_{}" or "ship_%d", mentions all that start that way.
    void addText(const std::string& text);

    /// As the shell's: `*`, `?` and `[...]`.
    void addPattern(const std::string& pattern) { m_patterns.insert(pattern); }

    [[nodiscard]] bool has(const std::string& name) const;

    /// By its name, with or without its extensions.
    [[nodiscard]] bool hasFile(const Path& file) const;

    [[nodiscard]] const std::set<std::string>& texts() const { return m_texts; }

private:
    void addLiterals(std::string_view source, std::string_view comment, std::string_view quotes);

    std::set<std::string> m_texts; ///< Of a path, its last part.
    std::set<std::string> m_patterns;
};

} // namespace kke::tool
