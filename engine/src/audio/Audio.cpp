#include "audio/AmbienceMixer.h"
#include "audio/SoundFile.h"
#include "audio/Voices.h"

#include <kke/audio/Audio.h>
#include <kke/core/Random.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace kke {

using namespace audio;

namespace {

constexpr int kMaxVoices = 240;
constexpr float kLongestDelay = 3600; ///< s

/// A device that fails sooner than this after opening is given up.
constexpr float kSteadySeconds = 2;

/// Like std::clamp, but not-a-number gives `low`.
float limited(float value, float low, float high) {
    return value > low ? std::min(value, high) : low;
}

bool isFinite(Vec3 vector) {
    return std::isfinite(glm::dot(vector, vector));
}

/// All that exists only while there is something to play to.
struct Mixer {
    Mixer(std::unique_ptr<SoundDevice> opened, const AudioSettings& settings)
        : device(std::move(opened)),
          bank(*device, settings.seed,
               settings.output == AudioOutput::Device ? SoundBank::Synthesis::InBackground
                                                      : SoundBank::Synthesis::OnRequest),
          voices(*device, bank, std::clamp(settings.voices, 1, kMaxVoices)),
          ambience(bank),
          music(bank) {}

    std::unique_ptr<SoundDevice> device;
    SoundBank bank;
    Voices voices;
    AmbienceMixer ambience;
    AmbienceMixer music;
    float connectedSeconds = 0;
};

} // namespace

struct Audio::State {
    Log& log;
    AudioOutput output;
    Random random;
    std::map<SoundKey, std::uint32_t> lastVariations;
    std::unique_ptr<Mixer> mixer;
    std::map<std::string, SoundKey, std::less<>> files;
    std::map<SoundKey, float> lengths; ///< s, of every file and of the sounds that have been asked about.

    [[nodiscard]] std::optional<SoundKey> fileOr(std::string_view name, std::optional<SoundKey> builtIn) const {
        const auto file = files.find(name);
        return file != files.end() ? file->second : builtIn;
    }

    /// The mixer, with this thread's OpenAL calls aimed at it; null when silent.
    [[nodiscard]] Mixer* select() const {
        if (mixer) {
            mixer->device->select();
        }
        return mixer.get();
    }

    [[nodiscard]] Playback* find(VoiceId voice) const { return mixer ? mixer->voices.find(voice) : nullptr; }

    SoundKey anotherVariation(SoundKey sound) {
        const std::uint32_t count = variationCount(sound);
        std::uint32_t& last = lastVariations[sound];
        last = (last + 1 + random.below(count - 1)) % count;
        sound.variation = last;
        return sound;
    }
};

Audio::Audio(Log& log, const AudioSettings& settings)
    : m_state(std::make_unique<State>(log, settings.output, Random(settings.seed))) {
    if (auto device = SoundDevice::open(settings.output)) {
        m_state->mixer = std::make_unique<Mixer>(std::move(device), settings);
    } else if (settings.output != AudioOutput::Silent) {
        log.info("no sound device: playing silently");
    }
}

Audio::~Audio() = default;

AudioOutput Audio::output() const {
    return m_state->mixer ? m_state->output : AudioOutput::Silent;
}

void Audio::setListener(const Listener& listener) {
    setListeners({&listener, 1});
}

void Audio::setListeners(std::span<const Listener> listeners) {
    std::vector<Listener> upright;
    for (const Listener& listener : listeners) {
        if (isFinite(listener.position) && isFinite(listener.forward) && isFinite(listener.up)) {
            const Vec3 forward = normalizeOr(listener.forward, {0, 0, 1});
            const Vec3 right = normalizeOr(glm::cross(forward, listener.up), {-1, 0, 0});
            upright.push_back({.position = listener.position, .forward = forward, .up = glm::cross(right, forward)});
        }
    }
    if (Mixer* mixer = m_state->select(); mixer != nullptr && !upright.empty()) {
        mixer->voices.setListeners(std::move(upright));
    }
}

void Audio::setMasterVolume(float volume) {
    if (m_state->select() != nullptr) {
        alListenerf(AL_GAIN, limited(volume, 0, 1));
    }
}

void Audio::setEffectsVolume(float volume) {
    if (m_state->mixer) {
        m_state->mixer->voices.setVolume(limited(volume, 0, 1));
    }
}

void Audio::setMusicVolume(float volume) {
    if (m_state->mixer) {
        m_state->mixer->music.setPlayersVolume(limited(volume, 0, 1));
        m_state->mixer->ambience.setPlayersVolume(limited(volume, 0, 1));
    }
}

void Audio::setPaused(bool paused) {
    if (Mixer* mixer = m_state->select()) {
        mixer->voices.setPaused(paused);
    }
}

Result<> Audio::load(std::string_view name, const Path& file) {
    if (m_state->fileOr(name, findSound(name)) || findAmbience(name)) {
        return {};
    }
    const auto bytes = readFile(file);
    KKE_TRY(bytes);
    const auto waveform = decodeSound(*bytes);
    if (!waveform) {
        return fail("{}: {}", file.string(), waveform.error().message);
    }
    const SoundKey sound{.entry = m_state->files.size(), .file = true};
    m_state->files.emplace(name, sound);
    m_state->lengths[sound] = waveform->seconds();
    if (Mixer* mixer = m_state->select()) {
        mixer->bank.add(sound, *waveform);
    }
    return {};
}

std::optional<float> Audio::length(std::string_view name) {
    return m_state->fileOr(name, findSound(name)).transform([this](SoundKey sound) {
        if (!m_state->lengths.contains(sound)) {
            m_state->lengths[sound] = synthesise(sound, 0).seconds();
        }
        return m_state->lengths[sound];
    });
}

VoiceId Audio::play(std::string_view name, const Playback& playback) {
    const std::optional<SoundKey> sound = m_state->fileOr(name, findSound(name, playback.alarmed));
    if (!sound) {
        m_state->log.warn("{}", checkSoundName(name).error().message);
        return {};
    }
    Mixer* mixer = m_state->select();
    if (mixer == nullptr || (playback.position && !isFinite(*playback.position))) {
        return {};
    }
    Playback checked = playback;
    checked.volume = limited(playback.volume, 0, Playback::kMaxVolume);
    checked.pitch = limited(playback.pitch, 0.25f, 4);
    checked.range = limited(playback.range, 0, kInfinity);
    checked.delay = limited(playback.delay, 0, kLongestDelay);
    return mixer->voices.play(m_state->anotherVariation(*sound), checked);
}

void Audio::stop(VoiceId voice) {
    if (Mixer* mixer = m_state->select()) {
        mixer->voices.stop(voice);
    }
}

void Audio::move(VoiceId voice, Vec3 position) {
    if (Playback* playback = m_state->find(voice); playback != nullptr && isFinite(position)) {
        playback->position = position;
    }
}

void Audio::setVolume(VoiceId voice, float volume) {
    if (Playback* playback = m_state->find(voice)) {
        playback->volume = limited(volume, 0, Playback::kMaxVolume);
    }
}

bool Audio::playing(VoiceId voice) const {
    return m_state->find(voice) != nullptr;
}

void Audio::setAmbience(std::string_view name, float fadeSeconds) {
    const std::optional<SoundKey> ambience = findAmbience(name);
    if (!ambience && !name.empty()) {
        m_state->log.warn("{}", checkAmbienceName(name).error().message);
    } else if (Mixer* mixer = m_state->select()) {
        mixer->ambience.fadeTo(ambience, limited(fadeSeconds, 0, kLongestDelay));
    }
}

void Audio::setAmbienceVolume(float volume) {
    if (m_state->mixer) {
        m_state->mixer->ambience.setVolume(limited(volume, 0, 1));
    }
}

void Audio::setMusic(std::string_view name, float volume, float fadeSeconds) {
    const std::optional<SoundKey> music = m_state->fileOr(name, findAmbience(name));
    if (!music && !name.empty()) {
        m_state->log.warn("{}", checkAmbienceName(name).error().message);
    } else if (Mixer* mixer = m_state->select()) {
        if (music) {
            mixer->music.setVolume(limited(volume, 0, 1));
        }
        mixer->music.fadeTo(music, limited(fadeSeconds, 0, kLongestDelay));
    }
}

std::vector<Echo> Audio::ping(Vec3 feet, const RayCaster& level, const PingSettings& settings) {
    std::vector<Echo> echoes = findEchoes(feet, level, settings);
    play("ping");
    for (const Echo& echo : echoes) {
        // Nearer is higher as well as sooner and louder. The wide range keeps the furthest echo audible.
        play(echo.opaque ? "echo_wall" : "echo_fence", {.position = echo.position,
                                                        .volume = 0.8f,
                                                        .pitch = glm::mix(1.15f, 0.85f, echo.distance / settings.range),
                                                        .range = settings.range * 3,
                                                        .delay = echo.delay});
    }
    return echoes;
}

void Audio::update(float seconds) {
    Mixer* mixer = m_state->select();
    if (mixer == nullptr) {
        return;
    }
    if (!mixer->device->connected()) {
        if (mixer->connectedSeconds < kSteadySeconds || !mixer->device->reconnect()) {
            m_state->mixer.reset();
            m_state->log.info("the sound device was lost: playing silently");
            return;
        }
        mixer->connectedSeconds = 0;
    }
    seconds = limited(seconds, 0, kLongestDelay);
    mixer->connectedSeconds += seconds;
    mixer->voices.update(seconds);
    mixer->ambience.update(seconds);
    mixer->music.update(seconds);
}

void Audio::render(std::span<float> samples) {
    std::ranges::fill(samples, 0.0f);
    if (output() == AudioOutput::Loopback) {
        m_state->mixer->device->render(samples);
        // The limiter can overshoot by a rounding error.
        for (float& sample : samples) {
            sample = std::clamp(sample, -1.0f, 1.0f);
        }
    }
}

} // namespace kke
