#include "audio/synth/Recipes.h"

#include <cmath>

namespace kke::synth {

namespace {

/// Hz, from semitones above middle C.
float pitchOf(int semitones) {
    return 261.63f * std::exp2(static_cast<float>(semitones) / 12);
}

/// One note after another, of which the last rings on.
Signal phrase(std::initializer_list<int> notes, float gap, float lastDecay) {
    Signal signal;
    std::size_t played = 0;
    for (const int note : notes) {
        const float start = gap * static_cast<float>(played++);
        signal.add(chime(pitchOf(note), played == notes.size() ? lastDecay : gap), start);
    }
    return signal;
}

} // namespace

// A rising fourth.
Signal pickup(Random& /*random*/) {
    return phrase({23, 28}, 0.06f, 0.11f);
}

// Up a major chord, which then sounds whole.
Signal win(Random& /*random*/) {
    Signal signal = phrase({12, 16, 19, 24}, 0.11f, 0.26f);
    for (const int note : {0, 16, 19}) {
        signal.add(chime(pitchOf(note), 0.26f), 0.33f, 0.45f);
    }
    return signal;
}

// Down by semitones.
Signal lose(Random& /*random*/) {
    return phrase({2, 1, 0, -1}, 0.2f, 0.24f);
}

Signal click(Random& random) {
    Signal signal = ring({.hertz = 1700, .decay = 0.004f});
    signal.add(rustle({.hertz = 3600, .attack = 0.001f, .decay = 0.003f}, random), 0, 0.8f);
    return signal;
}

// A spring let go.
Signal boing(Random& random) {
    const float size = vary(random, 0.06f);
    Signal signal = ring({.hertz = 170 * size, .decay = 0.09f, .attack = 0.006f, .glide = 0.9f});
    signal.add(ring({.hertz = 340 * size, .decay = 0.06f, .attack = 0.006f, .glide = 0.6f}), 0, 0.3f);
    return signal;
}

// Air that rises in pitch as the thing comes near, and falls as it goes.
Signal whoosh(Random& random) {
    const Contour hertz{{0, 350}, {0.18f, 1700 * vary(random, 0.2f)}, {0.5f, 500}};
    const Contour level{{0, 0}, {0.17f, 1}, {0.32f, 0.25f}, {0.49f, 0}};
    Signal signal = Signal::silence(0.5f);
    Filter filter;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        filter.tune(hertz.at(signal.timeAt(i)), 2, signal.rate);
        signal.samples[i] = filter.bandPass(noise(random)) * level.at(signal.timeAt(i));
    }
    return signal;
}

// A crack, a boom, a long rumble and falling debris.
Signal explosion(Random& random) {
    Signal signal = ring({.hertz = 70 * vary(random, 0.15f), .decay = 0.14f, .attack = 0.004f, .glide = -0.08f});
    signal.add(rustle({.hertz = 1300, .quality = 0.5f, .attack = 0.002f, .decay = 0.05f}, random), 0, 1.6f);
    signal.add(rustle({.hertz = 170, .quality = 0.6f, .attack = 0.01f, .decay = 0.26f}, random), 0, 7);
    signal.add(rustle({.hertz = 2400, .attack = 0.1f, .decay = 0.2f, .crackle = 0.9f}, random), 0.08f, 0.2f);
    return signal;
}

// Eight bars over C, A minor, F and G: broken chords on the left, and the tune on the right.
Stereo musicBox(Random& random) {
    constexpr float kBeat = 0.6f; // s
    constexpr int kRest = -1;
    constexpr std::array<std::array<int, 4>, 4> kChords{
        {{-12, -5, 4, -5}, {-15, -8, 0, -8}, {-19, -12, -3, -12}, {-17, -10, -1, -10}}};
    constexpr std::array kTune{16, 19, 24, 19, 21, kRest, 16, kRest, 17, 21, 24, 21, 19, kRest, 14, kRest,
                               16, 19, 24, 26, 28, kRest, 24, 21,    21, 24, 21, 17, 14, 19,    23, kRest};
    Stereo loop;
    loop.fill(Signal::silence(kBeat * static_cast<float>(kTune.size())));
    const auto play = [&](int note, float beat, float gain, float right) {
        const Signal tone = chime(pitchOf(note), 0.4f);
        const float level = gain * vary(random, 0.12f);
        loop[0].addLooped(tone, (beat + 0.25f) * kBeat, level * (1 - right));
        loop[1].addLooped(tone, (beat + 0.25f) * kBeat, level * right);
    };
    for (std::size_t beat = 0; beat < kTune.size(); ++beat) {
        for (const std::size_t half : {0U, 1U}) {
            const float time = static_cast<float>(2 * beat + half) / 2;
            play(kChords[beat / 4 % 4][(2 * beat + half) % 4] + 12, time, 0.4f, 0.35f);
        }
        if (kTune[beat] != kRest) {
            play(kTune[beat], static_cast<float>(beat), 0.8f, 0.6f);
        }
    }
    for (Signal& channel : loop) {
        reverberateLooped(channel, {.seconds = 1.4f, .size = vary(random, 0.2f), .wet = 0.2f});
    }
    return loop;
}

} // namespace kke::synth
