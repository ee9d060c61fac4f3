#pragma once

// The strips above and below the viewport, and the one that floats in it.

#include "gui/Gui.h"
#include "panels/Shortcuts.h"
#include "play/Playtest.h"
#include "stage/StageView.h"
#include "tools/Workspace.h"

namespace sandbox {

struct ToolbarState {
    std::string fileName;
    bool modified = false;
    const Overlays& overlays;
    PlayAs& playAs;
};

[[nodiscard]] Request runToolbar(Gui& gui, Rect rect, Workspace& workspace, const ToolbarState& state);

/// The settings of the tool in hand, along the top of the viewport.
void runToolOptions(Gui& gui, const Rect& viewport, ToolSettings& settings);

/// A hint, or for a while the latest news in its place.
class StatusBar {
public:
    void tell(std::string news, UiColor color = kke::theme::kGood);
    void run(Gui& gui, Rect rect, const Workspace& workspace, const std::string& hint);

    [[nodiscard]] const std::string& news() const { return m_news; }

private:
    std::string m_news;
    UiColor m_color;
    int m_ticksLeft = 0;
};

} // namespace sandbox
