#include "audio/Voices.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace kke::audio {

namespace {

constexpr float kFullVolumeShare = 0.1f; ///< Of the range.
constexpr float kFadeOutShare = 0.6f;    ///< Of the range: where the fade to nothing begins.
constexpr float kSourceRadius = 0.4f;    ///< m: a sound that passes through the head slides across and does not flip.
constexpr float kTrebleHalving = 45;     ///< m of air.
constexpr float kTrebleBehind = 0.45f;

} // namespace

Voices::Voices(const SoundDevice& device, SoundBank& bank, int budget) : m_device(device), m_bank(bank) {
    for (int i = 0; i < budget; ++i) {
        ALuint source = 0;
        alGenSources(1, &source);
        // A user's OpenAL configuration may allow fewer.
        if (source == 0) {
            break;
        }
        alSourcef(source, AL_MAX_GAIN, Playback::kMaxVolume);
        alSourcef(source, AL_SOURCE_RADIUS, kSourceRadius);
        m_freeSources.push_back(source);
    }
    m_budget = m_freeSources.size();
    alGenFilters(1, &m_filter);
    alFilteri(m_filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    setListeners({Listener()});
}

void Voices::setListeners(std::vector<Listener> listeners) {
    m_listeners = std::move(listeners);
    const auto& [position, forward, up] = m_listeners.front();
    const std::array orientation{forward.x, forward.y, forward.z, up.x, up.y, up.z};
    alListener3f(AL_POSITION, position.x, position.y, position.z);
    alListenerfv(AL_ORIENTATION, orientation.data());
}

void Voices::setPaused(bool paused) {
    if (std::exchange(m_paused, paused) == paused) {
        return;
    }
    for (const Voice& voice : m_voices) {
        if (voice.source == 0 || isMenuSound(voice.sound)) {
            continue;
        }
        ALint state = AL_STOPPED;
        alGetSourcei(voice.source, AL_SOURCE_STATE, &state);
        if (paused) {
            alSourcePause(voice.source);
        } else if (state == AL_PAUSED) {
            m_device.start(voice.source, voice.playback.delay);
        }
    }
}

VoiceId Voices::play(SoundKey sound, const Playback& playback) {
    if (!playback.loop && gainOf(playback) <= 0) {
        return {};
    }
    const VoiceId id{++m_lastId};
    m_voices.push_back({.id = id, .sound = sound, .playback = playback});
    shareOutSources();
    return find(id) != nullptr ? id : VoiceId{};
}

void Voices::stop(VoiceId id) {
    if (const auto voice = std::ranges::find(m_voices, id, &Voice::id); voice != m_voices.end()) {
        release(*voice);
        m_voices.erase(voice);
    }
}

Playback* Voices::find(VoiceId id) {
    const auto voice = std::ranges::find(m_voices, id, &Voice::id);
    return voice == m_voices.end() ? nullptr : &voice->playback;
}

void Voices::update(float seconds) {
    for (Voice& voice : m_voices) {
        voice.playback.delay = std::max(0.0f, voice.playback.delay - (isHeld(voice) ? 0 : seconds));
    }
    shareOutSources();
    for (const Voice& voice : m_voices) {
        if (voice.source != 0) {
            place(voice);
        }
    }
}

/// The place that lies to the first listener as `position` lies to the nearest.
Vec3 Voices::heardAt(Vec3 position) const {
    const auto nearest = std::ranges::min_element(
        m_listeners, {}, [&](const Listener& listener) { return glm::distance(listener.position, position); });
    if (nearest == m_listeners.begin()) {
        return position;
    }
    const auto axesOf = [](const Listener& listener) {
        return glm::mat3(glm::cross(listener.up, listener.forward), listener.up, listener.forward);
    };
    const Listener& first = m_listeners.front();
    return first.position + axesOf(first) * (glm::transpose(axesOf(*nearest)) * (position - nearest->position));
}

float Voices::gainOf(const Playback& playback) const {
    if (!playback.position) {
        return playback.volume;
    }
    const float share = glm::distance(heardAt(*playback.position), m_listeners.front().position) / playback.range;
    if (!(share < 1)) {
        return 0;
    }
    return playback.volume * kFullVolumeShare / std::max(share, kFullVolumeShare) *
           (1 - glm::smoothstep(kFadeOutShare, 1.0f, share));
}

// Air dulls far sounds, and the ears dull those behind: on two loudspeakers nothing else tells front from back.
float Voices::trebleOf(const Playback& playback) const {
    const Listener& listener = m_listeners.front();
    const Vec3 offset = playback.position ? heardAt(*playback.position) - listener.position : Vec3(0);
    const float distance = glm::length(offset);
    const float behind = std::max(0.0f, -glm::dot(offset, listener.forward)) / std::max(1.0f, distance);
    return std::clamp(std::exp2(-distance / kTrebleHalving) * glm::mix(1.0f, kTrebleBehind, behind), 0.0f, 1.0f);
}

void Voices::shareOutSources() {
    const auto silence = [this](Voice& voice) {
        release(voice);
        if (!voice.playback.loop) {
            voice.id = {};
        }
    };
    const auto forgetEnded = [this] { std::erase_if(m_voices, [](const Voice& voice) { return !voice.id; }); };

    for (Voice& voice : m_voices) {
        voice.audibility = gainOf(voice.playback) * loudnessOf(voice.sound);
        if (voice.source != 0 && !isHeld(voice) && !isPlaying(voice.source)) {
            silence(voice);
        }
    }
    forgetEnded();

    // Between equals the newer wins: the older has had its say.
    std::ranges::sort(m_voices, std::greater{},
                      [](const Voice& voice) { return std::tuple(voice.audibility, voice.id); });
    for (std::size_t i = m_budget; i < m_voices.size(); ++i) {
        silence(m_voices[i]);
    }
    forgetEnded();

    for (std::size_t i = 0; i < std::min(m_budget, m_voices.size()); ++i) {
        if (m_voices[i].source == 0 && !isHeld(m_voices[i])) {
            start(m_voices[i]);
        }
    }
}

void Voices::start(Voice& voice) {
    const ALuint buffer = m_bank.request(voice.sound);
    if (buffer == 0) {
        return;
    }
    voice.source = m_freeSources.back();
    m_freeSources.pop_back();
    alSourcei(voice.source, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcei(voice.source, AL_LOOPING, voice.playback.loop ? AL_TRUE : AL_FALSE);
    alSourcef(voice.source, AL_PITCH, voice.playback.pitch);
    place(voice);
    m_device.start(voice.source, voice.playback.delay);
}

void Voices::place(const Voice& voice) const {
    const Vec3 position = voice.playback.position ? heardAt(*voice.playback.position) : Vec3(0);
    alSourcei(voice.source, AL_SOURCE_RELATIVE, voice.playback.position ? AL_FALSE : AL_TRUE);
    alSource3f(voice.source, AL_POSITION, position.x, position.y, position.z);
    alSourcef(voice.source, AL_GAIN, m_volume * gainOf(voice.playback));
    // Left to itself, OpenAL gives a stereo file no direction.
    alSourcei(voice.source, AL_SOURCE_SPATIALIZE_SOFT, voice.playback.position ? AL_TRUE : AL_AUTO_SOFT);
    // A source takes a copy of the filter, so one serves them all.
    alFilterf(m_filter, AL_LOWPASS_GAINHF, trebleOf(voice.playback));
    alSourcei(voice.source, AL_DIRECT_FILTER, static_cast<ALint>(m_filter));
}

void Voices::release(Voice& voice) {
    if (voice.source != 0) {
        alSourceStop(voice.source);
        m_freeSources.push_back(voice.source);
        voice.source = 0;
    }
}

} // namespace kke::audio
