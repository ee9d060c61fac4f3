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
                {"Wheel Down", wheel(-1)}};
    for (const std::string_view name : {"Ctrl", "Shift", "Alt", "Enter"}) {
        names.emplace_back(name, key(name));
    }
    for (int code = 0; code < kScancodes; ++code) {
        if (const std::string_view name = controlName(ControlKind::Key, code); !name.empty()) {
            names.emplace_back(name, Binding{.source = {ControlKind::Key, code}});
        }
    }
    return names;
}

Names padNames() {
    Names names;
    for (const std::string_view name : {"a", "b", "x", "y", "lb", "rb", "lt", "rt", "ls", "rs", "start", "back",
                                        "dpad_up", "dpad_down", "dpad_left", "dpad_right"}) {
        names.emplace_back(name, bind::pad(name));
    }
    return names;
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
