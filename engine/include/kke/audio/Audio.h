#pragma once

// Sound in 3D. It belongs to drawing: nothing here may steer the tick. Use one Audio from one thread at a time.
//
//     Audio audio(log);
//     audio.setAmbience("meadow_day");
//     // Every frame:
//     audio.setListener({.position = dog.position, .forward = camera.forward()});
//     if (bolted) audio.play("sheep_bleat", {.position = sheep.position, .alarmed = true});
//     audio.update(frameSeconds);

#include <kke/audio/Echo.h>
#include <kke/audio/Sounds.h>
#include <kke/core/Files.h>
#include <kke/core/Handle.h>
#include <kke/core/Log.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace kke {

enum class AudioOutput {
    Device,   ///< The system's default. Without one, the log says so once and the output is Silent.
    Loopback, ///< Nowhere: the caller pulls samples with Audio::render.
    Silent,   ///< Opens nothing and synthesises nothing.
};

struct AudioSettings {
    AudioOutput output = AudioOutput::Device;
    int voices = 48;        ///< Sounds at once, 1..240, besides the ambience. Past that the least audible is dropped.
    std::uint64_t seed = 0; ///< Decides the variations.
};

struct Listener {
    Vec3 position{0};
    Vec3 forward{0, 0, 1};
    Vec3 up = kUp;
};

struct Playback {
    static constexpr float kMaxVolume = 4;

    std::optional<Vec3> position; ///< With none it plays in the middle of the head, as interface sounds do.
    float volume = 1;             ///< 0..kMaxVolume
    float pitch = 1;              ///< 0.25..4; 2 is an octave up, and twice as fast.
    float range = 40;             ///< m at which it has faded to nothing. It is at full volume within a tenth of that.
    float delay = 0;              ///< s before it starts.
    bool loop = false;
    bool alarmed = false; ///< The frightened or angry form of a voice. Other sounds ignore it.
};

/// A sound that is playing. One that has ended, or was never started, is safe to use and does nothing.
using VoiceId = Handle<struct VoiceTag>;

class Audio {
public:
    static constexpr int kLoopbackRate = 48000; ///< Hz

    explicit Audio(Log& log, const AudioSettings& settings = {});
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// What it plays to now, which is Silent when the device was missing or is lost.
    [[nodiscard]] AudioOutput output() const;

    void setListener(const Listener& listener);

    /// For several players on one screen: each sound is heard as the nearest of them hears it.
    void setListeners(std::span<const Listener> listeners);

    /// The player's volumes, 0..1: of all, of what play() starts, and of the music and the ambience.
    void setMasterVolume(float volume);
    void setEffectsVolume(float volume);
    void setMusicVolume(float volume);

    /// Holds every voice where it is, but for the `ui_` sounds of menus. The music and the ambience play on.
    void setPaused(bool paused);

    /// Reads a WAV or Ogg Vorbis file, for play() and setMusic() to know by `name`. A known name stays as it is.
    [[nodiscard]] Result<> load(std::string_view name, const Path& file);

    /// The seconds that a sound lasts at pitch 1; of one with variations, the first. It is the same with any output and
    /// seed, so a tick may use it. Nothing for an unknown name.
    [[nodiscard]] std::optional<float> length(std::string_view name);

    /// Plays one of soundNames(), in another variation than last time. An unknown name is a warning. No voice comes
    /// back when the sound would not be heard: out of range, over the budget, or with a Silent output.
    VoiceId play(std::string_view name, const Playback& playback = {});

    void stop(VoiceId voice);
    void move(VoiceId voice, Vec3 position);
    void setVolume(VoiceId voice, float volume);
    [[nodiscard]] bool playing(VoiceId voice) const;

    /// Cross-fades to one of ambienceNames(), or to none for an empty name. Naming the present one changes nothing;
    /// an unknown name is a warning.
    void setAmbience(std::string_view name, float fadeSeconds = 2);
    void setAmbienceVolume(float volume); ///< 0..1

    /// The same for a second loop beside the ambience: one of ambienceNames(), or a loaded file. `volume` is 0..1.
    void setMusic(std::string_view name, float volume = 1, float fadeSeconds = 1);

    /// Plays a ping, then an echo from each wall and fence round `feet`. Returns the echoes with any output.
    std::vector<Echo> ping(Vec3 feet, const RayCaster& level, const PingSettings& settings = {});

    /// Once a frame: advances fades, and applies the listener's and the voices' movement.
    void update(float seconds);

    /// Mixes the next samples of a Loopback output: left, right, left ... in -1..1. Other outputs give zeros.
    void render(std::span<float> samples);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace kke
