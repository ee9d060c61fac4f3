#include "play/Players.h"

#include <kke/net/NetEvent.h>

namespace sea {
namespace {

std::string nameFor(int seat, bool alone, std::string_view machine) {
    if (alone) {
        return std::string(machine.empty() ? "You" : machine);
    }
    return kke::formatText("{} {}", machine.empty() ? "Player" : kke::sanitizedText(machine, kke::kMaxNameBytes - 2),
                           seat + 1);
}

} // namespace

Players::Players(Battle& battle, const Controls& controls, std::size_t shipClass)
    : m_battle(battle), m_controls(controls) {
    m_lastClasses.fill(shipClass);
}

void Players::seat(Seated seated, std::string_view machine) {
    Fleet& fleet = m_battle.fleet();
    for (int seat = 0; seat < kSeats; ++seat) {
        if (seated[seat] && !m_seats[seat]) {
            m_seats[seat].emplace(Helmsman(m_controls, fleet.join(seat, "", m_lastClasses[seat])),
                                  Autopilot(m_controls));
            m_seats[seat]->helmsman.follow(m_battle);
        } else if (!seated[seat] && m_seats[seat]) {
            m_lastClasses[seat] = shipClass(seat);
            fleet.remove(m_seats[seat]->helmsman.crew());
            m_seats[seat].reset();
        }
        if (m_seats[seat]) {
            fleet.find(m_seats[seat]->helmsman.crew())->name = nameFor(seat, seated.count() == 1, machine);
        }
    }
}

Players::Seated Players::seated() const {
    Seated taken;
    for (int seat = 0; seat < kSeats; ++seat) {
        taken[seat] = m_seats[seat].has_value();
    }
    return taken;
}

std::size_t Players::shipClass(int seat) const {
    return m_seats[seat] ? m_battle.crew(m_seats[seat]->helmsman.crew())->shipClass : m_lastClasses[seat];
}

void Players::chooseShip(int seat, std::size_t shipClass) {
    if (seat >= 0 && seat < kSeats && m_seats[seat]) {
        m_battle.fleet().changeShip(m_seats[seat]->helmsman.crew(), shipClass);
    }
}

void Players::command(std::span<const kke::Actions> actions) {
    for (std::size_t seat = 0; seat < std::min(m_seats.size(), actions.size()); ++seat) {
        if (m_seats[seat]) {
            m_seats[seat]->helmsman.command(m_battle, actions[seat]);
        }
    }
}

void Players::cruise() {
    for (std::optional<Seat>& seat : m_seats) {
        if (const Ship* ship = seat ? m_battle.shipOf(seat->helmsman.crew()) : nullptr) {
            m_battle.order(ship->crew, seat->showman.command(m_battle.sea(), *ship, Skill::Able));
        }
    }
}

void Players::follow() {
    for (std::optional<Seat>& seat : m_seats) {
        if (seat) {
            seat->helmsman.follow(m_battle);
        }
    }
}

void Players::autopilot(int seat, kke::Actions& actions) {
    if (m_seats[seat]) {
        m_seats[seat]->autopilot.play(m_battle, m_seats[seat]->helmsman, actions);
    }
}

void Players::hashState(kke::StateHash& hash) const {
    for (const std::optional<Seat>& seat : m_seats) {
        if (seat) {
            seat->helmsman.hashState(hash);
        }
    }
}

} // namespace sea
