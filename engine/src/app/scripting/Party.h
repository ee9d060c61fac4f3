#pragma once

#include <kke/app/LuaGame.h>
#include <kke/app/PlayerView.h>

namespace kke {

/// Those who play a LuaGame on this screen: a body and a view for each seat that is taken.
class Party {
public:
    /// With the first player. `app` and `world` must outlive it.
    [[nodiscard]] static Result<Party> create(App& app, World& world, const LuaGameSettings& settings);

    /// Null for a seat that is empty.
    [[nodiscard]] Player* player(int seat) const { return m_members[seat].player.get(); }

    /// Adds and removes guests, of which it tells `scripting`, and moves everybody.
    void tick(const TickInput& input, Scripting& scripting);

    void animate(const FrameTime& time);
    void draw(DrawList& draws, std::vector<View>& views) const;

    /// In each view, the other players' numbers over their heads.
    void drawTags(Canvas& canvas) const;

    /// As of the last animate(): one for each player, in the order of their seats.
    [[nodiscard]] std::span<const Camera> cameras() const { return m_cameras; }

    void hashState(StateHash& hash) const;
    [[nodiscard]] Value report() const;

private:
    struct Member {
        std::unique_ptr<Player> player;
        std::unique_ptr<PlayerView> view;
    };

    Party(App& app, World& world, LuaGameSettings settings);

    [[nodiscard]] Result<> add(int seat, const PlayerSettings& settings);
    [[nodiscard]] Result<> addGuest(int seat);
    [[nodiscard]] Seated seated() const;

    App* m_app;
    World* m_world;
    LuaGameSettings m_settings;
    PlayerControls m_controls;
    std::array<Member, kMaxSeats> m_members;
    Seated m_asked{1}; ///< By the last tick. A guest for whom no body could be made is not tried again.
    std::vector<Camera> m_cameras;
};

} // namespace kke
