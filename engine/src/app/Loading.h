#pragma once

#include "app/Screen.h"

#include <chrono>

namespace kke {

/// Creates the game. With a window it does so on another thread, and shows the progress once `quiet` has passed.
/// What the devices do in that time goes to `missed`, so that a pad that was there from the start is known.
[[nodiscard]] Result<std::unique_ptr<Game>> loadGame(const GameDefinition& definition, App& app, Window* window,
                                                     Screen& screen, Canvas& canvas, std::vector<DeviceEvent>& missed,
                                                     std::chrono::milliseconds quiet);

/// Keeps the reason on screen until a key is pressed, for a player who started the game with no terminal to read.
void showFailure(const Error& error, Window& window, Screen& screen, Canvas& canvas);

} // namespace kke
