#include <kke/script/detail/ScriptWatcher.h>

#include <chrono>

namespace kke {
namespace {

namespace fs = std::filesystem;

constexpr float kLookInterval = 0.099f; ///< s
constexpr float kGoneAfter = 0.29f;     ///< s

bool isLoneScript(const Path& path) {
    std::error_code ignored;
    return path.extension() == ".lua" && fs::is_regular_file(path, ignored);
}

Result<std::string> readScript(const Path& folder, const std::string& file) {
    return readTextFile(isLoneScript(folder) ? folder : folder / file);
}

/// When each script was written. It leaves out hidden files and folders, and with them editors' locks and drafts.
Result<std::map<std::string, fs::file_time_type>> listScripts(const Path& folder) {
    std::map<std::string, fs::file_time_type> files;
    std::error_code error;
    if (isLoneScript(folder)) {
        files[folder.filename().string()] = fs::last_write_time(folder, error);
        return files;
    }
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        std::error_code vanished;
        if (std::string_view(".#~").contains(name[0]) || name.contains('\n')) {
            entry.disable_recursion_pending();
        } else if (name.ends_with(".lua") && entry->is_regular_file(vanished)) {
            files[entry->path().lexically_relative(folder).generic_string()] = entry->last_write_time(vanished);
        }
    }
    if (error) {
        return fail("{}: cannot read the scripts: {}", folder.string(), lowerCase(error.message()));
    }
    return files;
}

} // namespace

Result<ScriptSources> readScripts(const Path& folder) {
    const auto files = listScripts(folder);
    KKE_TRY(files);
    ScriptSources sources;
    for (const auto& [file, written] : *files) {
        auto text = readScript(folder, file);
        KKE_TRY(text);
        sources[file] = std::move(*text);
    }
    return sources;
}

ScriptWatcher::ScriptWatcher(Path folder, ScriptSources running)
    : m_folder(std::move(folder)), m_running(std::move(running)) {
    for (const auto& [file, text] : m_running) {
        m_seen[file].text = text;
    }
}

void ScriptWatcher::look(float seconds) {
    const auto files = listScripts(m_folder);
    if (!files) {
        return; // It is being moved or rebuilt.
    }
    for (auto& [file, seen] : m_seen) {
        seen.age += seconds;
        if (seen.text && !files->contains(file)) {
            seen = {};
        }
    }
    // Some file systems tell the time in steps of two seconds.
    const auto recent = fs::file_time_type::clock::now() - std::chrono::seconds(3);
    for (const auto& [file, written] : *files) {
        Sighting& seen = m_seen[file];
        if (seen.text && written == seen.written && written < recent) {
            continue;
        }
        if (auto text = readScript(m_folder, file)) {
            const float age = *text == seen.text ? seen.age : 0;
            seen = {std::move(*text), written, age};
        }
    }
}

std::vector<std::string> ScriptWatcher::poll(float seconds) {
    m_sinceLook += seconds;
    if (m_sinceLook < kLookInterval) {
        return {};
    }
    look(std::exchange(m_sinceLook, 0.0f));
    std::vector<std::string> commands;
    for (const auto& [file, seen] : m_seen) {
        const auto running = m_running.find(file);
        const bool same = running != m_running.end() ? running->second == seen.text : !seen.text;
        if (same || seen.age < (seen.text && !seen.text->empty() ? kLookInterval : kGoneAfter)) {
            continue;
        }
        commands.push_back(reloadCommand(file, seen.text));
        if (seen.text) {
            m_running[file] = *seen.text;
        } else {
            m_running.erase(running);
        }
    }
    return commands;
}

} // namespace kke
