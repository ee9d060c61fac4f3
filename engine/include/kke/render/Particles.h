#pragma once

// Short-lived soft spots, such as dust. They belong to drawing, and never touch the world.
//
//     if (pawLanded) particles.emit(dustPuff(paw, dog.velocity));
//     particles.update(frameSeconds);
//     particles.draw(draws);

#include <kke/core/Math.h>
#include <kke/core/Random.h>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace kke {

class DrawList;

struct ParticleBurst {
    Vec3 position{0};
    int count = 10;
    float radius = 0;       ///< m: they start anywhere in a ball this big.
    Vec3 velocity{0, 1, 0}; ///< m/s
    Vec3 spread{0.5f};      ///< m/s: each gets up to this much more or less, along each axis.
    float drag = 0;         ///< 1/s
    float gravity = 0;      ///< m/s² downwards; below 0 they rise.
    float startSize = 0.1f; ///< m across. It changes quickly at first and slowly at the end.
    float endSize = 0.3f;   ///< m across
    Vec4 color{1};          ///< Linear. Each fades in to this alpha, then out to nothing.
    float life = 1;         ///< s
    float variety = 0.3f;   ///< 0..0.9: the share by which each one's size and life may differ.
};

/// What a foot kicks up from dry ground, trailing a body that moves at `velocity`. A `scale` of 1 suits a dog or a
/// sheep, and 2 a horse.
[[nodiscard]] ParticleBurst dustPuff(Vec3 foot, Vec3 velocity = Vec3(0), float scale = 1);

struct ParticleSettings {
    std::size_t capacity = 2000; ///< Beyond it, new particles replace the oldest.
    std::uint64_t seed = 0;
};

class Particles {
public:
    explicit Particles(const ParticleSettings& settings = {});

    /// A burst with no life, or with a number that is not finite, is ignored.
    void emit(const ParticleBurst& burst);

    /// Paths are worked out from age alone, so they are the same at any frame rate.
    void update(float seconds);

    void draw(DrawList& draws) const;

    [[nodiscard]] std::size_t count() const { return m_particles.size(); }
    void clear() { m_particles.clear(); }

private:
    struct Particle {
        Vec3 origin;
        Vec3 velocity;
        Vec4 color;
        float drag;
        float gravity;
        float startSize;
        float endSize;
        float life;
        float age;

        [[nodiscard]] Vec3 position() const;
    };

    std::size_t m_capacity;
    Random m_random;
    std::vector<Particle> m_particles; ///< Oldest first.
};

} // namespace kke
