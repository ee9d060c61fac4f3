#include "script/modules/ControlWords.h"

#include <kke/core/Text.h>
#include <kke/lua/ScriptValue.h>

#include <algorithm>

namespace kke::script {
namespace {

constexpr int kScancodes = 512;
constexpr std::size_t kMaxModifiers = 3;

using Names = std::vector<std::pair<std::string_view, Binding>>;

Names keyNames() {
    using namespace bind;
    Names names{{"Mouse Left", mouse("left")}, {"Mouse Middle", mouse("middle")}, {"Mouse Right", mouse("right")},
                {"Mouse X1", mouse("x1")},     {"Mouse X2", mouse("x2")},         {"Wheel Up", wheel(1)},
                {"Wheel Down", wheel(-1)},     {"Ctrl", key("Left Ctrl")},        {"Shift", key("Left Shift")},
                {"Alt", key("Left Alt")},      {"Enter", key("Return")}};
    for (int code = 0; code < kScancodes; ++code) {
        if (const std::string_view name = controlName(ControlKind::Key, code); !name.empty()) {
            names.emplace_back(name, Binding{.source = {ControlKind::Key, code}});
        }
    }
    return names;
}

Names padNames() {
    using bind::pad;
    return {{"a", pad("a")},
            {"b", pad("b")},
            {"x", pad("x")},
            {"y", pad("y")},
            {"lb", pad("leftshoulder")},
            {"rb", pad("rightshoulder")},
            {"lt", pad("lefttrigger")},
            {"rt", pad("righttrigger")},
            {"ls", pad("leftstick")},
            {"rs", pad("rightstick")},
            {"start", pad("start")},
            {"back", pad("back")},
            {"dpad_up", pad("dpup")},
            {"dpad_down", pad("dpdown")},
            {"dpad_left", pad("dpleft")},
            {"dpad_right", pad("dpright")}};
}

Binding named(std::string_view word, const Names& names, DeviceClass device) {
    while (word.starts_with(' ')) {
        word.remove_prefix(1);
    }
    word = word.substr(0, word.find_last_not_of(' ') + 1);
    std::vector<std::string_view> known;
    for (const auto& [name, binding] : names) {
        if (equalIgnoringCase(name, word)) {
            return binding;
        }
        known.push_back(name);
    }
    if (device == DeviceClass::Pad) {
        throw ScriptError("there is no pad button '{}'; the buttons are {}", word, joinWords(known));
    }
    throw ScriptError("there is no key '{}'{}", word, suggestionFor(word, known));
}

} // namespace

Binding bindingFromWords(std::string_view words, DeviceClass device) {
    const Names names = device == DeviceClass::Pad ? padNames() : keyNames();
    std::vector<ControlSource> modifiers;
    // The plus of "Keypad +" joins nothing.
    while (words.contains('+') && !controlCode(ControlKind::Key, words)) {
        if (modifiers.size() == kMaxModifiers) {
            throw ScriptError("a chord may have {} controls", kMaxModifiers + 1);
        }
        modifiers.push_back(named(words.substr(0, words.find('+')), names, device).source);
        words.remove_prefix(words.find('+') + 1);
    }
    Binding binding = named(words, names, device);
    binding.modifiers = std::move(modifiers);
    return binding;
}

} // namespace kke::script
