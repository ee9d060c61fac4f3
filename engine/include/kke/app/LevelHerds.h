#pragma once

// The herds of a level, alive and drawn, for a game that has no World. They sense no player.
//
//     auto herds = LevelHerds::create(level, app);
//     (*herds)->tick();   // and so on, each from the Game's function of that name

#include <kke/app/CreaturesView.h>
#include <kke/app/Game.h>
#include <kke/world/Creatures.h>

namespace kke {

class LevelHerds {
public:
    /// Both must outlive it. `keptOutOf` are cut out of the navmesh first, as a sea must be.
    [[nodiscard]] static Result<std::unique_ptr<LevelHerds>> create(const Level& level, App& app,
                                                                    std::span<const NavObstacle> keptOutOf = {});

    void tick();
    void animate(const FrameTime& time, const Camera& camera);
    void draw(DrawList& draws) { m_view.draw(draws); }
    void hashState(StateHash& hash) const { m_creatures.hashState(hash); }

    [[nodiscard]] const Creatures& creatures() const { return m_creatures; }

private:
    explicit LevelHerds(App& app);

    Log* m_log;
    World m_world;
    Creatures m_creatures;
    CreaturesView m_view;
};

} // namespace kke
