#pragma once

#include <kke/core/DataFile.h>
#include <kke/render/Renderer.h>

#include <optional>

namespace kke {

/// What a player chooses on the panel's Settings page, kept in `settings.json`.
class UserSettings {
public:
    std::optional<Quality> quality; ///< Unset leaves it to the device.
    float volume = 0.8f;
    bool fullScreen = false;
    bool frameTimes = false;

    /// No file is no error. A bad one changes nothing, and save() then leaves it alone.
    [[nodiscard]] Result<> load(const Path& path, Log& log);

    /// Writes to where load() looked, with any keys that it did not know. Without a load() it does nothing.
    [[nodiscard]] Result<> save() const;

private:
    std::optional<DataFile> m_file;
};

} // namespace kke
