#pragma once

#include "gui/Widgets.h"
#include "palette/Palette.h"
#include "palette/Thumbnails.h"
#include "tools/Workspace.h"

namespace sandbox {

class PalettePanel {
public:
    /// The ids of its tiles start with this, and go on with an entry's label.
    static constexpr std::string_view kTile = "palette.tile.";

    PalettePanel(Palette palette, kke::AssetCatalog& catalog, bool patient);
    PalettePanel(const PalettePanel&) = delete;
    PalettePanel& operator=(const PalettePanel&) = delete;

    void run(Gui& gui, Rect rect, Workspace& workspace);
    void startSearch(Gui& gui) const;

private:
    void runTile(Gui& gui, const Rect& rect, const PaletteEntry& entry, Workspace& workspace);

    Palette m_palette;
    Thumbnails m_thumbnails;
    std::string m_search;
    std::size_t m_group = 0; ///< 0 for all, and then the palette's.
    std::vector<const PaletteEntry*> m_shown;
    Scroll m_scroll;
};

} // namespace sandbox
