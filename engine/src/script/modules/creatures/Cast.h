#pragma once

#include "script/modules/thing/Arguments.h"

#include <kke/script/ScriptHost.h>
#include <kke/script/ScriptQuota.h>
#include <kke/world/Creatures.h>

#include <functional>
#include <map>

namespace kke::script {

/// Everyone that scripts can name, who made them, and what scripts have changed in others' creatures.
/// An id is a thing's, an actor's from kThingIdLimit up, or a player's: 0 for the first, and then -1 to -3.
/// What fails throws ScriptError.
class Cast {
public:
    static constexpr int kMaxPlayers = 4;

    Cast(ScriptHost& host, Creatures& creatures) : m_host(host), m_creatures(creatures) {}

    [[nodiscard]] Creatures& creatures() const { return m_creatures; }
    [[nodiscard]] AiWorld& ai() const { return m_creatures.ai(); }
    [[nodiscard]] ScriptHost& host() const { return m_host; }
    [[nodiscard]] ScriptId script() const { return m_host.current(); }

    /// A thing that exists.
    [[nodiscard]] ThingId anyThing(const ScriptValue& id) const;

    /// A thing that a script made.
    [[nodiscard]] ThingId scriptsThing(const ScriptValue& id) const;

    /// One who has a mind.
    [[nodiscard]] AgentId thinker(const ScriptValue& id) const;

    /// A player, an actor, or any thing: from now on, creatures know of one that has no mind.
    [[nodiscard]] AgentId anyone(const ScriptValue& id);

    /// Nothing for one that creatures know nothing of.
    [[nodiscard]] AgentId find(int id) const;

    /// Nil for nobody.
    [[nodiscard]] ScriptValue idOf(AgentId agent) const;

    /// Call the first before making a mind, and the second afterwards.
    void requireRoom();
    void ownMind(ThingId id);

    void placeActor(int id, Vec3 position, const ScriptValue& species, Vec3 velocity);
    void remove(const ScriptValue& id);

    [[nodiscard]] PlaceId addPlace(const Place& place);
    void removePlace(PlaceId id);

    struct Change {
        AgentId of;
        std::string what;
        AgentId about;

        auto operator<=>(const Change&) const = default;
    };

    /// Call it before the change. The first `undo` runs when the last script to make this change is forgotten.
    void remember(Change change, std::function<void()> undo);

    void forget(ScriptId script);
    void hashState(StateHash& hash) const;

private:
    struct Actor {
        AgentId agent;
        ScriptId owner;
    };
    struct Undo {
        ScriptId script;
        std::function<void()> run;
    };

    void dropActor(int id);

    ScriptHost& m_host;
    Creatures& m_creatures;
    std::map<ThingId, ScriptId> m_minds;
    std::map<int, Actor> m_actors;
    std::map<AgentId, int> m_actorIds;
    std::map<PlaceId, ScriptId> m_places;
    std::map<Change, Undo> m_changes;
    std::size_t m_changesKept = 0; ///< After those of removed agents were last dropped.
    ScriptQuota m_actorQuota{256, "actors"};
    ScriptQuota m_placeQuota{256, "places"};
};

/// A Vec that lies within 100 km of the origin.
[[nodiscard]] Vec3 pointFrom(const ScriptValue& value);

} // namespace kke::script
