#include "view/PlayerViews.h"

#include "view/AimView.h"
#include "view/Hud.h"

namespace sea {
namespace {

/// For a host with no player of its own.
constexpr kke::Camera kLookout{.position = {0, 60, -220}, .target = {0, 0, 40}, .nearPlane = 1, .farPlane = 2500};

} // namespace

void PlayerViews::animate(const kke::FrameTime& time, bool atSea) {
    m_fraction = time.fraction;
    m_atSea = atSea;
    m_parts = kke::splitScreen(atSea ? m_players.seated() | kke::Seated(1) : kke::Seated(1), m_app.split);
    m_cameras.clear();
    m_onlookers.clear();
    for (const kke::SeatView& part : m_parts) {
        const Helmsman* helmsman = m_players.helmsman(part.seat);
        ChaseCamera& chaser = m_chasers[part.seat];
        if (helmsman != nullptr && atSea) {
            chaser.follow(m_battle, *helmsman, {time, m_app.input.pendingMotion(m_look, part.seat), m_app.cameraShake});
        } else if (helmsman != nullptr) {
            chaser.admire(m_battle, *helmsman, time);
        }
        m_cameras.push_back(part.fit(helmsman != nullptr ? chaser.camera() : kLookout));
        Onlooker& onlooker = m_onlookers.emplace_back(m_cameras.back().position);
        if (helmsman != nullptr && atSea && helmsman->rig().mode() == kke::CameraMode::Third) {
            onlooker.own = m_battle.crew(helmsman->crew())->ship;
            onlooker.mark = helmsman->isAiming() ? helmsman->aim().transform([](const Aim& aim) { return aim.mark; })
                                                 : std::nullopt;
        }
    }
}

void PlayerViews::draw(kke::DrawList& draws, std::vector<kke::View>& views) const {
    for (std::size_t i = 0; i < m_parts.size(); ++i) {
        const Helmsman* helmsman = m_players.helmsman(m_parts[i].seat);
        const Ship* ship = helmsman != nullptr && helmsman->isAiming() ? m_battle.shipOf(helmsman->crew()) : nullptr;
        if (ship != nullptr) {
            drawAim(draws, m_battle.sea(), *ship, *helmsman->aim(),
                    ship->state.blended(m_fraction).position - ship->position());
        }
        views.push_back(m_parts[i].view(m_cameras[i]));
    }
}

void PlayerViews::drawInterface(kke::Canvas& canvas) const {
    for (std::size_t i = 0; i < m_parts.size() && m_atSea; ++i) {
        const kke::SeatView& part = m_parts[i];
        if (const Helmsman* helmsman = m_players.helmsman(part.seat);
            helmsman != nullptr && !m_app.panelOf(part.seat).isOpen()) {
            canvas.pushView(part.area(canvas.size()), part.zoom);
            drawHud(canvas,
                    {m_battle, *helmsman, m_cameras[i], {{0, 0}, canvas.size()}, {m_app.input, part.seat}, m_fraction});
            canvas.popView();
        }
    }
}

} // namespace sea
