#pragma once

#include <kke/core/DataFile.h>
#include <kke/render/Renderer.h>

#include <array>
#include <optional>

namespace kke {

/// What a player chooses on the panel's Settings page, kept in `settings.json`.
class UserSettings {
public:
    std::optional<Quality> quality; ///< Unset leaves it to the device.
    bool fullScreen = false;
    bool vsync = true;
    float interfaceSize = 1;
    bool frameTimes = false;
    float volume = 0.8f;
    float musicVolume = 1;
    float effectsVolume = 1;
    float mouseSensitivity = 1;
    float stickSensitivity = 1;
    bool invertY = false;
    float cameraShake = 1;

    /// No file is no error. A bad one changes nothing, and save() then leaves it alone.
    [[nodiscard]] Result<> load(const Path& path, Log& log);

    /// Writes to where load() looked, with any keys that it did not know. Without a load() it does nothing.
    [[nodiscard]] Result<> save() const;

private:
    std::optional<DataFile> m_file;
};

/// One setting, as the file and the page know it. It is a switch or a number.
struct UserSetting {
    std::string_view key;
    std::string_view heading;
    std::string_view title;
    bool UserSettings::* flag = nullptr;
    float UserSettings::* number = nullptr;
    float low = 0;
    float high = 1;
};

/// All but the quality, in the page's order.
inline constexpr auto kUserSettings = std::to_array<UserSetting>({
    {"fullScreen", "Picture", "Full screen", &UserSettings::fullScreen},
    {"vsync", "Picture", "Vertical sync", &UserSettings::vsync},
    {"interfaceSize", "Picture", "Interface size", nullptr, &UserSettings::interfaceSize, 0.8f, 1.5f},
    {"frameTimes", "Picture", "Frame times", &UserSettings::frameTimes},
    {"volume", "Sound", "Volume", nullptr, &UserSettings::volume},
    {"musicVolume", "Sound", "Music and ambience", nullptr, &UserSettings::musicVolume},
    {"effectsVolume", "Sound", "Effects", nullptr, &UserSettings::effectsVolume},
    {"mouseSensitivity", "Camera", "Mouse sensitivity", nullptr, &UserSettings::mouseSensitivity, 0.2f, 3},
    {"stickSensitivity", "Camera", "Stick sensitivity", nullptr, &UserSettings::stickSensitivity, 0.2f, 3},
    {"invertY", "Camera", "Invert up and down", &UserSettings::invertY},
    {"cameraShake", "Camera", "Camera shake", nullptr, &UserSettings::cameraShake},
});

} // namespace kke
