#include "world/things/Registry.h"

#include <kke/scene/Placement.h>
#include <kke/world/Things.h>

#include <algorithm>

namespace kke {
namespace {

using things::Entry;

/// A parent's scale is that of its own look, and is not handed on.
Transform within(const Transform& parent, const Transform& child) {
    return {parent.position + parent.rotation * child.position, parent.rotation * child.rotation, child.scale};
}

void hashThing(StateHash& hash, const Thing& thing) {
    const ThingLook& look = thing.look;
    hash.add(look.size);
    hash.add(look.color);
    hash.add(look.pattern);
    hash.add(look.visible);
    hash.add(look.playing.clip);
    hash.add(look.playing.time);
    hash.add(look.playing.speed);
    hash.add(look.playing.loop);
    hash.add(thing.light.value_or(ThingLight()));
    hash.add(thing.trigger.value_or(TriggerVolume()).size);
    hash.addText(look.model ? std::string_view(look.model->name) : "");
    hash.addText(thing.name);
    std::ranges::for_each(thing.tags, [&](const std::string& tag) { hash.addText(tag); });
}

} // namespace

struct Things::State {
    RigidWorld* physics;
    things::Registry registry;

    template <class Wanted>
    std::vector<ThingId> where(const Wanted& wanted) {
        std::vector<ThingId> ids;
        for (const auto& [id, entry] : registry.entries()) {
            if (wanted(entry)) {
                ids.push_back(id);
            }
        }
        return ids;
    }

    template <class Change>
    Result<> change(ThingId id, const Change& apply) {
        const Entry* entry = registry.find(id);
        if (entry == nullptr) {
            return {};
        }
        const BodyId before = entry->place->body();
        Result<> result = apply(*entry->place);
        registry.noteBody(id, before);
        return result;
    }
};

Things::Things(RigidWorld& physics) : m_state(std::make_unique<State>(&physics)) {}
Things::~Things() = default;

Result<ThingId> Things::add(ThingSettings settings) {
    auto place = things::Place::create(*m_state->physics, settings.transform, settings.body);
    KKE_TRY(place);
    return m_state->registry.add(std::move(settings), std::move(*place));
}

Result<ThingId> Things::adopt(BodyId body, ThingSettings settings) {
    KKE_ASSERT(!settings.body);
    if (!m_state->physics->body(body) || m_state->registry.ofBody(body)) {
        return fail("body {} is not in the world, or is a thing already", body.value);
    }
    auto place = std::make_unique<things::Place>(*m_state->physics, settings.transform, body);
    return m_state->registry.add(std::move(settings), std::move(place));
}

ThingId Things::ofBody(BodyId body) {
    const auto state = m_state->physics->body(body);
    if (!state) {
        return {};
    }
    const ThingId known = m_state->registry.ofBody(body);
    return known ? known : adopt(body, {.transform = state->transform}).value_or(ThingId());
}

void Things::remove(ThingId id) {
    m_state->registry.remove(id);
}

void Things::removeOwnedBy(ThingOwner owner) {
    for (const ThingId id : m_state->where([&](const Entry& entry) { return entry.owner == owner; })) {
        remove(id);
    }
}

Thing* Things::find(ThingId id) {
    Entry* entry = m_state->registry.find(id);
    return entry != nullptr ? &entry->thing : nullptr;
}

const Thing* Things::find(ThingId id) const {
    const Entry* entry = m_state->registry.find(id);
    return entry != nullptr ? &entry->thing : nullptr;
}

BodyId Things::body(ThingId id) const {
    const Entry* entry = m_state->registry.find(id);
    return entry != nullptr ? entry->place->body() : BodyId();
}

ThingId Things::parent(ThingId id) const {
    const Entry* entry = m_state->registry.find(id);
    return entry != nullptr ? entry->parent : ThingId();
}

ThingKind Things::kind(ThingId id) const {
    const Entry* entry = m_state->registry.find(id);
    return entry != nullptr ? entry->kind : ThingKind::Body;
}

ThingOwner Things::owner(ThingId id) const {
    const Entry* entry = m_state->registry.find(id);
    return entry != nullptr ? entry->owner : kOwnedByGame;
}

std::vector<ThingId> Things::all() const {
    return m_state->where([](const Entry& entry) { return !entry.place->lost(); });
}

ThingId Things::named(std::string_view name) const {
    for (const auto& [id, entry] : m_state->registry.entries()) {
        if (!name.empty() && entry.thing.name == name && !entry.place->lost()) {
            return id;
        }
    }
    return {};
}

std::vector<ThingId> Things::tagged(std::string_view tag) const {
    return m_state->where(
        [&](const Entry& entry) { return std::ranges::contains(entry.thing.tags, tag) && !entry.place->lost(); });
}

std::size_t Things::count(ThingOwner owner, ThingKind kind) const {
    return m_state->registry.count(owner, kind);
}

std::size_t Things::count(ThingKind kind) const {
    return m_state->registry.count(kind);
}

Transform Things::transform(ThingId id) const {
    const ThingId above = parent(id);
    return above ? within(transform(above), placement(id)) : placement(id);
}

Transform Things::blended(ThingId id, float fraction) const {
    const Entry* entry = m_state->registry.find(id);
    if (entry == nullptr) {
        return {};
    }
    const Transform own = entry->place->blended(fraction);
    return entry->parent ? within(blended(entry->parent, fraction), own) : own;
}

Vec3 Things::velocity(ThingId id) const {
    const Entry* entry = m_state->registry.find(id);
    if (entry == nullptr) {
        return Vec3(0);
    }
    return entry->parent ? (blended(id, 1).position - blended(id, 0).position) / kTickSeconds
                         : entry->place->velocity();
}

Transform Things::placement(ThingId id) const {
    const Entry* entry = m_state->registry.find(id);
    return entry != nullptr ? entry->place->current() : Transform();
}

bool Things::wasMoved(ThingId id) const {
    const Entry* entry = m_state->registry.find(id);
    return entry != nullptr && entry->place->wasMoved();
}

Result<> Things::move(ThingId id, Vec3 position, Quat rotation) {
    return m_state->change(id, [&](things::Place& place) { return place.move(position, rotation); });
}

Result<> Things::teleport(ThingId id, Vec3 position, Quat rotation) {
    return m_state->change(id, [&](things::Place& place) { return place.teleport(position, rotation); });
}

Result<> Things::setScale(ThingId id, Vec3 scale) {
    return m_state->change(id, [&](things::Place& place) { return place.setScale(scale); });
}

Result<> Things::setMotion(ThingId id, Motion motion) {
    return m_state->change(id, [&](things::Place& place) { return place.setMotion(motion); });
}

Result<> Things::attach(ThingId id, ThingId parent, Vec3 position, Quat rotation) {
    return m_state->change(id, [&](things::Place& place) -> Result<> {
        if (place.body()) {
            return fail("a thing with a body cannot be attached; use a joint");
        }
        KKE_TRY(m_state->registry.checkParent(id, parent));
        KKE_TRY(place.teleport(position, rotation));
        m_state->registry.setParent(id, parent);
        return {};
    });
}

void Things::detach(ThingId id) {
    if (const Transform where = transform(id); parent(id)) {
        m_state->registry.setParent(id, {});
        std::ignore = teleport(id, where.position, where.rotation); // Out of range, it falls back on its offset.
    }
}

TriangleMesh Things::collisionTriangles(ThingId id) const {
    TriangleMesh mesh;
    const Entry* entry = m_state->registry.find(id);
    if (entry == nullptr || !entry->place->made()) {
        return mesh;
    }
    const CollisionShape& shape = entry->place->made()->shape;
    if (const ThingLook& look = entry->thing.look; look.shape == LookShape::Model && shape.volume() == 0) {
        mesh.append(rigidTriangles(*look.model), look.modelMatrix(transform(id)));
    } else if (const auto state = m_state->physics->body(entry->place->body())) {
        mesh.addBox(shape.bounds(), state->transform.matrix());
    }
    return mesh;
}

void Things::step() {
    for (const ThingId id : m_state->where([](const Entry& entry) { return entry.place->lost(); })) {
        remove(id);
    }
    for (auto& [id, entry] : m_state->registry.entries()) {
        entry.place->step();
        entry.thing.look.advance();
    }
}

void Things::hashState(StateHash& hash) const {
    hash.add(m_state->registry.lastId());
    for (const auto& [id, entry] : m_state->registry.entries()) {
        hash.add(id);
        hash.add(entry.parent);
        entry.place->hashState(hash);
        hashThing(hash, entry.thing);
    }
}

} // namespace kke
