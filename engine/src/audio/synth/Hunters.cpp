#include "audio/synth/Recipes.h"
#include "audio/synth/Throat.h"

#include <cmath>

namespace kke::synth {

namespace {

/// "Wuh-ouf" from a large dog: the jaw snaps open on a hoarse arch of pitch and closes on a puff of air.
Call bark() {
    return {.seconds = 0.23f,
            .pitch = {{0, 250}, {0.2f, 440}, {0.45f, 400}, {1, 190}},
            .loudness = {{0, 0}, {0.04f, 0.55f}, {0.15f, 1}, {0.42f, 0.7f}, {0.7f, 0.2f}, {1, 0}},
            .mouth = {{0, {350, 780, 1900, 3000}, 0.4f},
                      {0.18f, {640, 1180, 2100, 3200}},
                      {0.42f, {580, 1050, 2050, 3100}, 0.9f},
                      {0.9f, {310, 720, 1850, 2900}, 0.3f}},
            .formantGains = {1, 0.95f, 0.45f, 0.22f},
            .sharpness = 4.5f,
            .brightness = 1900,
            .jitter = 0.028f,
            .shimmer = 0.18f,
            .growl = {{0, 0.5f}, {0.2f, 0.2f}, {0.45f, 0.25f}, {0.8f, 0.6f}},
            .breath = {{0, 0.6f}, {0.2f, 0.3f}, {0.5f, 0.36f}, {1, 0.8f}}};
}

/// Adds the thump of the chest, and rounds off the tallest pulses: a bark is dense, not spiky.
Signal barkFromChest(const Call& call, Random& random) {
    Signal signal = utter(call, random);
    signal.add(ring({.hertz = 165 * vary(random, 0.08f), .decay = 0.03f, .attack = 0.015f}), 0, 0.4f);
    for (float& sample : signal.samples) {
        sample = std::tanh(sample * 0.4f);
    }
    return signal;
}

/// "Mi-a-ow": the first formant rises and falls as the jaw does, while the second slides down throughout.
Call meow() {
    return {.seconds = 0.78f,
            .pitch = {{0, 470}, {0.25f, 700}, {0.55f, 670}, {1, 440}},
            .loudness = {{0, 0}, {0.08f, 0.35f}, {0.32f, 1}, {0.65f, 0.8f}, {1, 0}},
            .mouth = {{0.04f, {520, 2500, 3700, 5200}, 0.15f},
                      {0.2f, {800, 2750, 3900, 5300}},
                      {0.48f, {1350, 2100, 3600, 5100}},
                      {0.9f, {650, 1250, 3300, 4800}, 0.45f}},
            .formantGains = {0.8f, 1.2f, 0.7f, 0.3f},
            .sharpness = 4.5f,
            .brightness = 2800,
            .jitter = 0.006f,
            .shimmer = 0.05f,
            .breath = 0.06f};
}

} // namespace

Signal dogBark(Random& random) {
    return barkFromChest(bark(), random);
}

// A warning is lower and harsher than a greeting, and comes in a quick run.
Signal dogAlarm(Random& random) {
    Call call = bark();
    call.seconds = 0.19f;
    call.pitch = {{0, 220}, {0.2f, 385}, {0.45f, 350}, {1, 180}};
    call.jitter = 0.04f;
    call.brightness = 2400;
    Signal signal;
    float start = 0;
    for (const float gain : {1.0f, 0.85f, 0.95f}) {
        signal.add(barkFromChest(call, random), start, gain);
        start += 0.24f * vary(random, 0.08f);
    }
    return signal;
}

Signal foxYip(Random& random) {
    const Call yip{.seconds = 0.13f,
                   .pitch = {{0, 620}, {0.3f, 980}, {0.55f, 900}, {1, 560}},
                   .loudness = {{0, 0}, {0.18f, 1}, {0.5f, 0.75f}, {1, 0}},
                   .mouth = {{0, {700, 1500, 2900, 4200}, 0.5f},
                             {0.3f, {1100, 1950, 3100, 4400}},
                             {1, {650, 1300, 2800, 4100}, 0.4f}},
                   .sharpness = 4,
                   .jitter = 0.022f,
                   .shimmer = 0.15f,
                   .growl = 0.15f,
                   .breath = 0.25f};
    Signal signal;
    float start = 0;
    float gain = 1;
    for (std::uint32_t left = 2 + random.below(3); left > 0; --left) {
        signal.add(utter(yip, random), start, gain);
        start += 0.18f * vary(random, 0.1f);
        gain *= 0.85f;
    }
    return signal;
}

Signal foxScream(Random& random) {
    return utter({.seconds = 0.58f,
                  .pitch = {{0, 800}, {0.18f, 1250}, {0.65f, 1180}, {1, 780}},
                  .mouth = {{0, {800, 1500, 2900, 4200}, 0.6f},
                            {0.25f, {1300, 2200, 3300, 4500}},
                            {1, {900, 1600, 2900, 4200}, 0.7f}},
                  .sharpness = 4,
                  .brightness = 2400,
                  .jitter = 0.04f,
                  .shimmer = 0.25f,
                  .growl = 0.4f,
                  .breath = 0.42f},
                 random);
}

Signal catMeow(Random& random) {
    return utter(meow(), random);
}

Signal catYowl(Random& random) {
    Call yowl = meow();
    yowl.seconds = 0.85f;
    yowl.pitch = {{0, 380}, {0.2f, 620}, {0.4f, 900}, {0.62f, 840}, {1, 400}};
    yowl.jitter = 0.018f;
    yowl.growl = {{0, 0.6f}, {0.3f, 0.15f}, {0.7f, 0.25f}, {1, 0.6f}};
    yowl.breath = 0.2f;
    yowl.tremble = 0.3f;
    yowl.trembleRate = 26;
    const Call hiss{.seconds = 0.45f,
                    .pitch = 3000,
                    .loudness = {{0, 0}, {0.08f, 1}, {0.55f, 0.65f}, {1, 0}},
                    .mouth = {{0, {1900, 3200, 4700, 6500}}},
                    .formantGains = {0.4f, 1, 1, 0.8f},
                    .brightness = 3000,
                    .breath = 1};
    Signal signal = utter(yowl, random);
    const float end = signal.seconds();
    signal.add(utter(hiss, random), end, 0.3f);
    return signal;
}

} // namespace kke::synth
