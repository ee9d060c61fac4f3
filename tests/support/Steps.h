#pragma once

#include <kke/core/Text.h>

#include <ranges>
#include <string>

namespace kke::test {

/// An input script of one step every tenth of a second from 0.3 s. A step is a line without its time, or a control to
/// tap: a pad's button in lower case, "click", or a key. "Down*3" taps three times.
inline std::string steps(std::string_view list) {
    std::string script;
    float time = 0.2f;
    for (const auto part : std::views::split(list, std::string_view(", "))) {
        const std::string step(part.begin(), part.end());
        const std::size_t star = step.find('*');
        const std::string name = step.substr(0, star);
        const char* device = name == "click" ? "mouse" : name < "a" ? "key" : "pad1";
        for (int left = star == std::string::npos ? 1 : std::stoi(step.substr(star + 1)); left > 0; --left) {
            time += 0.1f;
            if (name.contains(' ')) {
                script += formatText("{} {}\n", time, name);
            } else if (name != "wait") {
                script += formatText("{0} {2} {3} down\n{1} {2} {3} up\n", time, time + 0.04f, device,
                                     name == "click" ? "left" : name);
            }
        }
    }
    return script + formatText("{} key F12 up\n", time + 0.1f);
}

} // namespace kke::test
