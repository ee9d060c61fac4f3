#pragma once

#include <kke/app/Saves.h>

namespace farm {

/// The best score of the sheepdog trial, kept in the save called "trial".
class BestTime {
public:
    /// A file that cannot be used is a warning, and is left as it is. `saves` and `log` must outlive it.
    BestTime(kke::Saves& saves, kke::Log& log);

    [[nodiscard]] std::optional<float> seconds() const { return m_seconds; }

    /// Keeps and saves a time that beats the best, and says whether it did.
    bool offer(float seconds);

private:
    [[nodiscard]] kke::Result<> load();

    kke::Saves* m_saves;
    kke::Log* m_log;
    std::optional<float> m_seconds;
    kke::Value m_content = kke::Value::object(); ///< With any keys that this game does not know.
};

} // namespace farm
