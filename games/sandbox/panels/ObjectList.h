#pragma once

#include "gui/Widgets.h"
#include "tools/Workspace.h"

namespace sandbox {

class ObjectList {
public:
    struct Keys {
        bool shift = false;
        bool control = false;
    };

    /// True when a row has been double-clicked.
    [[nodiscard]] bool run(Gui& gui, Rect rect, Workspace& workspace, Keys keys);

private:
    [[nodiscard]] std::span<const ItemId> shownIds(const Document& document);
    void select(Selection& selection, std::span<const ItemId> shown, ItemId id, Keys keys);

    std::string m_filter;
    std::vector<ItemId> m_matching;
    std::optional<std::uint64_t> m_matchedRevision;
    ItemId m_anchor; ///< Where a range starts: the row that was clicked or brought into sight last.
    Scroll m_scroll;
};

} // namespace sandbox
