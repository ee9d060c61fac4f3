// Guns, and things that break.

#include "audio/synth/Recipes.h"

#include <cmath>

namespace kke::synth {

namespace {

/// Flattens the peaks, as air and ears do to a very loud noise. `drive` is how hard the highest is pushed.
void overload(Signal& signal, float drive) {
    const float gain = drive / signal.peak();
    for (float& sample : signal.samples) {
        sample = std::tanh(sample * gain);
    }
}

/// Pieces that land one after another, ever fewer and softer.
struct Scatter {
    int count = 10;
    Vec2 seconds{0.1f, 1}; ///< The first and the last.
    Vec2 hertz{400, 1200}; ///< Of the largest and the smallest.
    float decay = 0.012f;  ///< s for which each rings.
    float grit = 1;        ///< Noise beside the ringing.
    float gain = 0.2f;
};

void scatter(Signal& signal, const Scatter& pieces, Random& random) {
    for (int i = 0; i < pieces.count; ++i) {
        const float late = std::pow(random.unit(), 1.8f);
        const float hertz = pieces.hertz.x * std::pow(pieces.hertz.y / pieces.hertz.x, random.unit());
        Signal piece = ring({.hertz = hertz, .decay = pieces.decay * vary(random, 0.5f), .attack = 0.0005f});
        piece.add(ring({.hertz = hertz * random.range(1.4f, 1.9f), .decay = pieces.decay * 0.6f}), 0, 0.5f);
        piece.add(rustle({.hertz = hertz * 1.5f, .attack = 0.0005f, .decay = 0.005f}, random), 0, pieces.grit);
        signal.add(piece, glm::mix(pieces.seconds.x, pieces.seconds.y, late),
                   pieces.gain * (1 - 0.8f * late) * random.range(0.4f, 1));
    }
}

/// A beam gives way: a snap, its own low notes, and fibres that tear.
Signal snap(float size, Random& random) {
    Signal signal = rustle({.hertz = 1900, .quality = 0.45f, .attack = 0.001f, .decay = 0.018f}, random);
    signal.scale(2.4f);
    signal.add(ring({.hertz = 165 / size, .decay = 0.06f}), 0, 0.8f);
    signal.add(ring({.hertz = 390 / size, .decay = 0.04f}), 0, 0.6f);
    signal.add(ring({.hertz = 730 / size, .decay = 0.022f}), 0, 0.4f);
    signal.add(rustle({.hertz = 1300, .attack = 0.01f, .decay = 0.11f, .crackle = 0.95f}, random), 0.01f, 1.3f);
    signal.add(rustle({.hertz = 3600, .attack = 0.01f, .decay = 0.07f, .crackle = 1}, random), 0.01f, 0.5f);
    return signal;
}

} // namespace

// A crack, a thump in the chest, and a roar that comes back over the water in rolls.
Signal cannon(Random& random) {
    const float size = vary(random, 0.12f);
    Signal signal = ring({.hertz = 72 * size, .decay = 0.13f, .attack = 0.002f, .glide = -0.1f});
    signal.scale(1.3f);
    signal.add(rustle({.hertz = 2200, .quality = 0.4f, .attack = 0.001f, .decay = 0.016f}, random), 0, 1.8f);
    signal.add(rustle({.hertz = 520 * size, .quality = 0.5f, .attack = 0.002f, .decay = 0.075f}, random), 0, 4);
    signal.add(rustle({.hertz = 140 * size, .quality = 0.6f, .attack = 0.006f, .decay = 0.2f}, random), 0, 7);
    overload(signal, 2.6f);
    float start = 0.12f;
    for (const float gain : {1.7f, 1.3f, 0.9f}) {
        start += random.range(0.16f, 0.28f);
        const Rustle roll{.hertz = 150 * gain * size, .quality = 0.55f, .attack = 0.07f, .decay = 0.17f};
        signal.add(rustle(roll, random), start, gain);
    }
    reverberate(signal, {.seconds = 0.7f, .size = 2.2f, .hertz = 1500, .wet = 0.2f});
    return signal;
}

// The hull booms as a drum does, planks burst, and splinters clatter on the deck.
Signal cannonHit(Random& random) {
    const float size = vary(random, 0.15f);
    Signal signal = snap(size, random);
    signal.add(ring({.hertz = 88 / size, .decay = 0.09f, .attack = 0.002f, .glide = -0.06f}), 0, 1.6f);
    signal.add(rustle({.hertz = 300, .attack = 0.002f, .decay = 0.06f}, random), 0, 5);
    const Signal second = snap(size * 0.7f, random);
    signal.add(second, random.range(0.04f, 0.08f), 0.55f);
    overload(signal, 2.2f);
    scatter(signal, {.count = 14, .seconds = {0.18f, 0.95f}, .hertz = {380, 1500}, .gain = 0.14f}, random);
    reverberate(signal, {.seconds = 0.45f, .hertz = 2500, .wet = 0.15f});
    return signal;
}

// A note that drops as the ball goes by, over the rush of its air.
Signal ballWhistle(Random& random) {
    const float hertz = 1500 * vary(random, 0.15f);
    Signal signal = sweep({.seconds = 1.1f,
                           .hertz = {{0, hertz}, {0.4f, 0.92f * hertz}, {0.65f, 0.62f * hertz}, {1.1f, 0.52f * hertz}},
                           .level = {{0, 0}, {0.25f, 0.4f}, {0.5f, 1}, {0.75f, 0.35f}, {1.09f, 0}},
                           .quality = 30},
                          random);
    signal.add(sweep({.seconds = 1,
                      .hertz = {{0, 900}, {0.48f, 1300}, {1, 300}},
                      .level = {{0, 0}, {0.35f, 0.15f}, {0.52f, 1}, {0.7f, 0.2f}, {0.99f, 0}}},
                     random),
               0, 0.55f);
    return signal;
}

// It strains, cracks twice, goes, and groans as it leans over.
Signal timberCrack(Random& random) {
    const float size = vary(random, 0.12f);
    Signal signal = snap(size * 0.6f, random);
    signal.scale(0.45f);
    signal.add(snap(size * 0.8f, random), 0.07f, 0.5f);
    signal.add(snap(size * 1.3f, random), 0.16f, 1.3f);
    const Signal last = snap(size, random);
    signal.add(last, random.range(0.3f, 0.42f), 0.5f);
    overload(signal, 2.4f);
    signal.add(groan(1.1f, {{0, 75}, {0.4f, 48}, {1, 16}}, 240 / size, random), 0.3f, 0.4f);
    scatter(signal, {.count = 12, .seconds = {0.35f, 1.4f}, .hertz = {700, 2400}, .decay = 0.006f, .gain = 0.2f},
            random);
    reverberate(signal, {.seconds = 0.5f, .hertz = 2500, .wet = 0.15f});
    return signal;
}

// A dry crack, a thud, sliding grit, and lumps that tumble.
Signal stoneBreak(Random& random) {
    Signal signal = ring({.hertz = 95 * vary(random, 0.15f), .decay = 0.055f, .attack = 0.002f, .glide = -0.06f});
    signal.add(rustle({.hertz = 2400, .quality = 0.5f, .attack = 0.001f, .decay = 0.014f}, random), 0, 1.8f);
    signal.add(rustle({.hertz = 420, .attack = 0.004f, .decay = 0.11f, .crackle = 0.7f}, random), 0, 3.5f);
    signal.add(rustle({.hertz = 2600, .attack = 0.08f, .decay = 0.2f, .crackle = 0.85f}, random), 0.02f, 0.2f);
    overload(signal, 1.8f);
    scatter(signal, {.count = 9, .seconds = {0.1f, 0.8f}, .hertz = {110, 300}, .grit = 5, .gain = 0.4f}, random);
    scatter(signal, {.count = 22, .seconds = {0.08f, 1.2f}, .hertz = {700, 2400}, .decay = 0.004f, .grit = 2}, random);
    return signal;
}

// A burst of bright noise, and shards that each ring with notes of their own.
Signal glassBreak(Random& random) {
    Signal signal = rustle({.hertz = 5200, .quality = 0.5f, .attack = 0.001f, .decay = 0.06f, .crackle = 0.5f}, random);
    signal.add(ring({.hertz = 420 * vary(random, 0.2f), .decay = 0.018f}), 0, 0.7f);
    scatter(signal, {.count = 12, .seconds = {0.002f, 0.06f}, .hertz = {1500, 5500}, .decay = 0.06f, .gain = 0.35f},
            random);
    scatter(signal, {.count = 38, .seconds = {0.12f, 1.1f}, .hertz = {2600, 8000}, .decay = 0.028f, .gain = 0.3f},
            random);
    overload(signal, 1.2f);
    return signal;
}

} // namespace kke::synth
