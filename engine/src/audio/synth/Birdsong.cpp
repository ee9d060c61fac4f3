#include "audio/synth/Recipes.h"

#include <cmath>

namespace kke::synth {

namespace {

/// A bird's note is nearly a pure tone; what tells birds apart is how it bends.
struct Note {
    float seconds = 0.1f;
    Vec3 hertz{3000}; ///< At the start, in the middle and at the end.
    float warble = 0; ///< The share by which the pitch flutters.
    float warbleRate = 60;
};

/// Notes, one after another.
class Phrase {
public:
    explicit Phrase(float rate) : m_signal{.rate = rate} {}

    void sing(const Note& note, float gain, float restAfter) {
        const Contour pitch{{0, note.hertz.x}, {0.45f, note.hertz.y}, {1, note.hertz.z}};
        const Contour loudness{{0, 0}, {0.25f, 1}, {0.6f, 0.85f}, {1, 0}};
        Signal tone = Signal::silence(note.seconds, m_signal.rate);
        float phase = 0;
        for (std::size_t i = 0; i < tone.size(); ++i) {
            const float time = tone.timeAt(i);
            const float progress = time / note.seconds;
            const float hertz = pitch.at(progress) * (1 + note.warble * std::sin(kTurn * note.warbleRate * time));
            phase = glm::fract(phase + hertz / tone.rate);
            const float overtone = 0.07f * (1 - glm::smoothstep(0.18f, 0.22f, hertz / tone.rate));
            tone.samples[i] =
                (std::sin(kTurn * phase) + overtone * std::sin(2 * kTurn * phase)) * loudness.at(progress);
        }
        m_signal.add(tone, m_next, gain);
        m_next += note.seconds + restAfter;
    }

    [[nodiscard]] const Signal& signal() const { return m_signal; }

private:
    Signal m_signal;
    float m_next = 0;
};

Note slur(Random& random, float seconds, float hertz, float bend) {
    const float start = vary(random, bend);
    const float end = vary(random, bend);
    return {.seconds = seconds * vary(random, 0.45f), .hertz = Vec3(start, 1, end) * hertz};
}

} // namespace

// A few slow, fluting notes, never the same twice, then a quiet high twitter.
Signal blackbird(Random& random, float rate) {
    Phrase phrase(rate);
    for (std::uint32_t left = 4 + random.below(4); left > 0; --left) {
        Note note = slur(random, 0.17f, random.range(1650, 2800), 0.22f);
        note.warble = random.chance(0.3f) ? 0.05f : 0.004f;
        note.warbleRate = random.range(28, 60);
        const float gain = random.range(0.6f, 1);
        phrase.sing(note, gain, random.range(0.02f, 0.08f));
    }
    for (std::uint32_t left = 2 + random.below(4); left > 0; --left) {
        Note note = slur(random, 0.06f, random.range(4000, 6000), 0.25f);
        note.warble = 0.04f;
        note.warbleRate = 110;
        phrase.sing(note, 0.25f, 0.025f);
    }
    return phrase.signal();
}

// Three trills, each lower than the last, and a flourish.
Signal chaffinch(Random& random, float rate) {
    Phrase phrase(rate);
    float gain = 0.3f;
    for (const Note& note :
         {Note{0.045f, {6000, 5000, 4300}}, Note{0.055f, {3500, 4700, 3600}}, Note{0.04f, {4200, 3200, 2600}}}) {
        for (std::uint32_t left = 4 + random.below(3); left > 0; --left) {
            phrase.sing(note, gain * vary(random, 0.1f), note.seconds * 0.8f);
            gain += 0.04f;
        }
    }
    phrase.sing({0.08f, {2900, 4300, 5300}}, 0.9f, 0.02f);
    phrase.sing({0.18f, {5000, 3700, 2500}, 0.05f, 90}, 1, 0);
    return phrase.signal();
}

// "Tea-cher, tea-cher".
Signal greatTit(Random& random, float rate) {
    Phrase phrase(rate);
    const float key = vary(random, 0.03f);
    for (std::uint32_t left = 3 + random.below(3); left > 0; --left) {
        phrase.sing({0.09f, Vec3(5300, 4950, 4900) * key}, 0.7f * vary(random, 0.15f), 0.04f);
        phrase.sing({0.13f, Vec3(3750, 3550, 3500) * key}, vary(random, 0.1f), 0.1f);
    }
    return phrase.signal();
}

Signal sparrow(Random& random, float rate) {
    Phrase phrase(rate);
    for (std::uint32_t left = 2 + random.below(3); left > 0; --left) {
        const float key = vary(random, 0.08f);
        phrase.sing({0.04f, Vec3(3000, 4600, 3900) * key}, 0.7f, 0.008f);
        phrase.sing({0.075f, Vec3(4500, 4000, 2900) * key, 0.06f, 140}, 1, random.range(0.2f, 0.55f));
    }
    return phrase.signal();
}

// Five soft coos with the stress on the second.
Signal woodPigeon(Random& random, float rate) {
    Phrase phrase(rate);
    const Vec3 coo = Vec3(400, 470, 420) * vary(random, 0.03f);
    for (int verse = 0; verse < 2; ++verse) {
        phrase.sing({0.22f, coo, 0.01f, 35}, 0.6f, 0.07f);
        phrase.sing({0.5f, coo * 1.06f, 0.01f, 35}, 1, 0.09f);
        phrase.sing({0.32f, coo, 0.01f, 35}, 0.8f, 0.34f);
        phrase.sing({0.2f, coo * 0.97f}, 0.6f, 0.08f);
        phrase.sing({0.26f, coo * 0.95f}, 0.6f, 0.36f);
    }
    return phrase.signal();
}

} // namespace kke::synth
