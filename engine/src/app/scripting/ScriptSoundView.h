#pragma once

// Plays what the scripts ask for. The game sets the listener.

#include <kke/audio/Audio.h>
#include <kke/core/Files.h>
#include <kke/script/detail/ScriptSounds.h>
#include <kke/script/detail/Values.h>

#include <map>

namespace kke {

class ScriptSoundView {
public:
    /// Sound files are read from `folder`. `audio` and `sounds` must outlive it.
    ScriptSoundView(Audio& audio, const ScriptSounds& sounds, Path folder, script::OnRead onRead = {});
    ~ScriptSoundView();
    ScriptSoundView(const ScriptSoundView&) = delete;
    ScriptSoundView& operator=(const ScriptSoundView&) = delete;

    /// For the `audio` module, which must not outlive the view.
    [[nodiscard]] SoundLibrary library();

    /// From Game::animate.
    void update();

private:
    Audio& m_audio;
    const ScriptSounds& m_sounds;
    Path m_folder;
    script::OnRead m_onRead;
    std::map<int, VoiceId> m_voices; ///< By ScriptVoice::id.
    int m_lastStarted = 0;
    ScriptMusic m_music;
};

} // namespace kke
