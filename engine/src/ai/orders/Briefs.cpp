#include "ai/orders/Briefs.h"

namespace kke::ai {

Brief& Briefs::open(Body body) {
    if (body[Tag::Brief] == 0) {
        if (m_free.empty()) {
            m_briefs.emplace_back();
            m_free.push_back(static_cast<std::uint32_t>(m_briefs.size()));
        }
        body[Tag::Brief] = m_free.back();
        m_free.pop_back();
    }
    return m_briefs[body[Tag::Brief] - 1];
}

void Briefs::close(Body body) {
    if (Brief* brief = find(body)) {
        setTeam(body, 0);
        *brief = {};
        m_free.push_back(std::exchange(body[Tag::Brief], 0));
    }
}

void Briefs::setTeam(Body body, std::int32_t team) {
    if (const std::int32_t before = teamOf(body); team != before) {
        m_inTeams = m_inTeams + (team != 0 ? 1 : 0) - (before != 0 ? 1 : 0);
        open(body).team = team;
    }
}

void Briefs::reserve(std::size_t count) {
    if (m_inTeams > 0) {
        resizeExactly(m_teams, count + kLanes);
    }
}

void Briefs::countTeams(Population& population, const Census& census) {
    if (m_inTeams > 0) {
        std::ranges::transform(census.grid.items(), m_teams.begin(),
                               [&](Slot slot) { return teamOf(population.body(slot)); });
    }
}

void Briefs::hashState(StateHash& hash) const {
    for (const Brief& brief : m_briefs) {
        hash.add(std::array{brief.order.has_value(), brief.temperament.has_value(), brief.redirected, brief.arrived,
                            brief.driven});
        if (const auto& order = brief.order) {
            hash.add(order->kind);
            hash.add(order->target);
            hash.add(order->position.value_or(Vec3(kInfinity)));
            hash.add(order->distance);
            hash.add(order->run);
        }
        hash.add(brief.rallyPoint);
        hash.add(brief.settledAt);
        hash.add(brief.team);
        hash.add(brief.temperament.value_or(Temperament()));
        for (const Brief::Opinion& opinion : brief.opinions) {
            hash.add(opinion.about);
            hash.add(opinion.attitude);
        }
    }
}

} // namespace kke::ai
