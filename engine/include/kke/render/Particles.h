#pragma once

// A pool of particles. They belong to drawing, and never touch the world. For whole effects, see ParticleEffects.h.
//
//     if (pawLanded) particles.emit(dustPuff(paw, dog.velocity));
//     particles.update(frameSeconds);
//     particles.draw(draws);

#include <kke/core/Math.h>
#include <kke/core/Random.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace kke {

class DrawList;

/// A value that changes over a particle's life, in straight lines between keys.
template <class T>
struct LifeCurve {
    struct Key {
        float at = 0; ///< 0..1 of the life, and never less than the key's before it.
        T value{};
    };

    std::vector<Key> keys; ///< With none, the value is 0.

    LifeCurve(T constant) : keys{{0, constant}} {}
    LifeCurve(std::initializer_list<Key> all) : keys(all) {}

    [[nodiscard]] T at(float progress) const {
        for (std::size_t i = 1; i < keys.size(); ++i) {
            if (const Key& from = keys[i - 1]; progress < keys[i].at) {
                return progress <= from.at
                           ? from.value
                           : glm::mix(from.value, keys[i].value, (progress - from.at) / (keys[i].at - from.at));
            }
        }
        return keys.empty() ? T{} : keys.back().value;
    }
};

/// The first four are the shapes of a Sprite. Foam lies on the ocean, and a Light shines on what is near.
enum class ParticleShape : std::uint8_t { Soft, Puff, Flame, Drop, Foam, Light };

/// What many particles share.
struct ParticleLook {
    ParticleShape shape = ParticleShape::Soft;
    LifeCurve<float> size = 0.5f; ///< m across; for a light, its range.
    LifeCurve<Vec3> color = Vec3(1);
    LifeCurve<float> alpha{{0, 0}, {0.1f, 1}, {1, 0}}; ///< For foam its strength, and for a light its intensity.
    LifeCurve<float> glow = 0.0f;
    LifeCurve<float> hollow = 0.0f; ///< Of foam.
    float wind = 0;                 ///< The share of the wind that its drag brings it up to.
    float streak = 0;               ///< s: it is drawn out by the way that it goes in this time.
    float length = 0;               ///< It is drawn out by this many sizes along an axis that tumbles, as a chip is.
    float sway = 0;                 ///< It wanders from its path by this many sizes.
};

struct Particle {
    Vec3 origin{0};
    Vec3 velocity{0};    ///< m/s at its birth.
    float drag = 0;      ///< 1/s
    float gravity = 0;   ///< m/s² downwards.
    float startSize = 1; ///< These and `color` multiply the look's.
    float endSize = 1;
    Vec4 color{1};
    Vec3 stretch{0}; ///< m by which it is drawn out.
    float turn = 0;  ///< Degrees.
    float spin = 0;  ///< Degrees a second.
    float life = 1;  ///< s
    float age = 0;   ///< s. Below 0 it waits to be born.

    /// Null for a soft spot 1 m across that fades in and out.
    std::shared_ptr<const ParticleLook> look;
};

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

    /// One whose life is over, or with a number that is not finite, is ignored.
    void add(Particle particle);

    /// m/s. It moves those whose look has a share of it.
    void setWind(Vec3 wind);

    /// Paths are worked out from age alone, so they are the same at any frame rate.
    void update(float seconds);

    void draw(DrawList& draws) const;

    [[nodiscard]] std::size_t count() const { return m_particles.size() - m_replaced; }
    void clear();

private:
    struct Entry {
        Particle particle;
        Vec3 blown; ///< m that the air has moved since its birth.
    };

    void dropReplaced();

    std::size_t m_capacity;
    Random m_random;
    Vec3 m_wind{0};
    std::vector<Entry> m_particles; ///< Oldest first.
    std::size_t m_replaced = 0;     ///< So many at the front have made room for others, and are removed in bulk.
};

} // namespace kke
