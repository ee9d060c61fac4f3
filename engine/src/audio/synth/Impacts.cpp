#include "audio/synth/Recipes.h"

namespace kke::synth {

namespace {

struct Mode {
    float ratio = 1; ///< To the lowest.
    float decay = 0; ///< s
    float gain = 1;
};

/// A thing that rings in its modes after the burst of noise that is the blow itself.
Signal strike(float hertz, std::initializer_list<Mode> modes, const Rustle& blow, float blowGain, Random& random) {
    const float size = vary(random, 0.12f);
    Signal signal;
    signal.add(rustle(blow, random), 0, blowGain);
    for (const Mode& mode : modes) {
        const float pitch = hertz * size * mode.ratio * vary(random, 0.02f);
        signal.add(ring({.hertz = pitch, .decay = mode.decay}), 0, mode.gain * vary(random, 0.3f));
    }
    return signal;
}

} // namespace

Signal plainImpact(Random& random) {
    return strike(140, {{1, 0.025f}, {2.1f, 0.015f, 0.5f}}, {.hertz = 800, .attack = 0.001f, .decay = 0.01f}, 2,
                  random);
}

// Dense and well damped: mostly the crack, and a little grit.
Signal stoneImpact(Random& random) {
    const Rustle crack{.hertz = 2200, .attack = 0.001f, .decay = 0.014f, .crackle = 0.3f};
    return strike(190, {{1, 0.02f}, {4.3f, 0.012f, 0.6f}, {7.9f, 0.008f, 0.5f}}, crack, 2, random);
}

Signal woodImpact(Random& random) {
    const Rustle knock{.hertz = 1300, .attack = 0.001f, .decay = 0.006f};
    return strike(230, {{1, 0.04f}, {2.4f, 0.025f, 0.7f}, {4.2f, 0.014f, 0.4f}}, knock, 1.2f, random);
}

// The modes of a free bar, which are far from harmonic and die slowly.
Signal metalImpact(Random& random) {
    return strike(410, {{1, 0.16f}, {2.76f, 0.13f, 0.8f}, {5.4f, 0.09f, 0.6f}, {8.93f, 0.05f, 0.4f}},
                  {.hertz = 4000, .attack = 0.001f, .decay = 0.004f}, 1, random);
}

Signal glassImpact(Random& random) {
    return strike(2100, {{1, 0.07f}, {1.52f, 0.05f, 0.6f}, {2.32f, 0.04f, 0.5f}, {4.25f, 0.02f, 0.3f}},
                  {.hertz = 6500, .attack = 0.001f, .decay = 0.003f}, 0.6f, random);
}

// A ball: its note drops as it springs back.
Signal rubberImpact(Random& random) {
    const float size = vary(random, 0.12f);
    Signal signal = ring({.hertz = 170 * size, .decay = 0.045f, .attack = 0.004f, .glide = -0.07f});
    signal.add(ring({.hertz = 620 * size, .decay = 0.03f, .attack = 0.003f}), 0, 0.15f);
    return signal;
}

Signal dirtImpact(Random& random) {
    const Rustle crumbs{.hertz = 900, .attack = 0.004f, .decay = 0.035f, .crackle = 0.5f};
    return strike(85, {{1, 0.03f}}, crumbs, 1.2f, random);
}

Signal plasticImpact(Random& random) {
    const Rustle clack{.hertz = 2800, .attack = 0.001f, .decay = 0.005f};
    return strike(560, {{1, 0.02f}, {1.9f, 0.014f, 0.7f}, {3.3f, 0.009f, 0.5f}}, clack, 1, random);
}

} // namespace kke::synth
