#pragma once

// Moving, turning and scaling items. What changes comes out as a tidy number, and the rest stays as it was.

#include "tools/Workspace.h"

#include <functional>

namespace sandbox::tools {

using kke::Vec2;
using kke::Vec3;

/// To a millimetre, and never -0.
[[nodiscard]] float tidy(float metres);
[[nodiscard]] Vec2 tidy(Vec2 metres);
[[nodiscard]] Vec3 tidy(Vec3 metres);

/// To four places: for scales and steps, whose error a row multiplies.
[[nodiscard]] float tidyFinely(float value);

/// To a hundredth of a degree, above -180 and up to 180.
[[nodiscard]] float tidyAngle(float degrees);

/// The nearest multiple of `step`; `value` itself when `step` is 0.
[[nodiscard]] float snapped(float value, float step);
[[nodiscard]] Vec2 snapped(Vec2 value, float step);

/// On the map: from the X and Z of something with this yaw to the level's.
[[nodiscard]] Vec2 rotated(Vec2 local, float yaw);

/// Null for what is neither a herd nor a place.
[[nodiscard]] float* radiusOf(Item& item);

/// Its position or, for a grid, the middle of its cells. Y counts from the ground.
[[nodiscard]] Vec3 middleOf(const Item& item);

[[nodiscard]] Item moved(Item item, Vec3 offset);
[[nodiscard]] Item turned(Item item, Vec2 about, float degrees);

/// `factor` is along the item's own axes.
[[nodiscard]] Item scaled(Item item, Vec3 about, Vec3 factor);

[[nodiscard]] inline const kke::GroundHeights& heightsOf(const Workspace& workspace) {
    return workspace.document.settings()->ground.heights;
}

/// The selected items as they were when it was made, so that a drag never adds up its roundings.
class Originals {
public:
    explicit Originals(const Workspace& workspace);

    [[nodiscard]] const std::vector<std::pair<ItemId, ItemRef>>& items() const { return m_items; }

    /// Null unless there is exactly one.
    [[nodiscard]] const Item* only() const { return m_items.size() == 1 ? m_items[0].second.get() : nullptr; }

    /// The mean of their middles, which turning does not move, at the height of the lowest.
    [[nodiscard]] Vec3 middle() const;

    /// "Move Barn", "Move 3 things".
    [[nodiscard]] std::string label(std::string_view verb) const;

    /// Sets each to what `change` makes of its original, in the open step. A refusal is reported and ends it.
    bool rewrite(Workspace& workspace, const std::function<Item(const Item&)>& change) const;

private:
    std::vector<std::pair<ItemId, ItemRef>> m_items;
};

/// Commits the open step or, after a refusal, takes all of it back.
void finishStep(Workspace& workspace, bool accepted, std::string label);

/// Adds all or none as one step, and selects them.
void addAndSelect(Workspace& workspace, std::span<const Item> items, std::string label);

} // namespace sandbox::tools
