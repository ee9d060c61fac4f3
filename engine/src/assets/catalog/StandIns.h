#pragma once

#include <kke/core/DataFile.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace kke::catalog {

/// Which model of the kit takes the place of which name from a pack.
class StandIns {
public:
    [[nodiscard]] static Result<StandIns> load(const Path& path, Log& log);

    /// By exact name, then by the first pattern that fits. Empty when there is none.
    [[nodiscard]] std::string_view find(std::string_view name) const;

private:
    struct Pattern {
        std::string match;
        std::string model;
    };

    std::map<std::string, std::string, std::less<>> m_exact;
    std::vector<Pattern> m_patterns;
};

/// In `pattern`, `*` is any run of characters and `?` is any one.
[[nodiscard]] bool matchesPattern(std::string_view text, std::string_view pattern);

} // namespace kke::catalog
