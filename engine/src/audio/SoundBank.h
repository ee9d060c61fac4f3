#pragma once

#include "audio/Catalog.h"
#include "audio/SoundDevice.h"

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

namespace kke::audio {

/// The catalog's waveforms as OpenAL buffers, each synthesised once.
class SoundBank {
public:
    enum class Synthesis {
        InBackground, ///< A thread works through the catalog, and takes whatever is asked for first.
        OnRequest,    ///< The caller waits, so that a recording never depends on timing.
    };

    SoundBank(const SoundDevice& device, std::uint64_t seed, Synthesis synthesis);

    /// 0 while it is not ready: ask again in the next frame.
    [[nodiscard]] ALuint request(SoundKey sound);

    /// For a file, before it is asked for.
    void add(SoundKey sound, const Waveform& waveform);

private:
    void work(const std::stop_token& stop);

    const SoundDevice& m_device;
    std::uint64_t m_seed;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::map<SoundKey, ALuint> m_buffers;
    std::deque<SoundKey> m_wanted;
    std::jthread m_thread; ///< Last, so that it stops before the rest goes.
};

} // namespace kke::audio
