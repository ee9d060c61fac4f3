#pragma once

// The standard controls of a person on foot.
//
//     const PlayerControls controls(app.input, {.zoom = true});
//     if (actions.pressed(controls.jump)) { ... }

#include <kke/input/InputMap.h>

namespace kke {

struct PlayerControlsSettings {
    bool viewToggle = true; ///< `camera.toggle`: between first and third person.
    bool zoom = false;      ///< `camera.zoomIn` on X or RT, `camera.zoomOut` on Z or LT, and `camera.wheel`.
};

/// The actions that a Player reads. Making one defines those that the game has not defined itself.
struct PlayerControls {
    explicit PlayerControls(InputMap& input, const PlayerControlsSettings& settings = {});

    /// After each tick: a pad's sprint ends when its stick is let go, and a crouch ends with a jump or a sprint.
    void clearToggles(const Actions& actions, InputMap& input, int player = 0) const;

    ActionId move;
    ActionId look;
    ActionId lookRate;
    ActionId jump;
    ActionId sprint;
    ActionId walk;
    ActionId crouch;
    ActionId viewToggle;
    ActionId zoomIn;
    ActionId zoomOut;
    ActionId wheel;
};

} // namespace kke
