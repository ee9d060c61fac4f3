#pragma once

#include <kke/render/ParticleEffects.h>

namespace kke {

/// One effect while it runs. Each particle has its own moment of birth and its own seed, whatever the frames are.
class Emitter {
public:
    /// Emits what comes at the start. `most` is the number of particles that one layer may add at a time.
    Emitter(std::shared_ptr<const EffectDefinition> effect, const EffectPlace& place, float seconds, std::uint64_t seed,
            std::size_t most, Particles& particles);

    /// It goes there in a straight line during the next update().
    void move(const EffectPlace& place) { m_to = place; }

    /// It still finishes its trail to the last place.
    void stop() { m_left = 0; }

    void update(float seconds, Particles& particles);
    [[nodiscard]] bool running() const { return m_left > 0; }

    void drawLight(DrawList& draws) const;

private:
    struct Birth {
        std::size_t layer;
        std::uint64_t seed;
        EffectPlace place;
        float age = 0;   ///< s that have passed since.
        Vec3 gap{0};     ///< m from the one before it.
        Vec2 pace{0, 1}; ///< The part of the layer's speeds from which it gets one.
    };

    void burst(std::size_t layer, Particles& particles) const;
    void flash(const EffectLight& light, Particles& particles) const;
    [[nodiscard]] Particle make(const Birth& birth) const;

    std::shared_ptr<const EffectDefinition> m_effect;
    EffectPlace m_from;
    EffectPlace m_to;
    float m_left; ///< s
    double m_age = 0;
    std::uint64_t m_seed;
    std::size_t m_most;
    std::vector<double> m_due; ///< For each layer, the particles so far. One is born at each whole number.
};

} // namespace kke
