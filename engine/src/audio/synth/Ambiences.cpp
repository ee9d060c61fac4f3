// Everything here is periodic in the loop's length, so no seam needs hiding: events wrap round, gusts make whole
// cycles, and filters enter the loop in the state in which they leave it.

#include "audio/synth/Recipes.h"
#include "audio/synth/Throat.h"

#include <algorithm>
#include <cmath>

namespace kke::synth {

namespace {

Stereo emptyLoop(float seconds, float rate) {
    return {Signal::silence(seconds, rate), Signal::silence(seconds, rate)};
}

/// `pan` is -1 on the left and 1 on the right.
void place(Stereo& loop, const Signal& sound, float start, float gain, float pan) {
    const float angle = (pan + 1) * kTurn / 8;
    loop[0].addLooped(sound, start, gain * std::cos(angle));
    loop[1].addLooped(sound, start, gain * std::sin(angle));
}

/// The ears get rooms of slightly different sizes, which makes the reflections wide.
void surround(Stereo& loop, Room room) {
    reverberateLooped(loop[0], room);
    room.size *= 1.13f;
    reverberateLooped(loop[1], room);
}

/// The wind's strength round the loop.
class Gusts {
public:
    explicit Gusts(Random& random) {
        for (float& phase : m_phases) {
            phase = random.unit();
        }
    }

    /// 0..1, with a period of 1.
    [[nodiscard]] float at(float progress) const {
        float sum = 0;
        for (std::size_t i = 0; i < kCycles.size(); ++i) {
            sum += std::sin(kTurn * (kCycles[i] * progress + m_phases[i])) / kCycles[i];
        }
        return 0.5f + 0.5f * std::tanh(1.1f * sum);
    }

private:
    static constexpr std::array<float, 7> kCycles{2, 3, 5, 8, 13, 23, 41};
    std::array<float, kCycles.size()> m_phases{};
};

/// A band of noise that follows the gusts. Each pair is (in a lull, in a gust).
struct WindBand {
    Vec2 hertz{0};
    Vec2 level{0}; ///< Root mean square.
    float quality = 0.6f;
};

void blowThrough(Signal& channel, const WindBand& band, const Gusts& gusts, float lag, Random& random) {
    constexpr std::size_t kBlock = 32;
    std::vector<float> source(channel.size());
    for (float& sample : source) {
        sample = noise(random);
    }
    Filter filter;
    Filter softener;
    float gain = 0;
    const auto next = [&](std::size_t i) {
        if (i % kBlock == 0) {
            const float strength = gusts.at((channel.timeAt(i) - lag) / channel.seconds());
            const float hertz = glm::mix(band.hertz.x, band.hertz.y, strength);
            filter.tune(hertz, band.quality, channel.rate);
            softener.tune(hertz * 2.5f, 0.6f, channel.rate);
            gain = glm::mix(band.level.x, band.level.y, strength * strength) *
                   std::sqrt(channel.rate * band.quality / (kTurn / 2 * hertz));
        }
        return softener.lowPass(filter.bandPass(source[i] * gain));
    };
    for (std::size_t i = channel.size() - channel.indexAt(0.5f); i < channel.size(); ++i) {
        next(i);
    }
    for (std::size_t i = 0; i < channel.size(); ++i) {
        channel.samples[i] += next(i);
    }
}

void blow(Stereo& loop, std::initializer_list<WindBand> bands, Random& random) {
    constexpr float kCrossingSeconds = 0.35f;
    const Gusts gusts(random);
    for (const WindBand& band : bands) {
        blowThrough(loop[0], band, gusts, 0, random);
        blowThrough(loop[1], band, gusts, kCrossingSeconds, random);
    }
}

/// Calls `event` with `count` times, spread round the loop and each off the beat by up to `looseness` of a gap.
template <class Event>
void scatter(const Stereo& loop, int count, float looseness, Random& random, const Event& event) {
    const float gap = loop[0].seconds() / static_cast<float>(count);
    const float first = random.unit() * loop[0].seconds();
    for (int i = 0; i < count; ++i) {
        event(first + gap * (static_cast<float>(i) + looseness * random.unit()));
    }
}

/// A few strokes of one wing over the other.
Signal cricketChirp(float hertz, int strokes, float rate) {
    const Signal stroke = ring({.hertz = hertz, .decay = 0.004f, .attack = 0.011f, .glide = -0.006f}, rate);
    Signal chirp{.rate = rate};
    for (int i = 0; i < strokes; ++i) {
        chirp.add(stroke, 0.033f * static_cast<float>(i), i == 0 ? 0.6f : 1);
    }
    return chirp;
}

/// A wave gathers, breaks, and drains away as a hiss.
Signal breaker(float seconds, float brightness, Random& random) {
    const float crest = seconds * random.range(0.28f, 0.4f);
    Signal wave = sweep({.seconds = seconds,
                         .hertz = {{0, 180}, {crest, 750 * brightness}, {seconds, 380}},
                         .level = {{0, 0}, {crest * 0.6f, 0.35f}, {crest, 1}, {crest * 1.7f, 0.35f}, {seconds, 0}},
                         .quality = 0.45f},
                        random);
    const float rest = seconds - crest * 0.8f;
    wave.add(sweep({.seconds = rest,
                    .hertz = {{0, 1700 * brightness}, {rest, 4200}},
                    .level = {{0, 0}, {rest * 0.2f, 1}, {rest * 0.55f, 0.4f}, {rest, 0}},
                    .quality = 0.5f},
                   random),
             crest * 0.8f, 0.4f);
    return wave;
}

/// The ears get different noise at the same times, which makes a wave wide.
void breakWaves(Stereo& loop, int count, float seconds, float brightness, float gain, Random& random) {
    scatter(loop, count, 0.5f, random, [&](float start) {
        const float size = vary(random, 0.3f);
        const float pan = random.range(-0.45f, 0.45f);
        loop[0].addLooped(breaker(seconds * size, brightness, random), start, gain * size * (1 - pan));
        loop[1].addLooped(breaker(seconds * size, brightness, random), start, gain * size * (1 + pan));
    });
}

/// One long "kee-ow", and a few short ones that sink.
Signal gullCries(Random& random) {
    Signal cries;
    float hertz = random.range(1050, 1300);
    float seconds = 0.45f;
    for (std::uint32_t left = 2 + random.below(4); left > 0; --left) {
        const Call cry{.seconds = seconds,
                       .pitch = {{0, 0.8f * hertz}, {0.2f, 1.15f * hertz}, {0.55f, hertz}, {1, 0.68f * hertz}},
                       .mouth = {{0, {1500, 2600, 3700, 4900}}, {1, {1100, 2000, 3200, 4500}}},
                       .sharpness = 4,
                       .brightness = 2800,
                       .growl = 0.15f,
                       .breath = 0.04f};
        const float start = cries.seconds() + random.range(0.07f, 0.14f);
        cries.add(utter(cry, random), start, seconds + 0.5f);
        hertz *= 0.96f;
        seconds = 0.2f;
    }
    return cries;
}

} // namespace

Stereo meadowDay(Random& random) {
    struct Bird {
        Signal (*sing)(Random&, float);
        int songs;
        float gain;
        float pan;
    };
    Stereo loop = emptyLoop(40, 22050);
    for (const Bird& bird :
         {Bird{blackbird, 6, 0.2f, -0.5f}, Bird{chaffinch, 3, 0.11f, 0.65f}, Bird{greatTit, 3, 0.06f, 0.2f},
          Bird{sparrow, 5, 0.055f, -0.85f}, Bird{blackbird, 5, 0.045f, 0.85f}, Bird{chaffinch, 4, 0.025f, -0.25f},
          Bird{woodPigeon, 1, 0.045f, 0.4f}}) {
        scatter(loop, bird.songs, 0.55f, random, [&](float start) {
            const float gain = bird.gain * vary(random, 0.25f);
            place(loop, bird.sing(random, loop[0].rate), start, gain, bird.pan);
        });
    }
    surround(loop, {.seconds = 0.9f, .size = 1.4f, .hertz = 5000, .wet = 0.35f});
    blow(loop, {{{170, 380}, {0.008f, 0.022f}}, {{1800, 3000}, {0.0012f, 0.006f}}}, random);
    return loop;
}

Stereo nightCrickets(Random& random) {
    constexpr int kCrickets = 9;
    Stereo loop = emptyLoop(20, 16000);
    for (int cricket = 0; cricket < kCrickets; ++cricket) {
        const Signal chirp = cricketChirp(random.range(3900, 4900), 3 + cricket % 2, loop[0].rate);
        const float gain = 0.2f / (1 + 0.8f * static_cast<float>(cricket));
        const float pan = random.range(0.2f, 0.95f) * (cricket % 2 == 0 ? -1.0f : 1.0f);
        const Gusts mood(random);
        scatter(loop, 38 + static_cast<int>(random.below(22)), 0.12f, random, [&](float start) {
            const float eagerness = glm::smoothstep(0.12f, 0.4f, mood.at(start / loop[0].seconds()));
            place(loop, chirp, start, gain * eagerness * vary(random, 0.15f), pan);
        });
    }
    surround(loop, {.seconds = 0.6f, .hertz = 6000, .wet = 0.3f});
    // The narrow band is the chorus of those too far off to tell apart.
    blow(loop, {{{120, 220}, {0.006f, 0.012f}}, {{4250, 4350}, {0.003f, 0.005f}, 16}}, random);
    return loop;
}

Stereo softWind(Random& random) {
    Stereo loop = emptyLoop(24, 16000);
    blow(loop, {{{150, 420}, {0.03f, 0.1f}}, {{480, 820}, {0.004f, 0.025f}, 4}, {{1500, 2600}, {0.002f, 0.018f}}},
         random);
    return loop;
}

Stereo strongWind(Random& random) {
    Stereo loop = emptyLoop(20, 16000);
    // A buffet, a roar, a hiss, and two whistles that rise with the gusts.
    blow(loop,
         {{{55, 110}, {0.04f, 0.1f}},
          {{260, 750}, {0.04f, 0.12f}, 0.9f},
          {{1600, 3000}, {0.005f, 0.035f}},
          {{380, 760}, {0.008f, 0.06f}, 22},
          {{640, 1240}, {0.002f, 0.03f}, 30}},
         random);
    return loop;
}

Stereo caveDrips(Random& random) {
    Stereo loop = emptyLoop(24, 16000);
    for (const int drips : {11, 7, 5, 9, 4, 3}) {
        const float hertz = random.range(650, 1900);
        const float gain = random.range(0.12f, 0.4f);
        const float pan = random.range(-0.9f, 0.9f);
        scatter(loop, drips, 0.35f, random, [&](float start) {
            // A drop traps a bubble, whose note rises as it nears the surface.
            Signal drip = ring({.hertz = hertz * vary(random, 0.12f), .decay = 0.016f, .glide = 0.16f}, loop[0].rate);
            drip.add(ring({.hertz = 3400, .decay = 0.0008f, .attack = 0.0003f}, loop[0].rate), 0, 0.4f);
            place(loop, drip, start, gain * vary(random, 0.3f), pan);
        });
    }
    surround(loop, {.seconds = 3, .size = 1.7f, .hertz = 3500, .wet = 0.55f});
    blow(loop, {{{65, 90}, {0.006f, 0.01f}, 1.5f}, {{190, 230}, {0.0015f, 0.004f}, 7}}, random);
    return loop;
}

Stereo calmSea(Random& random) {
    Stereo loop = emptyLoop(30, kEffectRate);
    scatter(loop, 4, 0.6f, random, [&](float start) {
        const float gain = random.range(0.03f, 0.055f);
        const float pan = random.range(-0.9f, 0.9f);
        place(loop, gullCries(random), start, gain, pan);
    });
    scatter(loop, 46, 1, random, [&](float start) {
        const Signal lap = ring({.hertz = random.range(260, 720), .decay = 0.03f, .attack = 0.012f, .glide = 0.14f});
        const float gain = random.range(0.008f, 0.03f);
        place(loop, lap, start, gain, random.range(-0.8f, 0.8f));
    });
    surround(loop, {.seconds = 0.8f, .size = 1.6f, .hertz = 3500, .wet = 0.3f});
    breakWaves(loop, 6, 6, 0.9f, 0.04f, random);
    blow(loop, {{{140, 330}, {0.012f, 0.022f}}, {{1400, 2400}, {0.002f, 0.005f}}}, random);
    return loop;
}

Stereo stormySea(Random& random) {
    Stereo loop = emptyLoop(26, kEffectRate);
    breakWaves(loop, 7, 5, 1.4f, 0.11f, random);
    scatter(loop, 2, 0.4f, random, [&](float start) {
        const Sweep thunder{.seconds = 5,
                            .hertz = {{0, 150}, {5, 50}},
                            .level = {{0, 0}, {0.25f, 1}, {0.8f, 0.45f}, {1.3f, 0.85f}, {2.4f, 0.3f}, {5, 0}}};
        const float pan = random.range(-0.6f, 0.6f);
        place(loop, sweep(thunder, random), start, 0.2f, pan);
    });
    // A buffet, a roar, flying spray, and the rigging's howl.
    blow(loop,
         {{{55, 110}, {0.04f, 0.08f}},
          {{280, 700}, {0.03f, 0.08f}, 0.9f},
          {{3000, 4500}, {0.012f, 0.03f}},
          {{440, 880}, {0.008f, 0.055f}, 26},
          {{720, 1380}, {0.002f, 0.025f}, 34}},
         random);
    return loop;
}

} // namespace kke::synth
