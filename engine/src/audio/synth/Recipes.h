#pragma once

// Every sound that the engine can make. Each is a function of its random numbers alone, at any level: the catalog sets
// the level.

#include "audio/synth/Signal.h"

#include <array>

namespace kke::synth {

// Livestock.cpp
Signal sheepBleat(Random& random);
Signal sheepCry(Random& random);
Signal cowMoo(Random& random);
Signal cowBellow(Random& random);
Signal pigGrunt(Random& random);
Signal pigSqueal(Random& random);
Signal horseWhinny(Random& random);
Signal horseScream(Random& random);

// Hunters.cpp
Signal dogBark(Random& random);
Signal dogAlarm(Random& random);
Signal foxYip(Random& random);
Signal foxScream(Random& random);
Signal catMeow(Random& random);
Signal catYowl(Random& random);

// Poultry.cpp
Signal chickenCluck(Random& random);
Signal chickenCackle(Random& random);
Signal gooseHonk(Random& random);
Signal gooseAlarm(Random& random);

// Effects.cpp
Signal pawStep(Random& random);
Signal hoofStep(Random& random);
Signal shoeStep(Random& random);
Signal woodKnock(Random& random);
Signal splash(Random& random);
Signal sizzle(Random& random);
Signal interfaceTick(Random& random);
Signal interfaceAccept(Random& random);
Signal ping(Random& random);
Signal wallEcho(Random& random);
Signal fenceEcho(Random& random);

// Birdsong.cpp: one phrase each, with a peak near 1.
Signal blackbird(Random& random, float rate);
Signal chaffinch(Random& random, float rate);
Signal greatTit(Random& random, float rate);
Signal sparrow(Random& random, float rate);
Signal woodPigeon(Random& random, float rate);

// Ambiences.cpp: left and right of a loop whose end runs into its beginning.
using Stereo = std::array<Signal, 2>;
Stereo meadowDay(Random& random);
Stereo nightCrickets(Random& random);
Stereo softWind(Random& random);
Stereo strongWind(Random& random);
Stereo caveDrips(Random& random);

} // namespace kke::synth
