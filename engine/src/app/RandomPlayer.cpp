#include "app/RandomPlayer.h"

#include "app/Dialog.h"

#include <utility>

namespace kke {
namespace {

constexpr int kMenuPatience = 4 * kTicksPerSecond;
constexpr int kFirstLetterKey = 4; // Scancodes: A to Z, the digits, then Return, Escape, Backspace, Tab and Space.
constexpr int kTypingKeys = 41;
constexpr int kUsualKeys = 79; // On to the arrows.

constexpr float perTick(float secondsBetween) {
    return kTickSeconds / secondsBetween;
}

} // namespace

std::vector<DeviceEvent> RandomPlayer::play(App& app, Vec2 picture) {
    for (Later& later : m_later) {
        if (--later.ticks == 0) {
            m_events.push_back(later.event);
        }
    }
    std::erase_if(m_later, [](const Later& later) { return later.ticks == 0; });

    const bool inMenu = mindMenus(app);
    if (app.typing) { // With no pointer and no slash, a dialog for a file's name stays in its folder.
        type();
    } else {
        point(picture);
        upset();
        if (m_random.chance(perTick(inMenu ? 0.08f : 0.15f))) {
            useAnAction(app.input, inMenu);
        }
    }
    return std::exchange(m_events, {});
}

Value RandomPlayer::summary() const {
    Value figures = Value::object();
    figures.set("presses", m_presses);
    figures.set("menuTicks", m_menuTicks);
    return figures;
}

int RandomPlayer::below(std::size_t count) {
    return static_cast<int>(m_random.below(static_cast<std::uint32_t>(count)));
}

void RandomPlayer::hold(const DeviceEvent& now, int ticks, const DeviceEvent& then) {
    m_events.push_back(now);
    m_later.push_back({ticks, then});
    ++m_presses;
}

void RandomPlayer::work(const ControlSource& source, int pad, int ticks) {
    const float amount = m_random.range(-1, 1);
    if (source.kind == ControlKind::MouseWheel) {
        m_events.push_back(DeviceEvent::mouseWheel({0, amount * 3}));
    } else if (source.kind != ControlKind::MouseMotion) {
        const int device = source.deviceClass() == DeviceClass::Pad ? pad : 0;
        const bool isStick = source.kind == ControlKind::PadAxis && source.code < 4;
        hold(DeviceEvent::control(source.kind, device, source.code, isStick ? amount : 1), ticks,
             DeviceEvent::control(source.kind, device, source.code, 0));
    }
}

void RandomPlayer::useAnAction(const InputMap& input, bool inMenu) {
    const std::vector<ActionId> actions = input.actions();
    const bool walks = !inMenu && input.find("move") && m_random.chance(0.2f);
    const ActionId action = walks ? input.find("move") : actions[below(actions.size())];
    const std::span<const Binding> bindings = input.bindings(action);
    const bool opensMenu = action == input.find("ui.menu");
    if (bindings.empty() || (inMenu && !input.definition(action).inMenus) || (opensMenu && m_random.chance(0.95f))) {
        return;
    }
    const Binding& binding = bindings[below(bindings.size())];
    const int pad = m_random.chance(0.5f) ? 1 : 1 + below(kMaxSeats);
    const int ticks = 1 + below(walks || (!inMenu && m_random.chance(0.2f)) ? 3 * kTicksPerSecond : 10);
    for (const ControlSource& modifier : binding.modifiers) {
        work(modifier, pad, ticks);
    }
    work(binding.source, pad, ticks);
    if (binding.sourceY) {
        work(*binding.sourceY, pad, ticks);
    }
}

void RandomPlayer::type() {
    if (m_random.chance(perTick(0.05f))) {
        work({ControlKind::Key, kFirstLetterKey + below(kTypingKeys)}, 0, 1);
    }
}

void RandomPlayer::point(Vec2 picture) {
    if (m_random.chance(perTick(0.1f))) {
        const float reach = m_random.chance(0.2f) ? 0.5f : 0.03f;
        const Vec2 step{m_random.range(-reach, reach), m_random.range(-reach, reach)};
        m_pointer = glm::fract(m_pointer + step);
        m_events.push_back(DeviceEvent::mouseMotion(step * picture));
        m_events.push_back(DeviceEvent::mousePosition(m_pointer * picture));
    }
    if (m_random.chance(perTick(1))) {
        work({ControlKind::MouseButton, 1}, 0, 1 + below(30));
    }
}

/// What nobody has bound or meant.
void RandomPlayer::upset() {
    if (m_random.chance(perTick(2))) {
        work({ControlKind::Key, kFirstLetterKey + below(kUsualKeys)}, 0, 2);
    }
    if (m_random.chance(perTick(60))) {
        const int pad = 1 + below(kMaxSeats);
        const auto family = static_cast<PadFamily>(below(3));
        hold(DeviceEvent::unplugged(pad), 1 + below(kTicksPerSecond), DeviceEvent::plugged(pad, family));
    }
    if (m_random.chance(perTick(60))) {
        m_events.push_back(DeviceEvent::focusLost());
    }
}

/// Says whether any menu is open. It shuts a pause menu that it has not left in time, and undoes what it has rebound.
bool RandomPlayer::mindMenus(App& app) {
    bool pauseMenu = false;
    for (int seat = 0; seat < app.seats(); ++seat) {
        pauseMenu = pauseMenu || (app.panelOf(seat).isOpen() && !app.panelOf(seat).inStartMenu());
    }
    const bool open = pauseMenu || app.panel.isOpen() || (app.dialog != nullptr && app.dialog->takesControls());
    m_menuTicks += open ? 1 : 0;
    m_ticksInThisMenu = open ? m_ticksInThisMenu + 1 : 0;
    if (m_ticksInThisMenu > kMenuPatience) {
        m_ticksInThisMenu = 0;
        for (int seat = 0; seat < app.seats(); ++seat) {
            app.input.stopListening(seat);
            app.input.resetBindings(seat);
            app.panel.inStartMenu() ? app.panelOf(seat).openStartMenu() : app.panelOf(seat).close();
        }
    }
    return open;
}

} // namespace kke
