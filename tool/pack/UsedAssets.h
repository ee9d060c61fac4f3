#pragma once

#include "pack/GameProject.h"
#include "pack/Mentions.h"

#include <kke/assets/AssetCatalog.h>

#include <set>
#include <vector>

namespace kke::tool {

/// Finds the files that a game needs beyond its own, from the names that it mentions and the files that it reads.
class UsedAssets {
public:
    /// `filesRead` is what playing it has read.
    UsedAssets(const GameProject& game, const std::vector<Path>& packFolders, const std::set<Path>& filesRead,
               Log& log);

    /// Loads every model that the game mentions, so that the files behind it are among those read.
    [[nodiscard]] Result<> loadMentioned();

    /// Copies what is mentioned and what has been read to where the game will find it in `data`, with the licences of
    /// the packs that they come from.
    [[nodiscard]] Result<> copy(const std::set<Path>& filesRead, const Path& data) const;

private:
    struct Source {
        Path folder;
        Path target; ///< Within the data folder.
        bool holdsPacks = false;
    };

    void addOwnAsset(const Path& file);
    void followMentions();
    void checkListed(const std::set<std::string>& models) const;
    [[nodiscard]] Result<> copyPackExtras(const Source& source, const Path& pack, const Path& data) const;

    const GameProject& m_game;
    Log& m_log;
    std::vector<Source> m_sources; ///< Of two that hold a file, the first counts.
    Mentions m_mentions;
    std::set<Path> m_named; ///< The game's assets that are used, and the engine's scenes, moods and so on.
};

} // namespace kke::tool
