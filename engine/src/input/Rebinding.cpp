#include "input/Rebinding.h"

#include "input/ControlKinds.h"

#include <algorithm>
#include <cmath>

namespace kke::input {
namespace {

constexpr float kFirmPush = 0.6f;
constexpr float kFirmMousePixels = 8;

Choice chosen(const ControlSource& source, std::optional<ControlSource> sourceY = {}) {
    return {Choice::Outcome::Chosen, source, sourceY};
}

/// The control that the event pushes firmly, with the half that it is pushed to.
std::optional<ControlSource> pushedSource(const DeviceEvent& event, float before) {
    const int longer = std::abs(event.value.y) >= std::abs(event.value.x) ? 1 : 0;
    const int half = event.value[longer] < 0 ? -1 : 1;
    if (event.type == DeviceEvent::Type::Wheel && event.value != Vec2(0)) {
        return ControlSource{.kind = ControlKind::MouseWheel, .code = longer, .half = half};
    }
    if (event.type == DeviceEvent::Type::Motion && glm::length(event.value) >= kFirmMousePixels) {
        return ControlSource{.kind = ControlKind::MouseMotion, .code = longer, .half = half};
    }
    const bool lever = event.kind == ControlKind::PadAxis || event.kind == ControlKind::JoyAxis;
    if (event.type != DeviceEvent::Type::Control || !(lever || isDigital(event.kind)) ||
        std::abs(event.value.x) < kFirmPush || before * static_cast<float>(half) >= kFirmPush) {
        return std::nullopt;
    }
    return ControlSource{
        .kind = event.kind, .code = event.code, .half = lever && !isTrigger(event.kind, event.code) ? half : 0};
}

bool startsAtOnce(BindingTrigger trigger) {
    return trigger == BindingTrigger::Press || trigger == BindingTrigger::Continuous ||
           trigger == BindingTrigger::Toggle;
}

} // namespace

const Binding* findInSlot(std::span<const Binding> bindings, ActionType type, const BindingSlot& slot) {
    const auto found = std::ranges::find_if(bindings, [&](const Binding& binding) {
        return binding.source.deviceClass() == slot.device &&
               (type == ActionType::Button || binding.direction() == slot.direction);
    });
    return found == bindings.end() ? nullptr : &*found;
}

Choice choiceFrom(const DeviceEvent& event, float before, ActionType type, const BindingSlot& slot) {
    const std::optional<ControlSource> pushed = pushedSource(event, before);
    if (!pushed) {
        return {};
    }
    const bool wantsAxis = type != ActionType::Button && slot.direction == AxisDirection::None;
    const bool escape = *pushed == ControlSource{ControlKind::Key, kEscapeKey} ||
                        *pushed == ControlSource{ControlKind::PadButton, kStartButton};
    const bool otherDevice = pushed->deviceClass() != slot.device;
    if (isDigital(pushed->kind) && (escape || otherDevice || wantsAxis)) {
        return {Choice::Outcome::Cancelled};
    }
    if (otherDevice) {
        return {};
    }
    if (!wantsAxis) {
        return pushed->kind == ControlKind::MouseMotion ? Choice{} : chosen(*pushed);
    }
    if (pushed->half == 0) {
        return {};
    }
    if (type == ActionType::Axis1D) {
        return chosen({pushed->kind, pushed->code});
    }
    const int codeOfX = pushed->code & ~1;
    return chosen({pushed->kind, codeOfX}, ControlSource{pushed->kind, codeOfX + 1});
}

std::vector<Binding> withChoice(std::vector<Binding> bindings, ActionType type, const BindingSlot& slot,
                                const Choice& choice) {
    const Binding* old = findInSlot(bindings, type, slot);
    const auto index = old != nullptr ? old - bindings.data() : std::ssize(bindings);
    Binding changed = old != nullptr ? *old : Binding{}.towards(slot.direction);
    changed.source = choice.source;
    changed.sourceY = choice.sourceY;
    changed.modifiers.clear();
    const bool stick = isBounded(choice.source.kind) &&
                       (choice.source.half != 0 || choice.sourceY || changed.direction() == AxisDirection::None);
    if (!stick) {
        changed.deadzone = 0;
    } else if (changed.deadzone == 0) {
        changed.deadzone = kStickDeadzone;
    }

    if (old != nullptr) {
        bindings.erase(bindings.begin() + index);
    }
    // Any copy lies after the slot, which is the first of its sort.
    std::erase(bindings, changed);
    bindings.insert(bindings.begin() + std::min(index, std::ssize(bindings)), changed);
    return bindings;
}

bool bindingsClash(const Binding& a, const Binding& b) {
    const bool shared = overlap(a.source, b.source) || (a.sourceY && overlap(*a.sourceY, b.source)) ||
                        (b.sourceY && overlap(a.source, *b.sourceY));
    return shared && std::ranges::is_permutation(a.modifiers, b.modifiers) &&
           (a.trigger == b.trigger || (startsAtOnce(a.trigger) && startsAtOnce(b.trigger)));
}

} // namespace kke::input
