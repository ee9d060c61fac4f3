#pragma once

// The environment, and where files are kept.
//
//     const Path farm = dataDirectory() / "assets/scenes/farm.scene.json";

#include <kke/core/Files.h>

#include <optional>
#include <string>

namespace kke {

/// Nothing when the variable is unset or empty.
[[nodiscard]] std::optional<std::string> environmentValue(const char* name);

/// A `KKE_*` switch is on when it holds anything but nothing or "0".
[[nodiscard]] bool environmentSwitch(const char* name);

/// The engine's own files: `assets/`, `games/` and `fonts/`. It is `../share/kke` from the running program, unless
/// `KKE_DATA_DIR` names another.
[[nodiscard]] Path dataDirectory();

/// `kke` in `$XDG_CONFIG_HOME`, `$XDG_DATA_HOME` and `$XDG_CACHE_HOME`, or their defaults. They may not exist yet.
[[nodiscard]] Path userConfigDirectory();
[[nodiscard]] Path userDataDirectory();
[[nodiscard]] Path userCacheDirectory();

/// Whether this program runs from an archive that `kke pack` made. The engine's developer switches are then off, and
/// environmentValue() gives no `KKE_*` variable but `KKE_NET_PASSWORD`. Ask it before offering tools of your own.
[[nodiscard]] bool isPackedGame();

} // namespace kke
