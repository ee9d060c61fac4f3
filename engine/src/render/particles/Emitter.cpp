#include "render/particles/Emitter.h"

#include <kke/core/Noise.h>
#include <kke/render/DrawList.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr float kJumpSpeed = 500;   ///< m/s. A move that is faster than this,
constexpr float kJumpMetres = 20;   ///< and longer than this, is a jump and leaves no trail.
constexpr float kJoinedGaps = 2.5f; ///< So long, soft spots add up to an even line.
constexpr float kFlickersASecond = 9;

float within(Vec2 span, Random& random) {
    return random.range(span.x, span.y);
}

/// Evenly over the band of a sphere that lies `degrees` from `axis`.
Vec3 directionAbout(Vec3 axis, Vec2 degrees, Random& random) {
    const float along = within(glm::cos(glm::radians(degrees)), random);
    const Vec2 round = onGround(directionFromYaw(random.range(0, 360))) * std::sqrt(std::max(1 - along * along, 0.0f));
    const Vec3 side = normalizeOr(glm::cross(axis, kUp), {1, 0, 0});
    return axis * along + side * round.x + glm::cross(axis, side) * round.y;
}

EffectPlace between(const EffectPlace& from, const EffectPlace& to, float share) {
    return {.position = glm::mix(from.position, to.position, share),
            .direction = normalizeOr(glm::mix(from.direction, to.direction, share), to.direction),
            .velocity = glm::mix(from.velocity, to.velocity, share),
            .scale = glm::mix(from.scale, to.scale, share),
            .amount = glm::mix(from.amount, to.amount, share),
            .tint = glm::mix(from.tint, to.tint, share)};
}

/// Twice the size lights what is twice as far away as brightly.
PointLight lightAt(const EffectLight& light, const EffectPlace& place) {
    return {place.position + (kUp * light.height + place.direction * light.ahead) * place.scale,
            light.color * place.tint, light.intensity * place.scale * place.scale * std::min(place.amount, 1.0f),
            light.range * place.scale};
}

} // namespace

Emitter::Emitter(std::shared_ptr<const EffectDefinition> effect, const EffectPlace& place, float seconds,
                 std::uint64_t seed, std::size_t most, Particles& particles)
    : m_effect(std::move(effect)), m_from(place), m_to(place), m_left(seconds), m_seed(seed), m_most(most) {
    Random random(seed);
    bool lasts = m_effect->light && m_effect->light->life <= 0;
    for (const EffectLayer& layer : m_effect->layers) {
        burst(m_due.size(), particles);
        m_due.push_back(random.unit()); // Effects that start together do not beat together.
        lasts = lasts || layer.rate > 0 || layer.perMeter > 0;
    }
    if (m_effect->light && m_effect->light->life > 0) {
        flash(*m_effect->light, particles);
    }
    m_left = lasts ? m_left : 0;
}

void Emitter::burst(std::size_t layer, Particles& particles) const {
    const float wanted = std::ceil(static_cast<float>(m_effect->layers[layer].count) * m_to.amount);
    const auto count = static_cast<std::size_t>(std::clamp(wanted, 0.0f, static_cast<float>(m_most)));
    for (std::size_t i = 0; i < count; ++i) {
        // Speeds are dealt out evenly, so that a jet has no gaps.
        const Vec2 pace = (Vec2(0, 1) + static_cast<float>(i)) / static_cast<float>(count);
        particles.add(make({.layer = layer, .seed = ~i, .place = m_to, .pace = pace}));
    }
}

void Emitter::flash(const EffectLight& light, Particles& particles) const {
    const PointLight point = lightAt(light, m_to);
    const ParticleLook look{.shape = ParticleShape::Light, .size = point.range, .alpha{{0, 1}, {0.4f, 0.4f}, {1, 0}}};
    particles.add({.origin = point.position,
                   .velocity = m_to.velocity,
                   .color = Vec4(point.color, point.intensity),
                   .life = light.life,
                   .look = std::make_shared<const ParticleLook>(look)});
}

Particle Emitter::make(const Birth& birth) const {
    const EffectLayer& layer = m_effect->layers[birth.layer];
    const EffectPlace& place = birth.place;
    Random random(mixSeeds(mixSeeds(m_seed, birth.layer), birth.seed));
    const float pace = within(birth.pace, random);
    const float delay = within(layer.delay, random);
    const Vec3 way = directionAbout(place.direction, layer.cone, random);
    const float size = place.scale * glm::mix(1.0f, layer.taper, pace) * (1 + layer.variety * random.range(-1, 1));

    Vec3 offset = directionFromYaw(random.range(0, 360));
    offset *= layer.radius * std::sqrt(random.unit());
    offset += kUp * within(layer.height, random);
    offset += way * glm::mix(layer.ahead.x, layer.ahead.y, pace);
    const Vec3 thrown = way * glm::mix(layer.speed.x, layer.speed.y, pace) + kUp * within(layer.rise, random);
    const Vec3 carried = place.velocity * layer.inherit;

    Vec3 tint = layer.tinted ? place.tint : Vec3(1);
    if (!layer.tints.empty()) {
        tint *= layer.tints[random.below(static_cast<std::uint32_t>(layer.tints.size()))];
    }
    return {.origin = place.position + offset * place.scale + carried * delay,
            .velocity = thrown * place.scale + carried,
            .drag = layer.drag,
            .gravity = layer.gravity * place.scale,
            .startSize = size,
            .endSize = size,
            .color = Vec4(tint, layer.weakens ? std::min(place.amount, 1.0f) : 1),
            .stretch = layer.joined ? birth.gap * kJoinedGaps : way * (layer.stretch * size),
            .turn = layer.turn * random.range(-1, 1),
            .spin = layer.spin * random.range(-1, 1),
            .life = within(layer.life, random),
            .age = birth.age - delay,
            .look = {m_effect, &layer.look}};
}

void Emitter::update(float seconds, Particles& particles) {
    float metres = glm::distance(m_from.position, m_to.position);
    if (metres > std::max(kJumpMetres, kJumpSpeed * seconds)) {
        m_from = m_to;
        metres = 0;
    }
    const float running = std::min(seconds, m_left);
    const double amount = (m_from.amount + m_to.amount) / 2;
    for (std::size_t index = 0; index < m_due.size(); ++index) {
        const EffectLayer& layer = m_effect->layers[index];
        const double more = amount * (double{layer.rate} * running + double{layer.perMeter} * metres);
        if (!(more > 0)) {
            continue;
        }
        const double before = std::exchange(m_due[index], m_due[index] + more);
        const auto last = static_cast<std::uint64_t>(m_due[index]);
        const std::uint64_t count = std::min<std::uint64_t>(last - static_cast<std::uint64_t>(before), m_most);
        const Vec3 gap = (m_to.position - m_from.position) / static_cast<float>(more);
        for (std::uint64_t number = last - count + 1; number <= last; ++number) {
            const auto share = static_cast<float>((static_cast<double>(number) - before) / more);
            const float age = seconds - share * (running > 0 ? running : seconds);
            particles.add(make({index, number, between(m_from, m_to, share), age, gap}));
        }
    }
    m_from = m_to;
    m_left -= running;
    m_age += seconds;
}

void Emitter::drawLight(DrawList& draws) const {
    if (!running() || !m_effect->light || m_effect->light->life > 0) {
        return;
    }
    const Vec2 moment(std::fmod(m_age * kFlickersASecond, 10'000.0), 0);
    PointLight light = lightAt(*m_effect->light, m_to);
    light.intensity *= 1 + m_effect->light->flicker * fractalNoise(moment, 2, static_cast<std::uint32_t>(m_seed));
    draws.addLight(light);
}

} // namespace kke
