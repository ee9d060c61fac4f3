#include "input/ControlKinds.h"

#include <kke/core/Text.h>
#include <kke/input/Binding.h>

#include <array>
#include <utility>

namespace kke {
namespace {

std::string keyLabel(int code) {
    static constexpr auto kShortNames = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"Escape", "Esc"},
        {"Return", "Enter"},
        {"Left Shift", "Shift"},
        {"Left Ctrl", "Ctrl"},
        {"Left Alt", "Alt"},
        {"Left GUI", "Super"},
        {"Right GUI", "Right Super"},
        {"CapsLock", "Caps Lock"},
        {"PageUp", "Page Up"},
        {"PageDown", "Page Down"},
    });
    const std::string_view name = controlName(ControlKind::Key, code);
    for (const auto& [full, shortName] : kShortNames) {
        if (name == full) {
            return std::string(shortName);
        }
    }
    if (constexpr std::string_view kKeypad = "Keypad "; name.starts_with(kKeypad)) {
        return formatText("Num {}", name.substr(kKeypad.size()));
    }
    return name.empty() ? formatText("Key {}", code) : std::string(name);
}

std::string mouseButtonLabel(int code) {
    static constexpr std::array kLabels{"Left click", "Middle click", "Right click"};
    return code >= 1 && code <= 3 ? kLabels[code - 1] : formatText("Mouse {}", code);
}

std::string padButtonLabel(int code, PadFamily family) {
    // By family. Codes go by a button's place, so the south button of a Nintendo pad is its B.
    static constexpr auto kLabels = std::to_array<std::array<const char*, 3>>({
        {"A", "Cross", "B"},
        {"B", "Circle", "A"},
        {"X", "Square", "Y"},
        {"Y", "Triangle", "X"},
        {"View", "Share", "Minus"},
        {"Guide", "PS", "Home"},
        {"Menu", "Options", "Plus"},
        {"LS", "L3", "LS"},
        {"RS", "R3", "RS"},
        {"LB", "L1", "L"},
        {"RB", "R1", "R"},
    });
    static constexpr std::array kCommonLabels{"D-pad up", "D-pad down", "D-pad left", "D-pad right", "Capture",
                                              "P1",       "P2",         "P3",         "P4",          "Touchpad"};
    if (code >= 0 && code < std::ssize(kLabels)) {
        return kLabels[code][std::to_underlying(family)];
    }
    const auto common = code - std::ssize(kLabels);
    return common >= 0 && common < std::ssize(kCommonLabels) ? kCommonLabels[common] : formatText("Button {}", code);
}

/// For an axis whose positive half points right or down.
const char* halfWord(int half, bool vertical) {
    if (half == 0) {
        return "";
    }
    if (vertical) {
        return half > 0 ? " down" : " up";
    }
    return half > 0 ? " right" : " left";
}

const char* halfSign(int half) {
    static constexpr std::array kSigns{"-", "", "+"};
    return kSigns[glm::sign(half) + 1];
}

std::string padAxisLabel(const ControlSource& source, PadFamily family) {
    if (isTrigger(source.kind, source.code)) {
        static constexpr auto kLabels =
            std::to_array<std::array<const char*, 2>>({{"LT", "RT"}, {"L2", "R2"}, {"ZL", "ZR"}});
        return kLabels[std::to_underlying(family)][source.code % 2];
    }
    return formatText("{} stick{}", source.code < 2 ? "Left" : "Right", halfWord(source.half, source.code % 2 == 1));
}

} // namespace

std::string controlLabel(const ControlSource& source, PadFamily family) {
    static constexpr std::array kHatWords{"up", "right", "down", "left"};
    const bool vertical = source.code == 1;
    switch (source.kind) {
    case ControlKind::Key:
        return keyLabel(source.code);
    case ControlKind::MouseButton:
        return mouseButtonLabel(source.code);
    case ControlKind::MouseWheel:
        return formatText("Wheel{}", halfWord(vertical ? -source.half : source.half, vertical));
    case ControlKind::MouseMotion:
        return formatText("Mouse{}", halfWord(source.half, vertical));
    case ControlKind::PadButton:
        return padButtonLabel(source.code, family);
    case ControlKind::PadAxis:
        return padAxisLabel(source, family);
    case ControlKind::JoyButton:
        return formatText("Button {}", source.code + 1);
    case ControlKind::JoyAxis:
        return formatText("Axis {}{}", source.code + 1, halfSign(source.half));
    case ControlKind::JoyHat:
        return formatText("Hat {} {}", source.code / 4 + 1, kHatWords[source.code & 3]);
    case ControlKind::Gyro:
        return "Gyro";
    case ControlKind::Accel:
        return "Tilt";
    case ControlKind::TouchX:
    case ControlKind::TouchY:
        return "Touchpad";
    }
    return {};
}

} // namespace kke
