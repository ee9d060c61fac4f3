#include "Arguments.h"
#include "Commands.h"

#include <kke/ai/Lessons.h>
#include <kke/ai/Species.h>
#include <kke/app/LevelView.h>
#include <kke/assets/Packs.h>
#include <kke/input/InputMap.h>
#include <kke/render/EffectDefinition.h>
#include <kke/scene/GameManifest.h>
#include <kke/scene/Mood.h>
#include <kke/world/Herds.h>
#include <kke/world/Level.h>

#include <algorithm>
#include <array>

namespace kke::tool {
namespace {

/// One file on trial. A check adds its findings to `report` and returns a few words about the file.
struct Subject {
    const DataFile& file;
    const Arguments& arguments;
    Log& log;
    Value& report;
};

Result<std::string> checkScene(const Subject& subject) {
    auto scene = SceneFile::read(subject.file, subject.log);
    KKE_TRY(scene);
    KKE_TRY(moodFor(*scene, std::nullopt, subject.log));
    checkHerds(*scene, builtinSpecies(), subject.log);
    auto catalog = AssetCatalog::open(subject.arguments.catalog, subject.log);
    KKE_TRY(catalog);
    Workers workers;
    const auto level = Level::load(std::move(*scene), *catalog, workers, subject.log, {.collision = false});
    KKE_TRY(level);

    Value placed = Value::list();
    for (const LevelInstance& instance : subject.arguments.json ? level->instances() : level->instances().first(0)) {
        Value entry = Value::object();
        entry.set("asset", instance.asset);
        entry.set("position", instance.position);
        entry.set("yaw", instance.yaw);
        placed.push(std::move(entry));
    }
    subject.report.set("instances", level->instances().size());
    subject.report.set("standIns", level->standInCount());
    subject.report.set("missing", level->missingAssets());
    subject.report.set("placed", std::move(placed));
    return formatText("instances: {}, stand-ins: {}, missing assets: {}", level->instances().size(),
                      level->standInCount(), level->missingAssets().size());
}

Result<std::string> checkSpeciesFile(const Subject& subject) {
    const auto defined = readSpecies(subject.file, builtinSpecies(), subject.log);
    KKE_TRY(defined);
    std::vector<std::string_view> ids;
    Value list = Value::list();
    for (const Species& species : *defined) {
        ids.push_back(species.id);
        list.push(species.id);
    }
    subject.report.set("species", std::move(list));
    return joinWords(ids);
}

Result<std::string> checkLessonsFile(const Subject& subject) {
    return readLessons(subject.file, subject.log).transform([](const LessonsFile& file) {
        return formatText("species: {}", file.lessons.size());
    });
}

Result<std::string> checkMood(const Subject& subject) {
    return Mood::read(subject.file, subject.log).transform([](const Mood& mood) { return mood.title; });
}

Result<std::string> checkEffects(const Subject& subject) {
    return readEffects(subject.file, subject.log).transform([](const std::vector<EffectDefinition>& effects) {
        std::vector<std::string_view> names(effects.size());
        std::ranges::transform(effects, names.begin(), &EffectDefinition::name);
        return joinWords(names);
    });
}

Result<std::string> checkBindings(const Subject& subject) {
    KKE_TRY(InputMap().load(subject.file.path, subject.log));
    return formatText("players: {}", subject.file.root["players"].items().size());
}

Result<std::string> checkManifest(const Subject& subject) {
    return GameManifest::read(subject.file, subject.log).transform([](const GameManifest& game) { return game.id; });
}

Result<std::string> checkPack(const Subject& subject) {
    KKE_TRY(checkPackSettings(subject.file, subject.log));
    return formatText("rules: {}", subject.file.root["rules"].items().size());
}

struct Kind {
    std::string_view name;
    Result<std::string> (*check)(const Subject&);
    std::array<std::string_view, 3> namedAs; ///< A word of the file's name, or its folder's name.
    std::array<std::string_view, 6> keys;    ///< At the top, and in no kind further down this list.
};

constexpr std::array kKinds{
    Kind{"scene", checkScene, {"scene", "scenes"}, {"objects", "spawn", "packs"}},
    Kind{"pack", checkPack, {"pack"}, {"atlas", "rules"}},
    Kind{"bindings", checkBindings, {"input", "bindings"}, {"players", "devices"}},
    Kind{"mood", checkMood, {"mood", "moods"}, {"sky", "sun", "fog", "look", "exposure", "ambience"}},
    Kind{"effects", checkEffects, {"effects"}, {"effects"}},
    Kind{"game", checkManifest, {"game"}, {"format_version", "engine_version", "modules", "requirements", "tags"}},
    Kind{"lessons", checkLessonsFile, {"lessons"}, {"lessons"}},
    Kind{"species", checkSpeciesFile, {"species"}, {"species", "id"}},
};

/// "farm_input.json" ends in "input", and "farm.scene.json" in "scene".
std::string lastWordOf(const Path& file) {
    const std::string stem = lowerCase(file.stem().string());
    return stem.substr(stem.find_last_of("._-") + 1);
}

/// Only scenes have to say what they are, so the rest are told by their keys, or failing that by their names.
Result<const Kind*> kindOf(const DataFile& file) {
    const auto first = [](const auto& fits) -> const Kind* {
        const auto found = std::ranges::find_if(kKinds, fits);
        return found == kKinds.end() ? nullptr : &*found;
    };
    const auto named = [&](const std::string& word) {
        return first([&](const Kind& kind) { return !word.empty() && std::ranges::contains(kind.namedAs, word); });
    };
    const auto has = [&](std::string_view key) {
        const Value* value = key.empty() ? nullptr : file.root.find(key);
        return value != nullptr && (key != "species" || value->text().empty()); // A game's own file may name one.
    };
    const std::string format = lowerCase(file.root["format"].text());
    for (const Kind* kind : {
             named(format.starts_with("kke.") ? format.substr(4) : ""),
             named(file.path.stem() == "game" || (has("id") && has("title")) ? "game" : ""),
             first([&](const Kind& candidate) { return std::ranges::any_of(candidate.keys, has); }),
             named(lastWordOf(file.path)),
             named(file.path.parent_path().filename().string()),
             named(file.root.kind() == Value::Kind::List ? "species"
                   : has("title")                        ? "mood"
                                                         : ""),
         }) {
        if (kind != nullptr) {
            return kind;
        }
    }
    return fail("{}: not a scene, species, lessons, mood, effects, bindings, pack or game.json file, to judge by its "
                "keys and its name",
                file.path.string());
}

Result<std::string> checkFile(const Path& path, const Arguments& arguments, Log& log, Value& report) {
    const auto file = DataFile::load(path, log);
    KKE_TRY(file);
    const auto kind = kindOf(*file);
    KKE_TRY(kind);
    report.set("file", file->path.string());
    report.set("kind", (*kind)->name);
    return (*kind)->check({*file, arguments, log, report}).transform([&](const std::string& summary) {
        return summary.empty() ? std::string((*kind)->name) : formatText("{} ({})", (*kind)->name, summary);
    });
}

} // namespace

int runCheck(int argc, const char* const* argv) {
    const auto arguments = parseArguments(
        argc, argv,
        {.description =
             "Validates scenes, with the assets that they need, and species, moods, effects, bindings and game.json.",
         .subjectName = "FILE",
         .subjectHelp = "JSON or YAML files",
         .severalSubjects = true});
    if (!arguments) {
        return arguments.error();
    }

    bool allGood = true;
    Value reports = Value::list();
    for (const std::string& path : arguments->subjects) {
        Log log;
        Value report = Value::object();
        report.set("file", path);
        const Result<std::string> summary = checkFile(path, *arguments, log, report);
        if (!summary) {
            log.error("{}", summary.error().message);
        }
        const std::vector<std::string> warnings = log.warnings();
        const std::vector<std::string> errors = log.errors();
        const bool good = errors.empty() && (warnings.empty() || !arguments->strict);
        allGood = allGood && good;
        if (!arguments->json) {
            printLine(formatText("{}: {}{}{}", report["file"].text(), good ? "ok" : "failed",
                                 summary ? ", " + *summary : "",
                                 warnings.empty() ? "" : formatText(", warnings: {}", warnings.size())));
        }
        report.set("ok", good);
        report.set("warnings", std::span(warnings));
        report.set("errors", std::span(errors));
        reports.push(std::move(report));
    }
    if (arguments->json) {
        printJson(reports.items().size() == 1 ? reports.items().front() : reports);
    }
    return allGood ? 0 : 1;
}

} // namespace kke::tool
