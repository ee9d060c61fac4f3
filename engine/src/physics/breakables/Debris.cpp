#include "physics/breakables/Debris.h"

#include "physics/breakables/Insides.h"

#include <algorithm>

namespace kke::breaking {
namespace {

constexpr int kShrinkTicks = 36;
constexpr float kLongestFall = 200; ///< m

} // namespace

Debris::Debris(RigidWorld& world, int budget)
    : m_world(&world), m_budget(static_cast<std::size_t>(budget)), m_gravity(gravityOf(world)) {
    KKE_ASSERT(budget >= 0);
}

Debris::~Debris() {
    m_world->removeAll(m_bodies);
}

template <class Leaves>
void Debris::drop(const Leaves& leaves, bool shrinks) {
    std::vector<BodyId> gone;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < m_bodies.size(); ++i) {
        if (!leaves(i)) {
            m_bodies[kept] = m_bodies[i];
            m_solids[kept++] = m_solids[i];
            continue;
        }
        gone.push_back(m_bodies[i]);
        if (const auto body = m_world->body(m_bodies[i]); body && shrinks) {
            const bool flies = glm::length(body->velocity) > 2; // One that lies or floats would sink out of sight.
            m_ghosts.push_back(
                {m_solids[i].origin, body->transform, body->velocity, body->spin, flies ? m_gravity : Vec3(0)});
        }
    }
    m_bodies.resize(kept);
    m_solids.resize(kept);
    m_world->removeAll(gone);
}

void Debris::add(BreakableId owner, std::span<const Newcomer> newcomers) {
    const std::size_t room = m_budget - std::min(m_budget, newcomers.size());
    const std::size_t excess = m_bodies.size() - std::min(m_bodies.size(), room);
    drop([&](std::size_t index) { return index < excess; }, true);
    for (const auto& [piece, body] : newcomers) {
        // A crumb too small for a shape has no body, and nor has any piece in a world that is full.
        const BodyId id = m_bodies.size() < m_budget ? m_world->add(body).value_or(BodyId()) : BodyId();
        if (id) {
            m_bodies.push_back(id);
            m_solids.push_back({{owner, piece}, body.transform.position.y - kLongestFall});
        } else {
            m_ghosts.push_back({{owner, piece}, body.transform, body.velocity, body.spin, m_gravity});
        }
    }
}

void Debris::remove(BreakableId owner) {
    drop([&](std::size_t index) { return m_solids[index].origin.owner == owner; }, false);
    std::erase_if(m_ghosts, [&](const Ghost& ghost) { return ghost.origin.owner == owner; });
}

void Debris::step() {
    std::ranges::for_each(m_ghosts, [](Ghost& ghost) { ++ghost.ticks; });
    std::erase_if(m_ghosts, [](const Ghost& ghost) { return ghost.ticks > kShrinkTicks; });
    if (++m_ticks % kTicksPerSecond == 0) {
        drop(
            [&](std::size_t index) {
                const auto body = m_world->body(m_bodies[index]);
                return !body || body->transform.position.y < m_solids[index].lostBelow;
            },
            false);
    }
}

BreakableId Debris::ownerOf(BodyId body) const {
    const auto found = std::ranges::lower_bound(m_bodies, body);
    return found != m_bodies.end() && *found == body ? m_solids[found - m_bodies.begin()].origin.owner : BreakableId();
}

std::map<BreakableId, std::vector<LoosePiece>> Debris::poses(float fraction) const {
    std::map<BreakableId, std::vector<LoosePiece>> all;
    for (std::size_t i = 0; i < m_bodies.size(); ++i) {
        if (const auto body = m_world->body(m_bodies[i])) {
            const Transform at = body->blended(fraction);
            const Origin& origin = m_solids[i].origin;
            all[origin.owner].push_back({origin.piece, {at.position, at.rotation, Vec3(kLooseScale)}});
        }
    }
    for (const Ghost& ghost : m_ghosts) {
        const float ticks = std::max(static_cast<float>(ghost.ticks) - 1 + fraction, 0.0f);
        const float seconds = ticks * kTickSeconds;
        const Quat turn = glm::angleAxis(glm::radians(glm::length(ghost.spin)) * seconds, normalizeOr(ghost.spin, kUp));
        all[ghost.origin.owner].push_back(
            {ghost.origin.piece,
             {ghost.start.position + (ghost.velocity + ghost.gravity * (seconds / 2)) * seconds,
              turn * ghost.start.rotation,
              Vec3(kLooseScale * (1 - glm::smoothstep(0.0f, 1.0f, ticks / kShrinkTicks)))}});
    }
    return all;
}

void Debris::hashState(StateHash& hash) const {
    hash.addBytes(std::as_bytes(std::span(m_bodies)));
    hash.addBytes(std::as_bytes(std::span(m_solids)));
    hash.add(m_ghosts.size());
}

} // namespace kke::breaking
