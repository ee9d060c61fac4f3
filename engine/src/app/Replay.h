#pragma once

// A replay file is JSON Lines: a header, a line for each tick, and a closing line. docs/application.md has the format.

#include <kke/app/Game.h>

#include <string>
#include <vector>

namespace kke {

struct ReplayHeader {
    std::string game;
    std::vector<std::string> arguments;
    Value files = Value::object(); ///< Each file's name, and a hash of its bytes.
    Value saves = Value::object(); ///< As Saves::loaded() gives them.
};

class Recording {
public:
    explicit Recording(ReplayHeader header) : m_header(std::move(header)) {}

    /// The header's list is whole only at the end: scripts read files at any time.
    void setFiles(Value files) { m_header.files = std::move(files); }

    /// `hash` is of the world after the tick.
    void add(const TickInput& input, const StateHash& hash, const InputMap& actions);

    [[nodiscard]] Result<> save(const Path& path) const;

private:
    ReplayHeader m_header;
    std::string m_text; ///< The ticks' lines.
    std::vector<Actions> m_lastPlayers;
    Seated m_lastSeated{1};
    std::int64_t m_ticks = 0;
};

class Replay {
public:
    [[nodiscard]] static Result<Replay> load(const Path& path, Log& log);

    [[nodiscard]] const ReplayHeader& header() const { return m_header; }
    [[nodiscard]] std::int64_t tickCount() const { return static_cast<std::int64_t>(m_ticks.size()); }

    [[nodiscard]] bool isOver() const { return m_played == m_ticks.size(); }

    /// The input of the next tick.
    [[nodiscard]] Result<TickInput> next(const InputMap& actions);

    /// Fails, naming the tick, when `hash` is not what the tick that next() gave led to before.
    [[nodiscard]] Result<> verify(const StateHash& hash) const;

private:
    struct Tick {
        std::string hash;
        Value players; ///< Null when they are as in the tick before.
        std::vector<std::string> commands;
        std::string typed;
        bool quitAsked = false;
        std::vector<NetEvent> network;
        double networkSeconds = 0;
        Seated seated{1};
    };

    Path m_path;
    ReplayHeader m_header;
    std::vector<Tick> m_ticks;
    std::size_t m_played = 0;
    std::vector<Actions> m_players{1};
};

} // namespace kke
