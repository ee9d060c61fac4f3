#pragma once

#include "battle/Battle.h"

#include <kke/ui/Theme.h>

namespace sea {

/// The colour of a crew's pennants and of its name. Every enemy's is red.
[[nodiscard]] inline kke::UiColor liveryOf(const Battle& battle, const Crew& crew) {
    constexpr std::array<kke::UiColor, 6> kPlayers{kke::theme::kAccent,    kke::theme::kCool,      kke::theme::kGood,
                                                   kke::UiColor{0xe79bf0}, kke::UiColor{0x7fe6d8}, kke::theme::kPaper};
    const auto earlier = std::ranges::count(battle.crews().data(), &crew, Team::Players, &Crew::team);
    return crew.team() == Team::Enemies ? kke::theme::kBad : kPlayers[earlier % kPlayers.size()];
}

} // namespace sea
