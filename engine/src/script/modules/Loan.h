#pragma once

#include <kke/script/ScriptModule.h>

#include <algorithm>
#include <optional>
#include <vector>

namespace kke::script {

/// Remembers which scripts have changed one value of the game's, so that it can go back when they are gone.
template <class T>
class Loan {
public:
    /// `script` has changed the value from `before`.
    void lend(ScriptId script, T before) {
        std::optional<T> earlier = reclaim(script);
        m_borrowers.push_back({script, earlier ? std::move(*earlier) : std::move(before)});
    }

    /// The value to put back. Nothing when the script never changed it, or another has changed it since.
    [[nodiscard]] std::optional<T> reclaim(ScriptId script) {
        std::optional<T> before;
        const auto found = std::ranges::find(m_borrowers, script, &Borrower::script);
        if (found == m_borrowers.end()) {
            return before;
        }
        if (const auto next = found + 1; next == m_borrowers.end()) {
            before.emplace(found->before);
        } else {
            next->before = found->before;
        }
        m_borrowers.erase(found);
        return before;
    }

private:
    struct Borrower {
        ScriptId script;
        T before;
    };

    std::vector<Borrower> m_borrowers; ///< The last one's value is in force.
};

} // namespace kke::script
