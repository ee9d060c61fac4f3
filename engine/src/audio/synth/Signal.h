#pragma once

// The small parts that every synthesised sound is made from.

#include <kke/core/Math.h>
#include <kke/core/Random.h>

#include <cstddef>
#include <initializer_list>
#include <numbers>
#include <vector>

namespace kke::synth {

inline constexpr float kTurn = 2 * std::numbers::pi_v<float>;
inline constexpr float kEffectRate = 32000; ///< Hz, for all but the ambiences.

/// One channel of sound.
struct Signal {
    float rate = kEffectRate; ///< Hz
    std::vector<float> samples;

    [[nodiscard]] static Signal silence(float seconds, float rate = kEffectRate);

    [[nodiscard]] std::size_t size() const { return samples.size(); }
    [[nodiscard]] std::size_t indexAt(float seconds) const { return static_cast<std::size_t>(seconds * rate); }
    [[nodiscard]] float timeAt(std::size_t index) const { return static_cast<float>(index) / rate; }
    [[nodiscard]] float seconds() const { return timeAt(size()); }
    [[nodiscard]] float peak() const;

    /// The root mean square of the loudest 50 ms.
    [[nodiscard]] float loudness() const;

    void scale(float gain);

    /// Mixes in `other` from `start` seconds on, and grows to hold it.
    void add(const Signal& other, float start, float gain = 1);

    /// Mixes into a loop: what passes the end comes in at the beginning.
    void addLooped(const Signal& other, float start, float gain);
};

/// A smooth curve through points (x rising, y) that never overshoots them, and is level outside them.
class Contour {
public:
    Contour(float level = 0) : Contour({Vec2(0, level)}) {}
    Contour(std::initializer_list<Vec2> points);

    [[nodiscard]] float at(float x) const;

private:
    std::vector<Vec2> m_points;
    std::vector<float> m_slopes;
};

/// A two-pole state-variable filter, which stays stable while it is swept.
class Filter {
public:
    Filter() = default;
    Filter(float hertz, float quality, float rate) { tune(hertz, quality, rate); }

    void tune(float hertz, float quality, float rate);

    float lowPass(float input) { return step(input).low; }

    /// With a gain of 1 at the centre.
    float bandPass(float input) { return step(input).band * m_damping; }

private:
    struct Outputs {
        float low = 0;
        float band = 0;
    };

    Outputs step(float input) {
        const float band = (m_band + m_tuning * (input - m_low)) * m_feedback;
        const float low = m_low + m_tuning * band;
        m_band = 2 * band - m_band;
        m_low = 2 * low - m_low;
        return {low, band};
    }

    float m_tuning = 0;
    float m_damping = 1;
    float m_feedback = 1;
    float m_band = 0;
    float m_low = 0;
};

/// White noise with a root mean square of 1.
[[nodiscard]] inline float noise(Random& random) {
    return random.range(-std::numbers::sqrt3_v<float>, std::numbers::sqrt3_v<float>);
}

/// A factor within `share` of 1.
[[nodiscard]] inline float vary(Random& random, float share) {
    return random.range(1 - share, 1 + share);
}

/// One mode of a struck thing: a sine that dies away.
struct Ring {
    float hertz = 1000;
    float decay = 0.02f;   ///< s to fall to 1/e.
    float attack = 0.001f; ///< s
    float glide = 0;       ///< The share by which the pitch rises in each `decay`.
};
[[nodiscard]] Signal ring(const Ring& mode, float rate = kEffectRate);

/// A band of noise that swells and dies away.
struct Rustle {
    float hertz = 3000;
    float quality = 0.7f;
    float attack = 0.005f; ///< s
    float decay = 0.03f;   ///< s to fall to 1/e.
    float crackle = 0;     ///< 0 is a smooth hiss, 1 is separate snaps.
};
[[nodiscard]] Signal rustle(const Rustle& band, Random& random);

/// A band of noise whose pitch and level follow contours over seconds.
struct Sweep {
    float seconds = 0.5f;
    Contour hertz = 1000;
    Contour level = 1;
    float quality = 0.7f;
};
[[nodiscard]] Signal sweep(const Sweep& band, Random& random);

struct Room {
    float seconds = 0.5f; ///< To fall by 60 dB.
    float size = 1;       ///< Stretches the delays between reflections.
    float hertz = 3000;   ///< Above this, reflections die sooner.
    float wet = 0.1f;
};

/// Adds reflections, and makes the signal longer to hold them.
void reverberate(Signal& signal, const Room& room);

/// The same for a loop, whose tail comes in at its beginning.
void reverberateLooped(Signal& loop, const Room& room);

} // namespace kke::synth
