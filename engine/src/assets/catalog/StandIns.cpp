#include "assets/catalog/StandIns.h"

#include <kke/core/DataReader.h>

namespace kke::catalog {

Result<StandIns> StandIns::load(const Path& path, Log& log) {
    const auto file = DataFile::load(path, log);
    KKE_TRY(file);
    DataReader reader(*file, log);
    const DataNode root = reader.root();
    root.required("version").requireVersion(1);

    StandIns standIns;
    for (const DataNode& entry : root["exact"].members()) {
        entry.read(standIns.m_exact[entry.key()]);
    }
    for (const DataNode& entry : root["patterns"].items()) {
        Pattern& pattern = standIns.m_patterns.emplace_back();
        entry.required("match").read(pattern.match);
        entry.required("model").read(pattern.model);
    }
    KKE_TRY(reader.finish());
    return standIns;
}

std::string_view StandIns::find(std::string_view name) const {
    if (const auto exact = m_exact.find(name); exact != m_exact.end()) {
        return exact->second;
    }
    for (const Pattern& pattern : m_patterns) {
        if (matchesPattern(name, pattern.match)) {
            return pattern.model;
        }
    }
    return {};
}

bool matchesPattern(std::string_view text, std::string_view pattern) {
    std::size_t t = 0;
    std::size_t p = 0;
    std::size_t lastStar = std::string_view::npos;
    std::size_t starEnd = 0; // Where in the text the last star's run ends.
    while (t < text.size()) {
        if (p < pattern.size() && pattern[p] == '*') {
            lastStar = p++;
            starEnd = t;
        } else if (p < pattern.size() && (pattern[p] == '?' || pattern[p] == text[t])) {
            ++p;
            ++t;
        } else if (lastStar != std::string_view::npos) {
            p = lastStar + 1;
            t = ++starEnd;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', p) == std::string_view::npos;
}

} // namespace kke::catalog
