#include "audio/synth/Signal.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kke::synth {

namespace {

/// Decays after which a sound is 60 dB down.
constexpr float kDecaysToSilence = 7;

float strikeEnvelope(float time, float attack, float decay) {
    return glm::smoothstep(0.0f, attack, time) * std::exp(-std::max(0.0f, time - attack) / decay);
}

} // namespace

Signal Signal::silence(float seconds, float rate) {
    return {.rate = rate, .samples = std::vector<float>(static_cast<std::size_t>(seconds * rate))};
}

float Signal::peak() const {
    float highest = 0;
    for (const float sample : samples) {
        highest = std::max(highest, std::abs(sample));
    }
    return highest;
}

float Signal::loudness() const {
    const std::size_t window = indexAt(0.05f);
    double energy = 0;
    double highest = 0;
    for (std::size_t i = 0; i < size(); ++i) {
        const double leaving = i >= window ? samples[i - window] : 0;
        const double entering = samples[i];
        energy += entering * entering - leaving * leaving;
        highest = std::max(highest, energy);
    }
    return static_cast<float>(std::sqrt(highest / static_cast<double>(window)));
}

void Signal::scale(float gain) {
    for (float& sample : samples) {
        sample *= gain;
    }
}

void Signal::add(const Signal& other, float start, float gain) {
    const std::size_t first = indexAt(start);
    samples.resize(std::max(size(), first + other.size()));
    for (std::size_t i = 0; i < other.size(); ++i) {
        samples[first + i] += other.samples[i] * gain;
    }
}

void Signal::addLooped(const Signal& other, float start, float gain) {
    std::size_t index = indexAt(start) % size();
    for (const float sample : other.samples) {
        samples[index] += sample * gain;
        index = index + 1 == size() ? 0 : index + 1;
    }
}

Contour::Contour(std::initializer_list<Vec2> points) : m_points(points), m_slopes(points.size()) {
    // The harmonic mean of the neighbouring slopes keeps a cubic monotone.
    for (std::size_t i = 1; i + 1 < m_points.size(); ++i) {
        const Vec2 before = m_points[i] - m_points[i - 1];
        const Vec2 after = m_points[i + 1] - m_points[i];
        if (before.y * after.y > 0) {
            m_slopes[i] = 2 / (before.x / before.y + after.x / after.y);
        }
    }
}

float Contour::at(float x) const {
    if (x <= m_points.front().x) {
        return m_points.front().y;
    }
    for (std::size_t i = 1; i < m_points.size(); ++i) {
        if (x < m_points[i].x) {
            const Vec2 span = m_points[i] - m_points[i - 1];
            const float t = (x - m_points[i - 1].x) / span.x;
            const float bend = t * (1 - t) * (m_slopes[i - 1] * (1 - t) - m_slopes[i] * t);
            return m_points[i - 1].y + span.y * t * t * (3 - 2 * t) + span.x * bend;
        }
    }
    return m_points.back().y;
}

void Filter::tune(float hertz, float quality, float rate) {
    m_tuning = std::tan(kTurn / 2 * std::min(hertz / rate, 0.45f));
    m_damping = 1 / quality;
    m_feedback = 1 / (1 + m_tuning * (m_tuning + m_damping));
}

Signal ring(const Ring& mode, float rate) {
    Signal signal = Signal::silence(mode.attack + mode.decay * kDecaysToSilence, rate);
    for (std::size_t i = 0; i < signal.size(); ++i) {
        const float time = signal.timeAt(i);
        const float cycles = mode.hertz * time * (1 + mode.glide * time / mode.decay / 2);
        signal.samples[i] = std::sin(kTurn * cycles) * strikeEnvelope(time, mode.attack, mode.decay);
    }
    return signal;
}

Signal rustle(const Rustle& band, Random& random) {
    constexpr float kSnapChance = 0.012f;
    Signal signal = Signal::silence(band.attack + band.decay * kDecaysToSilence);
    std::array<Filter, 2> filters;
    filters.fill(Filter(band.hertz, band.quality, signal.rate));
    for (std::size_t i = 0; i < signal.size(); ++i) {
        const float snap = random.chance(kSnapChance) ? 1 / std::sqrt(kSnapChance) : 0;
        const float source = noise(random) * glm::mix(1.0f, snap, band.crackle);
        signal.samples[i] = filters[1].bandPass(filters[0].bandPass(source)) *
                            strikeEnvelope(signal.timeAt(i), band.attack, band.decay);
    }
    return signal;
}

Signal sweep(const Sweep& band, Random& random) {
    constexpr std::size_t kBlock = 16;
    Signal signal = Signal::silence(band.seconds);
    std::array<Filter, 2> filters;
    float gain = 0;
    for (std::size_t i = 0; i < signal.size(); ++i) {
        if (i % kBlock == 0) {
            const float hertz = band.hertz.at(signal.timeAt(i));
            filters[0].tune(hertz, band.quality, signal.rate);
            filters[1].tune(hertz, band.quality, signal.rate);
            // A narrower band passes less, and this makes up for it: a level of 1 is a root mean square near 1.
            gain = band.level.at(signal.timeAt(i)) * std::sqrt(signal.rate * band.quality / (kTurn / 4 * hertz));
        }
        signal.samples[i] = filters[1].bandPass(filters[0].bandPass(noise(random))) * gain;
    }
    return signal;
}

// A feedback delay network: eight damped delay lines that feed one another through a Householder reflection.
void reverberate(Signal& signal, const Room& room) {
    constexpr std::array kDelays{0.0171f, 0.0233f, 0.0297f, 0.0371f, 0.0437f, 0.0533f, 0.0619f, 0.0731f};
    constexpr float kAboveDenormals = 1e-15f;
    struct Line {
        std::vector<float> memory;
        std::size_t cursor = 0;
        float gain = 0;
        float output = 0;
    };
    std::array<Line, kDelays.size()> lines;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const float delay = kDelays[i] * room.size;
        lines[i].memory.resize(signal.indexAt(delay));
        lines[i].gain = std::pow(0.001f, delay / room.seconds);
    }
    const float openness = 1 - std::exp(-kTurn * room.hertz / signal.rate);

    signal.samples.resize(signal.size() + signal.indexAt(room.seconds));
    for (float& sample : signal.samples) {
        float sum = 0;
        for (Line& line : lines) {
            line.output += (line.memory[line.cursor] * line.gain - line.output) * openness;
            sum += line.output;
        }
        float input = sample + kAboveDenormals;
        for (Line& line : lines) {
            line.memory[line.cursor] = input + line.output - sum * 2 / kDelays.size();
            line.cursor = line.cursor + 1 == line.memory.size() ? 0 : line.cursor + 1;
            input = -input;
        }
        sample += sum * room.wet / 2;
    }
}

void reverberateLooped(Signal& loop, const Room& room) {
    Signal whole = loop;
    reverberate(whole, room);
    loop.scale(0);
    loop.addLooped(whole, 0, 1);
}

} // namespace kke::synth
