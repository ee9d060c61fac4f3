#pragma once

// How a creature's clips are chosen and paced.

#include "assets/creature/Repertoire.h"

namespace kke {

/// A CreatureRepertoire::Anim; Idle for a name that is not one.
[[nodiscard]] std::size_t animNamed(std::string_view name);

/// `current` is the gait that plays now, or -1. Speeds are in model units a second.
[[nodiscard]] std::size_t chooseGait(std::span<const CreatureRepertoire::Pace> gaits, int current, float speed);

/// How fast to play a gait so that the feet of an animal `height` metres tall do not slide.
[[nodiscard]] float playSpeed(const CreatureRepertoire::Pace& pace, float speed, float height);

} // namespace kke
