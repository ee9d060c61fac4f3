#include "input/BoundAction.h"

#include "input/ControlKinds.h"

#include <algorithm>
#include <cmath>

namespace kke::input {
namespace {

/// It passes its control's position on, where the other triggers are on or off.
bool followsControl(const Binding& binding) {
    return binding.trigger == BindingTrigger::Press || binding.trigger == BindingTrigger::Continuous;
}

bool outranked(const Binding& binding, const Moment& moment) {
    return std::ranges::any_of(moment.chords, [&](const Binding* chord) {
        return chord->modifiers.size() > binding.modifiers.size() && overlap(chord->source, binding.source);
    });
}

/// An axis lets go a little below where it took hold, so that a trembling thumb makes one press.
bool isDown(const Binding& binding, Vec2 shaped, bool wasDown) {
    return glm::length(shaped) >= binding.threshold * (wasDown ? 0.8f : 1.0f);
}

} // namespace

void BoundAction::rebind(const ActionDefinition& definition, std::vector<Binding> bindings, const Readings& readings) {
    m_type = definition.type;
    m_inMenus = definition.inMenus;
    m_bindings = std::move(bindings);
    m_pushes.assign(m_bindings.size(), Vec2(0));
    m_tapped.assign(m_bindings.size(), false);
    m_triggers.clear();
    for (const Binding& binding : m_bindings) {
        m_triggers.emplace_back(isDown(binding, readings.shaped(binding), false));
    }
}

void BoundAction::update(const Moment& moment, bool working) {
    float value = 0;
    bool on = false;
    bool anyPulse = false;
    for (std::size_t i = 0; i < m_bindings.size(); ++i) {
        const Binding& binding = m_bindings[i];
        TriggerState& trigger = m_triggers[i];
        const Vec2 shaped = moment.readings.shaped(binding);
        const TriggerInput input{.tick = moment.tick,
                                 .device = moment.device,
                                 .down = isDown(binding, shaped, trigger.down()),
                                 .allowed = working && moment.readings.modifiersHeld(binding),
                                 .outranked = outranked(binding, moment)};
        const bool pulse = trigger.update(binding, input) && working;
        const bool active = pulse || (working && trigger.on());
        const bool free = input.allowed && !input.outranked && !trigger.blocked();

        Vec2 amount{active ? 1 : 0, 0};
        if (followsControl(binding) && (m_type != ActionType::Button || !isDigital(binding.source.kind))) {
            amount = free ? shaped : Vec2(0);
        }
        if (m_type == ActionType::Button) {
            value = std::max(value, std::min(glm::length(amount), 1.0f));
            on = on || (active && !pulse);
            anyPulse = anyPulse || pulse;
        } else if (amount != Vec2(0) || !m_tapped[i]) {
            m_pushes[i] = push(binding, amount);
            const bool keyWentDown = isDigital(binding.source.kind) && trigger.wentDownAt(moment.tick);
            m_tapped[i] = amount != Vec2(0) && (pulse || keyWentDown);
        }
    }
    if (m_type == ActionType::Button) {
        updateButton(value, on, anyPulse);
    }
}

void BoundAction::updateButton(float value, bool on, bool pulse) {
    m_state.pressed = m_state.pressed || pulse || (on && !m_on);
    m_state.released = m_state.released || (!on && (m_on || pulse));
    m_state.axis.x = m_state.pressed ? std::max(m_state.axis.x, value) : value;
    m_on = on;
}

Vec2 BoundAction::push(const Binding& binding, Vec2 shaped) const {
    const float sign = binding.invert ? -1 : 1;
    if (binding.sourceY) {
        return Vec2(shaped.x, m_type == ActionType::Axis2D ? shaped.y * sign : 0) * binding.scale;
    }
    const float amount = shaped.x * sign * binding.scale;
    return binding.component == 1 && m_type == ActionType::Axis2D ? Vec2(0, amount) : Vec2(amount, 0);
}

ActionState BoundAction::finish() {
    if (m_type != ActionType::Button) {
        // Keys and sticks together push no harder than the strongest alone; the mouse has no limit.
        Vec2 bounded{0};
        float limit = 0;
        for (std::size_t i = 0; i < m_bindings.size(); ++i) {
            if (!isBounded(m_bindings[i].source.kind)) {
                m_state.axis += m_pushes[i];
            } else if (m_pushes[i] != Vec2(0)) {
                bounded += m_pushes[i];
                limit = std::max(limit, std::abs(m_bindings[i].scale));
            }
            m_tapped[i] = false;
        }
        const float length = glm::length(bounded);
        m_state.axis += length > limit ? bounded * (limit / length) : bounded;
        m_state.axis *= m_scale;
        const bool on = m_state.axis != Vec2(0);
        m_state.pressed = on && !m_on;
        m_state.released = !on && m_on;
        m_on = on;
    }
    m_state.held = m_on || m_state.pressed;
    return std::exchange(m_state, {});
}

void BoundAction::block(std::int64_t tick) {
    for (std::size_t i = 0; i < m_bindings.size(); ++i) {
        const bool steers = m_type != ActionType::Button && followsControl(m_bindings[i]);
        if (!steers || (isDigital(m_bindings[i].source.kind) && m_triggers[i].wentDownAt(tick))) {
            m_triggers[i].block();
        }
    }
}

void BoundAction::dropDevice(const Readings& readings, int device) {
    for (std::size_t i = 0; i < m_bindings.size(); ++i) {
        if (!isDown(m_bindings[i], readings.shaped(m_bindings[i]), true)) {
            m_triggers[i].block();
        }
        if (device != 0 && m_triggers[i].toggledBy() == device) {
            m_triggers[i].clearToggle();
        }
    }
}

void BoundAction::clearToggles() {
    for (TriggerState& trigger : m_triggers) {
        trigger.clearToggle();
    }
}

Vec2 BoundAction::motionFrom(const Readings& movement, const Moment& moment) const {
    Vec2 sum{0};
    for (const Binding& binding : m_bindings) {
        if (binding.source.kind == ControlKind::MouseMotion && followsControl(binding) &&
            moment.readings.modifiersHeld(binding) && !outranked(binding, moment)) {
            sum += push(binding, movement.shaped(binding));
        }
    }
    return sum * m_scale;
}

} // namespace kke::input
