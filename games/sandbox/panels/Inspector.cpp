#include "panels/Inspector.h"

#include "tools/Commands.h"

#include <utility>

namespace sandbox {
namespace {

/// True when the user asks to see the selection.
bool runSelectionButtons(Gui& gui, const Rect& rect, Workspace& workspace) {
    std::size_t column = 0;
    const auto offer = [&](std::string_view id, Icon icon, std::string tip) {
        return button(gui, kke::formatText("selection.{}", id), columnOf(rect, column++, 5),
                      {{}, icon, std::move(tip)});
    };
    const bool focuses = offer("focus", Icon::Focus, "Look at it  {edit.focus}");
    if (offer("drop", Icon::Drop, "Drop it onto what is under it  {edit.drop}")) {
        dropSelection(workspace);
    }
    if (offer("duplicate", Icon::Copy, "Duplicate  {edit.duplicate}")) {
        duplicateSelection(workspace);
    }
    if (offer("split", Icon::Split, "Make an object of each cell of a row or field")) {
        breakUpSelection(workspace);
    }
    if (offer("delete", Icon::Delete, "Delete  {edit.delete}")) {
        deleteSelection(workspace);
    }
    return focuses;
}

} // namespace

bool Inspector::run(Gui& gui, Rect rect, Workspace& workspace) {
    gui.panel(rect, style::kPanel);
    Rect rest = rect.grown(-style::kPadding);
    const Selection& selection = workspace.selection;
    if (const ItemId first = selection.empty() ? ItemId() : *selection.begin(); first != m_shownFirst) {
        m_shownFirst = first;
        m_showsScene = false;
    }
    std::size_t tab = m_showsScene || selection.empty() ? 1 : 0;
    segments(gui, "inspector", cutTop(rest, 26, 8), {"Selection", "Scene"}, tab);
    m_showsScene = tab == 1 || selection.empty();
    const bool focuses = !m_showsScene && runSelectionButtons(gui, cutTop(rest, 26, 8), workspace);

    rest.max.y = rect.max.y - style::kGap;
    Form form(gui, m_showsScene ? "scene" : "item", rest, m_showsScene ? m_sceneForm : m_itemForm);
    if (m_showsScene) {
        runSceneForm(form, workspace, m_log);
    } else if (!selection.empty()) {
        runItemForm(form, workspace, m_catalog);
    }
    if (!form.changedRow().empty()) {
        m_openStep = form.changedRow();
    }
    const bool stillDragging = !gui.heldId().empty() && !gui.input().click.released && !gui.input().click.pressed;
    if (!m_openStep.empty() && !stillDragging) {
        workspace.document.commit(std::exchange(m_openStep, {}));
    }
    return focuses;
}

void Inspector::startNaming(Gui& gui, const Workspace& workspace) {
    const ItemRef first = workspace.selection.empty() ? nullptr : workspace.document.find(*workspace.selection.begin());
    if (const auto* object = std::get_if<kke::SceneObject>(first.get())) {
        m_showsScene = false;
        m_itemForm.scroll.offset = 0;
        gui.focus("item.Name", object->name);
    }
}

} // namespace sandbox
