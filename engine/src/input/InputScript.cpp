#include "input/ControlKinds.h"
#include "input/ControlNames.h"

#include <kke/input/InputScript.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kke {
namespace {

constexpr double kScriptVersion = 1;
constexpr double kLatestSeconds = 1e6;
constexpr double kFurthestPixels = 1e6;
constexpr double kHighestPad = 16;
constexpr std::string_view kBlanks = " \t\r";

using Words = std::span<const std::string_view>;

/// Splits at blanks outside double quotes, up to a word that starts with '#'.
Result<std::vector<std::string_view>> splitWords(std::string_view line) {
    std::vector<std::string_view> words;
    for (auto start = line.find_first_not_of(kBlanks); start < line.size() && line[start] != '#';) {
        std::size_t end = line.find_first_of(kBlanks, start);
        if (line[start] == '"') {
            end = line.find('"', ++start);
            if (end == std::string_view::npos) {
                return fail("a quotation mark is not closed");
            }
        }
        words.push_back(line.substr(start, end - start));
        start = end < line.size() ? line.find_first_not_of(kBlanks, end + 1) : end;
    }
    return words;
}

Result<double> numberIn(std::string_view word, std::string_view what, double low, double high) {
    const std::optional<double> number = parseNumber(word);
    if (!number || *number < low || *number > high) {
        return fail("{} must be a number from {:.0f} to {:.0f}, not \"{}\"", what, low, high, word);
    }
    return *number;
}

/// `words` is a control and what follows it.
Result<bool> isDown(Words words) {
    if (words.size() != 2 || !(equalIgnoringCase(words[1], "down") || equalIgnoringCase(words[1], "up"))) {
        return fail("\"{}\" must be followed by down or up, and nothing else", words[0]);
    }
    return equalIgnoringCase(words[1], "down");
}

std::unexpected<Error> unknown(std::string_view what, std::string_view word, std::initializer_list<Words> lists) {
    std::vector<std::string_view> known;
    for (const Words list : lists) {
        known.insert(known.end(), list.begin(), list.end());
    }
    std::erase(known, std::string_view());
    return fail("there is no {} \"{}\"; did you mean \"{}\"?", what, word, nearestWord(word, known));
}

Result<DeviceEvent> parseKey(Words words) {
    const std::optional<int> code = controlCode(ControlKind::Key, words[0]);
    if (words.size() > 2 && controlCode(ControlKind::Key, formatText("{} {}", words[0], words[1]))) {
        return fail("a name with a space needs quotation marks: \"{} {}\"", words[0], words[1]);
    }
    if (!code) {
        return unknown("key", words[0], {controlNames(ControlKind::Key)});
    }
    return isDown(words).transform([&](bool down) { return DeviceEvent::key(*code, down); });
}

Result<DeviceEvent> parseMouse(Words words) {
    static constexpr auto kMoves = std::to_array<std::string_view>({"move", "at", "wheel"});
    static constexpr std::array kEvents{DeviceEvent::mouseMotion, DeviceEvent::mousePosition, DeviceEvent::mouseWheel};
    if (const auto button = controlCode(ControlKind::MouseButton, words[0])) {
        return isDown(words).transform([&](bool down) { return DeviceEvent::mouseButton(*button, down); });
    }
    const auto* move = std::ranges::find(kMoves, lowerCase(words[0]));
    if (move == kMoves.end()) {
        return unknown("mouse control", words[0], {kMoves, controlNames(ControlKind::MouseButton)});
    }
    const bool onlyY = *move == "wheel" && words.size() == 2;
    if (words.size() != 3 && !onlyY) {
        return fail("\"{}\" must be followed by an x and a y", words[0]);
    }
    const auto x = onlyY ? 0.0 : numberIn(words[1], "x", -kFurthestPixels, kFurthestPixels);
    const auto y = numberIn(words.back(), "y", -kFurthestPixels, kFurthestPixels);
    KKE_TRY(x);
    KKE_TRY(y);
    return kEvents[move - kMoves.begin()](Vec2(*x, *y));
}

Result<DeviceEvent> parsePlug(int pad, Words words) {
    static constexpr auto kFamilies = std::to_array<std::string_view>({"xbox", "playstation", "nintendo"});
    const auto* family = words.size() == 1 ? kFamilies.begin() : std::ranges::find(kFamilies, lowerCase(words[1]));
    if (words.size() > 2 || family == kFamilies.end()) {
        return fail("\"plug\" may be followed only by one of {}", joinWords(kFamilies));
    }
    return DeviceEvent::plugged(pad, static_cast<PadFamily>(family - kFamilies.begin()));
}

Result<DeviceEvent> parsePad(int pad, Words words) {
    if (const auto button = controlCode(ControlKind::PadButton, words[0])) {
        return isDown(words).transform([&](bool down) { return DeviceEvent::padButton(pad, *button, down); });
    }
    if (const auto axis = controlCode(ControlKind::PadAxis, words[0])) {
        const bool trigger = isTrigger(ControlKind::PadAxis, *axis);
        if (const auto down = isDown(words); down && trigger) {
            return DeviceEvent::padAxis(pad, *axis, *down ? 1 : 0);
        }
        if (words.size() != 2) {
            return fail("\"{}\" must be followed by one number", words[0]);
        }
        return numberIn(words[1], words[0], trigger ? 0 : -1, 1).transform([&](double position) {
            return DeviceEvent::padAxis(pad, *axis, static_cast<float>(position));
        });
    }
    if (equalIgnoringCase(words[0], "plug")) {
        return parsePlug(pad, words);
    }
    if (equalIgnoringCase(words[0], "unplug")) {
        return words.size() == 1 ? Result<DeviceEvent>(DeviceEvent::unplugged(pad))
                                 : fail("nothing may follow \"unplug\"");
    }
    static constexpr auto kCables = std::to_array<std::string_view>({"plug", "unplug"});
    return unknown("pad control", words[0],
                   {controlNames(ControlKind::PadButton), controlNames(ControlKind::PadAxis), kCables});
}

Result<DeviceEvent> parseEvent(const std::string& device, Words words) {
    if (device == "key") {
        return parseKey(words);
    }
    if (device == "mouse") {
        return parseMouse(words);
    }
    const double pad = device.starts_with("pad") ? parseNumber(device.substr(3)).value_or(0) : 0;
    if (pad < 1 || pad > kHighestPad || pad != std::floor(pad)) {
        return fail("there is no device \"{}\"; use key, mouse, pad1 to pad{} or shot", device, kHighestPad);
    }
    return parsePad(static_cast<int>(pad), words);
}

/// `words` is what follows "version".
Result<> checkVersion(Words words) {
    const std::optional<double> version = words.size() == 1 ? parseNumber(words[0]) : std::nullopt;
    if (!version) {
        return fail("\"version\" must be followed by one number");
    }
    if (*version != kScriptVersion) {
        return fail("version is {}, but this engine reads version {}", words[0], kScriptVersion);
    }
    return {};
}

Result<> parseLine(std::string_view line, InputScript& script) {
    const auto words = splitWords(line);
    KKE_TRY(words);
    if (words->empty()) {
        return {};
    }
    if (equalIgnoringCase(words->front(), "version")) {
        const bool isFirst = script.events.empty() && script.shots.empty();
        return isFirst ? checkVersion(Words(*words).subspan(1)) : fail("\"version\" must come before the timed lines");
    }
    const auto seconds = numberIn(words->front(), "the time in seconds", 0, kLatestSeconds);
    KKE_TRY(seconds);
    if (words->size() < 3) {
        return fail("a line needs a time, a device and a control, or a time, \"shot\" and a file");
    }
    const std::int64_t tick = std::llround(*seconds * kTicksPerSecond);
    const std::string device = lowerCase((*words)[1]);
    const Words rest = Words(*words).subspan(2);
    if (device == "shot") {
        if (rest.size() != 1 || rest[0].empty()) {
            return fail("\"shot\" must be followed by one file name, in quotation marks if it has a space");
        }
        script.shots.push_back({tick, rest[0]});
        return {};
    }
    return parseEvent(device, rest).transform([&](const DeviceEvent& event) {
        script.events.push_back({tick, event});
    });
}

} // namespace

Result<InputScript> InputScript::load(const Path& path) {
    return readTextFile(path).and_then([&](const std::string& text) { return parse(text, path); });
}

Result<InputScript> InputScript::parse(std::string_view text, const Path& path) {
    InputScript script;
    for (int line = 1; !text.empty(); ++line) {
        const std::size_t length = std::min(text.find('\n'), text.size());
        if (const Result<> parsed = parseLine(text.substr(0, length), script); !parsed) {
            return fail("{}:{}: {}", path.string(), line, parsed.error().message);
        }
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    std::ranges::stable_sort(script.events, {}, &Event::tick);
    std::ranges::stable_sort(script.shots, {}, &Shot::tick);
    return script;
}

std::span<const InputScript::Event> InputScript::eventsAt(std::int64_t tick) const {
    return std::ranges::equal_range(events, tick, {}, &Event::tick);
}

std::span<const InputScript::Shot> InputScript::shotsAt(std::int64_t tick) const {
    return std::ranges::equal_range(shots, tick, {}, &Shot::tick);
}

std::int64_t InputScript::lastTick() const {
    return std::max(events.empty() ? 0 : events.back().tick, shots.empty() ? 0 : shots.back().tick);
}

} // namespace kke
