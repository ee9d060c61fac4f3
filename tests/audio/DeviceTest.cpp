// OpenAL reads its configuration once in a process, so each of these runs in a new one. None reaches a real device.

#include "support/Support.h"

#include <kke/audio/Audio.h>

#include <sys/resource.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace kke {
namespace {

/// Runs `scenario` with OpenAL set up by `configuration`, in which `{}` is a new folder. It must return true, and all
/// that is printed must match `printed`.
void expectInNewProcess(std::string_view configuration, const char* printed,
                        const std::function<bool(const Path&)>& scenario) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto run = [&] {
        const test::TempDirectory folder;
        const std::string path = folder.path().string();
        const std::string text = detail::formatArguments(configuration, std::make_format_args(path));
        setenv("ALSOFT_CONF", folder.write("alsoft.conf", text).c_str(), 1);
        setenv("ALSA_CONFIG_PATH", folder.write("alsa.conf", "").c_str(), 1);
        setenv("PULSE_SERVER", ("unix:" + path + "/none").c_str(), 1);
        unsetenv("ALSOFT_DRIVERS");
        unsetenv("ALSOFT_LOGLEVEL");
        return scenario(folder.path());
    };
    EXPECT_EXIT(std::_Exit(run() ? 0 : 1), testing::ExitedWithCode(0), printed);
}

/// Runs frames until `done`. The limit only keeps a failure from hanging.
bool runUntil(Audio& audio, const std::function<bool()>& done) {
    for (int frame = 0; frame < 30000 && !done(); ++frame) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        audio.update(0);
    }
    return done();
}

constexpr std::string_view kToFile = "drivers=wave\nchannels=stereo\nsample-type=float32\n[wave]\nfile={}/out.wav\n";

bool soundWasWritten(const Path& folder) {
    const std::string wave = readFile(folder / "out.wav").value_or("");
    return std::ranges::count_if(wave, [](char byte) { return byte != 0; }) > 20000;
}

/// Makes the file that stands for the device fail once it has taken this many bytes.
void failAfter(rlim_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(AudioDevice, WithNoneItSaysSoOnceAndNothingElse) {
    expectInNewProcess("drivers=pulse,alsa\n", "^info: no sound device: playing silently\n$", [](const Path&) {
        Log log;
        Audio audio(log);
        audio.setAmbience("meadow_day");
        const VoiceId bark = audio.play("dog_bark");
        audio.update(1);
        return audio.output() == AudioOutput::Silent && !bark && log.warnings().empty();
    });
}

TEST(AudioDevice, PlaysASoundAskedForBeforeItWasSynthesised) {
    expectInNewProcess(kToFile, "^$", [](const Path& folder) {
        Log log;
        {
            Audio audio(log);
            const VoiceId yip = audio.play("fox_yip");
            if (!yip || audio.output() != AudioOutput::Device ||
                !runUntil(audio, [&] { return !audio.playing(yip); })) {
                return false;
            }
            // Closing must not wait for, or trip over, work that is still queued.
            audio.setAmbience("wind_soft");
        }
        return soundWasWritten(folder);
    });
}

TEST(AudioDevice, ALostOneIsOpenedAgainAndThenGivenUp) {
    // Each loss is reported by OpenAL itself.
    constexpr const char* kTwoLosses = "^([^\n]*ALSOFT[^\n]*\n){2}info: the sound device was lost: playing silently\n$";
    expectInNewProcess(kToFile, kTwoLosses, [](const Path& folder) {
        failAfter(300000);
        Log log;
        Audio audio(log);
        audio.update(10);
        const VoiceId loop = audio.play("ping", {.loop = true});
        // Opening again empties the file, so what it holds at the end shows that the loop started again.
        return runUntil(audio, [&] { return audio.output() == AudioOutput::Silent; }) && !audio.playing(loop) &&
               !audio.play("ping") && soundWasWritten(folder);
    });
}

} // namespace
} // namespace kke
