#include "ui/Prompt.h"

#include <algorithm>

namespace kke {

Prompt Prompt::of(const Prompts& prompts, const PromptMark& mark, float height) {
    const Prompts whose{prompts.input, mark.player.value_or(prompts.player)};
    DeviceClass first = whose.input.lastDevice(whose.player);
    PadFamily family = whose.input.padFamily(whose.player);
    if (mark.style) {
        constexpr std::array kFamilies{PadFamily::Xbox, PadFamily::Xbox, PadFamily::PlayStation, PadFamily::Nintendo};
        first = *mark.style == InputStyle::Keyboard ? DeviceClass::KeyboardMouse : DeviceClass::Pad;
        family = kFamilies[static_cast<std::size_t>(*mark.style)];
    }
    for (const DeviceClass device : {first, DeviceClass::KeyboardMouse, DeviceClass::Pad}) {
        if (Prompt prompt = of(whose, mark.action, device, height); !prompt.empty()) {
            for (ControlIcon& icon : prompt.m_icons) {
                icon.family = family;
            }
            return prompt;
        }
    }
    Prompt unbound;
    unbound.m_icons.push_back({.height = height});
    return unbound;
}

Prompt Prompt::of(const Prompts& prompts, ActionId action, DeviceClass device, float height) {
    const PadFamily family = prompts.input.padFamily(prompts.player);
    if (const Binding* whole = prompts.input.binding({action, device, AxisDirection::None, prompts.player})) {
        return of(*whole, family, height);
    }
    Prompt prompt;
    for (const AxisDirection direction :
         {AxisDirection::Up, AxisDirection::Left, AxisDirection::Down, AxisDirection::Right}) {
        if (const Binding* part = prompts.input.binding({action, device, direction, prompts.player})) {
            prompt.m_icons.push_back({part->source, family, height});
        }
    }
    return prompt;
}

Prompt Prompt::of(const Binding& binding, PadFamily family, float height) {
    Prompt prompt;
    for (const ControlSource& modifier : binding.modifiers) {
        prompt.m_icons.push_back({modifier, family, height});
    }
    prompt.m_modifiers = binding.modifiers.size();
    prompt.m_icons.push_back({binding.source, family, height});
    return prompt;
}

float Prompt::gapAfter(std::size_t icon) const {
    if (icon + 1 == m_icons.size()) {
        return 0;
    }
    return m_icons[icon].height * (icon < m_modifiers ? 0.6f : 0.1f);
}

float Prompt::width(Canvas& canvas) const {
    float total = 0;
    for (std::size_t i = 0; i < m_icons.size(); ++i) {
        total += m_icons[i].width(canvas) + gapAfter(i);
    }
    return total;
}

void Prompt::draw(Canvas& canvas, Vec2 leftMiddle, float opacity) const {
    for (std::size_t i = 0; i < m_icons.size(); ++i) {
        m_icons[i].draw(canvas, leftMiddle, opacity);
        leftMiddle.x += m_icons[i].width(canvas) + gapAfter(i);
        if (i < m_modifiers) {
            const TextStyle style{
                .size = m_icons[i].height * 0.6f, .color = theme::kMuted.faded(opacity), .align = TextAlign::Center};
            canvas.text(leftMiddle - Vec2(gapAfter(i), style.lineHeight()) / 2.0f, "+", style);
        }
    }
}

} // namespace kke
