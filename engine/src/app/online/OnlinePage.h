#pragma once

#include "app/online/Online.h"

namespace kke {

/// The menu's Online page, and `online.json`, which remembers the address and the name that were typed there.
class OnlinePage {
public:
    /// With no `configFolder` nothing is read or saved.
    OnlinePage(Online& online, const OnlineOptions& flags, const Path& configFolder, Log& log);
    OnlinePage(const OnlinePage&) = delete;
    OnlinePage& operator=(const OnlinePage&) = delete;

    void addTo(Page& menu);

private:
    [[nodiscard]] Result<> load(const Path& path);
    [[nodiscard]] Property<std::string> remembered(const char* key, std::string& value);
    [[nodiscard]] std::string company() const;
    [[nodiscard]] bool mayBegin();

    Online& m_online;
    Log& m_log;
    std::optional<DataFile> m_file;
    std::string m_address;
};

} // namespace kke
