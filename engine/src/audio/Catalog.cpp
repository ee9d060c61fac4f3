#include "audio/Catalog.h"

#include "audio/synth/Recipes.h"

#include <kke/audio/Sounds.h>

#include <algorithm>
#include <array>

namespace kke::audio {

namespace {

using synth::Signal;

constexpr float kHighestPeak = 0.9f;
constexpr float kAlarmBoost = 1.2f;
constexpr float kFileLoudness = 0.2f; ///< A guess, which only decides what gives way when too much plays.

struct Sound {
    std::string_view name;
    float loudness = 0;
    std::uint32_t variations = 1;
    Signal (*calm)(Random&) = nullptr;
    Signal (*alarmed)(Random&) = nullptr; ///< Voices only.
};

struct Ambience {
    std::string_view name;
    float loudness = 0;
    synth::Stereo (*make)(Random&) = nullptr;
};

/// A sound's place decides its seed, so new ones go at the end.
constexpr std::array kSounds{
    Sound{"ui_tick", 0.05f, 1, synth::interfaceTick},
    Sound{"ui_accept", 0.12f, 1, synth::interfaceAccept},
    Sound{"ping", 0.14f, 1, synth::ping},
    Sound{"echo_wall", 0.16f, 3, synth::wallEcho},
    Sound{"echo_fence", 0.07f, 3, synth::fenceEcho},
    Sound{"step_paw", 0.035f, 6, synth::pawStep},
    Sound{"step_hoof", 0.09f, 6, synth::hoofStep},
    Sound{"dog_bark", 0.27f, 4, synth::dogBark, synth::dogAlarm},
    Sound{"sheep_bleat", 0.16f, 5, synth::sheepBleat, synth::sheepCry},
    Sound{"cow_moo", 0.22f, 3, synth::cowMoo, synth::cowBellow},
    Sound{"pig_grunt", 0.15f, 4, synth::pigGrunt, synth::pigSqueal},
    Sound{"horse_whinny", 0.16f, 3, synth::horseWhinny, synth::horseScream},
    Sound{"fox_yip", 0.14f, 3, synth::foxYip, synth::foxScream},
    Sound{"chicken_cluck", 0.12f, 4, synth::chickenCluck, synth::chickenCackle},
    Sound{"goose_honk", 0.15f, 4, synth::gooseHonk, synth::gooseAlarm},
    Sound{"cat_meow", 0.13f, 3, synth::catMeow, synth::catYowl},
    Sound{"step_shoe", 0.07f, 6, synth::shoeStep},
    Sound{"knock_wood", 0.16f, 4, synth::woodKnock},
    Sound{"splash", 0.12f, 4, synth::splash},
    Sound{"sizzle", 0.12f, 2, synth::sizzle},
    Sound{"impact_default", 0.15f, 4, synth::plainImpact},
    Sound{"impact_stone", 0.12f, 4, synth::stoneImpact},
    Sound{"impact_wood", 0.16f, 4, synth::woodImpact},
    Sound{"impact_metal", 0.16f, 4, synth::metalImpact},
    Sound{"impact_glass", 0.12f, 4, synth::glassImpact},
    Sound{"impact_rubber", 0.18f, 4, synth::rubberImpact},
    Sound{"impact_dirt", 0.13f, 4, synth::dirtImpact},
    Sound{"impact_plastic", 0.11f, 4, synth::plasticImpact},
    Sound{"pickup", 0.15f, 1, synth::pickup},
    Sound{"boing", 0.2f, 3, synth::boing},
    Sound{"whoosh", 0.14f, 3, synth::whoosh},
    Sound{"win", 0.2f, 1, synth::win},
    Sound{"lose", 0.18f, 1, synth::lose},
    Sound{"explosion", 0.3f, 3, synth::explosion},
    Sound{"click", 0.06f, 1, synth::click},
    Sound{"cannon", 0.32f, 4, synth::cannon},
    Sound{"cannon_hit", 0.22f, 4, synth::cannonHit},
    Sound{"ball_splash", 0.18f, 3, synth::ballSplash},
    Sound{"ball_whistle", 0.12f, 3, synth::ballWhistle},
    Sound{"timber_creak", 0.08f, 5, synth::timberCreak},
    Sound{"timber_crack", 0.2f, 3, synth::timberCrack},
    Sound{"sail_flap", 0.13f, 4, synth::sailFlap},
    Sound{"oar", 0.08f, 4, synth::oarStroke},
    Sound{"ship_bell", 0.16f, 1, synth::shipBell},
    Sound{"fire_crackle", 0.06f, 3, synth::fireCrackle},
    Sound{"water_rush", 0.08f, 2, synth::waterRush},
    Sound{"break_stone", 0.19f, 3, synth::stoneBreak},
    Sound{"break_glass", 0.14f, 3, synth::glassBreak},
};

constexpr std::array kAmbiences{
    Ambience{"meadow_day", 0.07f, synth::meadowDay}, Ambience{"night_crickets", 0.035f, synth::nightCrickets},
    Ambience{"wind_soft", 0.06f, synth::softWind},   Ambience{"wind_strong", 0.14f, synth::strongWind},
    Ambience{"cave_drips", 0.07f, synth::caveDrips}, Ambience{"music_box", 0.1f, synth::musicBox},
    Ambience{"sea_calm", 0.08f, synth::calmSea},     Ambience{"sea_storm", 0.17f, synth::stormySea},
};

template <class Entry, std::size_t Count>
constexpr std::array<std::string_view, Count> namesOf(const std::array<Entry, Count>& entries) {
    std::array<std::string_view, Count> names;
    std::ranges::transform(entries, names.begin(), &Entry::name);
    return names;
}

constexpr auto kSoundNames = namesOf(kSounds);
constexpr auto kAmbienceNames = namesOf(kAmbiences);

std::optional<std::size_t> indexOf(std::string_view name, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

Result<> checkName(std::string_view kind, std::string_view name, std::span<const std::string_view> names) {
    if (indexOf(name, names)) {
        return {};
    }
    return fail("there is no {} '{}'; did you mean '{}'?", kind, name, nearestWord(name, names));
}

/// Interleaves the channels and brings them to `loudness`, or as near as the peak allows.
Waveform master(std::span<const Signal> channels, float loudness) {
    float gain = kInfinity;
    for (const Signal& channel : channels) {
        gain = std::min({gain, loudness / channel.loudness(), kHighestPeak / channel.peak()});
    }
    Waveform waveform{.rate = static_cast<int>(channels[0].rate), .channels = static_cast<int>(channels.size())};
    waveform.samples.reserve(channels[0].size() * channels.size());
    for (std::size_t i = 0; i < channels[0].size(); ++i) {
        for (const Signal& channel : channels) {
            waveform.samples.push_back(channel.samples[i] * gain);
        }
    }
    return waveform;
}

} // namespace

std::optional<SoundKey> findSound(std::string_view name, bool alarmed) {
    return indexOf(name, kSoundNames).transform([&](std::size_t entry) {
        return SoundKey{.entry = entry, .alarmed = alarmed && kSounds[entry].alarmed != nullptr};
    });
}

std::optional<SoundKey> findAmbience(std::string_view name) {
    return indexOf(name, kAmbienceNames).transform([](std::size_t entry) {
        return SoundKey{.ambience = true, .entry = entry};
    });
}

std::vector<SoundKey> allSounds() {
    std::vector<SoundKey> sounds;
    for (std::size_t entry = 0; entry < kSounds.size(); ++entry) {
        for (std::uint32_t variation = 0; variation < kSounds[entry].variations; ++variation) {
            sounds.push_back({.entry = entry, .variation = variation});
            if (kSounds[entry].alarmed != nullptr) {
                sounds.push_back({.entry = entry, .alarmed = true, .variation = variation});
            }
        }
    }
    return sounds;
}

bool isMenuSound(SoundKey sound) {
    return !sound.ambience && !sound.file && kSounds[sound.entry].name.starts_with("ui_");
}

std::uint32_t variationCount(SoundKey sound) {
    return sound.ambience || sound.file ? 1 : kSounds[sound.entry].variations;
}

float loudnessOf(SoundKey sound) {
    if (sound.file) {
        return kFileLoudness;
    }
    return sound.ambience ? kAmbiences[sound.entry].loudness
                          : kSounds[sound.entry].loudness * (sound.alarmed ? kAlarmBoost : 1);
}

Waveform synthesise(SoundKey sound, std::uint64_t seed) {
    Random random(mixSeeds(mixSeeds(seed, sound.entry), sound.variation * 2 + (sound.alarmed ? 1 : 0)));
    if (sound.ambience) {
        return master(kAmbiences[sound.entry].make(random), loudnessOf(sound));
    }
    const Sound& entry = kSounds[sound.entry];
    Signal signal = (sound.alarmed ? entry.alarmed : entry.calm)(random);
    if (entry.alarmed != nullptr) {
        // A voice with no reflections at all seems to be inside the head.
        reverberate(signal, {.seconds = 0.35f, .hertz = 2500, .wet = 0.16f});
    }
    return master(std::span(&signal, 1), loudnessOf(sound));
}

} // namespace kke::audio

namespace kke {

std::span<const std::string_view> soundNames() {
    return audio::kSoundNames;
}

std::span<const std::string_view> ambienceNames() {
    return audio::kAmbienceNames;
}

Result<> checkSoundName(std::string_view name) {
    return audio::checkName("sound", name, audio::kSoundNames);
}

Result<> checkAmbienceName(std::string_view name) {
    return audio::checkName("ambience", name, audio::kAmbienceNames);
}

} // namespace kke
