#pragma once

#include "app/seats/Seating.h"

#include <kke/app/Game.h>

namespace kke {

/// All that the application does for guests: it seats them, works and places their panels, and says who may join and
/// whose pad is missing. In a game with one seat it only passes events on.
class Lobby {
public:
    /// Call it once the game has added its rows, and before the application adds any. A replay seats nobody by itself.
    Lobby(App& app, bool replaying);
    Lobby(const Lobby&) = delete;
    Lobby& operator=(const Lobby&) = delete;

    /// To one of the first player's menus: the page on which guests are added and dropped.
    void addPlayersPage(Page& menu);

    void seatGuests(int count);
    void takeOver(const Lobby& previous);
    void handle(const DeviceEvent& event);
    void setZoom(float zoom);

    /// Works the guests' panels, fills in who is seated, and puts the actions of empty seats to rest.
    void tick(TickInput& input);

    /// Who was seated in the tick that a replay has just played.
    void replay(Seated seated) { m_replayed = seated; }

    /// Whether a guest's pause menu is open or a pad is missing.
    [[nodiscard]] bool wantsPause() const;

    /// Moves the panels to their places in a picture of this size, in points.
    void arrange(Vec2 picture) const;

    /// Beneath the game's interface.
    void drawDividers(Canvas& canvas, std::span<const View> views) const;

    /// After the first player's panel.
    void draw(Canvas& canvas) const;

private:
    [[nodiscard]] Seated seated() const { return m_replayed.value_or(m_seating.seated()); }
    [[nodiscard]] bool seatsGuests() const { return m_app.seats() > 1 && !m_replayed; }
    [[nodiscard]] std::string joinButton() const;
    void drawHints(Canvas& canvas) const;
    void drawUnplugged(Canvas& canvas) const;

    App& m_app;
    Seating m_seating;
    std::optional<Seated> m_replayed;
    Seated m_announced{1};
    bool m_hasStartMenu;
    float m_zoom = 1;
};

} // namespace kke
