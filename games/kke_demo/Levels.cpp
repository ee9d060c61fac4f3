#include "Levels.h"

#include <algorithm>
#include <cctype>
#include <set>

namespace parkour {
namespace {

/// "town_block.scene.json" is "Town block". The file is not opened, so a broken one cannot stop the game.
LevelEntry entryFor(const kke::Path& file) {
    const std::string name = file.filename().string();
    LevelEntry entry{.id = name.substr(0, name.find('.', 1)), .file = file};
    entry.title = entry.id;
    std::ranges::replace(entry.title, '_', ' ');
    entry.title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(entry.title[0])));
    return entry;
}

std::vector<LevelEntry> listScenes(std::span<const kke::Path> folders) {
    std::vector<LevelEntry> scenes;
    std::error_code ignored;
    for (const kke::Path& folder : folders) {
        for (const auto& file : std::filesystem::directory_iterator(folder, ignored)) {
            if (file.path().stem().extension() == ".scene" && !file.path().filename().string().starts_with('.')) {
                scenes.push_back(entryFor(kke::Path(file.path()).replace_extension(".json")));
            }
        }
    }
    std::ranges::stable_sort(scenes, {}, &LevelEntry::id);
    const auto repeats = std::ranges::unique(scenes, {}, &LevelEntry::id);
    scenes.erase(repeats.begin(), repeats.end());
    return scenes;
}

} // namespace

Levels::Levels(LevelsSettings settings, const Controls& controls, kke::AssetCatalog& catalog, kke::Workers& workers,
               kke::Log& log)
    : m_settings(std::move(settings)),
      m_controls(controls),
      m_catalog(&catalog),
      m_workers(&workers),
      m_log(&log),
      m_scenes(listScenes(m_settings.sceneFolders)) {}

kke::Result<std::string> Levels::find(const std::string& word) {
    const auto isKnown = [&](const std::string& id) {
        return id == kCourse || std::ranges::contains(m_scenes, id, &LevelEntry::id);
    };
    if (isKnown(word)) {
        return word;
    }
    if (!kke::Path(word).has_extension()) {
        std::string ids(kCourse);
        for (const LevelEntry& scene : m_scenes) {
            ids += ", " + scene.id;
        }
        return kke::fail("there is no scene called \"{}\". Give a scene's file, or one of: {}", word, ids);
    }
    LevelEntry entry = entryFor(word);
    if (isKnown(entry.id)) {
        entry.id += " (yours)";
        entry.title += " (yours)";
    }
    return m_scenes.emplace_back(std::move(entry)).id;
}

kke::Result<Stage> Levels::load(std::string_view id, const kke::LoadProgress& progress) {
    const auto entry = std::ranges::find(m_scenes, id, &LevelEntry::id);
    if (id != kCourse && entry == m_scenes.end()) {
        return kke::fail("there is no scene called \"{}\"", id);
    }
    auto plan = id == kCourse ? CoursePlan::load(m_settings.plan, *m_log) : CoursePlan();
    KKE_TRY(plan);
    auto scene = id == kCourse ? readCourse(*plan) : readScene(entry->file);
    KKE_TRY(scene);
    auto level = kke::Level::load(std::move(*scene), *m_catalog, *m_workers, *m_log,
                                  {.bakeNavMesh = false, .progress = progress});
    KKE_TRY(level);
    std::set<kke::Path> models;
    for (const kke::LevelInstance& instance : level->instances()) {
        if (!instance.model->source.empty() && models.insert(instance.model->source).second) {
            note(instance.model->source);
        }
    }
    return Stage::create(std::move(*level), std::move(*plan), m_controls, *m_catalog, *m_log);
}

kke::Result<kke::SceneFile> Levels::readScene(const kke::Path& file) {
    auto scene = kke::SceneFile::load(file, *m_log);
    if (scene) {
        note(scene->path);
    }
    return scene;
}

kke::Result<kke::SceneFile> Levels::readCourse(const CoursePlan& plan) {
    note(m_settings.plan);
    auto scene = readScene(plan.scene);
    if (scene && m_settings.courseArt && !plan.art.empty()) {
        const auto art = readScene(plan.art);
        KKE_TRY(art);
        scene->packs.insert(scene->packs.end(), art->packs.begin(), art->packs.end());
        scene->lights.insert(scene->lights.end(), art->lights.begin(), art->lights.end());
        scene->objects.insert(scene->objects.end(), art->objects.begin(), art->objects.end());
    }
    return scene;
}

void Levels::note(const kke::Path& file) const {
    if (m_settings.onRead) {
        m_settings.onRead(file);
    }
}

} // namespace parkour
