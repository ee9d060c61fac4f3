#pragma once

// What the start menu and the settings page choose.

#include <kke/core/DataReader.h>
#include <kke/water/OceanWaves.h>

#include <array>
#include <span>
#include <string_view>

namespace sea {

enum class Mode { Battle, Practice, FreeSail };
enum class Skill { Novice, Able, Veteran, Admiral };
enum class Weather { Clear, Sunset, Storm };

inline constexpr std::array<std::string_view, 3> kModeNames{"Battle", "Target practice", "Free sail"};
inline constexpr std::array<std::string_view, 4> kSkillNames{"Novice", "Able", "Veteran", "Admiral"};
inline constexpr std::array<std::string_view, 3> kWeatherNames{"Clear", "Sunset", "Storm"};

struct BattleOptions {
    static constexpr int kMaxEnemies = 6;
    static constexpr int kMixed = -1;
    static constexpr float kUsualWind = 8; ///< m/s in which a ship makes the speed of its class.

    Mode mode = Mode::Battle;
    int enemies = 2;
    int enemyClass = kMixed;
    Skill skill = Skill::Able;
    bool enemiesReturn = true;

    Weather weather = Weather::Clear;
    float windYaw = 30;           ///< Degrees: the way that it blows.
    float windSpeed = kUsualWind; ///< m/s
    float waveHeight = 1.5f;      ///< m from crest to trough.
    bool windFillsSails = true;   ///< Without it, a ship is as quick on every heading.

    float ballSpeed = 80; ///< m/s at the muzzle.
    float damage = 1;     ///< Multiplies what a ball does.
    bool aimHelp = true;

    /// Sets the wind and the waves to suit a mood's `wind`, of which 1 is a fair day.
    void blow(float moodWind);

    /// As a menu does: the weather brings its own wind and waves. A wrong name or value changes nothing.
    void choose(std::string_view name, float value);

    [[nodiscard]] kke::Vec3 wind() const { return kke::directionFromYaw(windYaw) * windSpeed; }
    [[nodiscard]] kke::OceanSettings ocean() const;
    [[nodiscard]] bool operator==(const BattleOptions&) const = default;
};

/// An option as menus, commands and saves know it: by name, and as a number.
struct OptionField {
    std::string_view name;
    kke::Range range;
    float (*get)(const BattleOptions&);
    void (*set)(BattleOptions&, float);
};

[[nodiscard]] std::span<const OptionField> optionFields();

/// Null when there is none of that name.
[[nodiscard]] const OptionField* findOption(std::string_view name);

} // namespace sea
