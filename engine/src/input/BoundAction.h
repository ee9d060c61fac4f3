#pragma once

#include "input/Readings.h"
#include "input/TriggerState.h"

#include <kke/input/InputMap.h>

#include <span>
#include <vector>

namespace kke::input {

/// What every binding of a player is judged against.
struct Moment {
    const Readings& readings;
    std::span<const Binding* const> chords; ///< The working bindings that have modifiers, with all of them held.
    std::int64_t tick = 0;
    int device = 0; ///< That of the latest event.
};

/// One action of one player: its bindings, and what they have done so far in this tick.
class BoundAction {
public:
    /// A control that is down already does nothing until it is pressed anew.
    void rebind(const ActionDefinition& definition, std::vector<Binding> bindings, const Readings& readings);

    [[nodiscard]] const std::vector<Binding>& bindings() const { return m_bindings; }
    [[nodiscard]] bool inMenus() const { return m_inMenus; }
    void setScale(Vec2 scale) { m_scale = scale; }

    /// After each event, and as each tick starts. With `working` false it rests, but follows its controls.
    void update(const Moment& moment, bool working);

    /// Ends the tick.
    [[nodiscard]] ActionState finish();

    /// Ignores every button that is down. The keys of an axis go on working, unless they went down in `tick`.
    void block(std::int64_t tick);

    /// For a device that has gone, once `readings` has let go of it: no Release or Tap goes off, and its toggles end.
    void dropDevice(const Readings& readings, int device);

    void clearToggles();

    /// What the mouse movement in `movement` would add.
    [[nodiscard]] Vec2 motionFrom(const Readings& movement, const Moment& moment) const;

private:
    [[nodiscard]] Vec2 push(const Binding& binding, Vec2 shaped) const;
    void updateButton(float value, bool on, bool pulse);

    ActionType m_type = ActionType::Button;
    bool m_inMenus = false;
    Vec2 m_scale{1};
    std::vector<Binding> m_bindings;
    std::vector<TriggerState> m_triggers; ///< One for each binding.
    std::vector<Vec2> m_pushes;           ///< The same, for an axis action: what each adds in this tick.
    std::vector<bool> m_tapped;           ///< The same: it went off in this tick, so its push stays to the end.
    ActionState m_state;
    bool m_on = false;
};

} // namespace kke::input
