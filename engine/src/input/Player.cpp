#include "input/Player.h"

#include "input/ControlKinds.h"
#include "input/Rebinding.h"

#include <algorithm>
#include <cmath>

namespace kke::input {
namespace {

constexpr int kListenTicks = 5 * kTicksPerSecond;
constexpr float kDeliberatePush = 0.4f;
constexpr float kDeliberateMousePixels = 6; ///< In one tick.

} // namespace

void Player::bind(ActionId action, const ActionDefinition& definition, std::vector<Binding> bindings) {
    m_actions.resize(std::max<std::size_t>(m_actions.size(), action.value));
    m_actions[action.value - 1].rebind(definition, std::move(bindings), m_readings);
}

const std::vector<Binding>& Player::bindings(ActionId action) const {
    return m_actions[action.value - 1].bindings();
}

bool Player::tick(std::span<const ActionDefinition> definitions, Actions& out) {
    ++m_tick;
    m_pressed.clear();
    if (m_listening && m_tick > m_listenUntil) {
        listen(std::nullopt);
    }
    updateActions(0);

    bool rebound = false;
    for (; !m_queue.empty() && !mustWait(m_queue.front()); m_queue.pop_front()) {
        rebound = take(m_queue.front(), definitions) || rebound;
    }

    for (std::uint32_t i = 0; i < m_actions.size(); ++i) {
        out.set({i + 1}, m_actions[i].finish());
    }
    out.pointer = m_pointer;
    m_readings.clearMovement();
    return rebound;
}

bool Player::isPress(const DeviceEvent& event) const {
    const bool pressable = isDigital(event.kind) || isTrigger(event.kind, event.code);
    return event.type == DeviceEvent::Type::Control && pressable && event.value.x >= 0.5f &&
           m_readings.of(ControlId::of(event)) < 0.5f;
}

bool Player::mustWait(const DeviceEvent& event) const {
    if (event.type == DeviceEvent::Type::Position) {
        // A click happens where the pointer was at the time.
        return std::ranges::contains(m_pressed, ControlKind::MouseButton, &ControlId::kind);
    }
    return isPress(event) && std::ranges::contains(m_pressed, ControlId::of(event));
}

bool Player::take(const DeviceEvent& event, std::span<const ActionDefinition> definitions) {
    if (event.type == DeviceEvent::Type::Position) {
        m_pointer = event.value;
        return false;
    }
    if (isPress(event)) {
        m_pressed.push_back(ControlId::of(event));
    }
    const float before = m_readings.of(ControlId::of(event));
    m_readings.apply(event);
    noteDevice(event);
    if (event.type == DeviceEvent::Type::Unplugged || event.type == DeviceEvent::Type::FocusLost) {
        for (BoundAction& action : m_actions) {
            action.dropDevice(m_readings, event.device);
        }
    }
    updateActions(event.device);
    if (!m_listening) {
        return false;
    }

    const BindingSlot slot = *m_listening;
    const ActionDefinition& definition = definitions[slot.action.value - 1];
    const Choice choice = choiceFrom(event, before, definition.type, slot);
    if (choice.outcome == Choice::Outcome::Chosen) {
        bind(slot.action, definition, withChoice(bindings(slot.action), definition.type, slot, choice));
    }
    if (choice.outcome != Choice::Outcome::Waiting) {
        m_readings.clearMovement();
        listen(std::nullopt);
    }
    return choice.outcome == Choice::Outcome::Chosen;
}

void Player::noteDevice(const DeviceEvent& event) {
    using enum DeviceEvent::Type;
    const Vec2 moved{m_readings.of(ControlId{ControlKind::MouseMotion, 0}),
                     m_readings.of(ControlId{ControlKind::MouseMotion, 1})};
    const bool pushed = event.type == Control && isBounded(event.kind) && std::abs(event.value.x) >= kDeliberatePush;
    if (pushed && event.device != 0) {
        m_lastDevice = DeviceClass::Pad;
        m_lastPad = event.device;
        if (m_readings.of(ControlId{ControlKind::MouseButton, 1}) == 0) { // Unless the mouse is dragging something.
            m_pointer = Actions().pointer;
        }
    } else if (pushed || event.type == Wheel ||
               (event.type == Motion && glm::length(moved) >= kDeliberateMousePixels)) {
        m_lastDevice = DeviceClass::KeyboardMouse;
    } else if (event.type == Plugged && m_lastPad == 0) {
        m_lastPad = event.device;
    } else if (event.type == Unplugged && event.device == m_lastPad) {
        m_lastDevice = m_firstDevice;
    }
}

bool Player::working(const BoundAction& action) const {
    return !m_listening && (!m_menuOpen || action.inMenus());
}

std::vector<const Binding*> Player::heldChords() const {
    std::vector<const Binding*> chords;
    for (const BoundAction& action : m_actions) {
        for (const Binding& binding : action.bindings()) {
            if (!binding.modifiers.empty() && working(action) && m_readings.modifiersHeld(binding)) {
                chords.push_back(&binding);
            }
        }
    }
    return chords;
}

void Player::updateActions(int device) {
    const std::vector<const Binding*> chords = heldChords();
    for (BoundAction& action : m_actions) {
        action.update({m_readings, chords, m_tick, device}, working(action));
    }
}

Vec2 Player::pendingMotion(ActionId action) const {
    const BoundAction& bound = m_actions[action.value - 1];
    if (!working(bound)) {
        return Vec2(0);
    }
    Readings movement;
    for (const DeviceEvent& event : m_queue) {
        if (event.type == DeviceEvent::Type::Motion) {
            movement.apply(event);
        }
    }
    return bound.motionFrom(movement, {m_readings, heldChords(), m_tick});
}

void Player::blockButtons() {
    for (BoundAction& action : m_actions) {
        action.block(m_tick);
    }
}

void Player::setMenuOpen(bool open) {
    if (std::exchange(m_menuOpen, open) != open) {
        blockButtons();
    }
}

void Player::clearToggles(ActionId action) {
    for (std::uint32_t i = 0; i < m_actions.size(); ++i) {
        if (!action || action.value == i + 1) {
            m_actions[i].clearToggles();
        }
    }
}

void Player::listen(const std::optional<BindingSlot>& slot) {
    if (m_listening || slot) {
        m_listening = slot;
        m_listenUntil = m_tick + kListenTicks;
        blockButtons();
    }
}

} // namespace kke::input
