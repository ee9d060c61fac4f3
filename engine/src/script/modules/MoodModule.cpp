#include "script/modules/thing/Arguments.h"
#include "script/modules/thing/Folders.h"

#include <kke/script/detail/MoodModule.h>

#include <algorithm>
#include <map>

namespace kke::script {
namespace thing {
namespace {

constexpr int kReadingCost = 20'000;

class MoodModule final : public ScriptModule {
public:
    MoodModule(ScriptHost& host, World& world, Log& log, Path folder, OnRead onRead)
        : m_host(host), m_world(world), m_log(log), m_folder(std::move(folder)), m_onRead(std::move(onRead)) {}

    Functions functions() override {
        return {{.name = "mood.set",
                 .about = "Changes the sky, the light and the air. It gives true, or else false and the reason.",
                 .parameters = {{"name", "string", "one of `mood.list()`"}},
                 .returns = "boolean, string?",
                 .run = [this](ScriptArguments in) { return choose(in[0].text()); },
                 .cost = kReadingCost},
                {.name = "mood.current",
                 .about = "The name of the mood that was set last, or else of the first scene's, or else 'clear_day'.",
                 .returns = "string",
                 .run = [this](ScriptArguments /*in*/) { return current(); }},
                {.name = "mood.list",
                 .about = "The names of the engine's moods, and of those in the game's `moods` folder.",
                 .returns = "string[]",
                 .run = [this](ScriptArguments /*in*/) { return textList(names()); },
                 .cost = kReadingCost}};
    }

    void forget(ScriptId script) override {
        m_loaded.clear(); // A reload reads the files again.
        if (dropChoiceOf(script)) {
            m_world.setMood(m_choices.empty() ? m_gamesOwn : m_choices.back().mood);
        }
    }

    void hashState(StateHash& hash) const override {
        std::ranges::for_each(m_choices, [&](const Choice& choice) { hash.addText(choice.mood.name); });
    }

private:
    struct Choice {
        ScriptId script;
        NamedMood mood;
    };

    bool dropChoiceOf(ScriptId script) {
        return std::erase_if(m_choices, [&](const Choice& choice) { return choice.script == script; }) > 0;
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all = joined({Mood::builtInNames(), dataFileNames({&m_folder, 1})});
        std::ranges::sort(all);
        all.erase(std::ranges::unique(all).begin(), all.end());
        return all;
    }

    [[nodiscard]] std::string current() const {
        if (m_world.mood().mood) {
            return m_world.mood().name;
        }
        const auto scenes = m_world.scenes();
        return scenes.empty() || scenes[0].level->scene().mood.empty() ? "clear_day" : scenes[0].level->scene().mood;
    }

    Result<NamedMood> load(const std::string& name) {
        if (!m_loaded.contains(name)) {
            if (const std::vector<std::string> known = names(); !std::ranges::contains(known, name)) {
                return fail("{}", noSuch("mood", name, known));
            }
            auto mood = Mood::load(DataFile::find(m_folder / name).value_or(name), m_log);
            KKE_TRY(mood);
            noteRead(m_onRead, mood->path);
            m_loaded[name] = std::make_shared<const Mood>(std::move(*mood));
        }
        return NamedMood{name, m_loaded[name]};
    }

    ScriptValue choose(const std::string& name) {
        const Result<NamedMood> mood = load(name);
        if (!mood) {
            return ScriptValue::several({false, mood.error().message});
        }
        if (m_choices.empty()) {
            m_gamesOwn = m_world.mood();
        }
        dropChoiceOf(m_host.current());
        m_choices.push_back({m_host.current(), *mood});
        m_world.setMood(*mood);
        return true;
    }

    ScriptHost& m_host;
    World& m_world;
    Log& m_log;
    Path m_folder;
    OnRead m_onRead;
    std::map<std::string, std::shared_ptr<const Mood>> m_loaded;
    std::vector<Choice> m_choices; ///< The latest of each script, with the one in force last.
    NamedMood m_gamesOwn;
};

} // namespace
} // namespace thing

std::unique_ptr<ScriptModule> moodModule(ScriptHost& host, World& world, Log& log, Path gameFolder, OnRead onRead) {
    return std::make_unique<thing::MoodModule>(host, world, log, std::move(gameFolder /= "moods"), std::move(onRead));
}

} // namespace kke::script
