#include "world/creatures/PlayerActors.h"

#include <algorithm>

namespace kke::fauna {

PlayerActors::~PlayerActors() {
    while (!m_seats.empty()) {
        remove(m_seats.begin()->first);
    }
}

void PlayerActors::add(int seat, const Avatar& avatar, std::string_view species) {
    const auto actor = m_ai.addActor({.species = species, .position = avatar.position()});
    KKE_ASSERT(actor.has_value() && !m_seats.contains(seat));
    if (const AgentId first = at(0)) {
        m_ai.setTeam(*actor, m_ai.team(first));
    }
    m_seats[seat] = {*actor, &avatar};
}

void PlayerActors::remove(int seat) {
    if (const auto left = m_seats.extract(seat); left && left.mapped().avatar != nullptr) {
        m_ai.remove(left.mapped().actor);
    }
}

AgentId PlayerActors::at(int seat) const {
    const auto found = m_seats.find(seat);
    return found != m_seats.end() ? found->second.actor : AgentId();
}

std::optional<int> PlayerActors::seatOf(AgentId agent) const {
    const auto found = std::ranges::find(m_seats, agent, [](const auto& entry) { return entry.second.actor; });
    return agent && found != m_seats.end() ? std::optional(found->first) : std::nullopt;
}

void PlayerActors::follow() {
    for (const auto& [number, seat] : m_seats) {
        if (seat.avatar != nullptr) {
            m_ai.setTransform(seat.actor, seat.avatar->position(), seat.avatar->velocity(), seat.avatar->yaw());
        }
    }
}

} // namespace kke::fauna
