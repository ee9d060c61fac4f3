#include "app/Application.h"
#include "app/Interrupt.h"

#include <kke/scene/GameManifest.h>

#include <algorithm>
#include <cstdio>

namespace kke {
namespace {

constexpr int kReportVersion = 1;

/// Runs before any other code of ours, and is itself built for every x86-64 processor.
[[gnu::constructor(101), gnu::target("arch=x86-64")]] void requireAvx2() {
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2")) {
        std::fputs("error: KKE needs a processor with AVX2, and this one has none\n", stderr);
        std::_Exit(1);
    }
}

int leave(const EarlyExit& exit) {
    std::fputs(exit.text.c_str(), exit.status == 0 ? stdout : stderr);
    return exit.status;
}

Result<> applyManifest(GameDefinition& game, Log& log) {
    game.folder = dataDirectory() / "games" / (game.folder.empty() ? Path(game.name) : game.folder);
    const Path file = game.folder / "game.json";
    if (DataFile::find(file)) {
        const auto manifest = GameManifest::load(file, log);
        KKE_TRY(manifest);
        game.title = manifest->title;
        game.description = manifest->description;
        game.version = manifest->version;
        game.seats = std::max(game.seats, manifest->seats);
        game.online = game.online || manifest->online;
    }
    game.title = game.title.empty() ? game.name : game.title;
    return {};
}

/// A replay starts the world that it was recorded in, unless the command line says otherwise.
Result<> adoptReplay(Launch& launch, std::span<const std::string> arguments) {
    const Path path = *launch.options.replay;
    auto replay = Replay::load(path, launch.log);
    KKE_TRY(replay);
    if (replay->header().game != launch.game.name) {
        return fail("{}: this is a replay of {}, not of {}", path.string(), replay->header().game, launch.game.name);
    }
    std::vector<std::string> combined;
    for (const std::string& argument : replay->header().arguments) {
        // A replay may come from anyone, and must not be able to name files to write.
        const std::string flag = argument.substr(0, argument.find('='));
        const bool isOwn = std::ranges::contains(launch.game.flags, flag, &GameFlag::name);
        const bool isCommon = flag == "--seed" || flag == "--scene" || flag == "--assets" || flag == "--dedicated";
        if (!argument.contains('=') || !(isOwn || isCommon)) {
            return fail("{}:1: a replay cannot hold the argument {}", path.string(), argument);
        }
        if (flag != "--assets" || launch.options.packFolders.empty()) {
            combined.push_back(argument);
        }
    }
    combined.insert(combined.end(), arguments.begin(), arguments.end());
    const auto options = parseOptions(combined, launch.game);
    if (!options) {
        return fail("{}:1: the replay's arguments are wrong: {}", path.string(), options.error().text);
    }
    launch.options = *options;
    launch.replay = std::move(*replay);
    return {};
}

/// Returns whether the picture's path must be printed: with no display, the game shows itself in one.
bool openWindowOrTour(Launch& launch) {
    Options& options = launch.options;
    if (options.headless) {
        return false;
    }
    auto window = Window::open(launch.game.title, options.size);
    if (window) {
        launch.window = std::move(*window);
        return false;
    }
    options.autopilot = options.autopilot || (!options.inputScript && !options.replay);
    launch.log.info("there is no display ({}), so {} and saves a picture", window.error().message,
                    options.autopilot ? "the autopilot plays for a short while" : "the game plays unseen");
    options.shot =
        options.shot.value_or(options.userFolder.value_or(userDataDirectory()) / (launch.game.name + ".png"));
    return true;
}

Result<> writeReport(const Launch& launch, const Value& played) {
    Value report = Value::object();
    report.set("version", kReportVersion);
    report.set("game", launch.game.name);
    report.set("seed", launch.options.seed);
    report.set("ticks", 0);
    report.set("warnings", std::span<const std::string>(launch.log.warnings()));
    report.set("errors", std::span<const std::string>(launch.log.errors()));
    for (const std::string& key : played.keys()) {
        report.set(key, played[key]);
    }
    return DataFile{.path = *launch.options.report, .root = report}.save();
}

} // namespace

int runGame(int argc, const char* const* argv, const GameDefinition& definition) {
    KKE_ASSERT(definition.seats >= 1 && definition.seats <= kMaxSeats);
    Log log;
    GameDefinition game = definition;
    const Result<> manifest = applyManifest(game, log);

    std::vector<std::string> arguments = environmentArguments(game);
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    const auto options = parseOptions(arguments, game);
    if (!options) {
        return leave(options.error());
    }

    Launch launch{.game = game, .options = *options, .log = log};
    Value played;
    const auto start = [&]() -> Result<> {
        KKE_TRY(manifest);
        KKE_TRY(launch.options.replay ? adoptReplay(launch, arguments) : Result<>());
        catchInterrupts();
        const bool printsPicture = openWindowOrTour(launch);
        KKE_TRY(play(launch, played));
        if (printsPicture) {
            std::puts(std::filesystem::absolute(*launch.options.shot).c_str());
        }
        return {};
    };
    const auto note = [&](const Result<>& result) {
        if (!result && !std::ranges::contains(log.errors(), result.error().message)) {
            log.error("{}", result.error().message);
        }
    };
    note(start());
    note(launch.options.report ? writeReport(launch, played) : Result<>());
    return log.errors().empty() ? 0 : 1;
}

} // namespace kke
