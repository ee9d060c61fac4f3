#pragma once

// The names of the sounds that the engine synthesises.
//
// Voices, each with an alarmed form: dog_bark, sheep_bleat, cow_moo, pig_grunt, horse_whinny, fox_yip, chicken_cluck,
// goose_honk, cat_meow. Others: step_paw, step_hoof, step_shoe, knock_wood, splash, sizzle, ui_tick, ui_accept, ping,
// echo_wall, echo_fence, pickup, boing, whoosh, win, lose, explosion, click, and impact_ with default, stone, wood,
// metal, glass, rubber, dirt or plastic; break_stone, break_glass, cannon, cannon_hit, ball_splash, ball_whistle,
// timber_creak, timber_crack, sail_flap, oar, ship_bell, and the loops fire_crackle and water_rush. Ambiences:
// meadow_day, night_crickets, wind_soft, wind_strong, cave_drips, sea_calm, sea_storm, and the tune music_box.

#include <kke/core/Result.h>

#include <span>
#include <string_view>

namespace kke {

[[nodiscard]] std::span<const std::string_view> soundNames();
[[nodiscard]] std::span<const std::string_view> ambienceNames();

/// For names read from a file. The error suggests the nearest known name.
[[nodiscard]] Result<> checkSoundName(std::string_view name);
[[nodiscard]] Result<> checkAmbienceName(std::string_view name);

} // namespace kke
