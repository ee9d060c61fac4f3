#include "app/Application.h"

#include "app/Loading.h"
#include "app/Loop.h"

#include <unistd.h>

#include <algorithm>

namespace kke {
namespace {

/// Empty when the run may keep nothing.
Path userFolder(const Launch& launch, const Path& usual) {
    const bool isUsersOwn = launch.window && !launch.options.randomInput;
    return launch.options.userFolder.value_or(isUsersOwn ? usual / launch.game.name : Path());
}

/// Empty when the run may keep nothing. All games share the usual one.
Path importCacheFolder(const Launch& launch) {
    if (launch.options.userFolder) {
        return *launch.options.userFolder / "imports";
    }
    return launch.window ? userCacheDirectory() / "imports" : Path();
}

Result<std::optional<Mood>> chosenMood(const Options& options, const Path& gameFolder, Log& log) {
    if (!options.mood) {
        return std::nullopt;
    }
    const Path name = DataFile::find(gameFolder / "moods" / *options.mood).value_or(*options.mood);
    return Mood::load(name, log).transform([](Mood mood) { return std::optional(std::move(mood)); });
}

/// Where nobody can close a window, a run needs an end, unless it is there for other machines.
void settleLength(Launch& launch, const InputScript& script) {
    Options& options = launch.options;
    const bool endless =
        options.online.dedicated || (options.online.startsOnline() && !options.inputScript && !options.autopilot);
    if (launch.window || options.lastTick || launch.replay || endless) {
        return;
    }
    const auto tour = static_cast<std::int64_t>(launch.game.tourSeconds * kTicksPerSecond);
    options.lastTick = options.inputScript ? script.lastTick() + 1 : options.autopilot ? tour : 1;
}

/// A long run must not learn only at its end that it cannot be kept.
Result<> checkOutputs(const Options& options) {
    for (const auto& file : {options.shot, options.record, options.report}) {
        std::error_code ignored;
        Path existing = file ? std::filesystem::absolute(*file, ignored) : Path();
        while (existing.has_relative_path() && !std::filesystem::exists(existing, ignored)) {
            existing = existing.parent_path();
        }
        const bool isTheFile = file && std::filesystem::exists(*file, ignored);
        if (file &&
            (std::filesystem::is_directory(existing, ignored) == isTheFile || access(existing.c_str(), W_OK) != 0)) {
            return fail("{}: cannot write it: {} is in the way or is read-only", file->string(), existing.string());
        }
    }
    return {};
}

/// Adds the file to `files` as it was when first read, and warns if a replay was recorded with another of its name.
void noteFile(const Path& file, Value& files, const Launch& launch) {
    std::error_code ignored;
    const Path whole = std::filesystem::absolute(file, ignored).lexically_normal(); // As a replay's arguments have it.
    const std::string name = (whole.parent_path().filename() / whole.filename()).string();
    if (std::ranges::contains(files.keys(), name)) {
        return;
    }
    StateHash hash;
    hash.addText(readFile(file).value_or(""));
    files.set(name, hash.text());
    const std::string recorded = launch.replay ? launch.replay->header().files[name].text() : "";
    if (!recorded.empty() && recorded != hash.text()) {
        launch.log.warn("{} is not the file that the replay was recorded with", name);
    }
}

void warnOfUnreadFiles(const Value& files, const Replay& replay, Log& log) {
    for (const std::string& name : replay.header().files.keys()) {
        if (!std::ranges::contains(files.keys(), name)) {
            log.warn("the replay was recorded with {}, which this run did not read", name);
        }
    }
}

} // namespace

Result<AssetCatalog> openCatalog(const Launch& launch) {
    const Options& options = launch.options;
    AssetCatalogSettings settings{.packFolders =
                                      options.packFolders.empty() ? defaultPackFolders() : options.packFolders,
                                  .cacheFolder = importCacheFolder(launch)};
    if (std::error_code ignored; std::filesystem::is_directory(launch.game.folder / "assets", ignored)) {
        settings.packFolders.insert(settings.packFolders.begin(), launch.game.folder / "assets");
    }
    for (const Path& folder : options.packFolders) {
        if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
            return fail("{}: there is no such folder of packs", folder.string());
        }
    }
    return AssetCatalog::open(settings, launch.log);
}

Result<> play(Launch& launch, Value& report) {
    const Options& options = launch.options;
    Log& log = launch.log;
    Window* window = launch.window.get();

    KKE_TRY(checkOutputs(options));
    if (std::error_code ignored;
        options.scriptsFolder && !std::filesystem::is_directory(*options.scriptsFolder, ignored)) {
        return fail("{}: there is no such folder of scripts", options.scriptsFolder->string());
    }
    const auto script = options.inputScript ? InputScript::load(*options.inputScript) : InputScript();
    KKE_TRY(script);
    settleLength(launch, *script);
    const auto mood = chosenMood(options, launch.game.folder, log);
    KKE_TRY(mood);
    auto catalog = openCatalog(launch);
    KKE_TRY(catalog);
    auto canvas = Canvas::create();
    KKE_TRY(canvas);

    Workers workers(options.threads);
    Screen screen(window, options, log);
    ReplayHeader header{.game = launch.game.name, .arguments = options.worldArguments};
    const Session::Parts shared{.launch = launch,
                                .workers = workers,
                                .catalog = *catalog,
                                .screen = screen,
                                .canvas = *canvas,
                                .mood = *mood,
                                .dataFolder = userFolder(launch, userDataDirectory()),
                                .configFolder = userFolder(launch, userConfigDirectory()),
                                .dependOn = [&](const Path& file) {
                                    if (options.record || options.replay) {
                                        noteFile(file, header.files, launch);
                                    }
                                }};
    SceneReloader reloader(shared);
    auto session = Session::load(shared);
    if (!session && window != nullptr && !options.lastTick && isatty(STDERR_FILENO) == 0) {
        log.error("{}", session.error().message);
        showFailure(session.error(), *window, screen, *canvas);
    }
    KKE_TRY(session);

    (*session)->shell().lobby().seatGuests(options.guests);
    KKE_TRY((*session)->online().start(window == nullptr));
    header.saves = (*session)->app().saves.loaded();
    Recording recording(header);
    Loop loop(std::move(*session),
              {reloader, screen, *canvas, window, options, *script, launch.replay ? &*launch.replay : nullptr,
               options.record ? &recording : nullptr, launch.sinceStart});
    const Result<> played = loop.run();
    report = loop.report();
    if (launch.replay && (!played || launch.replay->isOver())) {
        warnOfUnreadFiles(header.files, *launch.replay, log);
    }
    recording.setFiles(header.files);
    if (const Result<> saved = options.record ? recording.save(*options.record) : Result<>(); !saved) {
        log.error("{}", saved.error().message);
    }
    return played;
}

} // namespace kke
