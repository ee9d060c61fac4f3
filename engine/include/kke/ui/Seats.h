#pragma once

// The places of those who play on one screen. They count from 0, and players read them from 1. See
// docs/split-screen.md.

#include <kke/ui/Theme.h>

#include <array>
#include <bitset>
#include <string>

namespace kke {

inline constexpr int kMaxSeats = 4;

/// Which seats are taken. The first always is.
using Seated = std::bitset<kMaxSeats>;

inline constexpr std::array<UiColor, kMaxSeats> kSeatColors{theme::kAccent, theme::kCool, theme::kGood, {0xf79ad0}};

/// "Player 1" for seat 0.
[[nodiscard]] inline std::string seatName(int seat) {
    return "Player " + std::to_string(seat + 1);
}

} // namespace kke
