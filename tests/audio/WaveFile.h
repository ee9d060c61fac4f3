#pragma once

#include <kke/core/Math.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <string>

namespace kke::test {

struct Tone {
    float seconds = 0.5f;
    std::uint32_t channels = 1;
    std::uint32_t bits = 16;
    bool floats = false;
};

/// A WAV file of 440 Hz at half of full scale, at 8 kHz, with a chunk of odd length that a reader must skip.
inline std::string waveFile(const Tone& tone = {}) {
    constexpr std::uint32_t kRate = 8000;
    const auto bytes = [](std::size_t number, std::uint32_t count) {
        std::string text;
        for (std::uint32_t i = 0; i < count; ++i) {
            text += static_cast<char>(number >> (8 * i) & 255);
        }
        return text;
    };
    const std::uint32_t width = tone.bits / 8;
    std::string data;
    for (int i = 0; i < static_cast<int>(tone.seconds * kRate); ++i) {
        const float sample = 0.5f * std::sin(glm::radians(360.0f) * 440 * static_cast<float>(i) / kRate);
        const auto whole = static_cast<std::uint32_t>(static_cast<std::int32_t>(sample * 0x1p31f)) >> (32 - tone.bits);
        for (std::uint32_t channel = 0; channel < tone.channels; ++channel) {
            data += bytes(tone.floats ? std::bit_cast<std::uint32_t>(sample) : whole ^ (width == 1 ? 128 : 0), width);
        }
    }
    const std::size_t frame = std::size_t{width} * tone.channels;
    const std::string body = "WAVEfmt " + bytes(16, 4) + bytes(tone.floats ? 3 : 1, 2) + bytes(tone.channels, 2) +
                             bytes(kRate, 4) + bytes(kRate * frame, 4) + bytes(frame, 2) + bytes(tone.bits, 2) +
                             "note" + bytes(3, 4) + "abc data" + bytes(data.size(), 4) + data;
    return "RIFF" + bytes(body.size(), 4) + body;
}

} // namespace kke::test
