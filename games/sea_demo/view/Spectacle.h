#pragma once

#include "battle/Sea.h"

#include <kke/audio/Audio.h>
#include <kke/render/ParticleEffects.h>

namespace sea {

/// Plays an event's effects and sounds. Sound takes its time to cross the `distance` to the nearest player.
void showEvent(const BattleEvent& event, const Sea& sea, float distance, kke::ParticleEffects& effects,
               kke::Audio& audio);

} // namespace sea
