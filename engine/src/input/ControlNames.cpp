#include "input/ControlNames.h"

#include <kke/core/Text.h>

#include <array>
#include <utility>

namespace kke {
namespace {

// clang-format off
constexpr auto kKeyNames = std::to_array<std::string_view>({
    "", "", "", "", "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T",
    "U", "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Return", "Escape", "Backspace",
    "Tab", "Space", "-", "=", "[", "]", "\\", "#", ";", "'", "`", ",", ".", "/", "CapsLock", "F1", "F2", "F3", "F4",
    "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp",
    "Delete", "End", "PageDown", "Right", "Left", "Down", "Up", "Numlock", "Keypad /", "Keypad *", "Keypad -",
    "Keypad +", "Keypad Enter", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7",
    "Keypad 8", "Keypad 9", "Keypad 0", "Keypad .", "NonUSBackslash", "Application", "Power", "Keypad =", "F13", "F14",
    "F15", "F16", "F17", "F18", "F19", "F20", "F21", "F22", "F23", "F24", "Execute", "Help", "Menu", "Select", "Stop",
    "Again", "Undo", "Cut", "Copy", "Paste", "Find", "Mute", "VolumeUp", "VolumeDown", "", "", "", "Keypad ,",
    "Keypad = (AS400)", "International 1", "International 2", "International 3", "International 4", "International 5",
    "International 6", "International 7", "International 8", "International 9", "Language 1", "Language 2",
    "Language 3", "Language 4", "Language 5", "Language 6", "Language 7", "Language 8", "Language 9", "AltErase",
    "SysReq", "Cancel", "Clear", "Prior", "Return", "Separator", "Out", "Oper", "Clear / Again", "CrSel", "ExSel", "",
    "", "", "", "", "", "", "", "", "", "", "Keypad 00", "Keypad 000", "ThousandsSeparator", "DecimalSeparator",
    "CurrencyUnit", "CurrencySubUnit", "Keypad (", "Keypad )", "Keypad {", "Keypad }", "Keypad Tab", "Keypad Backspace",
    "Keypad A", "Keypad B", "Keypad C", "Keypad D", "Keypad E", "Keypad F", "Keypad XOR", "Keypad ^", "Keypad %",
    "Keypad <", "Keypad >", "Keypad &", "Keypad &&", "Keypad |", "Keypad ||", "Keypad :", "Keypad #", "Keypad Space",
    "Keypad @", "Keypad !", "Keypad MemStore", "Keypad MemRecall", "Keypad MemClear", "Keypad MemAdd",
    "Keypad MemSubtract", "Keypad MemMultiply", "Keypad MemDivide", "Keypad +/-", "Keypad Clear", "Keypad ClearEntry",
    "Keypad Binary", "Keypad Octal", "Keypad Decimal", "Keypad Hexadecimal", "", "", "Left Ctrl", "Left Shift",
    "Left Alt", "Left GUI", "Right Ctrl", "Right Shift", "Right Alt", "Right GUI", "", "", "", "", "", "", "", "", "",
    "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "ModeSwitch", "Sleep", "Wake", "ChannelUp",
    "ChannelDown", "MediaPlay", "MediaPause", "MediaRecord", "MediaFastForward", "MediaRewind", "MediaTrackNext",
    "MediaTrackPrevious", "MediaStop", "Eject", "MediaPlayPause", "MediaSelect", "AC New", "AC Open", "AC Close",
    "AC Exit", "AC Save", "AC Print", "AC Properties", "AC Search", "AC Home", "AC Back", "AC Forward", "AC Stop",
    "AC Refresh", "AC Bookmarks", "SoftLeft", "SoftRight", "Call", "EndCall",
});

constexpr auto kPadButtonNames = std::to_array<std::string_view>({
    "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick", "leftshoulder", "rightshoulder", "dpup",
    "dpdown", "dpleft", "dpright", "misc1", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad", "misc2", "misc3",
    "misc4", "misc5", "misc6",
});
// clang-format on

constexpr auto kMouseButtonNames = std::to_array<std::string_view>({"", "left", "middle", "right", "x1", "x2"});
constexpr auto kPadAxisNames =
    std::to_array<std::string_view>({"leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger"});

} // namespace

std::span<const std::string_view> controlNames(ControlKind kind) {
    switch (kind) {
    case ControlKind::Key:
        return kKeyNames;
    case ControlKind::MouseButton:
        return kMouseButtonNames;
    case ControlKind::PadButton:
        return kPadButtonNames;
    case ControlKind::PadAxis:
        return kPadAxisNames;
    default:
        return {};
    }
}

std::string_view controlName(ControlKind kind, int code) {
    const auto names = controlNames(kind);
    return code >= 0 && code < std::ssize(names) ? names[code] : std::string_view();
}

std::optional<int> controlCode(ControlKind kind, std::string_view name) {
    using Alias = std::pair<std::string_view, std::string_view>;
    static constexpr auto kShortNames = std::to_array<Alias>({
        {"Ctrl", "Left Ctrl"},
        {"Shift", "Left Shift"},
        {"Alt", "Left Alt"},
        {"Enter", "Return"},
        {"lb", "leftshoulder"},
        {"rb", "rightshoulder"},
        {"lt", "lefttrigger"},
        {"rt", "righttrigger"},
        {"ls", "leftstick"},
        {"rs", "rightstick"},
        {"dpad_up", "dpup"},
        {"dpad_down", "dpdown"},
        {"dpad_left", "dpleft"},
        {"dpad_right", "dpright"},
    });
    for (const auto& [brief, full] : kShortNames) {
        name = equalIgnoringCase(brief, name) ? full : name;
    }
    const auto names = controlNames(kind);
    for (int code = 0; code < std::ssize(names) && !name.empty(); ++code) {
        if (equalIgnoringCase(names[code], name)) {
            return code;
        }
    }
    return std::nullopt;
}

} // namespace kke
