#pragma once

#include "assets/kit/Bindings.h"

namespace kke::creature {

/// `creature.rig`, which gives a recipe its skeleton and clips.
void addRig(std::vector<ScriptFunction>& functions, kit::Workbench& bench);

/// The verbs that make a creature's skin and tie it to the skeleton.
void addSkinning(std::vector<ScriptFunction>& functions, kit::Workbench& bench);

} // namespace kke::creature
