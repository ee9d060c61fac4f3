#pragma once

// Each player's part of the picture: their camera, their aim and their HUD.

#include "play/Onlooker.h"
#include "play/Players.h"
#include "view/ChaseCamera.h"

namespace sea {

class PlayerViews {
public:
    /// All must outlive it.
    PlayerViews(kke::App& app, const Battle& battle, const Players& players, kke::ActionId look)
        : m_app(app), m_battle(battle), m_players(players), m_look(look) {}

    /// Before they are at sea there is one view, of the first player's ship.
    void animate(const kke::FrameTime& time, bool atSea);
    void draw(kke::DrawList& draws, std::vector<kke::View>& views) const;
    void drawInterface(kke::Canvas& canvas) const;

    /// One for each view, and never none.
    [[nodiscard]] std::span<const kke::Camera> cameras() const { return m_cameras; }
    [[nodiscard]] std::span<const Onlooker> onlookers() const { return m_onlookers; }

private:
    kke::App& m_app;
    const Battle& m_battle;
    const Players& m_players;
    kke::ActionId m_look;

    std::array<ChaseCamera, Players::kSeats> m_chasers;
    std::vector<kke::SeatView> m_parts;
    std::vector<kke::Camera> m_cameras;
    std::vector<Onlooker> m_onlookers;
    float m_fraction = 1;
    bool m_atSea = false;
};

} // namespace sea
