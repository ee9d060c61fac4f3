#include "audio/AmbienceMixer.h"

#include <algorithm>
#include <cmath>

namespace kke::audio {

namespace {

ALuint makeLoopingSource(ALuint buffer) {
    ALuint source = 0;
    alGenSources(1, &source);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcei(source, AL_LOOPING, AL_TRUE);
    // Ambiences have low sample rates, and the default resampler would mirror their birds into whistles.
    alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
    return source;
}

} // namespace

void AmbienceMixer::fadeTo(std::optional<SoundKey> ambience, float seconds) {
    if (ambience != m_wanted) {
        m_wanted = ambience;
        m_fadeSeconds = seconds;
        update(0);
    }
}

void AmbienceMixer::update(float seconds) {
    if (m_wanted && !std::ranges::contains(m_layers, *m_wanted, &Layer::ambience)) {
        if (const ALuint buffer = m_bank.request(*m_wanted); buffer != 0) {
            m_layers.push_back({.ambience = *m_wanted, .source = makeLoopingSource(buffer)});
        } else {
            // The old one plays on until the new one has been synthesised.
            seconds = 0;
        }
    }
    const float step = m_fadeSeconds > 0 ? seconds / m_fadeSeconds : 1;
    for (Layer& layer : m_layers) {
        const bool wanted = layer.ambience == m_wanted;
        layer.level = std::clamp(layer.level + (wanted ? step : -step), 0.0f, 1.0f);
        // Unrelated sounds add by power, so a quarter of a sine keeps the sum level.
        alSourcef(layer.source, AL_GAIN, m_volume * m_playersVolume * std::sin(glm::radians(90 * layer.level)));
        if (!wanted && layer.level <= 0) {
            alDeleteSources(1, &layer.source);
            layer.source = 0;
        } else if (!isPlaying(layer.source)) {
            alSourcePlay(layer.source);
        }
    }
    std::erase_if(m_layers, [](const Layer& layer) { return layer.source == 0; });
}

} // namespace kke::audio
