#pragma once

// Runs a game that does only what a test tells it to, through runGame().

#include "support/Process.h"

#include <kke/app/Game.h>

namespace kke::test {

class ProbeGame final : public Game {
public:
    using Tick = std::function<void(App&, const TickInput&)>;

    ProbeGame(App& app, Tick tick) : m_app(app), m_tick(std::move(tick)) {}

    void tick(const TickInput& input) override {
        m_heard += input.typed + (input.quitAsked ? "?" : "");
        m_tick(m_app, input);
    }

    void draw(DrawList& /*draws*/, std::vector<View>& views) override { views.emplace_back(); }
    void hashState(StateHash& hash) const override { hash.addText(m_heard); }

private:
    App& m_app;
    Tick m_tick;
    std::string m_heard;
};

/// Headless. Returns the report, with the exit status as `status`.
inline Value runProbe(const TempDirectory& folder, std::vector<std::string> words, const GameDefinition& game) {
    words.insert(words.begin(), {"probe", "--headless", "--report", (folder / "report.json").string()});
    std::vector<const char*> arguments(words.size());
    std::ranges::transform(words, arguments.begin(), &std::string::c_str);
    const int status = runGame(static_cast<int>(arguments.size()), arguments.data(), game);
    Value report = readData(folder / "report.json");
    report.set("status", status);
    return report;
}

} // namespace kke::test
