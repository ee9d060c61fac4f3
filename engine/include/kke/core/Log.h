#pragma once

// Messages for the user. A game's is App::log.
//
//     log.warn("{} has no clip called {}", model.name, wanted);

#include <kke/core/Text.h>

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace kke {

struct LogSettings {
    bool print = true; ///< To standard error. Warnings and errors are remembered either way.
};

/// Where the engine says what it did and what it disliked. Any thread may write to it.
class Log {
public:
    explicit Log(const LogSettings& settings = {});
    ~Log();

    template <class... Args>
    void info(std::format_string<Args...> pattern, Args&&... arguments) {
        write(Level::Info, formatText(pattern, std::forward<Args>(arguments)...));
    }
    template <class... Args>
    void warn(std::format_string<Args...> pattern, Args&&... arguments) {
        write(Level::Warning, formatText(pattern, std::forward<Args>(arguments)...));
    }
    template <class... Args>
    void error(std::format_string<Args...> pattern, Args&&... arguments) {
        write(Level::Error, formatText(pattern, std::forward<Args>(arguments)...));
    }

    /// Each different text once, oldest first, and the first thousand at most.
    [[nodiscard]] std::vector<std::string> warnings() const;
    [[nodiscard]] std::vector<std::string> errors() const;

private:
    enum class Level { Info, Warning, Error };
    struct State;

    void write(Level level, const std::string& text);

    std::unique_ptr<State> m_state;
};

} // namespace kke
