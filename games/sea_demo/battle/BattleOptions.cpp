#include "battle/BattleOptions.h"

#include <algorithm>
#include <type_traits>

namespace sea {
namespace {

constexpr float kHighestWaves = 5;
constexpr float kStrongestWind = 24;

template <auto Member>
constexpr OptionField field(std::string_view name, double low, double high) {
    using Type = std::remove_cvref_t<decltype(BattleOptions().*Member)>;
    using Number = std::conditional_t<std::is_same_v<Type, float>, float, int>;
    return {
        name,
        {low, high},
        [](const BattleOptions& options) { return static_cast<float>(static_cast<Number>(options.*Member)); },
        [](BattleOptions& options, float value) { options.*Member = static_cast<Type>(static_cast<Number>(value)); }};
}

constexpr std::array kFields{field<&BattleOptions::mode>("mode", 0, kModeNames.size() - 1),
                             field<&BattleOptions::enemies>("enemies", 0, BattleOptions::kMaxEnemies),
                             field<&BattleOptions::enemyClass>("enemyClass", BattleOptions::kMixed, 63),
                             field<&BattleOptions::skill>("skill", 0, kSkillNames.size() - 1),
                             field<&BattleOptions::enemiesReturn>("enemiesReturn", 0, 1),
                             field<&BattleOptions::weather>("weather", 0, kWeatherNames.size() - 1),
                             field<&BattleOptions::windYaw>("windYaw", -180, 180),
                             field<&BattleOptions::windSpeed>("windSpeed", 0, kStrongestWind),
                             field<&BattleOptions::waveHeight>("waveHeight", 0, kHighestWaves),
                             field<&BattleOptions::windFillsSails>("windFillsSails", 0, 1),
                             field<&BattleOptions::ballSpeed>("ballSpeed", 50, 160),
                             field<&BattleOptions::damage>("damage", 0, 4),
                             field<&BattleOptions::aimHelp>("aimHelp", 0, 1)};

} // namespace

void BattleOptions::blow(float moodWind) {
    windSpeed = std::clamp(kUsualWind * (0.5f + 0.5f * moodWind), 0.0f, kStrongestWind);
    waveHeight = std::clamp(BattleOptions().waveHeight * moodWind, 0.2f, kHighestWaves);
}

void BattleOptions::choose(std::string_view name, float value) {
    constexpr std::array<float, kWeatherNames.size()> kMoodWinds{1, 0.6f, 3};
    const OptionField* option = findOption(name);
    const Weather before = weather;
    if (option != nullptr && value >= option->range.low && value <= option->range.high) {
        option->set(*this, value);
    }
    if (weather != before) {
        blow(kMoodWinds[std::to_underlying(weather)]);
    }
}

kke::OceanSettings BattleOptions::ocean() const {
    return {.height = waveHeight, .windYaw = windYaw, .length = 45 + 12 * waveHeight};
}

std::span<const OptionField> optionFields() {
    return kFields;
}

const OptionField* findOption(std::string_view name) {
    const auto* found = std::ranges::find(kFields, name, &OptionField::name);
    return found != kFields.end() ? found : nullptr;
}

} // namespace sea
