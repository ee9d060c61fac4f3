#pragma once

#include "battle/Crew.h"

#include <kke/ui/Seats.h>

namespace sea {

/// The colour of a crew's pennants and of its name. Every enemy's is red.
[[nodiscard]] inline kke::UiColor liveryOf(const Crew& crew) {
    return crew.owner.seat ? kke::kSeatColors[(*crew.owner.seat + crew.owner.machine) % kke::kMaxSeats]
                           : kke::theme::kBad;
}

} // namespace sea
