#include <kke/render/DrawList.h>
#include <kke/render/Particles.h>

#include <algorithm>
#include <cmath>

namespace kke {

namespace {

constexpr float kFadeInShare = 0.08f; ///< Of a life.
constexpr float kMostVariety = 0.9f;

Vec3 pointInBall(Random& random) {
    Vec3 point;
    do {
        point = Vec3{random.range(-1, 1), random.range(-1, 1), random.range(-1, 1)};
    } while (glm::dot(point, point) > 1);
    return point;
}

bool isFinite(const ParticleBurst& burst) {
    const Vec3 vectors = burst.position + burst.velocity + burst.spread + Vec3(burst.color);
    return std::isfinite(vectors.x + vectors.y + vectors.z + burst.color.a + burst.radius + burst.drag + burst.gravity +
                         burst.startSize + burst.endSize + burst.life + burst.variety);
}

} // namespace

ParticleBurst dustPuff(Vec3 foot, Vec3 velocity, float scale) {
    return {.position = foot + kUp * (0.06f * scale),
            .count = 6,
            .radius = 0.08f * scale,
            .velocity = atHeight(onGround(velocity) * 0.12f, 0.45f * scale),
            .spread = Vec3(1.1f, 0.35f, 1.1f) * scale,
            .drag = 3.5f,
            .gravity = -0.3f,
            .startSize = 0.14f * scale,
            .endSize = 0.5f * scale,
            .color = Vec4(colorFromHex(0xd8c5a0), 0.3f),
            .life = 0.8f,
            .variety = 0.4f};
}

Particles::Particles(const ParticleSettings& settings) : m_capacity(settings.capacity), m_random(settings.seed) {}

void Particles::emit(const ParticleBurst& burst) {
    if (!isFinite(burst) || burst.life <= 0 || burst.count <= 0) {
        return;
    }
    const std::size_t count = std::min(static_cast<std::size_t>(burst.count), m_capacity);
    const std::size_t kept = std::min(m_particles.size(), m_capacity - count);
    m_particles.erase(m_particles.begin(), m_particles.end() - static_cast<std::ptrdiff_t>(kept));

    const float variety = std::clamp(burst.variety, 0.0f, kMostVariety);
    for (std::size_t i = 0; i < count; ++i) {
        const float size = m_random.range(1 - variety, 1 + variety);
        m_particles.push_back({.origin = burst.position + pointInBall(m_random) * burst.radius,
                               .velocity = burst.velocity + pointInBall(m_random) * burst.spread,
                               .color = burst.color,
                               .drag = burst.drag,
                               .gravity = burst.gravity,
                               .startSize = burst.startSize * size,
                               .endSize = burst.endSize * size,
                               .life = burst.life * m_random.range(1 - variety, 1 + variety),
                               .age = 0});
    }
}

void Particles::update(float seconds) {
    for (Particle& particle : m_particles) {
        particle.age += std::max(0.0f, seconds);
    }
    std::erase_if(m_particles, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::draw(DrawList& draws) const {
    for (const Particle& particle : m_particles) {
        const float progress = particle.age / particle.life;
        const float left = 1 - progress;
        const float opacity =
            glm::smoothstep(0.0f, kFadeInShare, progress) * glm::smoothstep(0.0f, 1 - kFadeInShare, left);
        draws.addSprite({.position = particle.position(),
                         .size = glm::mix(particle.endSize, particle.startSize, left * left),
                         .color = Vec4(Vec3(particle.color), particle.color.a * opacity)});
    }
}

// The exact solution of v' = gravity - drag v. In doubles, a tiny drag stands in for none.
Vec3 Particles::Particle::position() const {
    const double rate = std::max<double>(drag, 1e-6);
    const double coasted = -std::expm1(-rate * age) / rate;
    const double fallen = gravity * (age - coasted) / rate;
    return origin + velocity * static_cast<float>(coasted) - kUp * static_cast<float>(fallen);
}

} // namespace kke
