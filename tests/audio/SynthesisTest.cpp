#include "audio/Catalog.h"
#include "audio/synth/Signal.h"
#include "support/Support.h"

#include <kke/audio/Sounds.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using namespace audio;

synth::Signal channelOf(const Waveform& waveform, int channel = 0) {
    synth::Signal signal{.rate = static_cast<float>(waveform.rate)};
    for (std::size_t i = channel; i < waveform.samples.size(); i += waveform.channels) {
        signal.samples.push_back(waveform.samples[i]);
    }
    return signal;
}

double correlation(const synth::Signal& signal, std::size_t a, std::size_t b, std::size_t count) {
    double sum = 0;
    for (std::size_t i = 0; i < count; ++i) {
        sum += signal.samples[a + i] * signal.samples[b + i];
    }
    return sum;
}

/// The median, over the loud stretches, of the shortest lag at which the signal is nearly as like itself as at any.
float pitchOf(const synth::Signal& signal) {
    const std::size_t window = signal.indexAt(0.03f);
    const std::size_t longest = signal.indexAt(1 / 50.0f);
    const double loud = std::pow(signal.loudness() * 0.6, 2) * static_cast<double>(window);
    std::vector<float> pitches;
    for (std::size_t start = 0; start + window + longest < signal.size(); start += window) {
        if (correlation(signal, start, start, window) < loud) {
            continue;
        }
        std::vector<double> likeness;
        likeness.reserve(longest);
        for (std::size_t lag = 0; lag < longest; ++lag) {
            likeness.push_back(correlation(signal, start, start + lag, window));
        }
        auto lag = std::ranges::find_if(likeness, [](double value) { return value < 0; });
        const double best = *std::max_element(lag, likeness.end());
        lag = std::find_if(lag, likeness.end(), [&](double value) { return value > 0.85 * best; });
        lag = std::is_sorted_until(lag, likeness.end()) - 1;
        pitches.push_back(signal.rate / static_cast<float>(lag - likeness.begin()));
    }
    std::ranges::sort(pitches);
    return pitches.at(pitches.size() / 2);
}

TEST(Synthesis, EverySoundIsAudibleWithinItsPeakAndFreeOfClicksAtItsEnds) {
    for (const SoundKey sound : allSounds()) {
        SCOPED_TRACE(formatText("{} {} {}", soundNames()[sound.entry], sound.alarmed, sound.variation));
        const synth::Signal signal = channelOf(synthesise(sound, 3));
        EXPECT_LE(signal.peak(), 0.901f);
        EXPECT_GT(signal.loudness(), 0.6f * loudnessOf(sound));
        EXPECT_LT(signal.loudness(), 1.01f * loudnessOf(sound));
        EXPECT_LT(std::abs(signal.samples.front()), 0.002f);
        EXPECT_LT(std::abs(signal.samples.back()), 0.002f);
        EXPECT_LT(signal.seconds(), 3);
    }
}

TEST(Synthesis, VoicesLieInTheirSpeciesPitchRanges) {
    struct Voice {
        std::string_view name;
        Vec2 calm;
        Vec2 alarmed;
    };
    const std::vector<Voice> voices{{"dog_bark", {280, 550}, {250, 500}},       {"sheep_bleat", {190, 270}, {290, 400}},
                                    {"cow_moo", {100, 150}, {190, 260}},        {"pig_grunt", {50, 450}, {1000, 1550}},
                                    {"horse_whinny", {600, 1100}, {850, 1550}}, {"fox_yip", {700, 1100}, {1000, 1400}},
                                    {"chicken_cluck", {280, 450}, {450, 900}},  {"goose_honk", {360, 460}, {470, 610}},
                                    {"cat_meow", {580, 760}, {600, 950}}};
    for (const Voice& voice : voices) {
        for (const bool alarmed : {false, true}) {
            for (std::uint64_t seed = 0; seed < 3; ++seed) {
                const float pitch = pitchOf(channelOf(synthesise(*findSound(voice.name, alarmed), seed)));
                const Vec2 range = alarmed ? voice.alarmed : voice.calm;
                EXPECT_TRUE(pitch > range.x && pitch < range.y) << voice.name << ' ' << alarmed << ": " << pitch;
            }
        }
    }
}

TEST(Synthesis, AmbiencesLoopWithoutAClickOrAGap) {
    for (const std::string_view name : ambienceNames()) {
        SCOPED_TRACE(name);
        const Waveform waveform = synthesise(*findAmbience(name), 0);
        ASSERT_EQ(waveform.channels, 2);
        for (int channel = 0; channel < 2; ++channel) {
            synth::Signal loop = channelOf(waveform, channel);
            EXPECT_LE(loop.peak(), 0.901f);

            // A click is a sharper bend at the seam than anywhere in the 20 ms round it.
            const std::size_t seam = loop.indexAt(0.01f);
            std::ranges::rotate(loop.samples, loop.samples.end() - static_cast<std::ptrdiff_t>(seam));
            float atSeam = 0;
            float nearby = 0;
            for (std::size_t i = 1; i < 2 * seam; ++i) {
                float& sharpest = i == seam || i + 1 == seam ? atSeam : nearby;
                sharpest =
                    std::max(sharpest, std::abs(loop.samples[i - 1] - 2 * loop.samples[i] + loop.samples[i + 1]));
            }
            EXPECT_LT(atSeam, 1.2f * nearby);
            EXPECT_GT(correlation(loop, 0, 0, 2 * seam), 1e-6 * static_cast<double>(seam));
        }
    }
}

/// The root mean square of `seconds` from `start`.
float levelOf(const synth::Signal& signal, float start, float seconds) {
    const std::size_t first = signal.indexAt(start);
    const std::size_t count = signal.indexAt(seconds);
    return static_cast<float>(std::sqrt(correlation(signal, first, first, count) / static_cast<double>(count)));
}

TEST(Synthesis, FireAndRushingWaterKeepTheirLevelAcrossTheSeam) {
    for (const std::string_view name : {"fire_crackle", "water_rush"}) {
        const synth::Signal loop = channelOf(synthesise(*findSound(name), 0));
        const float whole = levelOf(loop, 0, loop.seconds() - 0.01f);
        EXPECT_GT(levelOf(loop, 0, 0.05f), 0.4f * whole) << name;
        EXPECT_GT(levelOf(loop, loop.seconds() - 0.051f, 0.05f), 0.4f * whole) << name;
    }
}

TEST(Synthesis, ACannonBoomsAndRollsOnAndAWhistleFalls) {
    const synth::Signal cannon = channelOf(synthesise(*findSound("cannon"), 0));
    EXPECT_LT(pitchOf(cannon), 150);
    EXPECT_GT(levelOf(cannon, 0, 0.1f), 3 * levelOf(cannon, 0.8f, 0.2f));
    EXPECT_GT(levelOf(cannon, 0.8f, 0.2f), 0.01f);

    synth::Signal coming = channelOf(synthesise(*findSound("ball_whistle"), 0));
    synth::Signal going = coming;
    const auto middle = static_cast<std::ptrdiff_t>(coming.size() / 2);
    coming.samples.resize(middle * 2 / 3);
    going.samples.erase(going.samples.begin(), going.samples.begin() + middle * 4 / 3);
    EXPECT_GT(pitchOf(coming), 1.3f * pitchOf(going));
}

TEST(Synthesis, ContoursPassThroughTheirPointsWithoutOvershoot) {
    const synth::Contour contour{{0, 0}, {0.05f, 0.9f}, {0.5f, 1}, {1, 0.2f}};
    EXPECT_EQ(contour.at(-1), 0);
    EXPECT_NEAR(contour.at(0.05f), 0.9, 1e-6);
    EXPECT_EQ(contour.at(2), 0.2f);
    for (int i = 0; i < 100; ++i) {
        const float step = contour.at(static_cast<float>(i + 1) / 100) - contour.at(static_cast<float>(i) / 100);
        EXPECT_EQ(step > 0, i < 50) << i;
    }
}

TEST(Sounds, NamesAreCheckedAgainstTheirOwnList) {
    for (const std::string_view name : soundNames()) {
        EXPECT_TRUE(checkSoundName(name));
        EXPECT_FALSE(checkAmbienceName(name));
    }
    EXPECT_THAT(ambienceNames(), testing::ElementsAre("meadow_day", "night_crickets", "wind_soft", "wind_strong",
                                                      "cave_drips", "music_box", "sea_calm", "sea_storm"));
    EXPECT_FALSE(checkSoundName(""));
    EXPECT_EQ(findSound("ping", true), findSound("ping", false));
}

} // namespace
} // namespace kke
