#pragma once

// A humanoid model made ready to play a Locomotion: every clip that it needs, and the states that use them.

#include "app/character/Crossing.h"

#include <kke/anim/Animator.h>
#include <kke/anim/Humanoid.h>
#include <kke/assets/Model.h>

#include <array>
#include <vector>

namespace kke::character {

struct Figure {
    ModelRef model;
    Humanoid bones;
    Mat4 fit{1};     ///< Brings the model to its height, standing on y = 0.
    float scale = 1; ///< That of `fit`.
    CrossingBody body;
    std::array<CrossingClip, 3> crossings;
    std::vector<AnimatorState> states; ///< The marks of those that walk are "left" and "right".
};

/// `model` may be the mannequin itself. `height` is in m.
[[nodiscard]] Result<Figure> makeFigure(const Model& mannequin, const Model& model, float height);

} // namespace kke::character
