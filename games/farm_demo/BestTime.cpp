#include "BestTime.h"

#include <kke/core/DataReader.h>

namespace farm {
namespace {

constexpr const char* kSaveName = "trial";
constexpr int kBestTimeVersion = 1;

} // namespace

BestTime::BestTime(kke::Saves& saves, kke::Log& log) : m_saves(&saves), m_log(&log) {
    if (const kke::Result<> loaded = load(); !loaded) {
        saves.keep(kSaveName);
        log.warn("{}; best times will not be saved until it is mended or removed", loaded.error().message);
    }
}

kke::Result<> BestTime::load() {
    const auto file = m_saves->load(kSaveName);
    KKE_TRY(file);
    if (!*file) {
        return {};
    }
    kke::DataReader reader(**file, *m_log);
    reader.root().required("version").requireVersion(kBestTimeVersion);
    float seconds = 0;
    reader.root().required("bestSeconds").read(seconds, kke::Range::above(0, 1e6));
    KKE_TRY(reader.finish());
    m_seconds = seconds;
    m_content = (*file)->root;
    return {};
}

bool BestTime::offer(float seconds) {
    if (m_seconds && seconds >= *m_seconds) {
        return false;
    }
    m_seconds = seconds;
    m_content.set("version", kBestTimeVersion);
    m_content.set("bestSeconds", seconds);
    if (const kke::Result<> saved = m_saves->save(kSaveName, m_content); !saved) {
        m_log->warn("{}", saved.error().message);
    }
    return true;
}

} // namespace farm
