#include "input/BindingEntry.h"

#include <kke/core/DataReader.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kke::input {
namespace {

constexpr auto kKindWords =
    std::to_array<std::string_view>({"key", "mouseButton", "mouseWheel", "mouseMotion", "gamepadButton", "gamepadAxis",
                                     "joyButton", "joyAxis", "joyHat", "gyro", "accel", "touchX", "touchY"});
constexpr auto kHighestCodes = std::to_array<double>({511, 255, 1, 1, 25, 5, 255, 255, 255, 2, 2, 255, 255});
constexpr auto kTriggerWords =
    std::to_array<std::string_view>({"press", "release", "hold", "tap", "doubleTap", "continuous", "toggle"});

struct NumberKey {
    std::string_view name;
    float Binding::* member;
    float low;
    float high;
    bool clamped; ///< Out of range is a warning, not an error.
};

constexpr auto kNumberKeys = std::to_array<NumberKey>({
    {"scale", &Binding::scale, -1e6f, 1e6f, false},
    {"deadzone", &Binding::deadzone, 0, 0.95f, true},
    {"curve", &Binding::curve, 0.1f, 10, true},
    {"threshold", &Binding::threshold, 0.01f, 1, true},
    {"holdTime", &Binding::holdTime, 0, 3600, false},
    {"tapTime", &Binding::tapTime, 0, 3600, false},
    {"doubleTapWindow", &Binding::doubleTapWindow, 0, 3600, false},
});
constexpr auto kOtherKeys =
    std::to_array<std::string_view>({"action", "source", "sourceY", "modifiers", "trigger", "component", "invert"});
constexpr auto kSourceKeys = std::to_array<std::string_view>({"kind", "code", "device", "half"});

ControlSource readSource(const DataNode& node) {
    ControlSource source;
    node.required("kind").readWord(source.kind, kKindWords);
    node.required("code").read(source.code, {0, kHighestCodes[std::to_underlying(source.kind)]});
    node["device"].read(source.device, Range::atLeast(0));
    node["half"].read(source.half, {-1, 1});
    return source;
}

void readNumbers(const DataNode& node, Binding& binding) {
    for (const NumberKey& key : kNumberKeys) {
        float& number = binding.*key.member;
        const DataNode item = node[key.name];
        if (item.read(number, key.clamped ? Range{} : Range{key.low, key.high}) &&
            (number < key.low || number > key.high)) {
            number = std::clamp(number, key.low, key.high);
            item.warn(formatText("must be from {} to {}, so {} is used", key.low, key.high, number));
        }
    }
}

template <class IsKnown>
void carryUnknownKeys(const Value& previous, Value& value, IsKnown isKnown) {
    for (const std::string& key : previous.keys()) {
        if (!isKnown(key)) {
            value.set(key, previous[key]);
        }
    }
}

Value writeSource(const ControlSource& source, const Value& previous) {
    Value value = Value::object();
    value.set("kind", kKindWords[std::to_underlying(source.kind)]);
    value.set("code", source.code);
    if (source.device != 0) {
        value.set("device", source.device);
    }
    if (source.half != 0) {
        value.set("half", source.half);
    }
    carryUnknownKeys(previous, value, [](std::string_view key) { return std::ranges::contains(kSourceKeys, key); });
    return value;
}

} // namespace

Result<BindingEntry> readBindingEntry(const Value& value, const Path& path, Log& log) {
    if (value.kind() != Value::Kind::Object) {
        return fail("{}:{}: a binding must be an object with an action and a source", path.string(), value.line());
    }
    // A reader of its own, so that its error spoils no other entry.
    const DataFile file{.path = path, .root = value};
    DataReader reader(file, log);
    const DataNode node = reader.root();

    BindingEntry entry;
    Binding& binding = entry.binding;
    node.required("action").read(entry.action);
    binding.source = readSource(node.required("source"));
    if (const DataNode sourceY = node["sourceY"]) {
        binding.sourceY = readSource(sourceY);
    }
    for (const DataNode& modifier : node["modifiers"].items()) {
        binding.modifiers.push_back(readSource(modifier));
    }
    node["trigger"].readWord(binding.trigger, kTriggerWords);
    node["component"].read(binding.component, {0, 1});
    node["invert"].read(binding.invert);
    readNumbers(node, binding);
    KKE_TRY(reader.finish());
    return entry;
}

Value writeBindingEntry(const BindingEntry& entry, const Value& previous) {
    const Binding& binding = entry.binding;
    const Binding plain;
    Value value = Value::object();
    value.set("action", entry.action);
    value.set("source", writeSource(binding.source, previous["source"]));
    if (binding.sourceY) {
        value.set("sourceY", writeSource(*binding.sourceY, previous["sourceY"]));
    }
    if (!binding.modifiers.empty()) {
        Value modifiers = Value::list();
        for (const ControlSource& modifier : binding.modifiers) {
            modifiers.push(writeSource(modifier, {}));
        }
        value.set("modifiers", std::move(modifiers));
    }
    if (binding.trigger != plain.trigger) {
        value.set("trigger", kTriggerWords[std::to_underlying(binding.trigger)]);
    }
    if (binding.component != plain.component) {
        value.set("component", binding.component);
    }
    if (binding.invert) {
        value.set("invert", true);
    }
    for (const NumberKey& key : kNumberKeys) {
        if (binding.*key.member != plain.*key.member) {
            value.set(key.name, binding.*key.member);
        }
    }
    carryUnknownKeys(previous, value, [](std::string_view key) {
        return std::ranges::contains(kOtherKeys, key) || std::ranges::contains(kNumberKeys, key, &NumberKey::name);
    });
    return value;
}

} // namespace kke::input
