#include "app/scripting/ScriptFiles.h"

#include <kke/core/System.h>
#include <kke/script/detail/ScriptStore.h>

namespace kke {
namespace {

constexpr const char* kStoreName = "store";
constexpr float kWriteInterval = 2; ///< s

Result<Value> readAsValue(const Path& folder) {
    const auto sources = readScripts(folder);
    KKE_TRY(sources);
    Value files = Value::object();
    for (const auto& [file, text] : *sources) {
        files.set(file, text);
    }
    return files;
}

} // namespace

Result<> ScriptFiles::start(const Path& folder) {
    const auto files = m_saves.remember("scripts", [&] { return readAsValue(folder); });
    KKE_TRY(files);
    ScriptSources sources;
    for (std::size_t index = 0; index < files->keys().size(); ++index) {
        sources[files->keys()[index]] = files->items()[index].text();
    }
    if (!m_saves.isReplay() && !isPackedGame()) {
        m_watcher.emplace(folder, sources);
    }
    loadStore();
    m_host.start(sources);
    return {};
}

std::vector<std::string> ScriptFiles::poll(float seconds) {
    m_sinceWrite += seconds;
    if (m_sinceWrite >= kWriteInterval) {
        writeStore();
    }
    return m_watcher ? m_watcher->poll(seconds) : std::vector<std::string>();
}

void ScriptFiles::stop() {
    m_host.stop();
    writeStore();
}

void ScriptFiles::loadStore() {
    const Result<> loaded = m_saves.load(kStoreName).and_then([&](const std::optional<DataFile>& file) {
        return file ? m_host.store().restore(*file, m_log) : Result<>();
    });
    if (!loaded) {
        m_saves.keep(kStoreName);
        m_writeFailed = true;
        m_log.error("{} (it is left as it is, and nothing is saved until it is mended or removed)",
                    loaded.error().message);
    }
    m_writtenRevision = m_host.store().revision();
}

void ScriptFiles::writeStore() {
    const ScriptStore& store = m_host.store();
    if (store.revision() == m_writtenRevision) {
        return;
    }
    m_sinceWrite = 0;
    const Result<> saved = m_saves.save(kStoreName, store.document());
    if (saved) {
        m_writtenRevision = store.revision();
    } else if (!m_writeFailed) {
        m_log.error("{}", saved.error().message);
    }
    m_writeFailed = !saved;
}

} // namespace kke
