#pragma once

// The levels that the game can go to, and their loading.

#include "Stage.h"

#include <functional>

namespace parkour {

inline constexpr std::string_view kCourse = "course";

struct LevelEntry {
    std::string id; ///< The file's name up to its first dot.
    std::string title;
    kke::Path file;
};

struct LevelsSettings {
    kke::Path plan;                      ///< The course's.
    std::vector<kke::Path> sceneFolders; ///< Every `*.scene.json` or its YAML is a level. The first of a name wins.
    bool courseArt = true;
    std::function<void(const kke::Path&)> onRead; ///< Told of each file that a level is made from; may be empty.
};

class Levels {
public:
    /// All but `settings` and `controls` must outlive it.
    Levels(LevelsSettings settings, const Controls& controls, kke::AssetCatalog& catalog, kke::Workers& workers,
           kke::Log& log);

    /// Without the course.
    [[nodiscard]] std::span<const LevelEntry> scenes() const { return m_scenes; }

    /// The id of the level that a word names: an id, or a scene's file, which joins the list.
    [[nodiscard]] kke::Result<std::string> find(const std::string& word);

    [[nodiscard]] kke::Result<Stage> load(std::string_view id, const kke::LoadProgress& progress = {});

private:
    [[nodiscard]] kke::Result<kke::SceneFile> readScene(const kke::Path& file);
    [[nodiscard]] kke::Result<kke::SceneFile> readCourse(const CoursePlan& plan);
    void note(const kke::Path& file) const;

    LevelsSettings m_settings;
    Controls m_controls;
    kke::AssetCatalog* m_catalog;
    kke::Workers* m_workers;
    kke::Log* m_log;
    std::vector<LevelEntry> m_scenes;
};

} // namespace parkour
