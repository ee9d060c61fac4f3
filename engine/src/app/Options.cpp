#include "app/Options.h"

#include <kke/core/System.h>

#include <CLI/CLI.hpp>

#include <algorithm>

namespace kke {
namespace {

constexpr double kLongestRun = 1e7; ///< s
constexpr double kLargestSide = 8192;

using Setter = std::function<void(const std::string&)>;

[[noreturn]] void refuse(std::string_view flag, std::string_view wanted, std::string_view given) {
    throw CLI::ValidationError(formatText("{} must be {}, not \"{}\"", flag, wanted, given));
}

double numberIn(std::string_view flag, std::string_view text, Range range, bool whole) {
    const auto number = parseNumber(text);
    if (!number || *number < range.low || *number > range.high || (whole && *number != std::floor(*number))) {
        const std::string limits =
            std::isinf(range.high) ? "" : formatText(" from {:.10g} to {:.10g}", range.low, range.high);
        refuse(flag, (whole ? "a whole number" : "a number") + limits, text);
    }
    return *number;
}

std::vector<double> numbersIn(std::string_view flag, const std::string& text, char separator, std::string_view form) {
    std::vector<double> numbers;
    for (const std::string& piece : CLI::detail::split(lowerCase(text), separator)) {
        const auto number = parseNumber(piece);
        numbers.push_back(number ? *number : (refuse(flag, form, text), 0));
    }
    return numbers;
}

glm::ivec2 sizeIn(const std::string& text) {
    constexpr std::string_view kForm = "WIDTHxHEIGHT, each from 16 to 8192";
    const auto sides = numbersIn("--size", text, 'x', kForm);
    if (sides.size() != 2 || std::ranges::any_of(sides, [](double side) {
            return side < 16 || side > kLargestSide || side != std::floor(side);
        })) {
        refuse("--size", kForm, text);
    }
    return {sides[0], sides[1]};
}

Quality qualityIn(const std::string& text) {
    const auto* const found = std::ranges::find(kQualityNames, lowerCase(text));
    if (found == kQualityNames.end()) {
        refuse("--quality", "low, medium or high", text);
    }
    return static_cast<Quality>(found - kQualityNames.begin());
}

CLI::Option* addValue(CLI::App& parser, const std::string& name, const char* form, const std::string& help,
                      const Setter& set) {
    return parser.add_option_function<std::string>(name, set, help)->type_name(form)->take_last();
}

void addCommonFlags(CLI::App& parser, Options& out) {
    const auto addPath = [&](const char* name, const char* form, const char* help, std::optional<Path>& target) {
        return addValue(parser, name, form, help, [&target](const std::string& text) { target = text; });
    };
    const auto addNumber = [&](const char* name, const char* help, Range range, bool whole,
                               const std::function<void(double)>& set) {
        addValue(parser, name, "N", help, [=](const std::string& text) { set(numberIn(name, text, range, whole)); });
    };
    parser.add_flag("--headless", out.headless,
                    "No window: tick as fast as possible, and draw only the frames that are saved");
    parser.add_flag("--autopilot", out.autopilot, "The game plays itself");
    addNumber("--seconds", "Stop after this many simulated seconds", {0, kLongestRun}, false,
              [&out](double seconds) { out.lastTick = std::llround(seconds * kTicksPerSecond); });
    addValue(parser, "--shot", "FILE.png", "Save the last frame", [&out](const std::string& text) {
        const Path extension = lowerCase(Path(text).extension().string());
        const bool known = extension.empty() || extension == ".png" || extension == ".jpg";
        out.shot = known ? text : (refuse("--shot", "a .png or .jpg file", text), text);
    });
    parser.add_flag("--no-ui", out.noInterface, "Leave the interface out of saved pictures");
    addValue(parser, "--size", "WxH", "Size of the window and of pictures (1280x720)",
             [&out](const std::string& text) { out.size = sizeIn(text); });
    addValue(parser, "--quality", "low|medium|high", "Render scale, shadows, samples and ground cover",
             [&out](const std::string& text) { out.quality = qualityIn(text); });
    addNumber("--seed", "The world's seed", {0, 4294967295.0}, true,
              [&out](double seed) { out.seed = static_cast<std::uint32_t>(seed); });
    addNumber("--threads", "Worker threads (one for each core)", {1, 1024}, true,
              [&out](double threads) { out.threads = static_cast<int>(threads); });
    addNumber("--frame-rate", "The display rate that a headless run pretends to have (60)", {1, 1000}, false,
              [&out](double rate) { out.frameRate = static_cast<float>(rate); });
    parser.add_option("--assets", out.packFolders, "A folder of asset packs; may be repeated")
        ->type_name("DIR")
        ->allow_extra_args(false);
    addPath("--scene", "FILE", "Another level", out.scene);
    addPath("--scripts", "DIR", "A folder of Lua scripts in place of the game's own", out.scriptsFolder);
    addValue(parser, "--mood", "NAME",
             "Another sky and light: " + CLI::detail::join(Mood::builtInNames(), ", ") + "; or a file",
             [&out](const std::string& text) { out.mood = text; });
    CLI::Option* script = addPath("--input", "FILE", "Play an input script", out.inputScript);
    CLI::Option* random =
        parser.add_flag("--random-input", out.randomInput, "Press controls at random, Save too, to test the game");
    addPath("--record", "FILE", "Save every tick's input", out.record);
    addPath("--replay", "FILE", "Play a recording, and fail at the first tick that differs", out.replay)
        ->excludes(script, random);
    addPath("--report", "FILE.json", "Write figures and the world's state on exit", out.report);
    addPath("--user-dir", "DIR", "Keep settings, bindings, saves and the import cache here", out.userFolder);
    parser.add_flag("--skip-intro", out.skipIntro, "No logo");
    parser.add_flag("--validate", out.validate, "Run under the Vulkan validation layer");
    if (isPackedGame()) {
        for (const char* name : {"--assets", "--scene", "--scripts", "--mood", "--validate", "--random-input"}) {
            parser.remove_option(parser.get_option(name));
        }
    }
}

void addOnlineFlags(CLI::App& parser, Options& options) {
    OnlineOptions& out = options.online;
    const auto add = [&](const char* name, const char* form, const char* help, const Setter& set) {
        return addValue(parser, name, form, help, set)->group("Online");
    };
    CLI::Option* host = parser.add_flag("--host", out.host, "Host a game")->group("Online");
    CLI::Option* dedicated =
        parser.add_flag("--dedicated", out.dedicated, "Host headless, with no player, until stopped")->group("Online");
    add("--join", "ADDRESS[:PORT]", "Join a game", [&out](const std::string& text) {
        out.join = text;
    })->excludes(host, dedicated);
    add("--port", "N", "The UDP port to host on or to join; a host picks a free one for 0",
        [&out](const std::string& text) { out.port = static_cast<int>(numberIn("--port", text, {0, 65535}, true)); })
        ->default_str(std::to_string(kDefaultPort));
    add("--bind", "ADDRESS", "Host on this one of the machine's addresses only",
        [&out](const std::string& text) { out.bind = text; });
    add("--password", "TEXT", "The game's password. KKE_NET_PASSWORD keeps it off the list of processes",
        [&out](const std::string& text) { out.password = text; });
    add("--name", "TEXT", "What the other players call you", [&out](const std::string& text) { out.name = text; });

    // KKE_NET arrives as this hidden flag, and gives way to the real ones.
    const CLI::Option* variable = parser.add_option("--net")->take_last()->group("");
    parser.callback([&options, &out, variable] {
        out.host = out.host || out.dedicated;
        options.headless = options.headless || (out.dedicated && !options.replay);
        if (options.randomInput && (out.startsOnline() || variable->count() > 0)) {
            throw CLI::ValidationError("--random-input plays offline only");
        }
        if (variable->count() == 0 || out.startsOnline()) {
            return;
        }
        const std::string& text = variable->results().back();
        if (text.starts_with("join:")) {
            out.join = text.substr(text.find(':') + 1);
        } else if (text == "host") {
            out.host = true;
        } else {
            refuse("KKE_NET", "host or join:ADDRESS[:PORT]", text);
        }
    });
}

CLI::Option* addGameFlag(CLI::App& parser, const GameFlag& flag) {
    if (bool* const* target = std::get_if<bool*>(&flag.target)) {
        return parser.add_flag(flag.name, **target, flag.help);
    }
    const auto set = [&flag](const std::string& text) {
        if (int* const* whole = std::get_if<int*>(&flag.target)) {
            const Range range{std::max(flag.range.low, -1e9), std::min(flag.range.high, 1e9)};
            **whole = static_cast<int>(numberIn(flag.name, text, range, true));
        } else if (float* const* number = std::get_if<float*>(&flag.target)) {
            **number = static_cast<float>(numberIn(flag.name, text, flag.range, false));
        } else if (Vec3* const* point = std::get_if<Vec3*>(&flag.target)) {
            const auto numbers = numbersIn(flag.name, text, ',', "X,Y,Z");
            **point = numbers.size() == 3 ? Vec3(numbers[0], numbers[1], numbers[2])
                                          : (refuse(flag.name, "X,Y,Z", text), Vec3());
        } else if (Path* const* file = std::get_if<Path*>(&flag.target)) {
            **file = text;
        } else {
            *std::get<std::string*>(flag.target) = text;
        }
    };
    constexpr std::array kForms{"", "N", "N", "TEXT", "X,Y,Z", "FILE"};
    return addValue(parser, flag.name, kForms[flag.target.index()], flag.help, set)
        ->required(!flag.name.starts_with('-'));
}

/// Paths are made absolute, so that the replay plays from any folder.
std::vector<std::string> worldArguments(const Options& options, const GameDefinition& game,
                                        std::span<CLI::Option* const> gameFlags) {
    std::error_code ignored;
    std::vector<std::string> arguments{formatText("--seed={}", options.seed)};
    if (options.online.dedicated) {
        arguments.emplace_back("--dedicated=true");
    }
    if (options.scene) {
        arguments.push_back("--scene=" + std::filesystem::absolute(*options.scene, ignored).string());
    }
    for (const Path& folder : options.packFolders) {
        arguments.push_back("--assets=" + std::filesystem::absolute(folder, ignored).string());
    }
    for (std::size_t i = 0; i < gameFlags.size(); ++i) {
        const CLI::Option* flag = gameFlags[i];
        if (flag->count() > 0 && flag->nonpositional()) {
            const std::string& text = flag->results().back();
            const bool isPath = std::holds_alternative<Path*>(game.flags[i].target);
            arguments.push_back(flag->get_name() + '=' +
                                (isPath ? std::filesystem::absolute(text, ignored).string() : text));
        }
    }
    return arguments;
}

} // namespace

std::vector<std::string> environmentArguments(const GameDefinition& game) {
    std::vector<std::string> arguments;
    const auto add = [&](const std::string& variable, const std::string& flag, bool isSwitch) {
        if (isSwitch ? environmentSwitch(variable.c_str()) : environmentValue(variable.c_str()).has_value()) {
            arguments.push_back(isSwitch ? flag : flag + '=' + *environmentValue(variable.c_str()));
        }
    };
    add("KKE_SKIP_INTRO", "--skip-intro", true);
    add("KKE_VALIDATE", "--validate", true);
    add("KKE_MOOD", "--mood", false);
    add("KKE_SCRIPTS_DIR", "--scripts", false);
    add(game.seats > 1 ? "KKE_LOBBY_JOIN" : "", "--guests", false);
    add(game.online ? "KKE_NET" : "", "--net", false);
    add(game.online ? "KKE_NET_PASSWORD" : "", "--password", false);
    add(game.autopilotVariable, "--autopilot", true);
    for (const GameFlag& flag : game.flags) {
        add(flag.variable, flag.name, std::holds_alternative<bool*>(flag.target));
    }
    return arguments;
}

std::expected<Options, EarlyExit> parseOptions(std::span<const std::string> arguments, const GameDefinition& game) {
    Options options{.seed = game.seed};
    CLI::App parser(game.description, game.name);
    std::vector<CLI::Option*> gameFlags;
    gameFlags.reserve(game.flags.size());
    for (const GameFlag& flag : game.flags) {
        gameFlags.push_back(addGameFlag(parser, flag)->group("This program's own"));
    }
    addCommonFlags(parser, options);
    if (game.seats > 1) {
        addValue(parser, "--guests", "N", "Seat this many more players at the start", [&](const std::string& text) {
            options.guests = static_cast<int>(numberIn("--guests", text, {0, game.seats - 1.0}, true));
        });
    }
    if (game.online) {
        addOnlineFlags(parser, options);
    }
    try {
        parser.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success&) {
        return std::unexpected(EarlyExit{0, parser.help()});
    } catch (const CLI::ParseError& error) {
        return std::unexpected(
            EarlyExit{2, formatText("error: {}\nRun with --help to see the flags.\n", error.what())});
    }
    options.worldArguments = worldArguments(options, game, gameFlags);
    return options;
}

} // namespace kke
