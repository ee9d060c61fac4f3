#include "script/modules/thing/Arguments.h"

#include <kke/script/detail/LightModule.h>

namespace kke::script {
namespace thing {
namespace {

constexpr std::size_t kMaxLights = 16; ///< Of all the scripts together.

Parameters lightFields(bool withDefaults) {
    const auto about = [&](std::string_view words, std::string_view otherwise) {
        return withDefaults ? formatText("{}; {}", words, otherwise) : std::string(words);
    };
    return {{"pos", "Vec?", about("m", "Vec(0, 0, 0)")},
            colorParameter("color", withDefaults ? "white" : "as it was"),
            {"intensity", "number?", about("1 lights a wall 2 m away as a low sun would", "1"), {}, 0, 10'000},
            {"range", "number?", about("m at which it has faded to nothing", "10"), {}, 0.01, 1000},
            {"shadows", "boolean?", "accepted, and changes nothing: only the sun casts shadows"}};
}

ThingLight readLight(const ScriptValue& options, const ThingLight& before) {
    return {readColor(options["color"], before.color), options["intensity"].number(before.intensity),
            options["range"].number(before.range)};
}

class LightModule final : public ScriptModule {
public:
    LightModule(ScriptHost& host, Things& things) : m_host(host), m_things(things) {}

    Functions functions() override {
        const ScriptParameter id = idParameter("a light");
        return {{.name = "light.point",
                 .about = "Makes a light that shines every way, and gives its id. There may be 16 in all.",
                 .parameters = {{"options", "table?", "", joined({lightFields(true), {parentField()}, labelFields()})}},
                 .returns = "integer",
                 .run = [this](ScriptArguments in) { return add(in[0]).value; },
                 .cost = kMakingCost},
                {.name = "light.move",
                 .about = "Puts it somewhere else.",
                 .parameters = {id, {"pos", "Vec", "m"}},
                 .run = action([this](ScriptArguments in) { move(find(in[0]), in[1].vec()); })},
                {.name = "light.set",
                 .about = "Changes what is given, and leaves the rest.",
                 .parameters = {id, {"options", "table", "", lightFields(false)}},
                 .run = action([this](ScriptArguments in) { change(find(in[0]), in[1]); })},
                {.name = "light.remove",
                 .about = "Puts it out for good.",
                 .parameters = {id},
                 .run = action([this](ScriptArguments in) { m_things.remove(find(in[0])); })},
                {.name = "light.count",
                 .about = "How many lights all the scripts have.",
                 .returns = "integer",
                 .run = [this](ScriptArguments /*in*/) { return count(); }}};
    }

    void forget(ScriptId script) override { m_things.removeOwnedBy(script.value); }

private:
    [[nodiscard]] std::size_t count() const {
        return m_things.count(ThingKind::Light) - m_things.count(kOwnedByGame, ThingKind::Light);
    }

    ThingId add(const ScriptValue& options) {
        if (count() >= kMaxLights) {
            throw ScriptQuotaError("the scripts may have at most {} lights in all; remove some first", kMaxLights);
        }
        ThingSettings settings = readThing(options, ThingKind::Light, m_host, m_things);
        settings.light = readLight(options, {});
        return noteMade(m_host, m_things, orThrow(m_things.add(std::move(settings))));
    }

    [[nodiscard]] ThingId find(const ScriptValue& value) const {
        const ThingId id = changeable(m_things, value);
        if (!m_things.find(id)->light) {
            throw ScriptError("{} is not a light", id.value);
        }
        return id;
    }

    void move(ThingId id, Vec3 position) { orThrow(m_things.move(id, position, m_things.placement(id).rotation)); }

    void change(ThingId id, const ScriptValue& options) {
        const ThingLight light = readLight(options, *m_things.find(id)->light);
        if (options["pos"].given()) {
            move(id, options["pos"].vec());
        }
        m_things.find(id)->light = light;
    }

    ScriptHost& m_host;
    Things& m_things;
};

} // namespace
} // namespace thing

std::unique_ptr<ScriptModule> lightModule(ScriptHost& host, World& world) {
    return std::make_unique<thing::LightModule>(host, world.things());
}

} // namespace kke::script
