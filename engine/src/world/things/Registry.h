#pragma once

#include "world/things/Place.h"

#include <kke/world/Things.h>

#include <map>
#include <set>
#include <utility>

namespace kke::things {

struct Entry {
    Thing thing;
    std::unique_ptr<Place> place;
    ThingKind kind = ThingKind::Body;
    ThingOwner owner = kOwnedByGame;
    ThingId parent;
    std::set<ThingId> children;
};

/// Hands out ids, and keeps track of what belongs to what.
class Registry {
public:
    [[nodiscard]] Result<ThingId> add(ThingSettings settings, std::unique_ptr<Place> place);
    void remove(ThingId id);

    /// Null for one that is gone, or whose adopted body is.
    [[nodiscard]] Entry* find(ThingId id);

    [[nodiscard]] ThingId ofBody(BodyId body) const;

    /// After a change that may have given the thing a new body.
    void noteBody(ThingId id, BodyId before);

    /// Whether `child`, which may be yet to be made, can hang from `parent`.
    [[nodiscard]] Result<> checkParent(ThingId child, ThingId parent);
    void setParent(ThingId child, ThingId parent);

    [[nodiscard]] std::map<ThingId, Entry>& entries() { return m_entries; }
    [[nodiscard]] std::size_t count(ThingOwner owner, ThingKind kind) const;
    [[nodiscard]] std::size_t count(ThingKind kind) const;
    [[nodiscard]] ThingId lastId() const { return m_last; }

private:
    [[nodiscard]] int generationsBelow(ThingId id) const;

    std::map<ThingId, Entry> m_entries;
    std::map<BodyId, ThingId> m_ofBody;
    std::map<std::pair<ThingOwner, ThingKind>, std::size_t> m_counts;
    ThingId m_last;
};

} // namespace kke::things
