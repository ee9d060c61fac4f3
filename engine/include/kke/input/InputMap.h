#pragma once

// Device events in, each player's actions out. See docs/input.md.
//
//     InputMap input;
//     const ActionId move = input.defineStandard("move");
//     const ActionId bark = input.define({"bark", "Bark", {bind::key("Space"), bind::pad("a")}});
//     const Result<> loaded = input.load(userFolder / "input.json", log);
//
//     input.handle(event);                        // whenever one arrives
//     const Actions& actions = input.tick()[0];   // 60 times a second
//     if (actions.pressed(bark)) { ... }

#include <kke/core/Files.h>
#include <kke/core/Log.h>
#include <kke/core/Value.h>
#include <kke/input/Actions.h>
#include <kke/input/Binding.h>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

enum class ActionType { Button, Axis1D, Axis2D };

struct ActionDefinition {
    std::string id;    ///< What files, replays and prompts call it.
    std::string label; ///< What players read. The Controls page leaves out an action with none.
    std::vector<Binding> defaults;
    ActionType type = ActionType::Button;
    bool inMenus = false; ///< Goes on working while a menu is open.

    /// It may be defined late, or not in every run, as a script's are. The bindings file holds it only once a player
    /// has changed it, and gives no warning while it is not defined.
    bool temporary = false;
};

/// The ready-made definition of move, look, look.rate, jump, sprint, walk, crouch, fire, aim, interact, camera.toggle,
/// audio.ping, or ui.up, down, left, right, accept, back, prev, next, menu, click or scroll. Change it as you like.
[[nodiscard]] std::optional<ActionDefinition> standardAction(std::string_view id);

/// What a player rebinds in one go: an action's first binding on one class of device, or that of one direction.
struct BindingSlot {
    ActionId action;
    DeviceClass device = DeviceClass::KeyboardMouse;
    AxisDirection direction = AxisDirection::None;
    int player = 0;

    [[nodiscard]] bool operator==(const BindingSlot&) const = default;
};

struct InputSettings {
    int players = 1; ///< They count from 0. The first has the keyboard, the mouse and every pad not given to another.
};

class InputMap {
public:
    explicit InputMap(const InputSettings& settings = {});
    ~InputMap();
    InputMap(InputMap&&) noexcept;
    InputMap& operator=(InputMap&&) noexcept;

    // Actions

    /// Defining an id again replaces its definition, and keeps its ActionId and the bindings that a player chose.
    ActionId define(ActionDefinition definition);

    /// Defines standardAction(id), unless the game has defined that id already.
    ActionId defineStandard(std::string_view id);

    /// Takes the action off the lists and puts it to rest. Defined again, it has the same ActionId, and the bindings
    /// that a player chose.
    void remove(ActionId action);

    /// The default ActionId, which is always at rest, when there is none.
    [[nodiscard]] ActionId find(std::string_view id) const;
    [[nodiscard]] const ActionDefinition& definition(ActionId action) const;

    /// In the order of their definition.
    [[nodiscard]] std::vector<ActionId> actions() const;

    // Playing

    /// Queues the event for tick(). One with a value that is not finite is dropped.
    void handle(const DeviceEvent& event);

    /// Takes the queued events and gives each player's actions, valid until the next call. A second press of one
    /// control waits for the next tick, with all that follows it, so that no tap is lost.
    std::span<const Actions> tick();

    /// What mouse motion that no tick has taken yet will add to the action, for the camera to show at once.
    [[nodiscard]] Vec2 pendingMotion(ActionId action, int player = 0) const;

    /// Multiplies what an axis action gives, whatever it is bound to: for sensitivity, and for inverting.
    void setScale(ActionId action, Vec2 scale, int player = 0);

    /// Passed on in Actions::pictureSize.
    void setPictureSize(Vec2 pixels);

    /// While a menu is open only `inMenus` actions work. A button that is down when it opens or closes does nothing
    /// more until it is let go, so the press that closes a menu never reaches the game. A Panel calls this itself.
    void setMenuOpen(bool open, int player = 0);

    /// Turns off the Toggle bindings of one action, or of all.
    void clearToggles(ActionId action = {}, int player = 0);

    // Devices

    [[nodiscard]] int players() const;

    /// The pad keeps its player while it is unplugged.
    void assignPad(int pad, int player);

    /// The numbers of the pads that are plugged in, lowest first.
    [[nodiscard]] std::vector<int> pads() const;

    /// What the player used last. A drifting stick and a nudged mouse do not count.
    [[nodiscard]] DeviceClass lastDevice(int player = 0) const;
    [[nodiscard]] PadFamily padFamily(int player = 0) const;

    // Bindings

    [[nodiscard]] std::span<const Binding> bindings(ActionId action, int player = 0) const;
    void setBindings(ActionId action, std::vector<Binding> newBindings, int player = 0);
    void resetBindings(int player = 0);

    /// Null when the slot is empty.
    [[nodiscard]] const Binding* binding(const BindingSlot& slot) const;

    /// Binds the next control that the player presses to the slot. Until then all the player's actions rest. Escape, a
    /// pad's Start, a button of the other class of device, or five seconds of ticks end it with no change.
    void listen(const BindingSlot& slot);
    void stopListening(int player = 0);
    [[nodiscard]] std::optional<BindingSlot> listening(int player = 0) const;

    /// The other actions that the slot's control sets off at the same time.
    [[nodiscard]] std::vector<ActionId> clashes(const BindingSlot& slot) const;

    /// Goes up with every change of bindings but load(): when it has, save().
    [[nodiscard]] int revision() const;

    // Files

    /// Reads a bindings file, best after the actions are defined. No file is no error. A bad entry is skipped with a
    /// warning. A file that cannot be read is an error and changes no binding, and save() then refuses to replace it.
    [[nodiscard]] Result<> load(const Path& path, Log& log);

    /// Writes to where load() looked, with all in that file that this game has no use for.
    [[nodiscard]] Result<> save();

    /// Actions by their names, for a replay: restore(store(actions)) == actions, in any process that defines them.
    [[nodiscard]] Value store(const Actions& tickActions) const;
    [[nodiscard]] Result<Actions> restore(const Value& stored) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
