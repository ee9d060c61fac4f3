#include "script/host/EventHint.h"

#include <algorithm>
#include <ranges>

namespace kke::script {
namespace {

/// Whether they differ only in case, and in two neighbouring letters at most.
bool isSlip(std::string_view typed, std::string_view meant) {
    const std::string a = lowerCase(typed);
    const std::string b = lowerCase(meant);
    const auto start = std::ranges::mismatch(a, b).in1 - a.begin();
    const auto end = std::mismatch(a.rbegin(), a.rend() - start, b.rbegin(), b.rend() - start).first - a.rbegin();
    const auto longer = std::max(std::ssize(a), std::ssize(b));
    return longer - start - end <= 2 && (longer > 4 || a.size() == b.size());
}

bool runs(std::string_view source, std::string_view event) {
    for (std::size_t at = source.find("Run"); at != std::string_view::npos; at = source.find("Run", at + 1)) {
        if (source.substr(std::min(source.find_first_not_of(" (\"'", at + 3), source.size())).starts_with(event)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string_view eventMeantBy(std::string_view name, std::span<const ScriptEvent> events,
                              const ScriptSources& sources) {
    if (std::ranges::contains(events, name, &ScriptEvent::name)) {
        return {};
    }
    std::vector<std::string_view> alike;
    for (const ScriptEvent& event : events) {
        if (isSlip(name, event.name) || (name == "Update" && event.name == "Think")) {
            alike.emplace_back(event.name);
        }
    }
    if (alike.empty() ||
        std::ranges::any_of(std::views::values(sources), [&](const std::string& text) { return runs(text, name); })) {
        return {};
    }
    return nearestWord(name, alike);
}

} // namespace kke::script
