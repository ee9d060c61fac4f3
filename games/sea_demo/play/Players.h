#pragma once

// The players at this machine, by seat.

#include "play/Autopilot.h"

#include <bitset>

namespace sea {

class Players {
public:
    static constexpr int kSeats = 4;
    using Seated = std::bitset<kSeats>;

    /// `battle` must outlive it. Every seat starts with a ship of `shipClass`.
    Players(Battle& battle, const Controls& controls, std::size_t shipClass);

    /// Players come and go to suit. They are named after `machine`, when that is not empty.
    void seat(Seated seated, std::string_view machine);
    [[nodiscard]] Seated seated() const;

    /// Null for an empty seat.
    [[nodiscard]] Helmsman* helmsman(int seat) { return m_seats[seat] ? &m_seats[seat]->helmsman : nullptr; }
    [[nodiscard]] const Helmsman* helmsman(int seat) const {
        return m_seats[seat] ? &m_seats[seat]->helmsman : nullptr;
    }

    /// An empty seat keeps its choice.
    [[nodiscard]] std::size_t shipClass(int seat) const;
    void chooseShip(int seat, std::size_t shipClass);

    /// Before the battle's tick: one of these two. In the second, the ships sail by themselves.
    void command(std::span<const kke::Actions> actions);
    void cruise();

    /// After it.
    void follow();

    void autopilot(int seat, kke::Actions& actions);
    void hashState(kke::StateHash& hash) const;

private:
    struct Seat {
        Helmsman helmsman;
        Autopilot autopilot;
        Captain showman{0};
    };

    Battle& m_battle;
    Controls m_controls;
    std::array<std::optional<Seat>, kSeats> m_seats;
    std::array<std::size_t, kSeats> m_lastClasses{};
};

} // namespace sea
