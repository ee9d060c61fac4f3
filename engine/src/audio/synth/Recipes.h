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
Signal chime(float hertz, float decay); ///< A soft mallet on a bar.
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

// Impacts.cpp
Signal plainImpact(Random& random);
Signal stoneImpact(Random& random);
Signal woodImpact(Random& random);
Signal metalImpact(Random& random);
Signal glassImpact(Random& random);
Signal rubberImpact(Random& random);
Signal dirtImpact(Random& random);
Signal plasticImpact(Random& random);

// Jingles.cpp
Signal pickup(Random& random);
Signal boing(Random& random);
Signal whoosh(Random& random);
Signal win(Random& random);
Signal lose(Random& random);
Signal explosion(Random& random);
Signal click(Random& random);

// Wreckage.cpp
Signal cannon(Random& random);
Signal cannonHit(Random& random);
Signal ballWhistle(Random& random);
Signal timberCrack(Random& random);
Signal stoneBreak(Random& random);
Signal glassBreak(Random& random);

// Seafaring.cpp. The last two are loops.
Signal groan(float seconds, const Contour& slips, float hertz, Random& random); ///< Wood that slips so often a second.
Signal ballSplash(Random& random);
Signal timberCreak(Random& random);
Signal sailFlap(Random& random);
Signal oarStroke(Random& random);
Signal shipBell(Random& random);
Signal fireCrackle(Random& random);
Signal waterRush(Random& random);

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
Stereo calmSea(Random& random);
Stereo stormySea(Random& random);
Stereo musicBox(Random& random); ///< In Jingles.cpp.

} // namespace kke::synth
