#include "audio/SoundDevice.h"

#include <dlfcn.h>

#include <array>
#include <cstdarg>

namespace kke::audio {

namespace {

/// With no sound card, ALSA prints a screenful about its configuration. While this lives it says nothing on this
/// thread.
class QuietAlsa {
public:
    QuietAlsa() : m_library(dlopen("libasound.so.2", RTLD_LAZY)) {
        if (m_library != nullptr) {
            m_setHandler = reinterpret_cast<SetHandler>(dlsym(m_library, "snd_lib_error_set_local"));
        }
        if (m_setHandler != nullptr) {
            m_previous = m_setHandler([](const char*, int, const char*, int, const char*, va_list) {});
        }
    }
    ~QuietAlsa() {
        if (m_setHandler != nullptr) {
            m_setHandler(m_previous);
        }
        if (m_library != nullptr) {
            dlclose(m_library);
        }
    }
    QuietAlsa(const QuietAlsa&) = delete;
    QuietAlsa& operator=(const QuietAlsa&) = delete;

private:
    using Handler = void (*)(const char*, int, const char*, int, const char*, va_list);
    using SetHandler = Handler (*)(Handler);

    void* m_library;
    SetHandler m_setHandler = nullptr;
    Handler m_previous = nullptr;
};

/// The limiter turns a pile-up of loud sounds down instead of clipping it.
constexpr std::array<ALCint, 3> kDeviceAttributes{ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
constexpr std::array<ALCint, 11> kLoopbackAttributes{ALC_OUTPUT_LIMITER_SOFT,
                                                     ALC_TRUE,
                                                     ALC_FREQUENCY,
                                                     Audio::kLoopbackRate,
                                                     ALC_FORMAT_CHANNELS_SOFT,
                                                     ALC_STEREO_SOFT,
                                                     ALC_FORMAT_TYPE_SOFT,
                                                     ALC_FLOAT_SOFT,
                                                     ALC_OUTPUT_MODE_SOFT,
                                                     ALC_STEREO_BASIC_SOFT,
                                                     0};

/// The newer extensions are not exported by name.
template <class Function>
Function extension(ALCdevice* device, const char* name) {
    return reinterpret_cast<Function>(alcGetProcAddress(device, name));
}

} // namespace

std::unique_ptr<SoundDevice> SoundDevice::open(AudioOutput output) {
    if (output == AudioOutput::Silent) {
        return nullptr;
    }
    const QuietAlsa quiet;
    const bool loopback = output == AudioOutput::Loopback;
    ALCdevice* device = loopback ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr);
    if (device == nullptr) {
        return nullptr;
    }
    ALCcontext* context = alcCreateContext(device, loopback ? kLoopbackAttributes.data() : kDeviceAttributes.data());
    if (context == nullptr) {
        alcCloseDevice(device);
        return nullptr;
    }
    return std::make_unique<SoundDevice>(device, context);
}

SoundDevice::SoundDevice(ALCdevice* device, ALCcontext* context) : m_device(device), m_context(context) {
    select();
    // Voices work out their own fall-off, since the budget needs it too.
    alDistanceModel(AL_NONE);
}

SoundDevice::~SoundDevice() {
    deselect();
    alcDestroyContext(m_context);
    alcCloseDevice(m_device);
}

void SoundDevice::select() const {
    alcSetThreadContext(m_context);
}

void SoundDevice::deselect() {
    alcSetThreadContext(nullptr);
}

bool SoundDevice::connected() const {
    ALCint answer = ALC_TRUE;
    alcGetIntegerv(m_device, ALC_CONNECTED, 1, &answer);
    return answer != ALC_FALSE;
}

bool SoundDevice::reconnect() {
    const QuietAlsa quiet;
    const auto reopen = extension<LPALCREOPENDEVICESOFT>(m_device, "alcReopenDeviceSOFT");
    return reopen != nullptr && reopen(m_device, nullptr, kDeviceAttributes.data()) == ALC_TRUE;
}

void SoundDevice::start(ALuint source, float delay) const {
    const auto playAt = delay > 0 ? extension<LPALSOURCEPLAYATTIMESOFT>(m_device, "alSourcePlayAtTimeSOFT") : nullptr;
    if (playAt == nullptr) {
        alSourcePlay(source);
        return;
    }
    ALCint64SOFT nanoseconds = 0;
    alcGetInteger64vSOFT(m_device, ALC_DEVICE_CLOCK_SOFT, 1, &nanoseconds);
    playAt(source, nanoseconds + static_cast<ALint64SOFT>(delay * 1e9));
}

void SoundDevice::render(std::span<float> stereo) const {
    alcRenderSamplesSOFT(m_device, stereo.data(), static_cast<ALCsizei>(stereo.size() / 2));
}

bool isPlaying(ALuint source) {
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

} // namespace kke::audio
