#pragma once

#include <kke/ui/Canvas.h>

#include <optional>
#include <string_view>

namespace kke {

inline constexpr float kIntroSeconds = 1.6f;

/// The sun is up by then, and nothing has begun to fade. The intro waits there for a game that is still loading.
inline constexpr float kSunriseSeconds = 0.66f * kIntroSeconds;

/// The logo, `seconds` into the intro. It starts by covering the picture, and has faded away by kIntroSeconds.
void drawIntro(Canvas& canvas, float seconds);

/// Covers the picture with the intro's sunrise, `seconds` into it, and says what is going on. `progress` is 0..1; with
/// none, the bar sweeps to and fro.
void drawLoadingScreen(Canvas& canvas, std::string_view words, std::optional<float> progress = {}, float seconds = 0);

} // namespace kke
