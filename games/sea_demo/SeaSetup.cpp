#include "SeaSetup.h"

namespace sea {
namespace {

using kke::Result;

Result<kke::DataFile> loadData(kke::App& app, const kke::Path& path) {
    auto file = kke::DataFile::load(path, app.log);
    KKE_TRY(file);
    app.dependOn(file->path);
    return file;
}

/// The palisade belongs to the game's own islands.
Result<std::unique_ptr<Land>> loadLand(kke::App& app) {
    const kke::Path path = app.scene.value_or(app.gameFolder / "islands.scene.yaml");
    auto scene = kke::SceneFile::load(path, app.log);
    KKE_TRY(scene);
    app.dependOn(path);
    kke::LevelSettings settings = Land::kLevelSettings;
    settings.progress = [&](std::size_t done, std::size_t total) {
        app.showProgress("Charting the islands", static_cast<float>(done) / static_cast<float>(total));
    };
    scene->ground = {}; // The sea takes its place.
    auto level = kke::Level::load(std::move(*scene), app.catalog, app.workers, app.log, settings);
    KKE_TRY(level);
    if (app.scene) {
        return Land::create(std::move(*level));
    }
    const auto file = loadData(app, app.gameFolder / "fort.yaml");
    KKE_TRY(file);
    const auto palisade = Palisade::read(*file, app.log);
    KKE_TRY(palisade);
    return Land::create(std::move(*level), *palisade);
}

/// A save that cannot be read is reported and kept, and the game goes on with the usual choices.
Choices savedChoices(kke::App& app, std::span<const ShipClass> classes) {
    const std::string name(Choices::kSaveName);
    const auto choices = app.saves.load(name).and_then([&](const std::optional<kke::DataFile>& file) {
        return file ? Choices::read(*file, classes, app.log) : Result<Choices>(Choices::usual(classes));
    });
    if (!choices) {
        app.log.error("{}", choices.error().message);
        app.saves.keep(name);
    }
    return choices.value_or(Choices::usual(classes));
}

} // namespace

Result<SeaSetup> SeaSetup::load(kke::App& app, const SeaFlags& flags) {
    const auto file = loadData(app, flags.ships.empty() ? app.gameFolder / "ships.yaml" : flags.ships);
    KKE_TRY(file);
    auto classes = readShipClasses(*file, app.log);
    KKE_TRY(classes);
    if (flags.ship >= std::ssize(*classes)) {
        return kke::fail("--ship is {}, but the ships of {} count from 0 to {}", flags.ship, file->path.string(),
                         classes->size() - 1);
    }
    auto land = loadLand(app);
    KKE_TRY(land);

    Choices choices = savedChoices(app, *classes);
    choices.shipClass = flags.ship >= 0 ? flags.ship : choices.shipClass;
    for (const auto& [name, value] :
         {std::pair{"mode", flags.mode}, {"enemies", flags.enemies}, {"skill", flags.skill}}) {
        if (value >= 0) {
            findOption(name)->set(choices.options, static_cast<float>(value));
        }
    }
    // A mood is otherwise only seen, and so is no part of a replay.
    const auto moodWind =
        app.saves.remember("moodWind", [&]() -> Result<kke::Value> { return app.mood ? app.mood->wind : -1.0f; });
    KKE_TRY(moodWind);
    if (moodWind->number() >= 0) {
        choices.options.blow(static_cast<float>(moodWind->number()));
    }
    return SeaSetup{std::move(*classes), std::move(*land), choices};
}

} // namespace sea
