#include "world/things/Registry.h"

#include <algorithm>

namespace kke::things {
namespace {

constexpr int kMaxGenerations = 16;

/// Half of the ids stay free, so that it is long before one comes round again.
constexpr std::size_t kMaxThings = kThingIdLimit / 2;

} // namespace

Result<ThingId> Registry::add(ThingSettings settings, std::unique_ptr<Place> place) {
    KKE_ASSERT(settings.look.shape != LookShape::Model || settings.look.model != nullptr);
    if (m_entries.size() >= kMaxThings) {
        return fail("the world is full: it holds {} things", kMaxThings);
    }
    if (settings.parent) {
        if (place->body()) {
            return fail("a thing with a body cannot be attached; use a joint");
        }
        KKE_TRY(checkParent({}, settings.parent));
    }
    do {
        m_last.value = m_last.value % (kThingIdLimit - 1) + 1;
    } while (m_entries.contains(m_last));

    if (place->body()) {
        m_ofBody[place->body()] = m_last;
    }
    ++m_counts[{settings.owner, settings.kind}];
    m_entries.emplace(m_last, Entry{.thing = {std::move(settings.look), settings.light, settings.trigger,
                                              std::move(settings.name), std::move(settings.tags)},
                                    .place = std::move(place),
                                    .kind = settings.kind,
                                    .owner = settings.owner});
    setParent(m_last, settings.parent);
    return m_last;
}

void Registry::remove(ThingId id) {
    const auto found = m_entries.find(id);
    if (found == m_entries.end()) {
        return;
    }
    const Entry& entry = found->second;
    while (!entry.children.empty()) {
        remove(*entry.children.begin());
    }
    setParent(id, {});
    m_ofBody.erase(entry.place->body());
    if (--m_counts[{entry.owner, entry.kind}] == 0) {
        m_counts.erase({entry.owner, entry.kind});
    }
    m_entries.erase(found);
}

Entry* Registry::find(ThingId id) {
    const auto found = m_entries.find(id);
    return found == m_entries.end() || found->second.place->lost() ? nullptr : &found->second;
}

ThingId Registry::ofBody(BodyId body) const {
    const auto found = m_ofBody.find(body);
    return found == m_ofBody.end() ? ThingId() : found->second;
}

void Registry::noteBody(ThingId id, BodyId before) {
    if (const BodyId now = m_entries.at(id).place->body(); now != before) {
        m_ofBody.erase(before);
        m_ofBody[now] = id;
    }
}

Result<> Registry::checkParent(ThingId child, ThingId parent) {
    if (find(parent) == nullptr) {
        return fail("there is no thing {} to attach it to", parent.value);
    }
    int generations = child ? generationsBelow(child) : 0;
    for (ThingId above = parent; above; above = m_entries.at(above).parent) {
        if (above == child) {
            return fail("a thing cannot be attached to itself, or to what is attached to it");
        }
        ++generations;
    }
    if (generations > kMaxGenerations) {
        return fail("things may be attached at most {} deep", kMaxGenerations);
    }
    return {};
}

void Registry::setParent(ThingId child, ThingId parent) {
    if (const ThingId before = std::exchange(m_entries.at(child).parent, parent)) {
        m_entries.at(before).children.erase(child);
    }
    if (parent) {
        m_entries.at(parent).children.insert(child);
    }
}

std::size_t Registry::count(ThingOwner owner, ThingKind kind) const {
    const auto found = m_counts.find({owner, kind});
    return found == m_counts.end() ? 0 : found->second;
}

std::size_t Registry::count(ThingKind kind) const {
    std::size_t sum = 0;
    for (const auto& [key, number] : m_counts) {
        sum += key.second == kind ? number : 0;
    }
    return sum;
}

int Registry::generationsBelow(ThingId id) const {
    int most = 0;
    for (const ThingId child : m_entries.at(id).children) {
        most = std::max(most, 1 + generationsBelow(child));
    }
    return most;
}

} // namespace kke::things
