#pragma once

// A scene being played: a game of its own, made from a copy, with live animals and physics.

#include <kke/app/Game.h>
#include <kke/scene/SceneFile.h>

namespace sandbox {

enum class PlayAs { Mannequin, Dog };

/// Call it while the editor is created, so that the user's bindings apply.
void definePlayControls(kke::App& app);

/// `app` must outlive the game, which leaves nothing behind in it: no sound, action, row or prompt. It shows its own
/// prompts on the HUD, and its report adds `state.play`.
[[nodiscard]] kke::Result<std::unique_ptr<kke::Game>> startPlaytest(kke::App& app, kke::SceneFile scene, PlayAs as);

} // namespace sandbox
