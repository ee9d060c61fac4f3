// What is heard aboard a wooden ship.

#include "audio/synth/Recipes.h"

#include <algorithm>
#include <cmath>

namespace kke::synth {

namespace {

constexpr float kLoopSeconds = 2.9f;

/// Its note rises as it nears the surface.
Signal bubble(Vec2 hertz, Random& random) {
    const float pitch = random.range(hertz.x, hertz.y);
    return ring({.hertz = pitch, .decay = 0.006f + 8 / pitch, .attack = 0.002f, .glide = 0.12f});
}

void addBubbles(Signal& signal, int count, Vec2 seconds, Vec2 hertz, float gain, Random& random) {
    for (int i = 0; i < count; ++i) {
        const float start = random.range(seconds.x, seconds.y);
        const float level = gain * random.range(0.3f, 1);
        signal.add(bubble(hertz, random), start, level);
    }
}

/// Fills a loop with overlapping swells of noise, `count` of them, each a little unlike the last.
void addSwells(Signal& loop, int count, float hertz, float gain, Random& random) {
    const float gap = loop.seconds() / static_cast<float>(count);
    for (int i = 0; i < count; ++i) {
        const float pitch = hertz * vary(random, 0.25f);
        const float level = gain * vary(random, 0.3f);
        const Sweep swell{
            .seconds = 3 * gap, .hertz = pitch, .level = {{0, 0}, {1.5f * gap, 1}, {3 * gap, 0}}, .quality = 0.55f};
        loop.addLooped(sweep(swell, random), gap * static_cast<float>(i), level);
    }
}

/// Turns a loop so that it starts and ends in silence, and can be played once without a click too.
void startAtRest(Signal& loop) {
    std::size_t best = 1;
    const auto step = [&](std::size_t i) { return std::abs(loop.samples[i - 1]) + std::abs(loop.samples[i]); };
    for (std::size_t i = 2; i < loop.size(); ++i) {
        best = step(i) < step(best) ? i : best;
    }
    std::ranges::rotate(loop.samples, loop.samples.begin() + static_cast<std::ptrdiff_t>(best));
}

} // namespace

// Wood sticks and slips, and each slip knocks on the plank. The contour runs over 0..1, and the peak is 1.
Signal groan(float seconds, const Contour& slips, float hertz, Random& random) {
    Signal knock = ring({.hertz = hertz, .decay = 0.014f});
    knock.add(ring({.hertz = hertz * 2.3f, .decay = 0.01f}), 0, 0.8f);
    knock.add(ring({.hertz = hertz * 3.9f, .decay = 0.006f}), 0, 0.5f);
    knock.add(ring({.hertz = hertz * 6.7f, .decay = 0.003f}), 0, 0.3f);
    const Contour force{{0, 0.15f}, {0.25f, 1}, {0.7f, 0.8f}, {1, 0.1f}};
    Signal signal;
    float time = 0;
    while (time < seconds) {
        signal.add(knock, time, force.at(time / seconds) * vary(random, 0.3f));
        time += vary(random, 0.08f) / slips.at(time / seconds);
    }
    signal.scale(1 / signal.peak());
    return signal;
}

// A deep gulp, the column going up, and then all of it coming down again.
Signal ballSplash(Random& random) {
    const float size = vary(random, 0.15f);
    Signal signal = ring({.hertz = 85 * size, .decay = 0.07f, .attack = 0.006f, .glide = 0.22f});
    signal.add(rustle({.hertz = 900 * size, .quality = 0.5f, .attack = 0.003f, .decay = 0.04f}, random), 0, 2.2f);
    signal.add(sweep({.seconds = 1,
                      .hertz = {{0, 600}, {0.25f, 2200}, {1, 3600}},
                      .level = {{0, 0}, {0.08f, 1}, {0.4f, 0.35f}, {0.99f, 0}},
                      .quality = 0.5f},
                     random),
               0.01f, 0.34f);
    signal.add(rustle({.hertz = 2800, .attack = 0.45f, .decay = 0.19f, .crackle = 0.75f}, random), 0.75f, 0.3f);
    signal.add(rustle({.hertz = 750, .attack = 0.35f, .decay = 0.17f, .crackle = 0.3f}, random), 0.85f, 0.6f);
    addBubbles(signal, 8, {0.05f, 0.4f}, {180, 520}, 0.3f, random);
    addBubbles(signal, 30, {0.9f, 1.9f}, {600, 2200}, 0.08f, random);
    return signal;
}

Signal timberCreak(Random& random) {
    const float seconds = random.range(0.7f, 1.3f);
    const float fastest = random.range(55, 130);
    const float turn = random.range(0.35f, 0.7f);
    const float hertz = random.range(210, 360);
    Signal signal = groan(seconds, {{0, 16}, {turn, fastest}, {1, 22}}, hertz, random);
    reverberate(signal, {.seconds = 0.3f, .size = 0.6f, .hertz = 2000, .wet = 0.2f});
    return signal;
}

// Loose canvas beats a few times, and then fills with a thump.
Signal sailFlap(Random& random) {
    const auto beat = [&](float hertz) {
        Signal one = rustle({.hertz = hertz, .attack = 0.018f, .decay = 0.035f}, random);
        one.scale(6);
        one.add(rustle({.hertz = hertz * 9, .quality = 0.5f, .attack = 0.004f, .decay = 0.016f}, random), 0.012f, 0.7f);
        return one;
    };
    Signal signal = rustle({.hertz = 2400, .attack = 0.15f, .decay = 0.1f, .crackle = 0.3f}, random);
    signal.scale(0.07f);
    float start = 0;
    for (const float gain : {0.35f, 0.55f, 0.45f}) {
        signal.add(beat(190 * vary(random, 0.2f)), start, gain);
        start += random.range(0.09f, 0.15f);
    }
    signal.add(beat(130), start, 1.1f);
    signal.add(ring({.hertz = 75 * vary(random, 0.1f), .decay = 0.06f, .attack = 0.012f}), start, 0.8f);
    return signal;
}

// The oar knocks in its lock, dips, pulls, and drips as it comes out.
Signal oarStroke(Random& random) {
    Signal signal = woodKnock(random);
    signal.scale(0.3f);
    signal.add(rustle({.hertz = 1400, .attack = 0.012f, .decay = 0.04f}, random), 0.07f, 0.7f);
    const float hertz = 620 * vary(random, 0.2f);
    signal.add(sweep({.seconds = 0.8f,
                      .hertz = {{0, 0.6f * hertz}, {0.35f, hertz}, {0.8f, 2 * hertz}},
                      .level = {{0, 0}, {0.25f, 1}, {0.5f, 0.4f}, {0.79f, 0}}},
                     random),
               0.08f, 0.2f);
    addBubbles(signal, 9, {0.12f, 0.55f}, {280, 800}, 0.22f, random);
    addBubbles(signal, 6, {0.7f, 1.1f}, {1200, 2600}, 0.09f, random);
    return signal;
}

// A bell's partials, the minor third among them. Each is a close pair, which beats.
Signal shipBell(Random& random) {
    constexpr float kPrime = 740; // Hz
    Signal strike = rustle({.hertz = 4200, .attack = 0.001f, .decay = 0.004f}, random);
    // Ratio, decay and gain.
    for (const Vec3 partial : {Vec3{0.5f, 0.36f, 0.25f}, Vec3{1, 0.35f, 0.6f}, Vec3{1.19f, 0.3f, 0.5f},
                               Vec3{1.5f, 0.22f, 0.2f}, Vec3{2, 0.33f, 1}, Vec3{2.52f, 0.16f, 0.3f},
                               Vec3{3.01f, 0.18f, 0.55f}, Vec3{4.14f, 0.11f, 0.35f}, Vec3{5.43f, 0.07f, 0.2f}}) {
        strike.add(ring({.hertz = kPrime * partial.x, .decay = partial.y}), 0, partial.z);
        strike.add(ring({.hertz = kPrime * partial.x + random.range(2, 5), .decay = partial.y}), 0, 0.4f * partial.z);
    }
    Signal signal = strike;
    signal.add(strike, 0.37f, 0.9f);
    return signal;
}

// A fluttering roar and a hiss, with many small ticks and a few loud pops.
Signal fireCrackle(Random& random) {
    Signal loop = Signal::silence(kLoopSeconds);
    addSwells(loop, 22, 170, 0.1f, random);
    addSwells(loop, 9, 3200, 0.025f, random);
    for (int i = 0; i < 110; ++i) {
        const float force = std::pow(random.unit(), 4.0f);
        const Rustle pop{
            .hertz = random.range(1100, 5200), .quality = 1, .attack = 0.0003f, .decay = 0.0012f + 0.004f * force};
        const float start = random.range(0, kLoopSeconds);
        loop.addLooped(rustle(pop, random), start, 0.3f + 1.5f * force);
    }
    startAtRest(loop);
    return loop;
}

// Water along a hull: a wash, the fizz of foam, and gurgles.
Signal waterRush(Random& random) {
    Signal loop = Signal::silence(kLoopSeconds);
    addSwells(loop, 7, 330, 0.6f, random);
    addSwells(loop, 13, 1100, 0.6f, random);
    addSwells(loop, 9, 4000, 0.3f, random);
    for (int i = 0; i < 120; ++i) {
        const float start = random.range(0, kLoopSeconds);
        const float gain = random.range(0.15f, 0.7f);
        loop.addLooped(bubble({300, 1900}, random), start, gain);
    }
    startAtRest(loop);
    return loop;
}

} // namespace kke::synth
