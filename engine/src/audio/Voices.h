#pragma once

#include "audio/SoundBank.h"

#include <vector>

namespace kke::audio {

/// The sounds that are playing, and the budget that decides which of them get one of OpenAL's sources. A one-shot that
/// loses its source is over; a loop waits until it is among the most audible again.
class Voices {
public:
    Voices(const SoundDevice& device, SoundBank& bank, int budget);

    /// At least one, each with axes of length 1 at right angles.
    void setListeners(std::vector<Listener> listeners);
    void setVolume(float volume) { m_volume = volume; }
    void setPaused(bool paused);

    VoiceId play(SoundKey sound, const Playback& playback);
    void stop(VoiceId id);

    /// Null once the voice has ended. Changes are heard from the next update.
    [[nodiscard]] Playback* find(VoiceId id);

    void update(float seconds);

private:
    struct Voice {
        VoiceId id;
        SoundKey sound;
        Playback playback;
        ALuint source = 0;
        float audibility = 0;
    };

    [[nodiscard]] bool isHeld(const Voice& voice) const { return m_paused && !isMenuSound(voice.sound); }
    [[nodiscard]] Vec3 heardAt(Vec3 position) const;
    [[nodiscard]] float gainOf(const Playback& playback) const;
    [[nodiscard]] float trebleOf(const Playback& playback) const;
    void shareOutSources();
    void start(Voice& voice);
    void place(const Voice& voice) const;
    void release(Voice& voice);

    const SoundDevice& m_device;
    SoundBank& m_bank;
    std::vector<Listener> m_listeners; ///< The first is OpenAL's.
    std::vector<Voice> m_voices;
    std::vector<ALuint> m_freeSources;
    std::size_t m_budget = 0;
    ALuint m_filter = 0;
    std::uint32_t m_lastId = 0;
    float m_volume = 1;
    bool m_paused = false;
};

} // namespace kke::audio
