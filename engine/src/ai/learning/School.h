#pragma once

#include "ai/mind/Thought.h"

#include <kke/ai/Lessons.h>
#include <kke/core/StateHash.h>

namespace kke::ai {

/// Keeps every species' lessons, and the world's policies in step with them. For calls between ticks.
class School {
public:
    explicit School(Commons& world) : m_world(&world) {}

    [[nodiscard]] Result<> teach(Footing& footing, AgentId id, std::string_view action, AgentId about);
    [[nodiscard]] Result<Learning> learn(std::string_view species);
    void unlearn(std::string_view species);

    [[nodiscard]] Learning learning(std::string_view species) const;
    [[nodiscard]] std::span<const Lessons> lessons() const { return m_lessons; }
    [[nodiscard]] Result<> setLessons(std::vector<Lessons> lessons);

    /// Call it when species have been defined: names may stand for other indices now.
    void relearn();

    void hashState(StateHash& hash) const;

private:
    [[nodiscard]] std::optional<std::size_t> find(std::string_view species) const;
    void train(std::size_t index);
    void digest();

    Commons* m_world;
    std::vector<Lessons> m_lessons;
    std::vector<Learning> m_results; ///< Of the latest training, in the order of m_lessons.
    std::uint64_t m_digest = 0;
};

} // namespace kke::ai
