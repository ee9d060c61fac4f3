#pragma once

#include "assets/kit/Bindings.h"

#include <optional>
#include <string>

namespace kke::creature {

/// "ear.R" for "ear.L" and "hand_r" for "hand_l"; nothing for a bone that is not on the left.
[[nodiscard]] std::optional<std::string> rightTwin(const std::string& name);

/// A paired bone that is named without its side is the left one. Throws ScriptError when there is none.
[[nodiscard]] std::uint16_t boneNamed(const Skeleton& skeleton, const std::string& name);

/// `creature.skeleton` and `creature.clip`, for bodies and movements that `creature.rig` does not make.
void addPosing(std::vector<ScriptFunction>& functions, kit::Workbench& bench);

/// `creature.rig`, which gives a recipe its skeleton and clips.
void addRig(std::vector<ScriptFunction>& functions, kit::Workbench& bench);

/// The verbs that make a creature's skin and tie it to the skeleton.
void addSkinning(std::vector<ScriptFunction>& functions, kit::Workbench& bench);

} // namespace kke::creature
