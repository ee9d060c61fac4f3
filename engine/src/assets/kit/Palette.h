#pragma once

#include <kke/core/Files.h>
#include <kke/core/Log.h>
#include <kke/lua/ScriptValue.h>

#include <map>
#include <span>
#include <string>

namespace kke::kit {

/// The named colours that recipes share.
class Palette {
public:
    /// Reads the `palette` file of each folder that has one. An earlier folder wins a name.
    [[nodiscard]] static Result<Palette> load(std::span<const Path> folders, Log& log);

    /// A linear colour from a name, "#rrggbb" or a linear Vec. Throws ScriptError for anything else.
    [[nodiscard]] Vec3 color(const ScriptValue& value) const;

private:
    std::map<std::string, Vec3, std::less<>> m_colors;
};

} // namespace kke::kit
