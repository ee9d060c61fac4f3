#include "audio/synth/Recipes.h"

namespace kke::synth {

Signal chime(float hertz, float decay) {
    Signal signal = ring({.hertz = hertz, .decay = decay, .attack = 0.003f});
    signal.add(ring({.hertz = hertz * 2, .decay = decay / 2, .attack = 0.003f}), 0, 0.22f);
    signal.add(ring({.hertz = hertz * 4, .decay = decay / 6}), 0, 0.1f);
    return signal;
}

// A pad pressing into turf, and blades of grass springing back.
Signal pawStep(Random& random) {
    Signal signal = rustle({.hertz = 190 * vary(random, 0.2f), .quality = 0.8f, .decay = 0.016f}, random);
    signal.scale(4);
    const Rustle grass{.hertz = 3200 * vary(random, 0.25f), .attack = 0.014f, .decay = 0.028f, .crackle = 0.55f};
    signal.add(rustle(grass, random), 0, 0.35f);
    return signal;
}

// The toe and then the heel thud into soil.
Signal hoofStep(Random& random) {
    const float size = vary(random, 0.15f);
    Signal signal = ring({.hertz = 105 * size, .decay = 0.024f, .attack = 0.003f, .glide = -0.07f});
    const Rustle knock{.hertz = 430 * size, .quality = 1.4f, .attack = 0.002f, .decay = 0.014f};
    signal.add(rustle(knock, random), 0, 4);
    const float heel = random.range(0.018f, 0.034f);
    signal.add(rustle(knock, random), heel, 2);
    const Rustle grass{.hertz = 2400 * size, .attack = 0.01f, .decay = 0.035f, .crackle = 0.7f};
    signal.add(rustle(grass, random), 0.004f, 0.28f);
    return signal;
}

// A heel, and then the sole, on firm ground with a little grit.
Signal shoeStep(Random& random) {
    const float size = vary(random, 0.15f);
    Signal signal = ring({.hertz = 130 * size, .decay = 0.018f, .attack = 0.003f, .glide = -0.08f});
    signal.add(rustle({.hertz = 520 * size, .attack = 0.002f, .decay = 0.012f}, random), 0, 2.5f);
    const Rustle grit{.hertz = 2100 * size, .attack = 0.008f, .decay = 0.025f, .crackle = 0.4f};
    signal.add(rustle(grit, random), random.range(0.02f, 0.035f), 0.4f);
    return signal;
}

// The first modes of a hollow box of boards.
Signal woodKnock(Random& random) {
    const float size = vary(random, 0.15f);
    Signal signal = ring({.hertz = 175 * size, .decay = 0.035f});
    signal.add(ring({.hertz = 410 * size, .decay = 0.022f}), 0, 0.7f);
    signal.add(ring({.hertz = 790 * size, .decay = 0.012f}), 0, 0.4f);
    signal.add(rustle({.hertz = 1500, .attack = 0.001f, .decay = 0.006f}, random), 0, 1.2f);
    return signal;
}

// A slap, spray, and bubbles, each of which rises in pitch as it nears the surface.
Signal splash(Random& random) {
    Signal signal = rustle({.hertz = 700 * vary(random, 0.2f), .attack = 0.008f, .decay = 0.05f}, random);
    signal.add(rustle({.hertz = 3400, .attack = 0.04f, .decay = 0.1f, .crackle = 0.5f}, random), 0.01f, 0.5f);
    for (int bubble = 0; bubble < 9; ++bubble) {
        const Signal pop = ring({.hertz = random.range(450, 1400), .decay = 0.018f, .glide = 0.12f});
        signal.add(pop, random.range(0.03f, 0.3f), 0.2f);
    }
    return signal;
}

// A puff of flame, and a hiss.
Signal sizzle(Random& random) {
    Signal signal = rustle({.hertz = 260, .attack = 0.02f, .decay = 0.08f}, random);
    signal.add(rustle({.hertz = 5200, .attack = 0.03f, .decay = 0.16f, .crackle = 0.6f}, random), 0, 0.3f);
    return signal;
}

Signal interfaceTick(Random& /*random*/) {
    return chime(1175, 0.009f);
}

// A rising fifth.
Signal interfaceAccept(Random& /*random*/) {
    Signal signal = chime(659.3f, 0.045f);
    signal.add(chime(987.8f, 0.08f), 0.07f);
    return signal;
}

// Short, so that it is over before the nearest echo arrives.
Signal ping(Random& /*random*/) {
    return chime(1318.5f, 0.025f);
}

// A low, hollow knock. Both echoes start with a wide band of noise, since the ear cannot place a pure tone.
Signal wallEcho(Random& random) {
    Signal signal = chime(329.6f, 0.04f);
    signal.add(rustle({.hertz = 1100, .quality = 0.5f, .attack = 0.001f, .decay = 0.008f}, random), 0, 1.2f);
    return signal;
}

// A thin rattle of wire.
Signal fenceEcho(Random& random) {
    Signal strike = ring({.hertz = 1975.5f, .decay = 0.014f});
    strike.add(ring({.hertz = 3170, .decay = 0.01f}), 0, 0.5f);
    strike.add(rustle({.hertz = 4500, .quality = 0.6f, .attack = 0.001f, .decay = 0.004f}, random), 0, 0.7f);
    Signal signal = strike;
    signal.add(strike, 0.026f, 0.5f);
    signal.add(strike, 0.049f, 0.25f);
    return signal;
}

} // namespace kke::synth
