#pragma once

// Draws a World: its scenes, things and lights, under its mood.
//
//     WorldView view(world, app.mood, app.log);
//     view.draw(draws, time.fraction, time.clock);

#include <kke/render/DrawList.h>
#include <kke/world/World.h>

#include <memory>
#include <optional>

namespace kke {

class WorldView {
public:
    /// `chosen` takes the place of the mood that the world starts with. `world` and `log` must outlive it.
    WorldView(const World& world, std::optional<Mood> chosen, Log& log);
    ~WorldView();
    WorldView(const WorldView&) = delete;
    WorldView& operator=(const WorldView&) = delete;

    /// The one to draw under: the world's, or else that of its first scene, or else `clear_day`.
    [[nodiscard]] const Mood& mood();

    /// Sets the mood and the ground too. Where the game draws an adopted scene, call it afterwards: it then leaves the
    /// ground alone, and the mood unless the world has one.
    void draw(DrawList& draws, float fraction, double seconds);

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
