#pragma once

// Limits for a ScriptModule of the game's own, so that a runaway loop ends in an error.
//
//     m_crates.take(host.current());

#include <kke/script/ScriptModule.h>

#include <map>
#include <string>

namespace kke {

/// Refuses one thing too many. A call that does not catch it loses what it made: see ScriptHost::ifRunaway.
class ScriptQuotaError : public ScriptError {
public:
    using ScriptError::ScriptError;
};

/// Counts what each script has made of one kind of thing: `ScriptQuota m_bodies{2000, "bodies"};`.
class ScriptQuota {
public:
    ScriptQuota(int most, std::string things) : m_most(most), m_things(std::move(things)) {}

    /// Call it before making the thing. Throws ScriptQuotaError when the script has too many.
    void take(ScriptId script, int count = 1) {
        if (used(script) + count > m_most) {
            throw ScriptQuotaError("a script may have at most {} {}; remove some first", m_most, m_things);
        }
        m_used[script] += count;
    }

    void giveBack(ScriptId script, int count = 1) {
        if (const auto found = m_used.find(script); found != m_used.end()) {
            found->second -= count;
        }
    }

    void forget(ScriptId script) { m_used.erase(script); }

    [[nodiscard]] int used(ScriptId script) const {
        const auto found = m_used.find(script);
        return found == m_used.end() ? 0 : found->second;
    }

private:
    int m_most;
    std::string m_things;
    std::map<ScriptId, int> m_used;
};

} // namespace kke
