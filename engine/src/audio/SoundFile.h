#pragma once

#include "audio/Catalog.h"

#include <kke/core/Result.h>

namespace kke::audio {

/// The bytes of a WAV file (whole numbers of 8 to 32 bits, or floats) or an Ogg Vorbis file, in mono or stereo.
/// An error gives the cause alone.
[[nodiscard]] Result<Waveform> decodeSound(std::string_view bytes);

} // namespace kke::audio
