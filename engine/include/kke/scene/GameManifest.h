#pragma once

// A game's `game.json`; see docs/scenes.md.
//
//     const auto manifest = GameManifest::load(folder / "game.json", log);

#include <kke/core/DataFile.h>

#include <optional>
#include <string>
#include <vector>

namespace kke {

struct HardwareRequirements {
    int videoMemoryMegabytes = 0;
    std::string vulkanVersion;
    std::vector<std::string> deviceFeatures;
};

struct GameManifest {
    std::string id; ///< Such as "engine.kke.farm_demo". Never empty; nor is `title`.
    std::string title;
    std::string description;
    std::string icon;
    std::string banner;
    std::string version = "0.1.0"; ///< The game's own.
    std::string engineVersion;
    std::vector<std::string> tags;
    std::vector<std::string> modules; ///< For people to read: it switches nothing on.
    std::vector<std::string> assets;  ///< Names or patterns that `kke pack` bundles, beyond those that it finds.
    std::optional<HardwareRequirements> minimum;
    std::optional<HardwareRequirements> recommended;
    std::string requirementNotes;

    // These add to what a GameDefinition offers.
    int seats = 1; ///< 1 to 4: how many can play on one screen.
    bool online = false;

    /// The last word of `id`: the name of the game's program, and of its folder among the user's.
    [[nodiscard]] std::string name() const;

    [[nodiscard]] static Result<GameManifest> load(const Path& file, Log& log);
    [[nodiscard]] static Result<GameManifest> read(const DataFile& file, Log& log);
};

} // namespace kke
