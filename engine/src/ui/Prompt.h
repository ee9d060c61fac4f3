#pragma once

#include "ui/ControlIcon.h"

#include <kke/input/detail/PromptMark.h>

#include <vector>

namespace kke {

/// The row of key caps or buttons that stands for an action or a binding: "Space", "W A S D", "Ctrl + S".
class Prompt {
public:
    /// For the mark's style or the device used last, or else for the other device. An action with no binding at all
    /// shows a question mark.
    [[nodiscard]] static Prompt of(const Prompts& prompts, const PromptMark& mark, float height);

    /// Empty when the action has no binding on `device`.
    [[nodiscard]] static Prompt of(const Prompts& prompts, ActionId action, DeviceClass device, float height);
    [[nodiscard]] static Prompt of(const Binding& binding, PadFamily family, float height);

    [[nodiscard]] bool empty() const { return m_icons.empty(); }
    [[nodiscard]] float width(Canvas& canvas) const;
    void draw(Canvas& canvas, Vec2 leftMiddle, float opacity = 1) const;

private:
    [[nodiscard]] float gapAfter(std::size_t icon) const;

    std::vector<ControlIcon> m_icons;
    std::size_t m_modifiers = 0; ///< So many of the first icons have a plus after them.
};

} // namespace kke
