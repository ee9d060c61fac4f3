#pragma once

#include <kke/app/App.h>
#include <kke/core/Random.h>

#include <vector>

namespace kke {

/// Works the keyboard, the mouse and four pads at random, for --random-input. It favours the controls that the game has
/// bound, and soon leaves a menu, so that most of its time goes on play.
class RandomPlayer {
public:
    explicit RandomPlayer(std::uint64_t seed) : m_random(seed) {}

    /// The events of the next sixtieth of a second, in a picture of this size.
    [[nodiscard]] std::vector<DeviceEvent> play(App& app, Vec2 picture);

    /// {presses, menuTicks}
    [[nodiscard]] Value summary() const;

private:
    struct Later {
        int ticks = 0;
        DeviceEvent event;
    };

    [[nodiscard]] int below(std::size_t count);
    void hold(const DeviceEvent& now, int ticks, const DeviceEvent& then);
    void work(const ControlSource& source, int pad, int ticks);
    void useAnAction(const InputMap& input, bool inMenu);
    void type();
    void point(Vec2 picture);
    void upset();
    [[nodiscard]] bool mindMenus(App& app);

    Random m_random;
    std::vector<DeviceEvent> m_events;
    std::vector<Later> m_later;
    Vec2 m_pointer{0.5f}; ///< As shares of the picture.
    int m_ticksInThisMenu = 0;
    std::int64_t m_menuTicks = 0;
    std::int64_t m_presses = 0;
};

} // namespace kke
