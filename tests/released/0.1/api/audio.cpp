// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/audio/Audio.h>
#include <kke/audio/Echo.h>
#include <kke/audio/Sounds.h>

namespace kke::released {

// Audio.h
static_assert(countsUp({AudioOutput::Device, AudioOutput::Loopback, AudioOutput::Silent}));

static_assert(kIs<AudioOutput, decltype(AudioSettings::output)>);
static_assert(kIs<int, decltype(AudioSettings::voices)>);
static_assert(kIs<std::uint64_t, decltype(AudioSettings::seed)>);
static_assert(inOrder({offsetof(AudioSettings, output), offsetof(AudioSettings, voices),
                       offsetof(AudioSettings, seed)}));
static_assert(kTakes<AudioSettings, AudioOutput, int, std::uint64_t>);

static_assert(kIs<Vec3, decltype(Listener::position)>);
static_assert(kIs<Vec3, decltype(Listener::forward)>);
static_assert(kIs<Vec3, decltype(Listener::up)>);
static_assert(inOrder({offsetof(Listener, position), offsetof(Listener, forward), offsetof(Listener, up)}));
static_assert(kTakes<Listener, Vec3, Vec3, Vec3>);

static_assert(kIs<std::optional<Vec3>, decltype(Playback::position)>);
static_assert(kIs<float, decltype(Playback::volume)>);
static_assert(kIs<float, decltype(Playback::pitch)>);
static_assert(kIs<float, decltype(Playback::range)>);
static_assert(kIs<float, decltype(Playback::delay)>);
static_assert(kIs<bool, decltype(Playback::loop)>);
static_assert(kIs<bool, decltype(Playback::alarmed)>);
static_assert(inOrder({offsetof(Playback, position), offsetof(Playback, volume), offsetof(Playback, pitch),
                       offsetof(Playback, range), offsetof(Playback, delay), offsetof(Playback, loop),
                       offsetof(Playback, alarmed)}));
static_assert(kTakes<Playback, std::optional<Vec3>, float, float, float, float, bool, bool>);
static_assert(kExists<decltype(Playback::kMaxVolume)>);
static_assert(kExists<VoiceId>);

static_assert(kExists<decltype(Audio::kLoopbackRate)>);
static_assert(kIs<Audio, decltype(Audio(a<Log&>()))>);
static_assert(kIs<Audio, decltype(Audio(a<Log&>(), a<const AudioSettings&>()))>);
static_assert(kIs<AudioOutput, decltype(a<const Audio&>().output())>);
static_assert(kIs<void, decltype(a<Audio&>().setListener(a<const Listener&>()))>);
static_assert(kIs<void, decltype(a<Audio&>().setListeners(a<std::span<const Listener>>()))>);
static_assert(kIs<void, decltype(a<Audio&>().setMasterVolume(a<float>()))>);
static_assert(kIs<void, decltype(a<Audio&>().setEffectsVolume(a<float>()))>);
static_assert(kIs<void, decltype(a<Audio&>().setMusicVolume(a<float>()))>);
static_assert(kIs<void, decltype(a<Audio&>().setPaused(a<bool>()))>);
static_assert(kIs<Result<>, decltype(a<Audio&>().load(a<std::string_view>(), a<const Path&>()))>);
static_assert(kIs<std::optional<float>, decltype(a<Audio&>().length(a<std::string_view>()))>);
static_assert(kIs<VoiceId, decltype(a<Audio&>().play(a<std::string_view>()))>);
static_assert(kIs<VoiceId, decltype(a<Audio&>().play(a<std::string_view>(), a<const Playback&>()))>);
static_assert(kIs<void, decltype(a<Audio&>().stop(a<VoiceId>()))>);
static_assert(kIs<void, decltype(a<Audio&>().move(a<VoiceId>(), a<Vec3>()))>);
static_assert(kIs<void, decltype(a<Audio&>().setVolume(a<VoiceId>(), a<float>()))>);
static_assert(kIs<bool, decltype(a<const Audio&>().playing(a<VoiceId>()))>);
static_assert(kIs<void, decltype(a<Audio&>().setAmbience(a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<Audio&>().setAmbience(a<std::string_view>(), a<float>()))>);
static_assert(kIs<void, decltype(a<Audio&>().setAmbienceVolume(a<float>()))>);
static_assert(kIs<void, decltype(a<Audio&>().setMusic(a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<Audio&>().setMusic(a<std::string_view>(), a<float>(), a<float>()))>);
static_assert(kIs<std::vector<Echo>, decltype(a<Audio&>().ping(a<Vec3>(), a<const RayCaster&>()))>);
static_assert(
    kIs<std::vector<Echo>, decltype(a<Audio&>().ping(a<Vec3>(), a<const RayCaster&>(), a<const PingSettings&>()))>);
static_assert(kIs<void, decltype(a<Audio&>().update(a<float>()))>);
static_assert(kIs<void, decltype(a<Audio&>().render(a<std::span<float>>()))>);

// Echo.h
static_assert(kIs<float, decltype(PingSettings::range)>);
static_assert(kIs<float, decltype(PingSettings::height)>);
static_assert(kIs<int, decltype(PingSettings::directions)>);
static_assert(kIs<float, decltype(PingSettings::speed)>);
static_assert(inOrder({offsetof(PingSettings, range), offsetof(PingSettings, height),
                       offsetof(PingSettings, directions), offsetof(PingSettings, speed)}));
static_assert(kTakes<PingSettings, float, float, int, float>);

static_assert(kIs<Vec3, decltype(Echo::position)>);
static_assert(kIs<Vec3, decltype(Echo::normal)>);
static_assert(kIs<float, decltype(Echo::distance)>);
static_assert(kIs<float, decltype(Echo::delay)>);
static_assert(kIs<bool, decltype(Echo::opaque)>);
static_assert(inOrder({offsetof(Echo, position), offsetof(Echo, normal), offsetof(Echo, distance),
                       offsetof(Echo, delay), offsetof(Echo, opaque)}));
static_assert(kTakes<Echo, Vec3, Vec3, float, float, bool>);
static_assert(kIs<std::vector<Echo>, decltype(findEchoes(a<Vec3>(), a<const RayCaster&>()))>);
static_assert(kIs<std::vector<Echo>, decltype(findEchoes(a<Vec3>(), a<const RayCaster&>(), a<const PingSettings&>()))>);

// Sounds.h
static_assert(kIs<std::span<const std::string_view>, decltype(soundNames())>);
static_assert(kIs<std::span<const std::string_view>, decltype(ambienceNames())>);
static_assert(kIs<Result<>, decltype(checkSoundName(a<std::string_view>()))>);
static_assert(kIs<Result<>, decltype(checkAmbienceName(a<std::string_view>()))>);

} // namespace kke::released
