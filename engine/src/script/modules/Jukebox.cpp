#include "script/modules/Jukebox.h"

#include <kke/core/Text.h>
#include <kke/script/ScriptQuota.h>
#include <kke/script/detail/Values.h>

#include <algorithm>
#include <cmath>

namespace kke::script {
namespace {

constexpr std::size_t kMaxVoices = 256;
constexpr int kMaxLoops = 64;
constexpr std::size_t kMaxFiles = 256;
constexpr int kTicksKept = 15; ///< More than one frame runs.

} // namespace

std::string Jukebox::resolve(const std::string& sound, bool asMusic) {
    const std::vector<std::string>& builtIn = asMusic ? m_library.music : m_library.sounds;
    if (std::ranges::contains(builtIn, sound)) {
        return sound;
    }
    if (!Path(sound).has_extension()) {
        const std::vector<std::string_view> names(builtIn.begin(), builtIn.end());
        throw ScriptError("there is no built-in {} '{}' (a file's name ends in .wav or .ogg){}",
                          asMusic ? "music" : "sound", sound, suggestionFor(sound, names));
    }
    std::string name = pathWithin(sound).lexically_normal().string();
    if (!m_files.contains(name) && m_files.size() == kMaxFiles) {
        throw ScriptError("a game may load {} sound files", kMaxFiles);
    }
    std::ignore = lengthOf(name);
    m_files.insert(name);
    return name;
}

float Jukebox::lengthOf(const std::string& sound) const {
    return orThrow(m_library.length(sound));
}

int Jukebox::play(ScriptId script, ScriptVoice voice) {
    std::vector<ScriptVoice>& voices = m_sounds.voices;
    const auto goesOn = [](const ScriptVoice& other) {
        return other.loop && other.state == ScriptVoice::State::Playing;
    };
    if (voice.loop && std::ranges::count_if(voices, goesOn) >= kMaxLoops) {
        throw ScriptQuotaError("{} loops may play at once; stop one first", kMaxLoops);
    }
    const auto ticks = static_cast<std::int64_t>(std::ceil(lengthOf(voice.sound) / voice.pitch * kTicksPerSecond));
    if (voices.size() == kMaxVoices) {
        const auto oldest = std::ranges::find_if_not(voices, goesOn);
        m_runs.erase(oldest->id);
        voices.erase(oldest);
    }
    voice.id = ++m_lastId;
    m_runs[voice.id] = {script, m_tick + ticks};
    voices.push_back(std::move(voice));
    return m_lastId;
}

ScriptVoice* Jukebox::playing(int id) {
    if (id < 1 || id > m_lastId) {
        throw ScriptError("{} is not an id that audio.play gave", id);
    }
    const auto found = std::ranges::find(m_sounds.voices, id, &ScriptVoice::id);
    return found != m_sounds.voices.end() && found->state == ScriptVoice::State::Playing ? &*found : nullptr;
}

void Jukebox::stop(int id) {
    if (ScriptVoice* voice = playing(id)) {
        voice->state = ScriptVoice::State::Stopped;
        m_runs[id].end = m_tick;
    }
}

void Jukebox::setMusic(ScriptId script, ScriptMusic music) {
    std::erase_if(m_music, [&](const auto& wish) { return wish.first == script; });
    m_sounds.music = m_music.emplace_back(script, std::move(music)).second;
}

void Jukebox::tick() {
    using enum ScriptVoice::State;
    ++m_tick;
    for (ScriptVoice& voice : m_sounds.voices) {
        const std::int64_t end = m_runs[voice.id].end;
        if (voice.state == Playing && !voice.loop && m_tick >= end) {
            voice.state = Ended;
        } else if (voice.state != Playing && m_tick >= end + kTicksKept) {
            m_runs.erase(voice.id);
        }
    }
    std::erase_if(m_sounds.voices, [this](const ScriptVoice& voice) { return !m_runs.contains(voice.id); });
}

void Jukebox::stopLoops(ScriptId script) {
    for (const ScriptVoice& voice : m_sounds.voices) {
        if (voice.loop && m_runs[voice.id].owner == script) {
            stop(voice.id);
        }
    }
}

void Jukebox::forget(ScriptId script) {
    for (const auto& [id, run] : m_runs) {
        if (run.owner == script) {
            stop(id);
        }
    }
    std::erase_if(m_music, [&](const auto& wish) { return wish.first == script; });
    m_sounds.music = m_music.empty() ? ScriptMusic{} : m_music.back().second;
}

void Jukebox::hashState(StateHash& hash) const {
    hash.add(m_lastId);
    for (const ScriptVoice& voice : m_sounds.voices) {
        hash.addText(voice.sound);
        hash.add(voice.state);
        hash.add(voice.volume);
        hash.add(voice.position.value_or(Vec3(0)));
    }
    hash.addText(m_sounds.music.sound);
}

} // namespace kke::script
