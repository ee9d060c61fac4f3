#include "input/TriggerState.h"

#include <cmath>

namespace kke::input {
namespace {

std::int64_t ticksIn(float seconds) {
    return std::llround(seconds * kTicksPerSecond);
}

} // namespace

bool TriggerState::update(const Binding& binding, const TriggerInput& input) {
    const bool freshPress = input.down && !m_down;
    m_down = input.down;
    m_blocked = m_blocked && input.down;
    m_downTick = freshPress ? input.tick : m_downTick;
    const std::int64_t ticksDown = input.tick - m_downTick;
    const bool free = input.allowed && !input.outranked && !m_blocked;

    bool pulse = false;
    if (binding.trigger == BindingTrigger::Continuous) {
        m_engaged = input.down && free;
    } else if (freshPress && free) {
        engage(binding, input);
    } else if (m_engaged && !(input.down && input.allowed)) {
        m_engaged = false;
        pulse = binding.trigger == BindingTrigger::Release ||
                (binding.trigger == BindingTrigger::Tap && ticksDown <= ticksIn(binding.tapTime));
    }

    m_on = m_engaged && (binding.trigger == BindingTrigger::Press || binding.trigger == BindingTrigger::Continuous ||
                         (binding.trigger == BindingTrigger::Hold && ticksDown >= ticksIn(binding.holdTime)) ||
                         (binding.trigger == BindingTrigger::DoubleTap && m_secondTap));
    return pulse;
}

void TriggerState::engage(const Binding& binding, const TriggerInput& input) {
    m_engaged = true;
    m_secondTap = m_firstTapTick && input.tick - *m_firstTapTick <= ticksIn(binding.doubleTapWindow);
    m_firstTapTick = m_secondTap ? std::nullopt : std::optional(input.tick);
    if (binding.trigger == BindingTrigger::Toggle) {
        m_toggledBy = m_toggledBy ? std::nullopt : std::optional(input.device);
    }
}

void TriggerState::block() {
    m_blocked = m_down;
    m_engaged = false;
    m_on = false;
    m_firstTapTick.reset();
}

} // namespace kke::input
