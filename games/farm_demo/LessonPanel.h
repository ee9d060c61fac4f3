#pragma once

#include "Teacher.h"

namespace farm {

/// Teaching as the player sees it: notes on the HUD, the Lessons page, and the save that keeps them.
class LessonPanel {
public:
    /// Adds its rows to the application's panel. `teacher` must outlive it. `unknownKeys` are from loadLessons().
    LessonPanel(const Teacher& teacher, kke::App& app, kke::Value unknownKeys);
    LessonPanel(const LessonPanel&) = delete;
    LessonPanel& operator=(const LessonPanel&) = delete;

    /// After each tick of the teacher.
    void tick();

    [[nodiscard]] kke::Value report() const;

private:
    void addPage(kke::App& app);
    [[nodiscard]] std::string shownTo(const std::string& species) const;
    [[nodiscard]] std::string learntBy(const std::string& species) const;

    const Teacher* m_teacher;
    const kke::AiWorld* m_ai;
    kke::Panel* m_panel;
    kke::Saves* m_saves;
    kke::Log* m_log;
    kke::Value m_unknownKeys;
    int m_chosen = 0; ///< In the Species row.
    bool m_saveFailed = false;
};

/// Gives `ai` the lessons of earlier runs. A save that cannot be used is logged as an error, and never overwritten.
/// Returns the save's unknown keys, to be written back.
[[nodiscard]] kke::Value loadLessons(kke::AiWorld& ai, kke::Saves& saves, kke::Log& log);

} // namespace farm
