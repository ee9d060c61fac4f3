#include "audio/Recording.h"
#include "audio/SoundFile.h"
#include "audio/WaveFile.h"
#include "support/Support.h"

#include <kke/core/Random.h>

namespace kke::test {
namespace {

using namespace audio;

using testing::HasSubstr;

std::string vorbisFile() {
    return readFile(sourceDirectory() / "tests/audio/tone.ogg").value(); // waveFile({.seconds = 0.25f}), encoded.
}

TEST(SoundFiles, EveryEncodingGivesTheSameTone) {
    const Waveform exact = decodeSound(waveFile({0.25f, 1, 32, true})).value();
    ASSERT_EQ(exact.samples.size(), 2000U);
    for (const auto& [bytes, tolerance] : {std::pair{waveFile({0.25f, 1, 8}), 0.01f},
                                           {waveFile({0.25f, 1, 16}), 1e-4f},
                                           {waveFile({0.25f, 2, 24}), 1e-6f},
                                           {waveFile({0.25f, 2, 32}), 1e-6f},
                                           {vorbisFile(), 0.06f}}) {
        const auto sound = decodeSound(bytes);
        ASSERT_OK(sound);
        EXPECT_FLOAT_EQ(sound->seconds(), 0.25f);
        for (std::size_t i = 100; i < 1900; ++i) {
            ASSERT_NEAR(sound->samples[i * sound->channels], exact.samples[i], tolerance) << i;
        }
    }
}

TEST(SoundFiles, BadOnesAreNamed) {
    EXPECT_THAT(errorOf(decodeSound("ID3 and so on")), HasSubstr("neither"));
    EXPECT_THAT(errorOf(decodeSound(waveFile({.channels = 6}))), HasSubstr("6 channels"));
    EXPECT_THAT(errorOf(decodeSound(waveFile({.seconds = 0}))), HasSubstr("no sound"));
    EXPECT_THAT(errorOf(decodeSound(waveFile().substr(0, 30))), HasSubstr("cut short"));
    EXPECT_THAT(errorOf(decodeSound(vorbisFile().substr(0, 200))), HasSubstr("damaged"));
}

TEST(SoundFiles, ADamagedWaveGivesAnErrorOrWholeFiniteFrames) {
    Random random(4);
    const std::string good = waveFile({0.01f, 2, 32, true});
    for (int round = 0; round < 2000; ++round) {
        std::string bytes = good.substr(0, 1 + random.below(static_cast<std::uint32_t>(good.size())));
        bytes[random.below(static_cast<std::uint32_t>(std::min<std::size_t>(bytes.size(), 80)))] =
            static_cast<char>(random.next());
        if (const auto sound = decodeSound(bytes)) {
            ASSERT_EQ(sound->samples.size() % sound->channels, 0U);
            ASSERT_TRUE(std::ranges::all_of(sound->samples, [](float sample) { return std::isfinite(sample); }));
        }
    }
}

struct Files : testing::Test {
    Log log{{.print = false}};
    TempDirectory folder;
    Audio audio{log, {.output = AudioOutput::Loopback}};
};

TEST_F(Files, PlayFromTheirPlaceForTheirLengthAndAsMusic) {
    ASSERT_OK(audio.load("tone", folder.write("tone.wav", waveFile({.channels = 2}))));
    EXPECT_EQ(audio.length("tone"), 0.5f);
    audio.play("tone", {.position = Vec3(3, 0, 0)});
    const Recording once(audio, 1);
    EXPECT_GT(once.left(0, 0.5f), 2 * once.right(0, 0.5f));
    EXPECT_LT(once.both(0.6f), 1e-3f);

    audio.setMusic("tone", 1, 0);
    EXPECT_GT(Recording(audio, 1.5f).both(1), 0.1f);
    EXPECT_THAT(errorOf(audio.load("bad", folder.write("bad.wav", "RIFF"))), HasSubstr("bad.wav"));
    EXPECT_FALSE(audio.length("bad"));
}

TEST_F(Files, LengthsAreTheSameWithNoOutputAndAnotherSeed) {
    Audio silent(log, {.output = AudioOutput::Silent, .seed = 9});
    EXPECT_GT(audio.length("dog_bark"), 0.1f);
    EXPECT_EQ(silent.length("dog_bark"), audio.length("dog_bark"));
}

TEST_F(Files, APauseHoldsVoicesWhereTheyAreButNotTheMenus) {
    ASSERT_OK(audio.load("tone", folder.write("tone.wav", waveFile())));
    const VoiceId voice = audio.play("tone");
    EXPECT_GT(Recording(audio, 0.25f).both(), 0.1f);
    audio.setPaused(true);
    EXPECT_LT(Recording(audio, 1).both(0.1f), 1e-3f);
    audio.play("ui_accept");
    EXPECT_GT(Recording(audio, 1).peak(), 0.02f);
    EXPECT_TRUE(audio.playing(voice));
    audio.setPaused(false);
    const Recording rest(audio, 0.5f);
    EXPECT_GT(rest.both(0, 0.2f), 0.1f);
    EXPECT_LT(rest.both(0.35f), 1e-3f);
}

} // namespace
} // namespace kke::test
