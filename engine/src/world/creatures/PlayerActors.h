#pragma once

#include <kke/ai/AiWorld.h>
#include <kke/world/Avatar.h>

#include <map>
#include <optional>

namespace kke::fauna {

/// The actors by which creatures sense the players: one for each seat that is taken.
class PlayerActors {
public:
    /// `ai` must outlive it.
    explicit PlayerActors(AiWorld& ai) : m_ai(ai) {}
    ~PlayerActors();
    PlayerActors(const PlayerActors&) = delete;
    PlayerActors& operator=(const PlayerActors&) = delete;

    /// Gives seat 0 an actor that the game made, and moves.
    void borrow(AgentId actor) { m_seats[0] = {actor}; }

    /// The seat must be empty, and the species known. The actor joins the team of seat 0.
    void add(int seat, const Avatar& avatar, std::string_view species);
    void remove(int seat);

    [[nodiscard]] AgentId at(int seat) const;
    [[nodiscard]] std::optional<int> seatOf(AgentId agent) const;

    /// Puts each actor where its avatar is.
    void follow();

private:
    struct Seat {
        AgentId actor;
        const Avatar* avatar = nullptr; ///< Null for a borrowed actor.
    };

    AiWorld& m_ai;
    std::map<int, Seat> m_seats;
};

} // namespace kke::fauna
