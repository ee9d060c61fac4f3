#pragma once

// What a game keeps between runs: a data file for each name, in the user's folder.
//
//     const auto file = app.saves.load("lessons");   // while the game is created
//     if (!file || (*file && !readLessons(**file))) app.saves.keep("lessons");
//     ...
//     const Result<> saved = app.saves.save("lessons", lessonsAsValue);

#include <kke/core/DataFile.h>

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace kke {

class Saves {
public:
    /// With an empty `folder` nothing is found and nothing is written. `log` must outlive it.
    Saves(Path folder, Log& log) : m_folder(std::move(folder)), m_log(&log) {}

    /// The engine's own, for a replay: finds what loaded() gave when it was recorded, and writes nothing.
    [[nodiscard]] static Saves replaying(Value loaded, Log& log);

    /// Nothing when there is no such save yet. A file that cannot be read is an error, and is kept as keep() keeps it.
    /// After a save() it gives that content, written or not, so that a replay reads the same.
    [[nodiscard]] Result<std::optional<DataFile>> load(const std::string& name);

    /// Makes save() refuse to replace the file, whose content the game could not use and the user may want to mend.
    void keep(const std::string& name);

    /// Writes all or nothing, in the syntax of the file that was loaded.
    [[nodiscard]] Result<> save(const std::string& name, Value content);

    /// For anything else that a run starts from: gives what `read` gives and keeps it for a recording, or in a replay
    /// gives what was kept. It touches no save file.
    [[nodiscard]] Result<Value> remember(const std::string& name, const std::function<Result<Value>()>& read);

    [[nodiscard]] bool remembers(const std::string& name) const;
    [[nodiscard]] bool isReplay() const { return m_replay; }

    /// An object of everything that load() has found and remember() has kept, by name.
    [[nodiscard]] const Value& loaded() const { return m_loaded; }

private:
    struct Slot {
        Path path;
        Syntax syntax = Syntax::Json;
        bool kept = false;
        std::optional<Value> latest; ///< What save() was last given.
    };

    Slot& slot(const std::string& name);

    Path m_folder;
    Log* m_log;
    bool m_replay = false;
    Value m_loaded = Value::object();
    std::map<std::string, Slot> m_slots;
};

} // namespace kke
