#pragma once

#include <kke/ui/Canvas.h>

namespace kke {

/// Buttons outside the pause menu: the scripts' panels. Like the pause menu they follow the devices and never a replay,
/// and reach the world only through App::command().
class Dialog {
public:
    virtual ~Dialog() = default;

    /// While it does, the game's actions rest and the mouse is free.
    [[nodiscard]] virtual bool takesControls() const = 0;

    /// Before each tick, also while the game is paused. `canvas` is for measuring, between a begin() and an end() of
    /// the dialog's own. Returns true when it used a press, which then reaches neither the pause menu nor the game.
    virtual bool tick(const Actions& actions, Canvas& canvas) = 0;

    /// Where the application draws over the game, beside its panel; empty for nowhere.
    virtual void keepClearOf(const Rect& place) = 0;

    /// Whether it has this error of the log on screen, which then needs no notice.
    [[nodiscard]] virtual bool shows(std::string_view error) const = 0;
};

} // namespace kke
