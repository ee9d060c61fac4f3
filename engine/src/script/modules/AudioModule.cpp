#include "script/modules/Jukebox.h"
#include "script/modules/Materials.h"

#include <kke/script/detail/AudioModule.h>
#include <kke/script/detail/Values.h>

#include <algorithm>

namespace kke::script {
namespace {

/// A body may carry any number, so one that has no sound of its own gets the default.
std::string impactSound(const ScriptValue& material) {
    const int number = readMaterial(material);
    return "impact_" + lowerCase(kMaterials[number < std::ssize(kMaterials) ? number : 0]);
}

class AudioModule final : public ScriptModule {
public:
    AudioModule(ScriptHost& host, ScriptSounds& sounds, SoundLibrary library)
        : m_host(host), m_jukebox(sounds, std::move(library)) {}

    std::vector<ScriptFunction> functions() override {
        std::vector<ScriptFunction> all = players();
        std::ranges::move(changers(), std::back_inserter(all));
        return all;
    }

    void beginTick(std::span<const Actions> /*players*/) override { m_jukebox.tick(); }
    void halt(ScriptId script) override { m_jukebox.stopLoops(script); }
    void forget(ScriptId script) override { m_jukebox.forget(script); }
    void hashState(StateHash& hash) const override { m_jukebox.hashState(hash); }

private:
    std::vector<ScriptFunction> players() {
        return {
            {"audio.play",
             "Plays a sound, and gives an id by which to stop or change it.",
             {{"sound", "string", "One of `audio.sounds()`, such as `pickup`, or a file as for `audio.sound`."},
              {"options",
               "table?",
               "",
               {{"pos", "Vec?", "m. Without it the sound comes from nowhere, as a menu's does."},
                {"volume", "number?", "1", {}, 0, 4},
                {"pitch", "number?", "1; 2 is an octave up, and twice as fast.", {}, 0.25, 4},
                {"loop", "boolean?", "Repeats until `audio.stop`. 64 loops may play at once."},
                {"range", "number?", "m at which it has faded to nothing; 40.", {}, 0.1, 10'000}}}},
             "integer",
             [this](ScriptArguments in) { return play(in[0].text(), in[1]); }},
            {"audio.impact",
             "Plays the sound of something of that material being struck, and gives an id as `audio.play` does.",
             {{"pos", "Vec", "m"},
              {"material", "integer|string", "A number or a name from `audio.materials()`.", {}, 0},
              {"intensity", "number?", "0 to 1, and more counts as 1; 0.7. Harder is louder and brighter.", {}, 0}},
             "integer",
             [this](ScriptArguments in) {
                 const float intensity = std::min(in[2].number(0.7f), 1.0f);
                 return m_jukebox.play(m_host.current(), {.sound = impactSound(in[1]),
                                                          .position = in[0].vec(),
                                                          .volume = 1.4f * intensity,
                                                          .pitch = 0.86f + 0.2f * intensity});
             }},
            {"audio.music",
             "Fades to a piece of music, which repeats. With nothing it fades out.",
             {{"music", "string?", "One of `audio.tunes()`, such as `music_box`, or a file as for `audio.sound`."},
              {"options",
               "table?",
               "",
               {{"volume", "number?", "1", {}, 0, 1}, {"fade", "number?", "s; 1.", {}, 0, 60}}}},
             "",
             [this](ScriptArguments in) {
                 m_jukebox.setMusic(m_host.current(), {in[0].given() ? m_jukebox.resolve(in[0].text(), true) : "",
                                                       in[1]["volume"].number(1), in[1]["fade"].number(1)});
                 return ScriptValue();
             }},
            {"audio.sound",
             "Reads a sound file now, so that playing it later causes no pause, and gives what `audio.play` takes.",
             {{"file", "string", "A .wav or .ogg file, by its path from the game's folder."}},
             "string",
             [this](ScriptArguments in) { return m_jukebox.resolve(in[0].text()); }},
            {"audio.sounds",
             "The names of the built-in sounds.",
             {},
             "string[]",
             [this](ScriptArguments) { return textList(m_jukebox.library().sounds); }},
            {"audio.tunes",
             "The names of the built-in loops that `audio.music` plays.",
             {},
             "string[]",
             [this](ScriptArguments) { return textList(m_jukebox.library().music); }},
            {"audio.materials",
             "The number of each material, for a body's `material`: Default = 0, Stone = 1, Wood = 2, Metal, Glass, "
             "Rubber, Dirt, Plastic.",
             {},
             "table",
             [](ScriptArguments) {
                 std::vector<ScriptValue::Field> numbers;
                 numbers.reserve(kMaterials.size());
                 for (const std::string_view name : kMaterials) {
                     numbers.emplace_back(name, numbers.size());
                 }
                 return ScriptValue::table({}, std::move(numbers));
             }}};
    }

    std::vector<ScriptFunction> changers() {
        const ScriptParameter id{"id", "integer", "From `audio.play`. One that has ended is left alone."};
        return {
            {"audio.stop",
             "Stops a sound.",
             {id},
             "",
             [this](ScriptArguments in) {
                 m_jukebox.stop(in[0].integer());
                 return ScriptValue();
             }},
            {"audio.move",
             "Moves a sound that is playing.",
             {id, {"pos", "Vec", "m"}},
             "",
             [this](ScriptArguments in) {
                 if (ScriptVoice* voice = m_jukebox.playing(in[0].integer())) {
                     voice->position = in[1].vec();
                 }
                 return ScriptValue();
             }},
            {"audio.volume",
             "Changes how loud a sound plays.",
             {id, {"volume", "number", "1 is as it was made.", {}, 0, 4}},
             "",
             [this](ScriptArguments in) {
                 if (ScriptVoice* voice = m_jukebox.playing(in[0].integer())) {
                     voice->volume = in[1].number();
                 }
                 return ScriptValue();
             }},
            {"audio.playing",
             "Whether a sound is still playing. It goes by the sound's length, and is the same with no sound device.",
             {id},
             "boolean",
             [this](ScriptArguments in) { return m_jukebox.playing(in[0].integer()) != nullptr; }}};
    }

    int play(const std::string& sound, const ScriptValue& options) {
        ScriptVoice voice{.sound = m_jukebox.resolve(sound)};
        if (options["pos"].given()) {
            voice.position = options["pos"].vec();
        }
        voice.volume = options["volume"].number(voice.volume);
        voice.pitch = options["pitch"].number(voice.pitch);
        voice.range = options["range"].number(voice.range);
        voice.loop = options["loop"].flag(false);
        const int id = m_jukebox.play(m_host.current(), std::move(voice));
        if (options["loop"].flag(false)) {
            m_host.ifRunaway([this, id] { m_jukebox.stop(id); });
        }
        return id;
    }

    ScriptHost& m_host;
    Jukebox m_jukebox;
};

} // namespace

std::unique_ptr<ScriptModule> audioModule(ScriptHost& host, ScriptSounds& sounds, SoundLibrary library) {
    return std::make_unique<AudioModule>(host, sounds, std::move(library));
}

} // namespace kke::script
