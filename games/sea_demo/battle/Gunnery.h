#pragma once

// Laying the guns, and rolling a broadside.

#include "battle/Ballistics.h"
#include "battle/Sea.h"

#include <kke/camera/CameraRig.h>

namespace sea {

/// One ball as it leaves its gun.
struct Shot {
    ShipId ship;
    CrewId by;
    Arc arc;
    float pounds = 0;
    Side side = Side::Port;
    std::size_t gun = 0;
};

/// The side is the one that `look` is towards, and looking up aims further. With `help`, the nearest enemy on that
/// side that the guns can reach is led.
[[nodiscard]] Aim layGuns(const Sea& sea, const Ship& ship, kke::ViewAngles look, bool help);

/// The pitch at which layGuns() aims so far with no help.
[[nodiscard]] float pitchForRange(float range, float ballSpeed);

/// At where the target will be, by `lead` (0..1) of its way. Nothing when the guns cannot turn or reach that far.
[[nodiscard]] std::optional<Aim> aimAt(const Sea& sea, const Ship& ship, const Ship& target, float lead = 1);

/// The path of that gun's ball, were it fired now. The first gun's has no scatter.
[[nodiscard]] Arc arcOf(const Sea& sea, const Ship& ship, const Aim& aim, std::size_t gun = 0);

/// Reloads, starts the volley that is ordered if that side is loaded, and adds the shots that are due.
void workGuns(Sea& sea, Ship& ship, const std::optional<Aim>& order, std::vector<Shot>& shots);

} // namespace sea
