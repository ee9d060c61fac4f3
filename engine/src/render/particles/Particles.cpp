#include <kke/render/DrawList.h>
#include <kke/render/Particles.h>

#include <algorithm>
#include <cmath>

namespace kke {

namespace {

constexpr float kFadeInShare = 0.08f; ///< Of a life.
constexpr float kMaxVariety = 0.9f;

static_assert(static_cast<SpriteShape>(ParticleShape::Drop) == SpriteShape::Drop);

Vec3 pointInBall(Random& random) {
    Vec3 point;
    do {
        point = Vec3{random.range(-1, 1), random.range(-1, 1), random.range(-1, 1)};
    } while (glm::dot(point, point) > 1);
    return point;
}

bool isFinite(const Particle& particle) {
    const Vec3 vectors = particle.origin + particle.velocity + particle.stretch + Vec3(particle.color);
    return std::isfinite(vectors.x + vectors.y + vectors.z + particle.color.a + particle.drag + particle.gravity +
                         particle.startSize + particle.endSize + particle.turn + particle.spin + particle.life +
                         particle.age);
}

struct Motion {
    Vec3 position;
    Vec3 velocity;
};

// The exact solution of v' = gravity + drag (wind - v), with the mean wind of the particle's life so far. In doubles, a
// tiny drag stands in for none.
Motion motionOf(const Particle& particle, Vec3 blown) {
    const double rate = std::max<double>(particle.drag, 1e-6);
    const double lost = -std::expm1(-rate * particle.age);
    const double coasted = lost / rate;
    const Vec3 wind = blown / std::max(particle.age, 1e-6f);
    const Vec3 fall = -kUp * particle.gravity;
    return {particle.origin + particle.velocity * static_cast<float>(coasted) +
                wind * static_cast<float>(particle.age - coasted) +
                fall * static_cast<float>((particle.age - coasted) / rate),
            glm::mix(particle.velocity, wind, static_cast<float>(lost)) + fall * static_cast<float>(coasted)};
}

/// A loose, looping path within about 1 of the origin.
Vec3 wander(float angle) {
    return {std::sin(angle), 0.6f * std::sin(0.7f * angle + 1), std::cos(1.3f * angle)};
}

void drawLook(DrawList& draws, const Particle& particle, const Motion& motion, float scale) {
    const ParticleLook& look = *particle.look;
    const float progress = particle.age / particle.life;
    const float size = look.size.at(progress) * scale;
    const Vec4 color = Vec4(look.color.at(progress), look.alpha.at(progress)) * particle.color;
    if (look.shape == ParticleShape::Foam) {
        draws.addFoam({onGround(motion.position), size, color.a, look.hollow.at(progress)});
        return;
    }
    if (look.shape == ParticleShape::Light) {
        draws.addLight({motion.position, Vec3(color), color.a, size});
        return;
    }
    Sprite sprite{.position = motion.position,
                  .size = size,
                  .color = color,
                  .shape = static_cast<SpriteShape>(look.shape),
                  .glow = look.glow.at(progress),
                  .turn = particle.turn + particle.spin * particle.age,
                  .stretch = particle.stretch + motion.velocity * look.streak};
    if (look.sway > 0) {
        sprite.position += (wander(particle.turn + 3 * particle.age) - wander(particle.turn)) * (look.sway * size);
    }
    if (look.length > 0) {
        sprite.stretch += normalizeOr(wander(glm::radians(sprite.turn)), kUp) * (look.length * size);
    }
    if (look.shape == ParticleShape::Drop && sprite.stretch != Vec3(0)) {
        sprite.turn = 0; // Its point leads.
    }
    draws.addSprite(sprite);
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
    const std::size_t count = std::min(static_cast<std::size_t>(std::max(burst.count, 0)), m_capacity);
    const float variety = std::clamp(burst.variety, 0.0f, kMaxVariety);
    for (std::size_t i = 0; i < count; ++i) {
        const float size = m_random.range(1 - variety, 1 + variety);
        add({.origin = burst.position + pointInBall(m_random) * burst.radius,
             .velocity = burst.velocity + pointInBall(m_random) * burst.spread,
             .drag = burst.drag,
             .gravity = burst.gravity,
             .startSize = burst.startSize * size,
             .endSize = burst.endSize * size,
             .color = burst.color,
             .life = burst.life * m_random.range(1 - variety, 1 + variety)});
    }
}

void Particles::add(Particle particle) {
    if (!isFinite(particle) || particle.life <= 0 || particle.age >= particle.life) {
        return;
    }
    const Vec3 blown = m_wind * std::max(particle.age, 0.0f);
    m_particles.push_back({std::move(particle), blown});
    if (count() > m_capacity && ++m_replaced > m_capacity) {
        dropReplaced();
    }
}

void Particles::setWind(Vec3 wind) {
    m_wind = std::isfinite(wind.x + wind.y + wind.z) ? wind : Vec3(0);
}

void Particles::dropReplaced() {
    m_particles.erase(m_particles.begin(), m_particles.begin() + static_cast<std::ptrdiff_t>(m_replaced));
    m_replaced = 0;
}

void Particles::clear() {
    m_particles.clear();
    m_replaced = 0;
}

void Particles::update(float seconds) {
    const float step = std::max(0.0f, seconds);
    dropReplaced();
    for (auto& [particle, blown] : m_particles) {
        particle.age += step;
        blown += m_wind * std::clamp(particle.age, 0.0f, step);
    }
    std::erase_if(m_particles, [](const Entry& entry) { return entry.particle.age >= entry.particle.life; });
}

void Particles::draw(DrawList& draws) const {
    for (const auto& [particle, blown] : std::span(m_particles).subspan(m_replaced)) {
        if (particle.age < 0) {
            continue;
        }
        const float progress = particle.age / particle.life;
        const float left = 1 - progress;
        const float size = glm::mix(particle.endSize, particle.startSize, left * left);
        if (particle.look) {
            drawLook(draws, particle, motionOf(particle, blown * particle.look->wind), size);
            continue;
        }
        const float opacity =
            glm::smoothstep(0.0f, kFadeInShare, progress) * glm::smoothstep(0.0f, 1 - kFadeInShare, left);
        draws.addSprite({.position = motionOf(particle, Vec3(0)).position,
                         .size = size,
                         .color = Vec4(Vec3(particle.color), particle.color.a * opacity)});
    }
}

} // namespace kke
