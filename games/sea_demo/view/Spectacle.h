#pragma once

#include "battle/Sea.h"

#include <kke/audio/Audio.h>
#include <kke/render/ParticleEffects.h>

namespace sea {

/// Plays an event's effects and sounds. Sound takes its time to reach `listener`.
void showEvent(const BattleEvent& event, const Sea& sea, kke::Vec3 listener, kke::ParticleEffects& effects,
               kke::Audio& audio);

} // namespace sea
