#include "audio/synth/Throat.h"

#include <kke/core/Noise.h>
#include <kke/core/Result.h>

#include <algorithm>
#include <cmath>

namespace kke::synth {

namespace {

/// Samples between readings of the slow contours.
constexpr std::size_t kBlock = 16;

struct Airflow {
    float pitch = 0;
    float growl = 0;
    float breath = 0;
};

class VocalFolds {
public:
    VocalFolds(const Call& call, Random& random)
        : m_call(call),
          m_random(random),
          m_hiss(call.brightness * 1.2f, 0.5f, kEffectRate),
          m_hissGain(std::sqrt(kEffectRate / 2 / call.brightness)) {}

    void set(const Airflow& air) {
        m_air = air;
        m_ratio = std::exp(-air.pitch / m_call.brightness);
        m_pulseGain = std::sqrt(2 * (1 - m_ratio * m_ratio));
    }

    float next() {
        m_phase += m_air.pitch * m_stretch / kEffectRate;
        if (m_phase >= 1) {
            m_phase -= 1;
            startPulse();
        }
        // The closed form of the sum of ratio^k sin(k angle). It is 0 where one pulse meets the next.
        const float angle = kTurn * (m_phase - 0.5f);
        const float cosine = std::cos(angle);
        const float pulse = std::sin(angle) / (1 + m_ratio * (m_ratio - 2 * cosine)) * m_pulseGain * m_strength;
        // Air rushes hardest while the folds are apart.
        const float hiss = m_hiss.lowPass(noise(m_random)) * m_hissGain * (0.85f + 0.55f * cosine);
        return glm::mix(pulse, hiss, m_air.breath);
    }

private:
    void startPulse() {
        m_odd = !m_odd;
        m_stretch = 1 + m_call.jitter * noise(m_random);
        m_strength = (1 + m_call.shimmer * noise(m_random)) * (m_odd ? 1 - m_air.growl : 1);
    }

    const Call& m_call;
    Random& m_random;
    Filter m_hiss;
    float m_hissGain;
    Airflow m_air;
    float m_ratio = 0;
    float m_pulseGain = 0;
    float m_phase = 0;
    float m_stretch = 1;
    float m_strength = 1;
    bool m_odd = false;
};

class Mouth {
public:
    Mouth(const Call& call, float smallness) : m_call(call), m_smallness(smallness) {}

    void shapeAt(float progress) {
        const auto& shapes = m_call.mouth;
        const auto next = std::ranges::upper_bound(shapes, progress, {}, &MouthShape::at);
        const MouthShape& from = next == shapes.begin() ? *next : *(next - 1);
        const MouthShape& to = next == shapes.end() ? from : *next;
        const float blend = to.at > from.at ? glm::smoothstep(from.at, to.at, progress) : 0;
        const float open = glm::mix(from.open, to.open, blend);
        // Neighbouring resonators are out of phase between their peaks; alternate signs keep them from cancelling.
        float muffling = 1;
        for (std::size_t i = 0; i < kFormants; ++i) {
            m_filters[i].tune(glm::mix(from.hertz[i], to.hertz[i], blend) * m_smallness, m_call.sharpness, kEffectRate);
            m_gains[i] = m_call.formantGains[i] * muffling;
            muffling *= -glm::mix(0.25f, 1.0f, open);
        }
    }

    float pass(float input) {
        float sum = 0;
        for (std::size_t i = 0; i < kFormants; ++i) {
            sum += m_filters[i].bandPass(input) * m_gains[i];
        }
        return sum;
    }

private:
    const Call& m_call;
    float m_smallness;
    std::array<Filter, kFormants> m_filters;
    std::array<float, kFormants> m_gains{};
};

} // namespace

Signal utter(const Call& call, Random& random) {
    KKE_ASSERT(!call.mouth.empty());
    Signal signal = Signal::silence(call.seconds * vary(random, 0.12f));
    const float tuning = vary(random, 0.06f);
    const float trembleRate = call.trembleRate * vary(random, 0.1f);
    const std::uint32_t seed = random.next();
    Mouth mouth(call, vary(random, 0.04f));
    VocalFolds folds(call, random);

    const auto length = static_cast<float>(signal.size());
    float tremblePhase = 0;
    float gain = 0;
    for (std::size_t begin = 0; begin < signal.size(); begin += kBlock) {
        const std::size_t end = std::min(begin + kBlock, signal.size());
        const float progress = static_cast<float>(end) / length;
        const float time = signal.timeAt(end);
        const auto wander = [&](float hertz, float lane) { return valueNoise(Vec2(time * hertz, lane), seed); };

        tremblePhase += kTurn * trembleRate * (1 + 0.2f * wander(5, 0)) * kBlock / kEffectRate;
        const float tremble = call.tremble.at(progress);
        const float swing = std::sin(tremblePhase);
        const float drift = 1 + 0.02f * wander(6, 2) + 0.007f * wander(37, 4);
        folds.set({.pitch = call.pitch.at(progress) * tuning * drift * (1 + call.trembleBend * tremble * swing),
                   .growl = call.growl.at(progress),
                   .breath = call.breath.at(progress)});
        mouth.shapeAt(progress);

        const float wanted = call.loudness.at(progress) * (1 - tremble * (1 - swing) / 2) * (1 + 0.1f * wander(14, 6));
        const float step = (wanted - gain) / static_cast<float>(end - begin);
        for (std::size_t i = begin; i < end; ++i) {
            gain += step;
            signal.samples[i] = mouth.pass(folds.next()) * gain;
        }
    }
    signal.scale(1 / signal.loudness());
    return signal;
}

} // namespace kke::synth
