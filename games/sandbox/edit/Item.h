#pragma once

// Whatever can be selected and moved.

#include <kke/core/Handle.h>
#include <kke/scene/SceneFile.h>

#include <memory>
#include <set>
#include <string>
#include <variant>

namespace sandbox {

using Item = std::variant<kke::SceneObject, kke::SceneLight, kke::SceneHerd, kke::ScenePlace, kke::SceneSpawn>;

/// An item never changes once it is shared, so the history and the autosave hold it without a copy.
using ItemRef = std::shared_ptr<const Item>;

/// Ids rise in the order of the file, and an item keeps its id through undo and redo.
using ItemId = kke::Handle<struct ItemTag>;
using Selection = std::set<ItemId>;

/// Every scene has one, and only one.
inline constexpr ItemId kSpawn{1};

/// As the file has it: Y counts from the ground.
[[nodiscard]] kke::Vec3 positionOf(const Item& item);
void setPosition(Item& item, kke::Vec3 position);

/// Only objects and the spawn can be turned; for the rest it is 0, and stays so.
[[nodiscard]] float yawOf(const Item& item);
void setYaw(Item& item, float yaw);

/// "Plank fence", from "plank_fence" or "SM_Prop_Plank_Fence".
[[nodiscard]] std::string readableName(std::string_view name);

/// What lists call it: "Plank fence ×6", "Light", "Sheep ×8".
[[nodiscard]] std::string labelOf(const Item& item);

} // namespace sandbox
