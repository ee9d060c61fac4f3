#include "audio/SoundFile.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb/stb_vorbis.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <memory>

namespace kke::audio {
namespace {

constexpr std::size_t kMaxSamples = std::size_t{48'000} * 2 * 600; ///< Ten minutes of stereo.
constexpr std::uint32_t kWholeNumbers = 1;
constexpr std::uint32_t kFloats = 3;
constexpr std::uint32_t kExtensible = 0xfffe;

Result<Waveform> emptyWaveform(std::uint32_t rate, std::uint32_t channels) {
    if (channels < 1 || channels > 2) {
        return fail("it has {} channels, and must be mono or stereo", channels);
    }
    if (rate < 4000 || rate > 192'000) {
        return fail("its rate is {} Hz, and must be from 4000 to 192000", rate);
    }
    return Waveform{.rate = static_cast<int>(rate), .channels = static_cast<int>(channels)};
}

auto tooLong() {
    return fail("it is too long: the most is ten minutes of stereo at 48 kHz");
}

std::uint32_t littleEndian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        number |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    }
    return number;
}

/// As much of it as the file holds; empty when there is none.
std::string_view findChunk(std::string_view chunks, std::string_view name) {
    while (chunks.size() >= 8) {
        const std::size_t size = littleEndian(chunks.substr(4, 4));
        if (chunks.starts_with(name)) {
            return chunks.substr(8, size);
        }
        chunks.remove_prefix(std::min(8 + size + size % 2, chunks.size()));
    }
    return {};
}

float sampleFrom(std::string_view bytes, bool isFloat) {
    const std::uint32_t bits = littleEndian(bytes) << (32 - 8 * bytes.size());
    if (isFloat) {
        const auto sample = std::bit_cast<float>(bits);
        return std::isfinite(sample) ? sample : 0;
    }
    const std::uint32_t offset = bytes.size() == 1 ? 1U << 31 : 0; // Samples of one byte have no sign.
    return static_cast<float>(static_cast<std::int32_t>(bits ^ offset)) * 0x1p-31f;
}

Result<Waveform> decodeWave(std::string_view chunks) {
    const std::string_view format = findChunk(chunks, "fmt ");
    if (format.size() < 16) {
        return fail("it is cut short, or has no format chunk");
    }
    std::uint32_t encoding = littleEndian(format.substr(0, 2));
    if (encoding == kExtensible && format.size() >= 26) {
        encoding = littleEndian(format.substr(24, 2));
    }
    const std::uint32_t bits = littleEndian(format.substr(14, 2));
    const bool isWhole = encoding == kWholeNumbers && bits >= 8 && bits <= 32 && bits % 8 == 0;
    if (!isWhole && !(encoding == kFloats && bits == 32)) {
        return fail("its samples must be PCM of 8, 16, 24 or 32 bits, or floats of 32");
    }
    auto waveform = emptyWaveform(littleEndian(format.substr(4, 4)), littleEndian(format.substr(2, 2)));
    KKE_TRY(waveform);

    const std::string_view data = findChunk(chunks, "data");
    const std::size_t width = bits / 8;
    const std::size_t count = data.size() / width / waveform->channels * waveform->channels;
    if (count > kMaxSamples) {
        return tooLong();
    }
    waveform->samples.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        waveform->samples[i] = sampleFrom(data.substr(i * width, width), !isWhole);
    }
    return waveform;
}

Result<Waveform> decodeVorbis(std::string_view bytes) {
    if (bytes.size() > kMaxSamples) {
        return tooLong();
    }
    int error = 0;
    const std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)> stream(
        stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<int>(bytes.size()),
                               &error, nullptr),
        stb_vorbis_close);
    if (!stream) {
        return fail("it is damaged, or is an Ogg file that holds no Vorbis");
    }
    const stb_vorbis_info info = stb_vorbis_get_info(stream.get());
    auto waveform = emptyWaveform(info.sample_rate, static_cast<std::uint32_t>(info.channels));
    KKE_TRY(waveform);
    std::array<float, 4096> block{};
    while (const int frames = stb_vorbis_get_samples_float_interleaved(stream.get(), info.channels, block.data(),
                                                                       static_cast<int>(block.size()))) {
        if (waveform->samples.size() > kMaxSamples) {
            return tooLong();
        }
        waveform->samples.insert(waveform->samples.end(), block.begin(),
                                 block.begin() + std::ptrdiff_t{frames} * info.channels);
    }
    return waveform;
}

} // namespace

Result<Waveform> decodeSound(std::string_view bytes) {
    const bool isWave = bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WAVE";
    if (!isWave && !bytes.starts_with("OggS")) {
        return fail("it is neither a WAV nor an Ogg Vorbis file");
    }
    auto waveform = isWave ? decodeWave(bytes.substr(12)) : decodeVorbis(bytes);
    if (waveform && waveform->samples.empty()) {
        return fail("it holds no sound");
    }
    return waveform;
}

} // namespace kke::audio
