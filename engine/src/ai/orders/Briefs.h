#pragma once

// What the game has told single agents. Most have been told nothing, and then have no brief.

#include "ai/crowd/Census.h"

#include <kke/ai/Order.h>
#include <kke/core/StateHash.h>

#include <deque>
#include <vector>

namespace kke::ai {

/// While minds think, each changes only its own brief's `order`, `redirected`, `arrived` and `settledAt`.
struct Brief {
    struct Opinion {
        AgentId about;
        Attitude attitude = Attitude::Ignore;
    };

    std::optional<Order> order;
    Vec2 rallyPoint{0}; ///< Where its last order sent it.
    Tick settledAt = 0; ///< When it got there, or as near as it could; 0 until then. Neighbours read it, atomically.
    Tick movedAt = 0;   ///< When the game last moved it.
    std::int32_t team = 0;
    std::optional<Temperament> temperament;
    bool redirected = false; ///< The order has changed since its behaviour last ran.
    bool arrived = false;    ///< It holds the place that its last order sent it to.
    bool driven = false;     ///< The game moves its body.
    std::vector<Opinion> opinions;

    /// Whether it may think otherwise of someone than the rest of its species does.
    [[nodiscard]] bool biased() const { return team != 0 || temperament || !opinions.empty(); }
};

class Briefs {
public:
    /// Null when it has none.
    [[nodiscard]] Brief* find(Body body) { return body[Tag::Brief] != 0 ? &m_briefs[body[Tag::Brief] - 1] : nullptr; }

    /// Its brief, or a new one.
    [[nodiscard]] Brief& open(Body body);

    /// Call it before the body is removed.
    void close(Body body);

    [[nodiscard]] std::int32_t teamOf(Body body) {
        const Brief* brief = find(body);
        return brief != nullptr ? brief->team : 0;
    }
    void setTeam(Body body, std::int32_t team);

    /// Makes room for a census of `count`, if anyone has a team.
    void reserve(std::size_t count);

    /// Lists the team of each of the census' entries, if anyone has one. It allocates nothing.
    void countTeams(Population& population, const Census& census);
    [[nodiscard]] const std::int32_t* teams() const { return m_teams.data(); }

    void hashState(StateHash& hash) const;

private:
    std::deque<Brief> m_briefs;
    std::vector<std::uint32_t> m_free;
    std::vector<std::int32_t> m_teams;
    std::size_t m_inTeams = 0;
};

} // namespace kke::ai
