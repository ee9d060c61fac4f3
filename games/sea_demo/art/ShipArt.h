#pragma once

// A class's models, taken apart so that sails fill, oars row, flags stream, guns recoil and masts fall.

#include "battle/ShipClass.h"

#include <kke/assets/AssetCatalog.h>
#include <kke/render/DrawList.h>

#include <array>
#include <bitset>
#include <memory>
#include <span>

namespace sea {

/// What it flies, and how its sails are dyed.
enum class Colours { Pirate, British, Spanish };

/// How one ship looks in one frame.
struct ShipPose {
    kke::Mat4 matrix{1}; ///< From the ship's own space to the world.
    double seconds = 0;  ///< Any steady clock.
    kke::Vec3 wind{0};   ///< m/s, in the world.
    float canvas = 1;    ///< From furled at 0, through half at 0.5, to full at 1.
    float rudder = 0;    ///< -1..1; above 0 turns to starboard.
    float stroke = 0;    ///< Counts the oars' strokes. They pull in the first half of each.
    float rowing = 0;    ///< 0..1: from oars at rest to full strokes.
    Colours colours = Colours::Pirate;
    kke::Vec3 flagTint{1}; ///< Tells one player's pennants from another's.
    std::bitset<ShipClass::kMaxMasts> fallen;

    /// By side and gun, 0..1: how far it has run in.
    std::array<std::array<float, ShipClass::kMaxGuns>, 2> recoil{};
};

class ShipArt {
public:
    /// `ship` must outlive it. A model that is missing is a warning, and the marked box.
    ShipArt(const ShipClass& ship, kke::AssetCatalog& catalog, kke::Log& log);
    ShipArt(ShipArt&&) noexcept;
    ShipArt& operator=(ShipArt&&) noexcept;
    ~ShipArt();

    /// In the ship's own space, with no dent.
    [[nodiscard]] const kke::ModelRef& hull() const;

    /// `hull` is hull(), or a dented copy of it. `sailOpacity` is 0..1 for each of the frame's views; else it is 1.
    void draw(kke::DrawList& draws, const ShipPose& pose, const kke::ModelRef& hull,
              std::span<const float> sailOpacity = {}) const;

    /// One mast with its sails and rigging, where it would stand on a ship in that pose.
    void drawMast(kke::DrawList& draws, const ShipPose& pose, std::size_t mast, float opacity = 1) const;

    /// The names of the pack's models that it uses; none when it is all the kit's.
    [[nodiscard]] const std::vector<std::string>& packAssets() const;

private:
    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace sea
