#pragma once

#include "input/BoundAction.h"

#include <deque>
#include <optional>
#include <span>
#include <vector>

namespace kke::input {

/// One player's share of an InputMap: a queue of events, and the actions that they drive.
class Player {
public:
    explicit Player(DeviceClass firstDevice) : m_firstDevice(firstDevice), m_lastDevice(firstDevice) {}

    void bind(ActionId action, const ActionDefinition& definition, std::vector<Binding> bindings);
    [[nodiscard]] const std::vector<Binding>& bindings(ActionId action) const;

    void queue(const DeviceEvent& event) { m_queue.push_back(event); }

    /// Fills in `out`. True when it changed a binding.
    bool tick(std::span<const ActionDefinition> definitions, Actions& out);

    [[nodiscard]] Vec2 pendingMotion(ActionId action) const;

    void setScale(ActionId action, Vec2 scale) { m_actions[action.value - 1].setScale(scale); }
    void setMenuOpen(bool open);
    void clearToggles(ActionId action);

    void listen(const std::optional<BindingSlot>& slot);
    [[nodiscard]] const std::optional<BindingSlot>& listening() const { return m_listening; }

    [[nodiscard]] DeviceClass lastDevice() const { return m_lastDevice; }
    [[nodiscard]] int lastPad() const { return m_lastPad; }

private:
    [[nodiscard]] bool working(const BoundAction& action) const;
    [[nodiscard]] std::vector<const Binding*> heldChords() const;
    [[nodiscard]] bool mustWait(const DeviceEvent& event) const;
    [[nodiscard]] bool isPress(const DeviceEvent& event) const;

    /// True when it changed a binding.
    bool take(const DeviceEvent& event, std::span<const ActionDefinition> definitions);
    void noteDevice(const DeviceEvent& event);
    void updateActions(int device);
    void blockButtons();

    std::vector<BoundAction> m_actions;
    std::deque<DeviceEvent> m_queue;
    Readings m_readings;
    std::vector<ControlId> m_pressed; ///< In this tick.
    std::int64_t m_tick = 0;
    Vec2 m_pointer{-1};
    bool m_menuOpen = false;
    std::optional<BindingSlot> m_listening;
    std::int64_t m_listenUntil = 0;
    DeviceClass m_firstDevice;
    DeviceClass m_lastDevice;
    int m_lastPad = 0;
};

} // namespace kke::input
