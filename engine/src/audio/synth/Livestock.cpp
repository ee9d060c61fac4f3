#include "audio/synth/Recipes.h"
#include "audio/synth/Throat.h"

namespace kke::synth {

namespace {

/// "M-e-e-eh": the lips part into a bright, flat vowel, chopped about ten times a second.
Call bleat() {
    return {.seconds = 0.9f,
            .pitch = {{0, 175}, {0.12f, 235}, {0.55f, 228}, {1, 190}},
            .loudness = {{0, 0}, {0.04f, 0.4f}, {0.14f, 1}, {0.7f, 0.8f}, {1, 0}},
            .mouth = {{0.03f, {320, 1300, 2500, 3600}, 0.1f},
                      {0.14f, {780, 1750, 2750, 3900}},
                      {0.7f, {820, 1620, 2700, 3850}},
                      {1, {620, 1500, 2600, 3800}, 0.7f}},
            .formantGains = {1, 1.1f, 0.7f, 0.4f},
            .sharpness = 7,
            .brightness = 2500,
            .jitter = 0.014f,
            .shimmer = 0.14f,
            .growl = {{0.3f, 0.08f}, {1, 0.35f}},
            .breath = {{0.6f, 0.14f}, {1, 0.35f}},
            .tremble = {{0.08f, 0}, {0.25f, 0.65f}, {1, 0.8f}},
            .trembleRate = 10.5f,
            .trembleBend = 0.075f};
}

/// "Mmm-ooo": a hum through the nose that opens into a round vowel and sinks again.
Call moo() {
    return {.seconds = 1.6f,
            .pitch = {{0, 78}, {0.22f, 104}, {0.42f, 134}, {0.75f, 126}, {1, 84}},
            .loudness = {{0, 0}, {0.1f, 0.5f}, {0.42f, 1}, {0.78f, 0.85f}, {1, 0}},
            .mouth = {{0.18f, {210, 620, 1400, 2200}, 0},
                      {0.45f, {400, 780, 1500, 2300}, 0.75f},
                      {0.72f, {440, 830, 1500, 2300}, 0.85f},
                      {1, {280, 640, 1400, 2200}, 0.25f}},
            .formantGains = {1, 0.9f, 0.4f, 0.25f},
            .sharpness = 5,
            .brightness = 1500,
            .jitter = 0.006f,
            .shimmer = 0.06f,
            .growl = {{0, 0.3f}, {0.25f, 0.03f}, {0.75f, 0.06f}, {1, 0.45f}},
            .breath = 0.08f};
}

/// Folds so slack that single pulses are heard, through a long snout.
Call grunt() {
    return {.seconds = 0.2f,
            .pitch = {{0, 58}, {0.35f, 92}, {1, 52}},
            .loudness = {{0, 0}, {0.15f, 1}, {0.55f, 0.8f}, {1, 0}},
            .mouth = {{0, {270, 720, 1600, 2500}, 0.4f},
                      {0.4f, {430, 1050, 1750, 2600}, 0.9f},
                      {1, {310, 1350, 1900, 2600}, 0.5f}},
            .formantGains = {1, 0.7f, 0.5f, 0.25f},
            .brightness = 1700,
            .jitter = 0.1f,
            .shimmer = 0.25f,
            .growl = 0.25f,
            .breath = 0.3f};
}

/// A high, steady start that breaks into a quaver and tumbles down to a chuckle.
Call whinny(float top) {
    return {
        .seconds = 1.35f,
        .pitch = {{0, top * 0.55f}, {0.07f, top}, {0.22f, top * 0.96f}, {0.55f, top * 0.62f}, {1, top * 0.3f}},
        .loudness = {{0, 0}, {0.06f, 0.8f}, {0.25f, 1}, {0.65f, 0.75f}, {0.9f, 0.4f}, {1, 0}},
        .mouth = {{0.1f, {950, 2000, 2900, 3900}}, {0.6f, {760, 1600, 2500, 3500}}, {1, {480, 1150, 2100, 3100}, 0.6f}},
        .formantGains = {0.9f, 1, 0.7f, 0.35f},
        .sharpness = 3.5f,
        .brightness = 2400,
        .jitter = 0.018f,
        .shimmer = 0.15f,
        .growl = {{0.1f, 0.1f}, {0.45f, 0.5f}},
        .breath = {{0.2f, 0.15f}, {1, 0.5f}},
        .tremble = {{0.1f, 0.08f}, {0.32f, 0.7f}, {0.8f, 0.95f}},
        .trembleRate = 11,
        .trembleBend = 0.17f};
}

/// Air blown out through fluttering nostrils.
Call snort() {
    return {.seconds = 0.4f,
            .pitch = 70,
            .loudness = {{0, 0}, {0.1f, 1}, {0.45f, 0.55f}, {1, 0}},
            .mouth = {{0, {520, 1200, 2200, 3400}}, {1, {380, 950, 2000, 3200}, 0.5f}},
            .sharpness = 2.5f,
            .breath = 0.9f,
            .tremble = 0.7f,
            .trembleRate = 34};
}

/// A horse sings two unrelated pitches at once; the lower one comes in beneath the first.
Signal twoVoiced(Call call, Random& random) {
    Random sameBreath = random;
    Signal signal = utter(call, random);
    call.pitch = {{0, 330}, {0.3f, 410}, {0.7f, 290}, {1, 130}};
    call.loudness = {{0.08f, 0}, {0.45f, 0.8f}, {0.85f, 1}, {1, 0}};
    signal.add(utter(call, sameBreath), 0, 0.3f);
    return signal;
}

} // namespace

Signal sheepBleat(Random& random) {
    return utter(bleat(), random);
}

Signal sheepCry(Random& random) {
    Call call = bleat();
    call.seconds = 0.68f;
    call.pitch = {{0, 250}, {0.12f, 350}, {0.6f, 345}, {1, 280}};
    call.brightness = 3000;
    call.growl = {{0, 0.15f}, {1, 0.4f}};
    call.breath = 0.22f;
    call.trembleRate = 13;
    return utter(call, random);
}

Signal cowMoo(Random& random) {
    return utter(moo(), random);
}

Signal cowBellow(Random& random) {
    Call call = moo();
    call.seconds = 1.3f;
    call.pitch = {{0, 105}, {0.2f, 150}, {0.28f, 215}, {0.7f, 232}, {0.88f, 190}, {1, 120}};
    call.mouth = {{0.08f, {240, 650, 1400, 2200}, 0.1f},
                  {0.3f, {560, 980, 1600, 2400}},
                  {0.75f, {620, 1050, 1650, 2400}},
                  {1, {380, 760, 1450, 2250}, 0.5f}};
    call.brightness = 2200;
    call.growl = {{0.3f, 0.08f}, {0.8f, 0.4f}};
    call.breath = 0.16f;
    return utter(call, random);
}

Signal pigGrunt(Random& random) {
    Signal signal;
    Call call = grunt();
    float start = 0;
    for (std::uint32_t left = 2 + random.below(2); left > 0; --left) {
        call.seconds = left == 1 ? 0.3f : 0.16f;
        const float gain = random.range(0.7f, 1);
        signal.add(utter(call, random), start, gain);
        start = signal.seconds() + random.range(0.05f, 0.12f);
    }
    return signal;
}

Signal pigSqueal(Random& random) {
    const Call squeal{.seconds = 0.55f,
                      .pitch = {{0, 620}, {0.2f, 1250}, {0.6f, 1400}, {1, 850}},
                      .mouth = {{0, {700, 1600, 2700, 3800}, 0.6f},
                                {0.3f, {1350, 2500, 3400, 4400}},
                                {1, {900, 1900, 3000, 4000}, 0.8f}},
                      .sharpness = 3.5f,
                      .brightness = 2600,
                      .jitter = 0.03f,
                      .shimmer = 0.2f,
                      .growl = {{0.2f, 0.1f}, {0.8f, 0.5f}},
                      .breath = 0.25f,
                      .tremble = 0.25f,
                      .trembleRate = 24,
                      .trembleBend = 0.1f};
    Signal signal;
    signal.add(utter(grunt(), random), 0, 0.5f);
    signal.add(utter(squeal, random), 0.1f);
    const float end = signal.seconds();
    signal.add(utter(grunt(), random), end + 0.03f, 0.55f);
    return signal;
}

Signal horseWhinny(Random& random) {
    Signal signal = twoVoiced(whinny(960), random);
    const float end = signal.seconds();
    signal.add(utter(snort(), random), end + 0.06f, 0.22f);
    return signal;
}

Signal horseScream(Random& random) {
    Call call = whinny(1380);
    call.seconds = 1.1f;
    call.jitter = 0.026f;
    call.trembleRate = 13;
    Signal signal;
    signal.add(utter(snort(), random), 0, 0.4f);
    signal.add(twoVoiced(call, random), 0.2f);
    return signal;
}

} // namespace kke::synth
