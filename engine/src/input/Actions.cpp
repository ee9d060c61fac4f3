#include <kke/input/Actions.h>

namespace kke {

ActionState Actions::state(ActionId action) const {
    return action && action.value <= m_states.size() ? m_states[action.value - 1] : ActionState{};
}

void Actions::set(ActionId action, const ActionState& newState) {
    if (!action || newState == state(action)) {
        return;
    }
    if (action.value > m_states.size()) {
        m_states.resize(action.value);
    }
    ActionState& stored = m_states[action.value - 1];
    stored = newState;
    stored.axis += 0.0f; // Turns -0 into 0: text does not keep the sign, and atan2 would tell them apart.
    while (!m_states.empty() && m_states.back() == ActionState{}) {
        m_states.pop_back();
    }
}

void Actions::setAxis(ActionId action, Vec2 newAxis) {
    set(action, {.axis = newAxis, .held = newAxis != Vec2(0)});
}

void Actions::hold(ActionId action) {
    setAxis(action, {1, 0});
}

void Actions::tap(ActionId action) {
    set(action, {.axis = {1, 0}, .held = true, .pressed = true, .released = true});
}

} // namespace kke
