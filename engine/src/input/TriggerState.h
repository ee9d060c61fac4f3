#pragma once

#include <kke/input/Binding.h>

#include <cstdint>
#include <optional>

namespace kke::input {

/// What one binding finds after an event, or as a tick passes.
struct TriggerInput {
    std::int64_t tick = 0;
    int device = 0;         ///< That of the event.
    bool down = false;      ///< The source is past its threshold.
    bool allowed = false;   ///< The action works now, and the modifiers are held.
    bool outranked = false; ///< A chord with more modifiers claims the source.
};

/// Turns the presses and releases of one binding's source into what its Trigger asks for.
class TriggerState {
public:
    /// A source that is `down` already is ignored until it is let go.
    explicit TriggerState(bool down) : m_down(down), m_blocked(down) {}

    /// True when a Release or Tap goes off.
    [[nodiscard]] bool update(const Binding& binding, const TriggerInput& input);

    /// Ends the present press with no Release or Tap, and ignores the source until it is let go.
    void block();

    void clearToggle() { m_toggledBy.reset(); }

    /// Which device turned the toggle on, while it is on.
    [[nodiscard]] std::optional<int> toggledBy() const { return m_toggledBy; }

    [[nodiscard]] bool on() const { return m_on || m_toggledBy.has_value(); }
    [[nodiscard]] bool down() const { return m_down; }
    [[nodiscard]] bool blocked() const { return m_blocked; }
    [[nodiscard]] bool wentDownAt(std::int64_t tick) const { return m_downTick == tick; }

private:
    void engage(const Binding& binding, const TriggerInput& input);

    bool m_down;
    bool m_blocked;
    bool m_engaged = false; ///< The present press belongs to this binding.
    bool m_secondTap = false;
    bool m_on = false;
    std::optional<int> m_toggledBy;
    std::int64_t m_downTick = -1;
    std::optional<std::int64_t> m_firstTapTick;
};

} // namespace kke::input
