#include "audio/SoundBank.h"

namespace kke::audio {

namespace {

ALuint makeBuffer(const Waveform& waveform) {
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, waveform.channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32,
                 waveform.samples.data(), static_cast<ALsizei>(waveform.samples.size() * sizeof(float)), waveform.rate);
    return buffer;
}

} // namespace

SoundBank::SoundBank(const SoundDevice& device, std::uint64_t seed, Synthesis synthesis)
    : m_device(device), m_seed(seed) {
    if (synthesis == Synthesis::InBackground) {
        const std::vector<SoundKey> sounds = allSounds();
        m_wanted.assign(sounds.begin(), sounds.end());
        m_thread = std::jthread([this](const std::stop_token& stop) { work(stop); });
    }
}

ALuint SoundBank::request(SoundKey sound) {
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_buffers.find(sound); found != m_buffers.end()) {
        return found->second;
    }
    if (!m_thread.joinable()) {
        return m_buffers[sound] = makeBuffer(synthesise(sound, m_seed));
    }
    std::erase(m_wanted, sound);
    m_wanted.push_front(sound);
    m_wake.notify_one();
    return 0;
}

void SoundBank::work(const std::stop_token& stop) {
    m_device.select();
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, stop, [this] { return !m_wanted.empty(); }) && !stop.stop_requested()) {
        const SoundKey sound = m_wanted.front();
        lock.unlock();
        const ALuint buffer = makeBuffer(synthesise(sound, m_seed));
        lock.lock();
        m_buffers[sound] = buffer;
        std::erase(m_wanted, sound);
    }
    SoundDevice::deselect();
}

void SoundBank::add(SoundKey sound, const Waveform& waveform) {
    const std::scoped_lock lock(m_mutex);
    m_buffers[sound] = makeBuffer(waveform);
}

} // namespace kke::audio
