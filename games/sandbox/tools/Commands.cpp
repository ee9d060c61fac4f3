#include "tools/Commands.h"

#include "tools/Rows.h"
#include "tools/Snapping.h"

#include <algorithm>
#include <cmath>

namespace sandbox {
namespace {

using tools::Originals;

/// Selects what a step of the history has touched. One that touched no item leaves what remains of the selection.
void showStep(Workspace& workspace, Selection touched) {
    if (!touched.empty()) {
        workspace.selection = std::move(touched);
    }
    std::erase_if(workspace.selection, [&](ItemId id) { return !workspace.document.find(id); });
    workspace.stage.follow(workspace.document);
}

/// Leaves the spawn out of the selection. False, and a complaint, when it was all there was.
bool deselectSpawn(Workspace& workspace) {
    if (workspace.selection == Selection{kSpawn}) {
        workspace.complaint = "A scene has exactly one spawn: it can only be moved and turned";
        return false;
    }
    workspace.selection.erase(kSpawn);
    return !workspace.selection.empty();
}

std::vector<Item> selectedItems(const Workspace& workspace) {
    const Originals originals(workspace);
    std::vector<Item> items;
    items.reserve(originals.items().size());
    for (const auto& [id, item] : originals.items()) {
        items.push_back(*item);
    }
    return items;
}

void removeSelection(Workspace& workspace, std::string_view verb) {
    if (!deselectSpawn(workspace)) {
        return;
    }
    std::string label = Originals(workspace).label(verb);
    // The last first, so that the document's list of ids has little to close up.
    for (auto id = workspace.selection.rbegin(); id != workspace.selection.rend(); ++id) {
        workspace.document.remove(*id);
    }
    workspace.selection.clear();
    tools::finishStep(workspace, true, std::move(label));
}

} // namespace

void undo(Workspace& workspace) {
    showStep(workspace, workspace.document.undo());
}

void redo(Workspace& workspace) {
    showStep(workspace, workspace.document.redo());
}

void selectAll(Workspace& workspace) {
    workspace.selection = {workspace.document.ids().begin(), workspace.document.ids().end()};
}

void deleteSelection(Workspace& workspace) {
    removeSelection(workspace, "Delete");
}

void duplicateSelection(Workspace& workspace) {
    if (!deselectSpawn(workspace)) {
        return;
    }
    workspace.stage.follow(workspace.document);
    kke::Bounds bounds;
    for (const ItemId id : workspace.selection) {
        bounds.include(workspace.stage.boundsOf(id));
    }
    const int axis = bounds.size().z * 1.5f < bounds.size().x ? 2 : 0;
    const float step = std::max(workspace.settings.snapStep, 0.01f);
    kke::Vec3 offset{0};
    offset[axis] = std::ceil(std::max(bounds.size()[axis] - 0.001f, 1.0f) / step) * step;

    std::vector<Item> copies = selectedItems(workspace);
    for (Item& copy : copies) {
        copy = tools::moved(std::move(copy), offset);
    }
    tools::addAndSelect(workspace, copies, Originals(workspace).label("Duplicate"));
}

void copySelection(Workspace& workspace) {
    if (deselectSpawn(workspace)) {
        workspace.clipboard = selectedItems(workspace);
    }
}

void cutSelection(Workspace& workspace) {
    copySelection(workspace);
    removeSelection(workspace, "Cut");
}

void paste(Workspace& workspace) {
    std::vector<Item> items = workspace.clipboard;
    if (items.empty()) {
        workspace.complaint = "Nothing has been copied yet";
        return;
    }
    // The lowest leads, since it is what stands on the surface. Lights alone keep their height.
    const auto footing = [](const Item& item) {
        return std::tuple(std::holds_alternative<kke::SceneLight>(item),
                          !std::holds_alternative<kke::SceneObject>(item), positionOf(item).y);
    };
    const auto lowest = std::ranges::min_element(items, {}, footing);
    std::rotate(items.begin(), lowest, lowest + 1);
    kke::Vec3 origin = positionOf(items[0]);
    origin.y = std::holds_alternative<kke::SceneLight>(items[0]) ? 0 : std::max(origin.y, 0.0f);
    for (Item& item : items) {
        item = tools::moved(std::move(item), -origin);
    }
    carry(workspace, std::move(items));
}

void nudgeSelection(Workspace& workspace, kke::Vec3 offset) {
    const Originals originals(workspace);
    const bool accepted = originals.rewrite(workspace, [&](const Item& item) { return tools::moved(item, offset); });
    tools::finishStep(workspace, accepted, originals.label("Nudge"));
}

void turnSelection(Workspace& workspace, float degrees) {
    if (workspace.settings.tool == Tool::Place && !workspace.settings.carried.empty()) {
        for (Item& item : workspace.settings.carried) {
            item = tools::turned(std::move(item), kke::Vec2(0), degrees);
        }
        return;
    }
    const Originals originals(workspace);
    const kke::Vec2 middle = kke::onGround(originals.middle());
    const bool accepted =
        originals.rewrite(workspace, [&](const Item& item) { return tools::turned(item, middle, degrees); });
    tools::finishStep(workspace, accepted, originals.label("Turn"));
}

void dropSelection(Workspace& workspace) {
    const Originals originals(workspace);
    auto lowestFirst = originals.items();
    std::ranges::stable_sort(lowestFirst, {}, [](const auto& entry) { return positionOf(*entry.second).y; });
    Selection falling = workspace.selection;
    const bool accepted = std::ranges::all_of(lowestFirst, [&](const auto& entry) {
        const auto& [id, item] = entry;
        workspace.stage.follow(workspace.document);
        // From part of the way up, so that what has sunk into a table is lifted, but not onto the roof above it.
        const kke::Vec3 middle = tools::middleOf(*item);
        const float reach = std::min(workspace.stage.boundsOf(id).size().y * 0.75f, 1.0f);
        const float height = tools::heightUnder(workspace, middle + kke::kUp * reach, falling);
        falling.erase(id);
        return workspace.report(workspace.document.set(id, tools::moved(*item, {0, height - middle.y, 0})));
    });
    tools::finishStep(workspace, accepted, originals.label("Drop"));
}

void breakUpSelection(Workspace& workspace) {
    const Originals originals(workspace);
    std::vector<Item> cells;
    for (const auto& [id, item] : originals.items()) {
        const auto* object = std::get_if<kke::SceneObject>(item.get());
        if (object != nullptr && object->grid.countX * object->grid.countZ > 1) {
            std::ranges::move(tools::cellsOf(*object), std::back_inserter(cells));
            workspace.document.remove(id);
        }
    }
    if (cells.empty()) {
        workspace.complaint = "Select a row or a field to break up";
        return;
    }
    tools::addAndSelect(workspace, cells, originals.label("Break up"));
}

void carry(Workspace& workspace, std::vector<Item> items) {
    if (!items.empty()) {
        setPosition(items[0], kke::kUp * positionOf(items[0]).y);
    }
    workspace.settings.carried = std::move(items);
    workspace.settings.tool = Tool::Place;
    ++workspace.settings.takings;
}

} // namespace sandbox
