#include "app/scripting/ScriptSoundView.h"

#include <algorithm>

namespace kke {

ScriptSoundView::ScriptSoundView(Audio& audio, const ScriptSounds& sounds, Path folder, script::OnRead onRead)
    : m_audio(audio), m_sounds(sounds), m_folder(std::move(folder)), m_onRead(std::move(onRead)) {}

ScriptSoundView::~ScriptSoundView() {
    for (const auto& [id, voice] : m_voices) {
        m_audio.stop(voice);
    }
    if (!m_music.sound.empty()) {
        m_audio.setMusic("");
    }
}

SoundLibrary ScriptSoundView::library() {
    const auto length = [this](const std::string& sound) -> Result<float> {
        if (const std::optional<float> known = m_audio.length(sound)) {
            return *known;
        }
        KKE_TRY(m_audio.load(sound, m_folder / sound));
        script::noteRead(m_onRead, m_folder / sound);
        return m_audio.length(sound).value_or(0);
    };
    return {{soundNames().begin(), soundNames().end()}, {ambienceNames().begin(), ambienceNames().end()}, length};
}

void ScriptSoundView::update() {
    using enum ScriptVoice::State;
    std::map<int, VoiceId> heard;
    for (const ScriptVoice& voice : m_sounds.voices) {
        if (voice.id > m_lastStarted && voice.state != Stopped) {
            m_voices[voice.id] = m_audio.play(voice.sound, {.position = voice.position,
                                                            .volume = voice.volume,
                                                            .pitch = voice.pitch,
                                                            .range = voice.range,
                                                            .loop = voice.loop});
        }
        m_lastStarted = std::max(m_lastStarted, voice.id);
        if (voice.state == Ended) {
            m_voices.erase(voice.id); // Its variation may be a little longer, and rings out.
        } else if (const auto found = m_voices.find(voice.id); found != m_voices.end() && voice.state == Playing) {
            m_audio.setVolume(found->second, voice.volume);
            if (voice.position) {
                m_audio.move(found->second, *voice.position);
            }
            heard.insert(m_voices.extract(found));
        }
    }
    for (const auto& [id, voice] : std::exchange(m_voices, std::move(heard))) {
        m_audio.stop(voice);
    }
    if (m_music != m_sounds.music) {
        m_music = m_sounds.music;
        m_audio.setMusic(m_music.sound, m_music.volume, m_music.fadeSeconds);
    }
}

} // namespace kke
