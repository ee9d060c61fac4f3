#pragma once

#include "app/online/RemotePlayers.h"

#include <kke/app/CharacterView.h>

namespace kke {

/// Draws the other machines' players, with their names above them in a colour for each machine.
class RemotePlayersView {
public:
    /// `players`, `catalog` and `log` must outlive it.
    RemotePlayersView(const RemotePlayers& players, AssetCatalog& catalog, Log& log, CharacterViewSettings settings)
        : m_players(players), m_catalog(catalog), m_log(log), m_settings(std::move(settings)) {}

    void animate(const FrameTime& time);

    /// It keeps the frame's views for drawNames().
    void draw(DrawList& draws, std::span<const View> views);
    void drawNames(Canvas& canvas) const;

private:
    struct Figure {
        std::string name;
        CharacterView character;
    };

    const RemotePlayers& m_players;
    AssetCatalog& m_catalog;
    Log& m_log;
    CharacterViewSettings m_settings;
    std::map<RemotePlayers::Id, Figure> m_figures;
    std::vector<View> m_views;
};

} // namespace kke
