#pragma once

#include <kke/audio/Audio.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace kke::test {

/// What a loopback output played, frame by frame as in a game.
class Recording {
public:
    Recording(Audio& audio, float seconds) {
        constexpr std::size_t kFrame = 2 * Audio::kLoopbackRate / kTicksPerSecond;
        m_samples.resize(static_cast<std::size_t>(std::lround(seconds * kTicksPerSecond)) * kFrame);
        for (std::size_t i = 0; i < m_samples.size(); i += kFrame) {
            audio.render(std::span(m_samples).subspan(i, kFrame));
            audio.update(kTickSeconds);
        }
    }

    [[nodiscard]] const std::vector<float>& samples() const { return m_samples; }

    /// Root mean squares between two times.
    [[nodiscard]] float left(float from = 0, float to = 1000) const { return level(0, from, to); }
    [[nodiscard]] float right(float from = 0, float to = 1000) const { return level(1, from, to); }
    [[nodiscard]] float both(float from = 0, float to = 1000) const {
        return std::hypot(left(from, to), right(from, to));
    }

    [[nodiscard]] float peak() const {
        return std::abs(std::ranges::max(m_samples, {}, [](float sample) { return std::abs(sample); }));
    }

    /// The time of the first audible sample after `from`.
    [[nodiscard]] float onset(float from = 0) const {
        std::size_t i = indexAt(from);
        while (i < m_samples.size() && std::abs(m_samples[i]) < 0.003f) {
            ++i;
        }
        return static_cast<float>(i) / (2 * Audio::kLoopbackRate);
    }

    /// The share of the left channel that lies in its sample-to-sample changes: higher for a brighter sound.
    [[nodiscard]] float brightness() const {
        double changes = 0;
        double energy = 0;
        for (std::size_t i = 2; i < m_samples.size(); i += 2) {
            changes += std::pow(m_samples[i] - m_samples[i - 2], 2);
            energy += std::pow(m_samples[i], 2);
        }
        return static_cast<float>(std::sqrt(changes / energy));
    }

private:
    [[nodiscard]] std::size_t indexAt(float seconds) const {
        return std::min(m_samples.size(), 2 * static_cast<std::size_t>(seconds * Audio::kLoopbackRate));
    }

    [[nodiscard]] float level(std::size_t channel, float from, float to) const {
        double energy = 0;
        for (std::size_t i = indexAt(from); i < indexAt(to); i += 2) {
            energy += std::pow(m_samples[i + channel], 2);
        }
        return static_cast<float>(std::sqrt(2 * energy / static_cast<double>(indexAt(to) - indexAt(from))));
    }

    std::vector<float> m_samples;
};

} // namespace kke::test
