#include <kke/core/Text.h>
#include <kke/script/ScriptQuota.h>
#include <kke/script/detail/EffectsModule.h>
#include <kke/script/detail/Values.h>

#include <algorithm>
#include <array>

namespace kke::script {
namespace {

constexpr std::size_t kMaxWaiting = 256; ///< Plays between two frames. Beyond it the oldest is never shown.
constexpr std::size_t kLongestEffectName = 64;

ScriptParameter optionsParameter(bool withDefaults) {
    const auto about = [&](std::string_view words, std::string_view otherwise) {
        return withDefaults ? formatText("{}; {}.", words, otherwise) : formatText("{}.", words);
    };
    return {"options",
            "table?",
            withDefaults ? "" : "What is left out stays as it was.",
            {{"direction", "Vec?", about("The way that it points", "up")},
             {"velocity", "Vec?", about("m/s of whatever it comes from", "none")},
             {"scale", "number?", about("Multiplies its sizes and its reach", "1"), {}, 0, 100},
             {"amount", "number?", about("Multiplies the number of particles", "1"), {}, 0, 10},
             {"color", "Vec|string?", about("Tints it: red, green and blue from 0 to 1, or '#rrggbb'", "white")}}};
}

ScriptEffect placed(ScriptEffect effect, const ScriptValue& position, const ScriptValue& options) {
    effect.position = position.vec();
    effect.direction = options["direction"].vec(effect.direction);
    effect.velocity = options["velocity"].vec(effect.velocity);
    effect.scale = options["scale"].number(effect.scale);
    effect.amount = options["amount"].number(effect.amount);
    effect.tint = readColor(options["color"], effect.tint);
    return effect;
}

class EffectsModule final : public ScriptModule {
public:
    EffectsModule(ScriptHost& host, ScriptEffects& effects, EffectLibrary library)
        : m_host(host), m_effects(effects), m_library(std::move(library)) {}

    std::vector<ScriptFunction> functions() override {
        const ScriptParameter name{"name", "string", "One of `fx.names()`, such as `explosion` or `fire`."};
        const ScriptParameter position{"pos", "Vec", "m"};
        const ScriptParameter id{"id", "integer", "From `fx.start`. One that has been stopped is left alone."};
        return {
            {.name = "fx.play",
             .about = "Shows a particle effect once.",
             .parameters = {name, position, optionsParameter(true)},
             .run = action([this](ScriptArguments in) { play(read(in)); }),
             .cost = 2000},
            {.name = "fx.start",
             .about = "Starts an effect that goes on until `fx.stop`, and gives its id. A script may run 256.",
             .parameters = {name, position, optionsParameter(true)},
             .returns = "integer",
             .run = [this](ScriptArguments in) { return start(read(in)); },
             .cost = 2000},
            {.name = "fx.move",
             .about = "Moves a started effect, which leaves a trail, and changes its options.",
             .parameters = {id, position, optionsParameter(false)},
             .run = action([this](ScriptArguments in) { move(given(in[0]), in[1], in[2]); }),
             .cost = 100},
            {.name = "fx.stop",
             .about = "Stops an effect. Its particles live out their lives.",
             .parameters = {id},
             .run = action([this](ScriptArguments in) { stop(given(in[0])); })},
            {.name = "fx.count",
             .about = "How many effects all the scripts have started and not stopped.",
             .returns = "integer",
             .run = [this](ScriptArguments /*in*/) { return m_owners.size(); }},
            {.name = "fx.names",
             .about = "The names of the built-in effects and of the scripts' own, in alphabetical order.",
             .returns = "string[]",
             .run = [this](ScriptArguments /*in*/) { return textList(names()); },
             .cost = 1000},
            {.name = "fx.define",
             .about = "Makes an effect, or replaces the one of that name: `fx.define(\"snow\", {layers = {{rate = "
                      "200, radius = 10, height = 8, rise = -2, life = 4, size = 0.1}}})`. A script may define 64.",
             .parameters = {{"name", "string", ""}, {"effect", "table", "The keys of an effect in an effects file."}},
             .run = action([this](ScriptArguments in) { define(in[0].text(), in[1]); }),
             .cost = 50'000},
            {.name = "fx.wind",
             .about = "Sets the wind that smoke drifts with, if one is given, and gives the wind.",
             .parameters = {{"wind", "Vec?", "m/s"}},
             .returns = "Vec",
             .run = [this](ScriptArguments in) { return wind(in[0]); }}};
    }

    void halt(ScriptId script) override {
        for (const auto& [id, owner] : std::map(m_owners)) {
            if (owner == script) {
                stop(id);
            }
        }
    }

    void forget(ScriptId script) override {
        halt(script);
        m_runningQuota.forget(script);
        m_definitionQuota.forget(script);
        std::erase_if(m_definitions, [&](const Definition& each) { return each.script == script; });
        publishDefinitions();
        std::erase_if(m_winds, [&](const auto& wish) { return wish.first == script; });
        m_effects.wind = m_winds.empty() ? Vec3(0) : m_winds.back().second;
    }

    void hashState(StateHash& hash) const override {
        hash.add(m_lastId);
        hash.add(m_effects.wind);
        for (const auto& [id, effect] : m_effects.running) {
            hash.add(id);
            hash.addText(effect.name);
            hash.add(effect.position);
        }
        for (const Definition& definition : m_definitions) {
            hash.addText(definition.name);
        }
    }

private:
    struct Definition {
        ScriptId script;
        std::string name;
        std::shared_ptr<const DataFile> file;
    };

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all = m_library.names;
        std::ranges::transform(m_definitions, std::back_inserter(all), &Definition::name);
        std::ranges::sort(all);
        all.erase(std::ranges::unique(all).begin(), all.end());
        return all;
    }

    [[nodiscard]] ScriptEffect read(ScriptArguments in) const {
        const std::string& name = in[0].text();
        if (!std::ranges::contains(m_library.names, name) &&
            !std::ranges::contains(m_definitions, name, &Definition::name)) {
            const std::vector<std::string> all = names();
            const std::string shown = name.substr(0, kLongestEffectName);
            throw ScriptError("there is no effect '{}'{}", shown,
                              suggestionFor(shown, std::vector<std::string_view>(all.begin(), all.end())));
        }
        return placed({.name = name}, in[1], in[2]);
    }

    [[nodiscard]] int given(const ScriptValue& id) const {
        if (id.integer() < 1 || id.integer() > m_lastId) {
            throw ScriptError("{} is not an id that fx.start gave", id.integer());
        }
        return id.integer();
    }

    void play(ScriptEffect effect) {
        if (m_effects.played.size() == kMaxWaiting) {
            m_effects.played.pop_front();
        }
        m_effects.played.push_back(std::move(effect));
    }

    int start(ScriptEffect effect) {
        m_runningQuota.take(m_host.current());
        const int id = ++m_lastId;
        m_owners[id] = m_host.current();
        m_effects.running[id] = std::move(effect);
        m_host.ifRunaway([this, id] { stop(id); });
        return id;
    }

    void move(int id, const ScriptValue& position, const ScriptValue& options) {
        if (const auto found = m_effects.running.find(id); found != m_effects.running.end()) {
            found->second = placed(found->second, position, options);
        }
    }

    void stop(int id) {
        if (const auto owner = m_owners.extract(id)) {
            m_runningQuota.giveBack(owner.mapped());
            m_effects.running.erase(id);
        }
    }

    void define(const std::string& name, const ScriptValue& effect) {
        if (name.empty() || name.size() > kLongestEffectName) {
            throw ScriptError("an effect's name must have from 1 to {} bytes", kLongestEffectName);
        }
        Value effects = Value::object();
        effects.set(name, readData(effect, "effect", std::to_array<std::string_view>({"effect", "light"})));
        DataFile file{.root = Value::object()};
        file.root.set("effects", std::move(effects));
        orThrow(m_library.check(file));

        const ScriptId script = m_host.current();
        const auto isReplaced = [&](const Definition& old) { return old.script == script && old.name == name; };
        if (std::erase_if(m_definitions, isReplaced) == 0) {
            m_definitionQuota.take(script);
        }
        m_definitions.push_back({script, name, std::make_shared<const DataFile>(std::move(file))});
        publishDefinitions();
    }

    void publishDefinitions() {
        m_effects.definitions.resize(m_definitions.size());
        std::ranges::transform(m_definitions, m_effects.definitions.begin(), &Definition::file);
    }

    Vec3 wind(const ScriptValue& wanted) {
        if (wanted.given()) {
            m_effects.wind = wanted.vec();
            std::erase_if(m_winds, [&](const auto& wish) { return wish.first == m_host.current(); });
            m_winds.emplace_back(m_host.current(), m_effects.wind);
        }
        return m_effects.wind;
    }

    ScriptHost& m_host;
    ScriptEffects& m_effects;
    EffectLibrary m_library;
    ScriptQuota m_runningQuota{256, "running effects"};
    ScriptQuota m_definitionQuota{64, "effects of its own"};
    std::map<int, ScriptId> m_owners; ///< Of those that run.
    std::vector<Definition> m_definitions;
    std::vector<std::pair<ScriptId, Vec3>> m_winds; ///< Each script's wish. The last blows.
    int m_lastId = 0;
};

} // namespace

std::unique_ptr<ScriptModule> effectsModule(ScriptHost& host, ScriptEffects& effects, EffectLibrary library) {
    return std::make_unique<EffectsModule>(host, effects, std::move(library));
}

} // namespace kke::script
