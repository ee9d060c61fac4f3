#pragma once

// The table from names to recipes.

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace kke::audio {

/// One waveform of the catalog.
struct SoundKey {
    bool ambience = false;
    std::size_t entry = 0; ///< Into soundNames() or ambienceNames().
    bool alarmed = false;
    std::uint32_t variation = 0;
    bool file = false; ///< It is not of the catalog: `entry` counts the files that an Audio has loaded.

    auto operator<=>(const SoundKey&) const = default;
};

struct Waveform {
    int rate = 0; ///< Hz
    int channels = 1;
    std::vector<float> samples; ///< Interleaved, in -1..1.

    [[nodiscard]] float seconds() const {
        return static_cast<float>(samples.size()) / static_cast<float>(rate * channels);
    }
};

/// The first variation. `alarmed` is ignored by a sound that has no such form.
[[nodiscard]] std::optional<SoundKey> findSound(std::string_view name, bool alarmed = false);
[[nodiscard]] std::optional<SoundKey> findAmbience(std::string_view name);

/// Every form and variation of every sound but the ambiences.
[[nodiscard]] std::vector<SoundKey> allSounds();

[[nodiscard]] bool isMenuSound(SoundKey sound);
[[nodiscard]] std::uint32_t variationCount(SoundKey sound);

/// The root mean square of its loudest 50 ms, at most.
[[nodiscard]] float loudnessOf(SoundKey sound);

[[nodiscard]] Waveform synthesise(SoundKey sound, std::uint64_t seed);

} // namespace kke::audio
