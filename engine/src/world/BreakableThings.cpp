#include "world/things/ModelColor.h"

#include <kke/world/Avatar.h>
#include <kke/world/BreakableThings.h>

#include <algorithm>

namespace kke {

BreakableThings::BreakableThings(RigidWorld& physics, Things& things)
    : m_physics(&physics), m_things(&things), m_breakables(physics, {kDebrisBudget}) {}

Result<ThingId> BreakableThings::add(const BreakableSettings& settings, ThingSettings thing) {
    const auto breakable = m_breakables.add(settings);
    KKE_TRY(breakable);
    const ThingLook look{.shape = settings.ball ? LookShape::Sphere : LookShape::Box,
                         .size = settings.ball ? Vec3(settings.size.x) : settings.size,
                         .color = settings.color.value_or(Vec3(1)),
                         .drawnElsewhere = true};
    auto id = m_things->adopt(
        m_breakables.body(*breakable),
        {.transform = settings.transform, .look = look, .name = thing.name, .tags = thing.tags, .owner = thing.owner});
    if (!id) {
        m_breakables.remove(*breakable);
        return id;
    }
    forget(*id); // Ids come round again.
    m_records[*id] = {*breakable, thing.owner, std::move(thing.name), std::move(thing.tags)};
    return id;
}

Result<> BreakableThings::makeBreakable(ThingId id, BreakMaterial material, std::uint32_t seed) {
    constexpr float kThinnest = 0.02f; // m; a pane may be modelled as one flat face.
    const Thing* thing = m_things->find(id);
    const auto body = m_physics->body(m_things->body(id));
    if (!body || !thing->look.model) {
        return fail("only a thing with a model and a body can be made breakable");
    }
    const Bounds& bounds = thing->look.model->bounds;
    const Transform at = m_things->transform(id);
    const Vec3 middle = transformPoint(thing->look.modelMatrix(at), bounds.center());
    const auto breakable = m_breakables.adopt(
        m_things->body(id),
        {.size = glm::max(bounds.size() * glm::abs(at.scale), kThinnest),
         .transform = {glm::conjugate(body->transform.rotation) * (middle - body->transform.position)},
         .material = material,
         .seed = seed});
    KKE_TRY(breakable);
    forget(id);
    m_records[id] = {*breakable, m_things->owner(id), thing->name, thing->tags, thing->look.model,
                     at.scale,   thing->look.color,   material,    seed};
    return {};
}

void BreakableThings::forget(ThingId id) {
    m_breakables.remove(find(id));
    m_records.erase(id);
}

void BreakableThings::remove(ThingId id) {
    if (m_records.contains(id)) {
        m_things->remove(id);
        forget(id);
    }
}

void BreakableThings::removeOwnedBy(ThingOwner owner) {
    for (auto next = m_records.begin(); next != m_records.end();) {
        if (const auto& [id, record] = *next++; record.owner == owner) {
            remove(id);
        }
    }
}

BreakableId BreakableThings::find(ThingId id) const {
    const auto found = m_records.find(id);
    return found == m_records.end() ? BreakableId() : found->second.breakable;
}

ThingOwner BreakableThings::owner(ThingId id) const {
    const auto found = m_records.find(id);
    return found == m_records.end() ? kOwnedByGame : found->second.owner;
}

std::size_t BreakableThings::count(std::optional<ThingOwner> owner) const {
    return std::ranges::count_if(m_records, [&](const auto& entry) {
        return !entry.second.model && entry.second.owner == owner.value_or(entry.second.owner);
    });
}

/// A thing may have been removed, or been given a new body by a change of its motion.
void BreakableThings::followThings() {
    for (auto next = m_records.begin(); next != m_records.end();) {
        const auto& [id, record] = *next++;
        const BodyId body = m_breakables.body(record.breakable);
        if (body && body != m_things->body(id) && !makeBreakable(id, record.material, record.seed)) {
            remove(id);
        }
    }
}

void BreakableThings::charge(const Avatar& avatar) {
    constexpr float kMinSpeed = 5;   // m/s: more than a run.
    constexpr float kMass = 70;      // kg
    constexpr float kRadius = 0.25f; // m
    const Vec3 velocity = atHeight(onGround(avatar.velocity()));
    const float speed = glm::length(velocity);
    for (const float height : {0.45f, 1.3f}) {
        // It looks a little ahead, since a wall stops an avatar dead, with no contact.
        const auto hit = speed > kMinSpeed ? m_physics->castSphere({avatar.position() + kUp * height, velocity / speed,
                                                                    kRadius + speed * kTickSeconds},
                                                                   kRadius, {.ignore = avatar.body(), .dynamic = false})
                                           : std::nullopt;
        if (hit && -glm::dot(velocity, hit->normal) > kMinSpeed) {
            m_breakables.strike(hit->body, {hit->position, velocity, kMass, 2 * kRadius});
        }
    }
}

void BreakableThings::step(std::span<const Avatar* const> avatars) {
    followThings();
    for (const Avatar* avatar : avatars) {
        if (avatar != nullptr && !m_records.empty()) {
            charge(*avatar);
        }
    }
    m_breakables.step();
    m_breaks.clear();
    for (const BreakEvent& broken : m_breakables.breaks()) {
        const auto found =
            std::ranges::find(m_records, broken.breakable, [](const auto& entry) { return entry.second.breakable; });
        if (found == m_records.end()) {
            continue;
        }
        const auto& [id, record] = *found;
        if (record.model) {
            m_breakables.paint(record.breakable, [&](Vec3 point) {
                return record.tint *
                       things::colorNear(*record.model, record.model->bounds.center() + point / record.scale);
            });
        }
        if (!m_breakables.body(record.breakable)) {
            m_things->remove(id);
        }
        m_breaks.push_back({broken, id, record.name, record.tags});
    }
}

} // namespace kke
