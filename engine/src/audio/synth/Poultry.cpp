#include "audio/synth/Recipes.h"
#include "audio/synth/Throat.h"

namespace kke::synth {

namespace {

/// "Bok": a hard start and a quick fall.
Call cluck(float pitch) {
    return {.seconds = 0.085f,
            .pitch = {{0, pitch * 0.8f}, {0.25f, pitch}, {1, pitch * 0.68f}},
            .loudness = {{0, 0}, {0.06f, 1}, {0.4f, 0.7f}, {1, 0}},
            .mouth = {{0, {480, 1000, 2400, 3600}, 0.5f},
                      {0.3f, {760, 1300, 2600, 3800}},
                      {1, {520, 1050, 2400, 3600}, 0.4f}},
            .jitter = 0.035f,
            .shimmer = 0.2f,
            .growl = 0.25f,
            .breath = {{0, 0.45f}, {0.25f, 0.15f}}};
}

/// "Baawk": the drawn-out, reedy note that ends a run of clucks.
Call squawk(float pitch, float seconds) {
    return {.seconds = seconds,
            .pitch = {{0, pitch * 0.62f}, {0.12f, pitch * 0.95f}, {0.6f, pitch}, {1, pitch * 0.8f}},
            .loudness = {{0, 0}, {0.06f, 1}, {0.75f, 0.7f}, {1, 0}},
            .mouth = {{0, {600, 1150, 2500, 3700}, 0.6f},
                      {0.2f, {950, 1600, 2800, 4000}},
                      {1, {760, 1350, 2600, 3800}, 0.8f}},
            .formantGains = {0.9f, 1.1f, 0.7f, 0.35f},
            .brightness = 2700,
            .jitter = 0.02f,
            .shimmer = 0.18f,
            .growl = {{0, 0.5f}, {0.25f, 0.15f}, {1, 0.4f}},
            .breath = 0.16f};
}

/// "Ah-HONK": a buzz that breaks upwards into a nasal, brassy note, with little energy in its fundamental.
Call honk(float pitch, float seconds) {
    return {
        .seconds = seconds,
        .pitch = {{0, pitch * 0.58f}, {0.2f, pitch * 0.66f}, {0.27f, pitch}, {0.7f, pitch * 1.02f}, {1, pitch * 0.84f}},
        .loudness = {{0, 0}, {0.08f, 0.45f}, {0.22f, 0.5f}, {0.32f, 1}, {0.72f, 0.85f}, {1, 0}},
        .mouth = {{0.1f, {750, 1500, 2500, 3500}, 0.7f},
                  {0.32f, {1050, 1850, 2750, 3700}},
                  {1, {880, 1650, 2600, 3600}, 0.75f}},
        .formantGains = {1, 1.1f, 0.9f, 0.4f},
        .sharpness = 7,
        .brightness = 2900,
        .jitter = 0.012f,
        .shimmer = 0.12f,
        .growl = {{0.15f, 0.5f}, {0.32f, 0.1f}, {1, 0.3f}},
        .breath = 0.12f};
}

Signal repeated(const Call& call, std::uint32_t times, float gap, Random& random) {
    Signal signal;
    float start = 0;
    for (std::uint32_t i = 0; i < times; ++i) {
        const float gain = random.range(0.7f, 1);
        signal.add(utter(call, random), start, gain);
        start = signal.seconds() + gap * vary(random, 0.3f);
    }
    return signal;
}

} // namespace

Signal chickenCluck(Random& random) {
    Signal signal = repeated(cluck(380), 3 + random.below(2), 0.13f, random);
    if (random.chance(0.6f)) {
        const float end = signal.seconds();
        signal.add(utter(squawk(400, 0.3f), random), end + 0.1f, 0.55f);
    }
    return signal;
}

Signal chickenCackle(Random& random) {
    Signal signal = repeated(cluck(520), 3 + random.below(3), 0.055f, random);
    const float end = signal.seconds();
    signal.add(utter(squawk(820, 0.4f), random), end + 0.03f, 1.3f);
    return signal;
}

Signal gooseHonk(Random& random) {
    return repeated(honk(410, 0.27f), 1 + random.below(2), 0.16f, random);
}

Signal gooseAlarm(Random& random) {
    return repeated(honk(540, 0.19f), 3 + random.below(2), 0.06f, random);
}

} // namespace kke::synth
