#pragma once

// The dog as a teacher: the lesson that the player has picked, and what the keys for showing and learning do.

#include "Farm.h"

#include <kke/app/Game.h>

namespace farm {

class Teacher {
public:
    static constexpr std::array<std::string_view, 7> kLessons{"graze",   "rest", "investigate", "watch",
                                                              "regroup", "flee", "wander"};
    static constexpr float kReach = 10; ///< m

    /// Something to tell the player, in the thirty letters that a line of the HUD holds.
    struct Note {
        std::string words;
        bool refusal = false;
    };

    /// `farm` must outlive it.
    Teacher(Farm& farm, const Controls& controls) : m_farm(&farm), m_controls(controls) {}

    /// For App::command(). With no species, all forget.
    [[nodiscard]] static std::string forgetCommand(std::string_view species = {});

    void tick(const kke::TickInput& input);

    [[nodiscard]] std::string_view lesson() const { return kLessons[m_lesson]; }
    [[nodiscard]] const Farm& farm() const { return *m_farm; }
    [[nodiscard]] std::string labelOf(std::string_view species) const;

    /// Of the latest tick.
    [[nodiscard]] std::span<const Note> notes() const { return m_notes; }
    [[nodiscard]] bool changedLessons() const { return m_changed; }

    void hashState(kke::StateHash& hash) const { hash.add(m_lesson); }

private:
    [[nodiscard]] std::optional<kke::AgentView> nearestAnimal() const;
    [[nodiscard]] bool mayTeach(); ///< If not, it tells the player.
    void show();
    void learn();
    void forget(std::string_view species);

    Farm* m_farm;
    Controls m_controls;
    std::uint32_t m_lesson = 0;
    std::vector<Note> m_notes;
    bool m_changed = false;
};

/// "10 examples"
[[nodiscard]] std::string examplesInWords(int count);

/// "100% right, 90% held out"
[[nodiscard]] std::string accuracyInWords(const kke::Learning& learning);

} // namespace farm
