#include <kke/core/System.h>

#include <cstdlib>

namespace kke {
namespace {

Path xdgDirectory(const char* variable, const char* underHome) {
    const Path named = environmentValue(variable).value_or("");
    const Path home = environmentValue("HOME").value_or("/tmp");
    return (named.is_absolute() ? named : home / underHome) / "kke";
}

Path dataBesideProgram() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().parent_path() / "share/kke";
}

} // namespace

bool isPackedGame() {
    std::error_code ignored;
    static const bool kPacked = std::filesystem::exists(dataBesideProgram() / "packed.json", ignored);
    return kPacked;
}

std::optional<std::string> environmentValue(const char* name) {
    if (const std::string_view word = name; isPackedGame() && word.starts_with("KKE_") && word != "KKE_NET_PASSWORD") {
        return std::nullopt;
    }
    const char* value = std::getenv(name);
    return value != nullptr && *value != 0 ? std::optional<std::string>(value) : std::nullopt;
}

bool environmentSwitch(const char* name) {
    return environmentValue(name).value_or("0") != "0";
}

Path dataDirectory() {
    if (const auto named = environmentValue("KKE_DATA_DIR")) {
        return *named;
    }
    return dataBesideProgram();
}

Path userConfigDirectory() {
    return xdgDirectory("XDG_CONFIG_HOME", ".config");
}

Path userDataDirectory() {
    return xdgDirectory("XDG_DATA_HOME", ".local/share");
}

Path userCacheDirectory() {
    return xdgDirectory("XDG_CACHE_HOME", ".cache");
}

} // namespace kke
