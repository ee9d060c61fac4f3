#pragma once

// What keys and buttons do to a workspace. Each that edits is one step of the history.

#include "tools/Workspace.h"

namespace sandbox {

void undo(Workspace& workspace);
void redo(Workspace& workspace);

void selectAll(Workspace& workspace);
void deleteSelection(Workspace& workspace);

/// The copies stand beside the originals, and are selected.
void duplicateSelection(Workspace& workspace);

void copySelection(Workspace& workspace);
void cutSelection(Workspace& workspace);

/// Carries the clipboard, to be put down with a click.
void paste(Workspace& workspace);

/// Y is up from the ground.
void nudgeSelection(Workspace& workspace, kke::Vec3 offset);

/// Turns what is carried or, with another tool, the selection about its middle.
void turnSelection(Workspace& workspace, float degrees);

/// Lowers or lifts each selected item onto what is under it.
void dropSelection(Workspace& workspace);

/// Makes an object of each cell of the selected grids.
void breakUpSelection(Workspace& workspace);

/// Takes up Tool::Place with these items.
void carry(Workspace& workspace, std::vector<Item> items);

} // namespace sandbox
