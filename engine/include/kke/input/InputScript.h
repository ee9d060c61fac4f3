#pragma once

// Timed device events in a text file, to play a game with no player. See docs/input.md.
//
//     0.5  key   "Left Shift"  down
//     3    pad1  leftx         -0.5
//     5    shot  lap.png

#include <kke/core/Files.h>
#include <kke/input/DeviceEvent.h>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace kke {

/// A line's tick is its time in ticks, rounded: the number of ticks that run before it takes effect.
struct InputScript {
    struct Event {
        std::int64_t tick = 0;
        DeviceEvent event;
    };
    struct Shot {
        std::int64_t tick = 0;
        Path file; ///< As the script spells it.
    };

    /// Both are in the order of time, and within a tick in that of the lines.
    std::vector<Event> events;
    std::vector<Shot> shots;

    [[nodiscard]] static Result<InputScript> load(const Path& path);

    /// `path` is for messages.
    [[nodiscard]] static Result<InputScript> parse(std::string_view text, const Path& path);

    /// What is due once `tick` ticks have run: the events to hand to the InputMap, and the pictures to take.
    [[nodiscard]] std::span<const Event> eventsAt(std::int64_t tick) const;
    [[nodiscard]] std::span<const Shot> shotsAt(std::int64_t tick) const;

    /// The tick of the last event or shot; 0 for an empty script.
    [[nodiscard]] std::int64_t lastTick() const;
};

} // namespace kke
