#include "panels/ObjectList.h"

#include "gui/Fields.h"
#include "palette/Palette.h"
#include "panels/ItemLook.h"

#include <algorithm>

namespace sandbox {
namespace {

constexpr float kListStride = 22;

std::string wordsOf(const Item& item) {
    std::string words = labelOf(item);
    if (const auto* object = std::get_if<kke::SceneObject>(&item)) {
        words += ' ' + object->asset;
        for (const std::string& tag : object->tags) {
            words += ' ' + tag;
        }
    }
    return words;
}

} // namespace

std::span<const ItemId> ObjectList::shownIds(const Document& document) {
    if (m_filter.empty()) {
        return document.ids();
    }
    // Not in every tick of a drag, which would then cost by the size of the scene.
    if (!m_matchedRevision || (m_matchedRevision != document.revision() && !document.hasOpenStep())) {
        m_matchedRevision = document.revision();
        m_matching.clear();
        std::ranges::copy_if(document.ids(), std::back_inserter(m_matching),
                             [&](ItemId id) { return matches(wordsOf(*document.find(id)), m_filter); });
    }
    return m_matching;
}

void ObjectList::select(Selection& selection, std::span<const ItemId> shown, ItemId id, Keys keys) {
    if (!keys.control) {
        selection.clear();
    }
    if (keys.shift && m_anchor) {
        selection.insert(std::ranges::lower_bound(shown, std::min(id, m_anchor)),
                         std::ranges::upper_bound(shown, std::max(id, m_anchor)));
        return;
    }
    if (selection.erase(id) == 0) {
        selection.insert(id);
    }
    m_anchor = id;
}

bool ObjectList::run(Gui& gui, Rect rect, Workspace& workspace, Keys keys) {
    gui.panel(rect, style::kPanel);
    Rect rest = rect.grown(-style::kPadding);
    const TextLook filter{.blank = "Find in the scene", .icon = Icon::Search, .live = true};
    if (textField(gui, "objects.filter", cutTop(rest, 28, 6), m_filter, filter).changed) {
        m_matchedRevision.reset();
    }
    rest.max.y = rect.max.y - 1;
    const std::span<const ItemId> shown = shownIds(workspace.document);
    Selection& selection = workspace.selection;
    if (!selection.empty() && !selection.contains(m_anchor)) {
        m_anchor = *selection.begin();
        const float top = static_cast<float>(std::ranges::lower_bound(shown, m_anchor) - shown.begin()) * kListStride;
        m_scroll.offset = std::min(std::max(m_scroll.offset, top + 2 * kListStride - rest.size().y), top);
    }

    bool opened = false;
    scrollRows(gui, "objects", rest, m_scroll, shown.size(), kListStride, [&](std::size_t index, const Rect& row) {
        const ItemRef item = workspace.document.find(shown[index]);
        if (!item) {
            return;
        }
        const Look look{.label = labelOf(*item),
                        .icon = iconOf(*item),
                        .chosen = selection.contains(shown[index]),
                        .flat = true,
                        .left = true};
        const Touch touch = touchButton(gui, kke::formatText("objects.{}", shown[index].value), row, look);
        if (touch.clicked) {
            select(selection, shown, shown[index], keys);
            workspace.settings.tool = workspace.settings.tool < Tool::Place ? workspace.settings.tool : Tool::Move;
        }
        opened = opened || touch.doubleClicked;
    });
    return opened;
}

} // namespace sandbox
