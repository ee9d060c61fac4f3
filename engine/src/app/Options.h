#pragma once

#include "app/online/OnlineOptions.h"

#include <kke/app/Game.h>

#include <expected>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kke {

/// The flags that every game takes.
struct Options {
    bool headless = false;
    bool autopilot = false;
    bool randomInput = false;
    bool noInterface = false;
    bool validate = false;
    bool skipIntro = false;
    std::optional<Path> userFolder;
    std::optional<std::int64_t> lastTick;
    std::optional<Path> shot;
    glm::ivec2 size{1280, 720};
    std::optional<Quality> quality;
    std::uint32_t seed = 1;
    int threads = 0;
    int guests = 0;
    float frameRate = 60;
    std::vector<Path> packFolders;
    std::optional<Path> scene;
    std::optional<Path> scriptsFolder;
    std::optional<std::string> mood;
    std::optional<Path> inputScript;
    std::optional<Path> record;
    std::optional<Path> replay;
    std::optional<Path> report;
    OnlineOptions online;

    /// The arguments that decide which world is played, for a replay to start with.
    std::vector<std::string> worldArguments;
};

/// The command line asked for help, or was wrong.
struct EarlyExit {
    int status = 0;
    std::string text;
};

/// What the game's `KKE_*` variables ask for, as arguments.
[[nodiscard]] std::vector<std::string> environmentArguments(const GameDefinition& game);

/// Also fills the game's own flags. Of two arguments for one thing, the later wins.
[[nodiscard]] std::expected<Options, EarlyExit> parseOptions(std::span<const std::string> arguments,
                                                             const GameDefinition& game);

inline constexpr std::array<std::string_view, 3> kQualityNames{"low", "medium", "high"};

} // namespace kke
