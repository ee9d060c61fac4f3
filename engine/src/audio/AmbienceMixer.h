#pragma once

#include "audio/SoundBank.h"

#include <optional>
#include <vector>

namespace kke::audio {

/// Fades one ambience in and every other out, each from wherever it has got to.
class AmbienceMixer {
public:
    explicit AmbienceMixer(SoundBank& bank) : m_bank(bank) {}

    void fadeTo(std::optional<SoundKey> ambience, float seconds);
    void setVolume(float volume) { m_volume = volume; }
    void setPlayersVolume(float volume) { m_playersVolume = volume; }
    void update(float seconds);

private:
    struct Layer {
        SoundKey ambience;
        ALuint source = 0;
        float level = 0; ///< 0..1 through its fade.
    };

    SoundBank& m_bank;
    std::vector<Layer> m_layers;
    std::optional<SoundKey> m_wanted;
    float m_fadeSeconds = 0;
    float m_volume = 1;
    float m_playersVolume = 1; ///< From the settings, where the other is the game's.
};

} // namespace kke::audio
