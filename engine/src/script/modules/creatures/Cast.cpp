#include "script/modules/creatures/Cast.h"

#include <algorithm>

namespace kke::script {
namespace {

constexpr std::ptrdiff_t kMaxMinds = 1000;   // For each script.
constexpr std::size_t kMaxChanges = 200'000; // For all of them.
constexpr float kFarthest = 1e5f;            // m

bool isActorId(int id) {
    return std::cmp_greater_equal(id, kThingIdLimit);
}

ThingId asThing(int id) {
    return {static_cast<std::uint32_t>(id)};
}

} // namespace

Vec3 pointFrom(const ScriptValue& value) {
    const Vec3 point = value.vec();
    if (glm::any(glm::greaterThan(glm::abs(point), Vec3(kFarthest)))) {
        throw ScriptError("({}, {}, {}) is over 100 km from the origin", point.x, point.y, point.z);
    }
    return point;
}

ThingId Cast::anyThing(const ScriptValue& id) const {
    const int number = id.integer();
    if ((number <= 0 && find(number)) || m_actors.contains(number)) {
        throw ScriptError("{} is {}, which has no mind and cannot be given one", number,
                          number <= 0 ? "the player" : "an actor");
    }
    return thing::existing(m_creatures.world().things(), id);
}

ThingId Cast::scriptsThing(const ScriptValue& id) const {
    return thing::changeable(m_creatures.world().things(), anyThing(id).value);
}

AgentId Cast::thinker(const ScriptValue& id) const {
    const auto creature = m_creatures.all().find(anyThing(id));
    if (creature == m_creatures.all().end()) {
        throw ScriptError("{} has no mind; ai.add gives it one", id.integer());
    }
    return creature->second.agent;
}

AgentId Cast::anyone(const ScriptValue& id) {
    if (const AgentId known = find(id.integer()); known && !m_changes.contains({known, "mark"})) {
        return known;
    }
    const ThingId target = anyThing(id);
    const AgentId mark = orThrow(m_creatures.mark(target));
    remember({mark, "mark"}, [this, target] { m_creatures.unmark(target); });
    return mark;
}

AgentId Cast::find(int id) const {
    if (isActorId(id)) {
        const auto actor = m_actors.find(id);
        return actor != m_actors.end() ? actor->second.agent : AgentId();
    }
    if (id <= 0) {
        return id > -kMaxPlayers ? m_creatures.player(-id) : AgentId();
    }
    return m_creatures.agentOf(asThing(id));
}

ScriptValue Cast::idOf(AgentId agent) const {
    if (const ThingId found = m_creatures.thingOf(agent)) {
        return found.value;
    }
    if (const auto actor = m_actorIds.find(agent); actor != m_actorIds.end()) {
        return actor->second;
    }
    const std::optional<int> seat = m_creatures.seatOf(agent);
    return seat ? ScriptValue(-*seat) : ScriptValue();
}

void Cast::requireRoom() {
    m_creatures.dropRemoved();
    std::erase_if(m_minds, [&](const auto& mind) { return !m_creatures.all().contains(mind.first); });
    if (std::ranges::count(m_minds | std::views::values, script()) >= kMaxMinds) {
        throw ScriptQuotaError("a script may have at most {} creatures; remove some first", kMaxMinds);
    }
}

void Cast::ownMind(ThingId id) {
    m_minds[id] = script();
    m_host.ifRunaway([this, id] {
        if (m_minds.erase(id) > 0) {
            m_creatures.remove(id);
        }
    });
}

void Cast::placeActor(int id, Vec3 position, const ScriptValue& species, Vec3 velocity) {
    if (!m_actors.contains(id)) {
        m_actorQuota.take(script());
        const auto agent =
            ai().addActor({.species = species.given() ? species.text() : "farmer", .position = position});
        if (!agent) {
            m_actorQuota.giveBack(script());
        }
        m_actors[id] = {orThrow(agent), script()};
        m_actorIds[*agent] = id;
        m_host.ifRunaway([this, id] {
            if (m_actors.contains(id)) {
                dropActor(id);
            }
        });
    }
    const AgentView actor = *ai().view(m_actors[id].agent);
    if (species.given() && species.text() != actor.species) {
        orThrow(ai().setActorSpecies(actor.id, species.text()));
    }
    ai().setTransform(actor.id, position, velocity,
                      onGround(velocity) == Vec2(0) ? actor.yaw : yawFromDirection(velocity));
}

void Cast::dropActor(int id) {
    const Actor actor = m_actors.extract(id).mapped();
    m_actorIds.erase(actor.agent);
    m_actorQuota.giveBack(actor.owner);
    ai().remove(actor.agent);
}

void Cast::remove(const ScriptValue& id) {
    if (m_actors.contains(id.integer())) {
        dropActor(id.integer());
        return;
    }
    const ThingId creature = m_creatures.thingOf(thinker(id));
    m_creatures.remove(scriptsThing(id));
    m_minds.erase(creature);
}

PlaceId Cast::addPlace(const Place& place) {
    m_placeQuota.take(script());
    const auto added = ai().addPlace(place);
    if (!added) {
        m_placeQuota.giveBack(script());
    }
    m_places.emplace(orThrow(added), script());
    m_host.ifRunaway([this, id = *added] {
        if (m_places.contains(id)) {
            removePlace(id);
        }
    });
    return *added;
}

void Cast::removePlace(PlaceId id) {
    const auto place = m_places.extract(id);
    if (!place) {
        throw ScriptError("no script has a place with the id {}; it may have been removed", id.value);
    }
    m_placeQuota.giveBack(place.mapped());
    ai().removePlace(id);
}

void Cast::remember(Change change, std::function<void()> undo) {
    if (m_changes.size() > 2 * m_changesKept + 256) {
        std::erase_if(m_changes, [&](const auto& entry) {
            return !ai().view(entry.first.of) || (entry.first.about && !ai().view(entry.first.about));
        });
        m_changesKept = m_changes.size();
    }
    if (m_changes.size() >= kMaxChanges && !m_changes.contains(change)) {
        throw ScriptError("scripts may keep at most {} changes to creatures; use teams, or species", kMaxChanges);
    }
    auto& kept = m_changes[std::move(change)];
    kept.script = script();
    if (!kept.run) {
        kept.run = std::move(undo);
    }
}

void Cast::forget(ScriptId script) {
    std::erase_if(m_minds, [&](const auto& mind) {
        if (mind.second == script) {
            m_creatures.remove(mind.first);
        }
        return mind.second == script;
    });
    for (const auto& [id, actor] : std::map(m_actors)) {
        if (actor.owner == script) {
            dropActor(id);
        }
    }
    for (const auto& [id, owner] : std::map(m_places)) {
        if (owner == script) {
            removePlace(id);
        }
    }
    std::erase_if(m_changes, [&](const auto& change) {
        if (change.second.script == script) {
            change.second.run();
        }
        return change.second.script == script;
    });
    m_actorQuota.forget(script);
    m_placeQuota.forget(script);
}

void Cast::hashState(StateHash& hash) const {
    hash.add(std::array{m_minds.size(), m_places.size(), m_changes.size()});
    for (const auto& [agent, id] : m_actorIds) {
        hash.add(agent);
        hash.add(id);
    }
}

} // namespace kke::script
