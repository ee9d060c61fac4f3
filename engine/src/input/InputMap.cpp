#include "input/BindingsFile.h"
#include "input/Player.h"
#include "input/Rebinding.h"
#include "input/StoredActions.h"

#include <kke/input/InputMap.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace kke {
namespace {

using namespace input;

struct Pad {
    PadFamily family = PadFamily::Xbox;
    int player = 0;
    bool plugged = false;
};

/// The one menu action that also works during play, so that it can clash with either sort.
constexpr std::string_view kOpenMenuId = "ui.menu";

} // namespace

struct InputMap::State {
    std::vector<ActionDefinition> definitions;
    std::set<ActionId> removed; ///< Each keeps its place and its id, so that a replay can still name it.
    std::vector<input::Player> players;
    std::vector<Actions> actions;
    std::map<int, Pad> pads;
    Vec2 pictureSize = Actions().pictureSize;
    int revision = 0;

    Path path;
    std::optional<Error> loadError;
    std::vector<BindingTable> loaded; ///< One for each player, for actions that are defined later, or again.

    [[nodiscard]] bool has(ActionId action) const { return action && action.value <= definitions.size(); }

    [[nodiscard]] input::Player& player(int index) {
        KKE_ASSERT(index >= 0 && index < std::ssize(players));
        return players[index];
    }

    /// Also one that was removed.
    [[nodiscard]] ActionId placeOf(std::string_view id) const {
        const auto found = std::ranges::find(definitions, id, &ActionDefinition::id);
        return {found == definitions.end() ? 0 : static_cast<std::uint32_t>(found - definitions.begin()) + 1};
    }

    void bindFromFile(ActionId action, std::size_t index) {
        const ActionDefinition& definition = definitions[action.value - 1];
        const auto named = loaded[index].find(definition.id);
        players[index].bind(action, definition, named != loaded[index].end() ? named->second : definition.defaults);
    }
};

InputMap::InputMap(const InputSettings& settings) : m_state(std::make_unique<State>()) {
    KKE_ASSERT(settings.players >= 1);
    for (int i = 0; i < settings.players; ++i) {
        m_state->players.emplace_back(i == 0 ? DeviceClass::KeyboardMouse : DeviceClass::Pad);
    }
    m_state->actions.resize(settings.players);
    m_state->loaded.resize(settings.players);
}

InputMap::~InputMap() = default;
InputMap::InputMap(InputMap&&) noexcept = default;
InputMap& InputMap::operator=(InputMap&&) noexcept = default;

ActionId InputMap::define(ActionDefinition definition) {
    KKE_ASSERT(!definition.id.empty());
    if (const ActionId action = find(definition.id)) {
        ActionDefinition& old = m_state->definitions[action.value - 1];
        for (input::Player& player : m_state->players) {
            const std::vector<Binding>& present = player.bindings(action);
            player.bind(action, definition, present == old.defaults ? definition.defaults : present);
        }
        old = std::move(definition);
        return action;
    }
    ActionId action = m_state->placeOf(definition.id);
    if (!action) {
        m_state->definitions.emplace_back();
        action = {static_cast<std::uint32_t>(m_state->definitions.size())};
    }
    m_state->definitions[action.value - 1] = std::move(definition);
    m_state->removed.erase(action);
    for (std::size_t i = 0; i < m_state->players.size(); ++i) {
        m_state->bindFromFile(action, i);
    }
    return action;
}

ActionId InputMap::defineStandard(std::string_view id) {
    if (const ActionId action = find(id)) {
        return action;
    }
    std::optional<ActionDefinition> standard = standardAction(id);
    KKE_ASSERT(standard);
    return define(std::move(*standard));
}

void InputMap::remove(ActionId action) {
    if (!m_state->has(action) || !m_state->removed.insert(action).second) {
        return;
    }
    const ActionDefinition& old = definition(action);
    for (std::size_t i = 0; i < m_state->players.size(); ++i) {
        input::Player& player = m_state->players[i];
        if (player.bindings(action) == old.defaults) {
            m_state->loaded[i].erase(old.id);
        } else {
            m_state->loaded[i][old.id] = player.bindings(action);
        }
        if (player.listening() && player.listening()->action == action) {
            player.listen(std::nullopt);
        }
        player.bind(action, old, {});
    }
}

ActionId InputMap::find(std::string_view id) const {
    const ActionId action = m_state->placeOf(id);
    return m_state->removed.contains(action) ? ActionId{} : action;
}

const ActionDefinition& InputMap::definition(ActionId action) const {
    KKE_ASSERT(m_state->has(action));
    return m_state->definitions[action.value - 1];
}

std::vector<ActionId> InputMap::actions() const {
    std::vector<ActionId> ids(m_state->definitions.size());
    for (std::uint32_t i = 0; i < ids.size(); ++i) {
        ids[i] = {i + 1};
    }
    std::erase_if(ids, [this](ActionId action) { return m_state->removed.contains(action); });
    return ids;
}

void InputMap::handle(const DeviceEvent& event) {
    if (!std::isfinite(event.value.x) || !std::isfinite(event.value.y)) {
        return;
    }
    int owner = 0;
    if (event.device != 0) {
        Pad& pad = m_state->pads[event.device];
        pad.plugged = event.type != DeviceEvent::Type::Unplugged;
        pad.family = event.type == DeviceEvent::Type::Plugged ? event.family : pad.family;
        owner = pad.player;
    }
    input::Player& player = m_state->player(owner);
    if (event.type != DeviceEvent::Type::Control || event.kind != ControlKind::JoyHat) {
        player.queue(event);
        return;
    }
    const auto directions = static_cast<int>(std::clamp(event.value.x, 0.0f, 15.0f));
    for (int bit = 0; bit < 4; ++bit) {
        const auto down = static_cast<float>((directions >> bit) & 1);
        player.queue(DeviceEvent::control(ControlKind::JoyHat, event.device, event.code * 4 + bit, down));
    }
}

std::span<const Actions> InputMap::tick() {
    for (std::size_t i = 0; i < m_state->players.size(); ++i) {
        m_state->revision += m_state->players[i].tick(m_state->definitions, m_state->actions[i]) ? 1 : 0;
        m_state->actions[i].pictureSize = m_state->pictureSize;
        const auto player = static_cast<int>(i);
        constexpr std::array kPadStyles{InputStyle::Xbox, InputStyle::PlayStation, InputStyle::Nintendo};
        m_state->actions[i].style = lastDevice(player) == DeviceClass::Pad
                                        ? kPadStyles[static_cast<std::size_t>(padFamily(player))]
                                        : InputStyle::Keyboard;
    }
    return m_state->actions;
}

Vec2 InputMap::pendingMotion(ActionId action, int player) const {
    return m_state->has(action) ? m_state->player(player).pendingMotion(action) : Vec2(0);
}

void InputMap::setScale(ActionId action, Vec2 scale, int player) {
    if (m_state->has(action)) {
        m_state->player(player).setScale(action, scale);
    }
}

void InputMap::setPictureSize(Vec2 pixels) {
    m_state->pictureSize = pixels;
}

void InputMap::setMenuOpen(bool open, int player) {
    m_state->player(player).setMenuOpen(open);
}

void InputMap::clearToggles(ActionId action, int player) {
    m_state->player(player).clearToggles(action);
}

int InputMap::players() const {
    return static_cast<int>(m_state->players.size());
}

void InputMap::assignPad(int pad, int player) {
    KKE_ASSERT(pad != 0);
    Pad& assigned = m_state->pads[pad];
    if (assigned.player != player) {
        m_state->player(assigned.player).queue(DeviceEvent::unplugged(pad));
        m_state->player(player).queue(DeviceEvent::plugged(pad, assigned.family));
        assigned.player = player;
    }
}

std::vector<int> InputMap::pads() const {
    std::vector<int> numbers;
    for (const auto& [number, pad] : m_state->pads) {
        if (pad.plugged) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

DeviceClass InputMap::lastDevice(int player) const {
    return m_state->player(player).lastDevice();
}

PadFamily InputMap::padFamily(int player) const {
    const auto found = m_state->pads.find(m_state->player(player).lastPad());
    return found == m_state->pads.end() ? PadFamily::Xbox : found->second.family;
}

std::span<const Binding> InputMap::bindings(ActionId action, int player) const {
    return m_state->has(action) ? m_state->player(player).bindings(action) : std::span<const Binding>();
}

void InputMap::setBindings(ActionId action, std::vector<Binding> newBindings, int player) {
    m_state->player(player).bind(action, definition(action), std::move(newBindings));
    ++m_state->revision;
}

void InputMap::resetBindings(int player) {
    for (const ActionId action : actions()) {
        setBindings(action, definition(action).defaults, player);
    }
}

const Binding* InputMap::binding(const BindingSlot& slot) const {
    if (!m_state->has(slot.action)) {
        return nullptr;
    }
    return findInSlot(bindings(slot.action, slot.player), definition(slot.action).type, slot);
}

void InputMap::listen(const BindingSlot& slot) {
    KKE_ASSERT(m_state->has(slot.action));
    m_state->player(slot.player).listen(slot);
}

void InputMap::stopListening(int player) {
    m_state->player(player).listen(std::nullopt);
}

std::optional<BindingSlot> InputMap::listening(int player) const {
    return m_state->player(player).listening();
}

std::vector<ActionId> InputMap::clashes(const BindingSlot& slot) const {
    const Binding* mine = binding(slot);
    if (mine == nullptr) {
        return {};
    }
    const ActionDefinition& own = definition(slot.action);
    std::vector<ActionId> others = actions();
    std::erase_if(others, [&](ActionId action) {
        const ActionDefinition& other = definition(action);
        const bool together = own.inMenus == other.inMenus || own.id == kOpenMenuId || other.id == kOpenMenuId;
        const auto clashing = [&](const Binding& theirs) {
            const bool byDesign =
                std::ranges::contains(own.defaults, *mine) && std::ranges::contains(other.defaults, theirs);
            return bindingsClash(*mine, theirs) && !byDesign;
        };
        return action == slot.action || !together || std::ranges::none_of(bindings(action, slot.player), clashing);
    });
    return others;
}

int InputMap::revision() const {
    return m_state->revision;
}

Result<> InputMap::load(const Path& path, Log& log) {
    std::vector<std::string_view> ids;
    ids.reserve(m_state->definitions.size());
    for (const ActionDefinition& known : m_state->definitions) {
        ids.emplace_back(known.id);
    }
    auto tables = loadBindings(path, ids, log);
    m_state->path = path;
    m_state->loadError = tables ? std::nullopt : std::optional(tables.error());
    KKE_TRY(tables);
    m_state->loaded = std::move(*tables);
    m_state->loaded.resize(m_state->players.size());
    for (const ActionId action : actions()) {
        for (std::size_t i = 0; i < m_state->players.size(); ++i) {
            m_state->bindFromFile(action, i);
        }
    }
    return {};
}

Result<> InputMap::save() {
    if (m_state->path.empty()) {
        return fail("the bindings were not saved: no file has been named for them");
    }
    if (m_state->loadError) {
        return fail("the bindings were not saved, so as to keep what is there: {}", m_state->loadError->message);
    }
    std::vector<BindingTable> tables(m_state->players.size());
    std::vector<std::string> temporaryIds;
    for (std::size_t i = 0; i < tables.size(); ++i) {
        for (const ActionId action : actions()) {
            const ActionDefinition& known = definition(action);
            const std::vector<Binding>& present = m_state->players[i].bindings(action);
            if (known.temporary) {
                if (present == known.defaults && !m_state->loaded[i].contains(known.id)) {
                    continue;
                }
                m_state->loaded[i][known.id] = present; // So that a reset is written too.
                temporaryIds.push_back(known.id);
            }
            tables[i][known.id] = present;
        }
    }
    return saveBindings(m_state->path, tables, temporaryIds);
}

Value InputMap::store(const Actions& tickActions) const {
    return storeActions(tickActions, m_state->definitions);
}

Result<Actions> InputMap::restore(const Value& stored) const {
    return restoreActions(stored, m_state->definitions);
}

} // namespace kke
