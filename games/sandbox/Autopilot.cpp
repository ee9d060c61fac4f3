#include "Autopilot.h"

#include <algorithm>

namespace sandbox {
namespace {

/// A click on a widget, or else a drag over the ground.
struct Gesture {
    std::string widget;
    Vec2 from{0};
    Vec2 to = from;
};

const std::vector<Gesture>& gestures() {
    const auto tile = [](std::string_view label) {
        return Gesture{kke::formatText("{}{}", PalettePanel::kTile, label)};
    };
    const auto at = [](float x, float z) { return Gesture{.from = {x, z}}; };
    static const std::vector<Gesture> all{tile("Barn"),
                                          at(-5, -13),
                                          tile("Windmill"),
                                          at(9, -14),
                                          tile("Oak"),
                                          at(-13, -5),
                                          tile("Apple tree"),
                                          at(13, -6),
                                          tile("Plank fence"),
                                          {"options.A pen or field"},
                                          {.from = {1, -6}, .to = {10, 3}},
                                          tile("Wheat"),
                                          {.from = {-11, -1}, .to = {-4, 5}},
                                          tile("Trough"),
                                          at(7, -4),
                                          tile("Lantern post"),
                                          at(0, 4),
                                          tile("Sheep"),
                                          at(5, 0),
                                          {"bar.paint"},
                                          {.from = {-1, 11}, .to = {-3, -8}},
                                          {"bar.move"},
                                          at(-5, -10)};
    return all;
}

} // namespace

Autopilot::Autopilot(const kke::InputMap& input) {
    const kke::Binding plain = kke::bind::mouse("left");
    std::ranges::copy_if(input.actions(), std::back_inserter(m_leftButton), [&](kke::ActionId action) {
        return std::ranges::contains(input.definition(action).defaults, plain);
    });
}

void Autopilot::drive(const Editor& editor, kke::Actions& actions) {
    constexpr int kPress = 6;
    constexpr int kRelease = 20;
    constexpr int kLength = 24;
    const auto index = static_cast<std::size_t>(m_ticks / kLength);
    const int phase = m_ticks++ % kLength;
    if (index >= gestures().size()) {
        return;
    }
    const Gesture& gesture = gestures()[index];
    const float share = glm::smoothstep<float>(kPress + 1, kRelease - 1, static_cast<float>(phase));
    const std::optional<Vec2> pixel = gesture.widget.empty()
                                          ? editor.pixelOf(kke::atHeight(glm::mix(gesture.from, gesture.to, share)))
                                          : editor.pixelOf(gesture.widget);
    actions.pointer = pixel.value_or(Vec2(-1));
    for (const kke::ActionId action : m_leftButton) {
        const bool held = phase >= kPress && phase < kRelease;
        actions.set(action, {{held ? 1 : 0, 0}, held, phase == kPress, phase == kRelease});
    }
}

} // namespace sandbox
