#include "ui/MenuInput.h"

#include <kke/ui/Theme.h>

namespace kke {
namespace {

constexpr int kTicksBeforeRepeat = 24;
constexpr int kTicksBetweenRepeats = 5;

} // namespace

MenuInput::MenuInput(InputMap& input)
    : m_toggle(input.defineStandard("ui.menu")),
      m_arrows{{{input.defineStandard("ui.up")},
                {input.defineStandard("ui.down")},
                {input.defineStandard("ui.left")},
                {input.defineStandard("ui.right")}}},
      m_accept(input.defineStandard("ui.accept")),
      m_back(input.defineStandard("ui.back")),
      m_pages{{{input.defineStandard("ui.prev")}, {input.defineStandard("ui.next")}}},
      m_click(input.defineStandard("ui.click")),
      m_scroll(input.defineStandard("ui.scroll")) {}

MenuCommands MenuInput::read(const Actions& actions) {
    MenuCommands commands;
    const auto step = [&](Repeater& repeater) {
        const ActionState state = actions.state(repeater.action);
        repeater.ticksHeld = state.held && !state.pressed ? repeater.ticksHeld + 1 : 0;
        const int late = repeater.ticksHeld - kTicksBeforeRepeat;
        const bool repeats = late >= 0 && late % kTicksBetweenRepeats == 0;
        commands.repeated = commands.repeated || repeats;
        return state.pressed || repeats ? 1 : 0;
    };
    commands.down = step(m_arrows[1]) - step(m_arrows[0]);
    commands.right = step(m_arrows[3]) - step(m_arrows[2]);
    commands.page = step(m_pages[1]) - step(m_pages[0]);
    commands.accept = actions.pressed(m_accept);
    commands.back = actions.pressed(m_back);
    commands.toggle = actions.pressed(m_toggle);

    const float scale = interfaceScale(actions.pictureSize, m_zoom);
    commands.area = actions.pictureSize / scale;
    commands.pointer = actions.pointer / scale;
    commands.pointerMoved = std::exchange(m_lastPointer, actions.pointer) != actions.pointer;
    commands.click = actions.pressed(m_click);
    commands.dragging = actions.held(m_click);
    commands.wheel = actions.value(m_scroll);
    return commands;
}

} // namespace kke
