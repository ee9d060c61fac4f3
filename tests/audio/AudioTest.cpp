#include "Recording.h"
#include "support/Support.h"

#include <limits>
#include <numeric>

namespace kke {
namespace {

using test::Recording;
using testing::ElementsAre;

constexpr float kQuiet = 1e-5f;
constexpr AudioSettings kLoopback{.output = AudioOutput::Loopback};

class Loopback : public testing::Test {
protected:
    /// From a new Audio each time, so that the variation is the same.
    Recording hear(std::string_view name, const Playback& playback, const Listener& listener = {}) {
        Audio fresh(log, kLoopback);
        fresh.setListener(listener);
        fresh.play(name, playback);
        return {fresh, 0.6f};
    }

    float barkLevelAt(float distance) { return hear("dog_bark", {.position = Vec3(0, 0, distance)}).both(); }

    Log log{{.print = false}};
    Audio audio{log, kLoopback};
};

TEST_F(Loopback, PansAsTheScreenShows) {
    const Recording onTheRight = hear("dog_bark", {.position = Vec3(-5, 0, 0)});
    EXPECT_GT(onTheRight.right(), 4 * onTheRight.left());
    const Recording turnedRound = hear("dog_bark", {.position = Vec3(-5, 0, 0)}, {.forward = {0, -0.3f, -1}});
    EXPECT_GT(turnedRound.left(), 4 * turnedRound.right());
    const Recording inTheHead = hear("dog_bark", {}, {.position = {90, 0, 0}});
    EXPECT_GT(inTheHead.left(), 0.02);
    EXPECT_NEAR(inTheHead.left(), inTheHead.right(), 1e-4);
}

TEST_F(Loopback, OfSeveralListenersTheNearestHears) {
    const Listener far{.position = {500, 0, 0}, .forward = {1, 0, 0}};
    const Playback bark{.position = Vec3(500, 0, 5)};
    const Recording alone = hear("dog_bark", bark, far);
    audio.setListeners(std::array{Listener(), far});
    audio.play("dog_bark", bark);
    const Recording shared(audio, 0.6f);
    EXPECT_GT(shared.right(), 4 * shared.left());
    EXPECT_NEAR(shared.right(), alone.right(), 1e-3);
    EXPECT_TRUE(audio.play("dog_bark", {.position = Vec3(0, 0, 5)}));
    EXPECT_FALSE(audio.play("dog_bark", {.position = Vec3(250, 0, 0)}));
}

TEST_F(Loopback, HalvesWithEachDoublingOfDistanceAndEndsAtItsRange) {
    EXPECT_NEAR(barkLevelAt(4) / barkLevelAt(2), 1, 0.05);
    EXPECT_NEAR(barkLevelAt(16) / barkLevelAt(8), 0.5, 0.03);
    EXPECT_GT(barkLevelAt(36), 10 * kQuiet);
    EXPECT_LT(barkLevelAt(39), barkLevelAt(4) / 200);
    EXPECT_LT(barkLevelAt(41), kQuiet);
    EXPECT_FALSE(audio.play("dog_bark", {.position = Vec3(0, 0, 11), .range = 10}));
}

TEST_F(Loopback, IsDullerFromBehind) {
    EXPECT_LT(hear("step_paw", {.position = Vec3(0, 0, -3)}).brightness(),
              0.8f * hear("step_paw", {.position = Vec3(0, 0, 3)}).brightness());
}

TEST_F(Loopback, AppliesVolumePitchAndDelay) {
    const Recording plain = hear("ping", {});
    EXPECT_NEAR(hear("ping", {.volume = 2}).both() / plain.both(), 2, 0.01);
    EXPECT_NEAR(hear("ping", {.pitch = 2}).brightness() / plain.brightness(), 2, 0.1);
    EXPECT_NEAR(hear("ping", {.delay = 0.31f}).onset() - plain.onset(), 0.31, 0.001);
    audio.setMasterVolume(0.25f);
    audio.play("ping");
    EXPECT_NEAR(Recording(audio, 0.6f).both() / plain.both(), 0.25, 0.01);
}

TEST_F(Loopback, OneShotsEndAndLoopsGoOnUntilStopped) {
    const VoiceId once = audio.play("ping");
    const VoiceId loop = audio.play("ping", {.position = Vec3(3, 0, 0), .loop = true});
    EXPECT_TRUE(audio.playing(once));
    EXPECT_GT(Recording(audio, 1).left(0.6f), 0.01);
    EXPECT_FALSE(audio.playing(once));

    audio.move(loop, {-3, 0, 0});
    const Recording moved(audio, 0.5f);
    EXPECT_GT(moved.right(0.1f), 4 * moved.left(0.1f));
    audio.setVolume(loop, 0.1f);
    EXPECT_LT(Recording(audio, 0.5f).right(0.1f), 0.2f * moved.right(0.1f));

    audio.stop(once);
    EXPECT_TRUE(audio.playing(loop));
    audio.stop(loop);
    EXPECT_FALSE(audio.playing(loop));
    EXPECT_LT(Recording(audio, 0.3f).both(0.1f), kQuiet);
}

TEST_F(Loopback, BudgetDropsTheLeastAudible) {
    Audio small(log, {.output = AudioOutput::Loopback, .voices = 2});
    const VoiceId near = small.play("cow_moo", {.position = Vec3(0, 0, 5)});
    const VoiceId far = small.play("cow_moo", {.position = Vec3(0, 0, 20)});
    EXPECT_FALSE(small.play("cow_moo", {.position = Vec3(0, 0, 30)}));
    EXPECT_TRUE(small.playing(far));
    const VoiceId between = small.play("cow_moo", {.position = Vec3(0, 0, 10)});
    EXPECT_TRUE(small.playing(near));
    EXPECT_TRUE(small.playing(between));
    EXPECT_FALSE(small.playing(far));
}

TEST_F(Loopback, ALoopComesBackAfterLosingItsPlaceOrBeingOutOfRange) {
    Audio small(log, {.output = AudioOutput::Loopback, .voices = 1});
    small.play("ping", {.position = Vec3(100, 0, 0), .loop = true});
    EXPECT_TRUE(small.play("ui_tick"));
    EXPECT_LT(Recording(small, 0.5f).both(0.2f), kQuiet);
    small.setListener({.position = {99, 0, 0}});
    EXPECT_GT(Recording(small, 0.5f).both(), 0.01);
}

TEST_F(Loopback, APileOfLoudSoundsIsTurnedDownAndKeepsItsShape) {
    const auto pileAt = [&](float masterVolume) {
        Audio fresh(log, kLoopback);
        fresh.setMasterVolume(masterVolume);
        for (int i = 0; i < 48; ++i) {
            fresh.play("dog_bark", {.volume = 4});
        }
        return Recording(fresh, 0.2f);
    };
    const Recording loud = pileAt(1);
    const Recording faint = pileAt(0.005f);
    EXPECT_GT(faint.peak() / 0.005f, 20);
    EXPECT_GT(loud.peak(), 0.5);
    EXPECT_LE(loud.peak(), 1);

    // A wave clipped this hard would be nearly square, and correlate by 0.9 at most.
    constexpr std::ptrdiff_t kWindow = 960;
    for (std::ptrdiff_t start = kWindow; start < std::ssize(loud.samples()); start += kWindow) {
        const auto product = [&](const Recording& a, const Recording& b) {
            const auto first = a.samples().begin() + start;
            return std::inner_product(first, first + kWindow, b.samples().begin() + start, 0.0);
        };
        EXPECT_GT(product(loud, faint) / std::sqrt(product(loud, loud) * product(faint, faint)), 0.98) << start;
    }
}

TEST_F(Loopback, NeverPlaysAVariationTwiceRunning) {
    float last = 0;
    for (int i = 0; i < 12; ++i) {
        audio.play("step_paw");
        const float brightness = Recording(audio, 0.4f).brightness();
        EXPECT_GT(std::abs(brightness - last), 1e-4);
        last = brightness;
    }
}

TEST_F(Loopback, TwoLiveSideBySideAndRepeatExactly) {
    Audio twin(log, kLoopback);
    auto other = std::make_unique<Audio>(log, AudioSettings{.output = AudioOutput::Loopback, .seed = 1});
    for (Audio* each : {&audio, &twin, other.get()}) {
        each->play("sheep_bleat");
    }
    const Recording different(*other, 0.5f);
    other.reset();
    const Recording first(audio, 0.5f);
    EXPECT_GT(first.both(), 0.02);
    EXPECT_TRUE(first.samples() == Recording(twin, 0.5f).samples());
    EXPECT_FALSE(first.samples() == different.samples());
}

TEST_F(Loopback, AmbiencesCrossFade) {
    audio.setAmbience("wind_strong", 1);
    const Recording rising(audio, 1.5f);
    EXPECT_LT(rising.both(0, 0.1f), 0.25f * rising.both(1));

    audio.setAmbience("night_crickets", 1);
    const Recording early(audio, 0.3f);
    EXPECT_GT(Recording(audio, 0.8f).both(), 0.01);
    EXPECT_GT(Recording(audio, 1).brightness(), 2 * early.brightness());

    audio.setAmbience("", 0.5f);
    const Recording ending(audio, 1);
    EXPECT_GT(ending.both(0, 0.3f), 0.002);
    EXPECT_LT(ending.both(0.6f), kQuiet);
}

TEST_F(Loopback, NamingThePresentAmbienceChangesNothing) {
    Audio twin(log, kLoopback);
    for (Audio* each : {&audio, &twin}) {
        each->setAmbience("wind_soft", 0);
        EXPECT_GT(Recording(*each, 0.2f).both(), 0.005);
    }
    audio.setAmbience("wind_soft");
    EXPECT_TRUE(Recording(audio, 0.2f).samples() == Recording(twin, 0.2f).samples());
    audio.setAmbienceVolume(0.5f);
    EXPECT_NEAR(Recording(audio, 0.3f).both(0.1f) / Recording(twin, 0.3f).both(0.1f), 0.5, 0.01);
}

TEST_F(Loopback, SurvivesNumbersThatAreNot) {
    constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
    audio.setListener({.position = Vec3(kNan)});
    audio.setListener({.forward = kUp});
    audio.play("ping", {.position = Vec3(kInfinity)});
    audio.play("ping", {.position = Vec3(0), .range = 0, .loop = true});
    audio.play("ping", {.volume = kNan, .loop = true});
    audio.move(audio.play("ping", {.pitch = kNan, .range = kNan, .delay = -1}), Vec3(kNan));
    audio.update(kNan);
    const float level = Recording(audio, 0.2f).both();
    EXPECT_GT(level, 0.01);
    EXPECT_LT(level, 1);
}

TEST(SilentAudio, PlaysNothingButStillChecksNames) {
    Log log({.print = false});
    Audio audio(log, {.output = AudioOutput::Silent});
    audio.setAmbience("meadow_day");
    EXPECT_FALSE(audio.play("dog_bark"));
    audio.play("sheep_bleet");
    audio.setAmbience("meadow");
    EXPECT_EQ(Recording(audio, 0.1f).peak(), 0);
    EXPECT_THAT(log.warnings(), ElementsAre("there is no sound 'sheep_bleet'; did you mean 'sheep_bleat'?",
                                            "there is no ambience 'meadow'; did you mean 'meadow_day'?"));
}

} // namespace
} // namespace kke
