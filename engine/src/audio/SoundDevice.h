#pragma once

#include "audio/OpenAl.h"

#include <kke/audio/Audio.h>

#include <memory>
#include <span>

namespace kke::audio {

/// An OpenAL device with its one context. The process-wide context is never set, so any number can be open.
/// Closing it frees every source, buffer and filter made in it.
class SoundDevice {
public:
    /// Null when there is no such output.
    [[nodiscard]] static std::unique_ptr<SoundDevice> open(AudioOutput output);

    SoundDevice(ALCdevice* device, ALCcontext* context);
    ~SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    /// Sends this thread's `al` calls to this device, until another is selected.
    void select() const;
    static void deselect();

    [[nodiscard]] bool connected() const;

    /// Moves to whatever is the default device now. Sources are left stopped.
    [[nodiscard]] bool reconnect();

    /// Starts a source after `delay` seconds, timed by the mixer and not by frames.
    void start(ALuint source, float delay) const;

    /// Loopback only.
    void render(std::span<float> stereo) const;

private:
    ALCdevice* m_device;
    ALCcontext* m_context;
};

[[nodiscard]] bool isPlaying(ALuint source);

} // namespace kke::audio
