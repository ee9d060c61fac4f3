#include "script/modules/thing/Arguments.h"

#include <kke/script/detail/TriggerModule.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace kke::script {
namespace thing {
namespace {

struct Watch {
    ScriptId owner;
    std::string only;
    bool once = false;
    ScriptValue onEnter;
    ScriptValue onLeave;
    std::set<ThingId> inside; ///< What the script has been told of.
    std::set<int> players;    ///< The same, by their numbers.
};

ScriptParameter triggerOptionsWith(Parameters extent) {
    const Parameters rest{
        {"onEnter", "function?", "called with the table that TriggerEnter has: `trigger`, `thing` and `player`"},
        {"onLeave", "function?", "the same, for TriggerLeave"},
        {"only", "string?", "'player', or the name or a tag of the things that count; all do"},
        {"once", "boolean?", "it removes itself after the first entry; false"},
        parentField()};
    extent.insert(extent.begin(), {"pos", "Vec?", "of its middle, in m; Vec(0, 0, 0)"});
    return {"options", "table", "", joined({extent, rest, labelFields()})};
}

class TriggerModule final : public ScriptModule {
public:
    TriggerModule(ScriptHost& host, World& world) : m_host(host), m_world(world), m_things(world.things()) {}

    Functions functions() override {
        const ScriptParameter id = idParameter("a trigger");
        return {
            {.name = "trigger.box",
             .about =
                 "Makes an unseen box that stops nothing and tells what comes and goes, and gives its id. It feels "
                 "the players, bodies that are not static, and models that have been moved.",
             .parameters = {triggerOptionsWith(
                 {{"size", "Vec|number?", "m from side to side; 1"}, rotationParameter("rotation")})},
             .returns = "integer",
             .run = [this](ScriptArguments in) { return add(in[0], {readSize(in[0]["size"], Vec3(1))}); },
             .cost = kMakingCost},
            {.name = "trigger.sphere",
             .about = "The same as `trigger.box`, but round.",
             .parameters = {triggerOptionsWith({{"radius", "number?", "m; 0.5", {}, 0.001, 5000}})},
             .returns = "integer",
             .run = [this](ScriptArguments in) { return add(in[0], {Vec3(2 * in[0]["radius"].number(0.5f)), true}); },
             .cost = kMakingCost},
            {.name = "trigger.move",
             .about = "Puts it somewhere else.",
             .parameters = {id, {"pos", "Vec", "m"}, rotationParameter("rotation")},
             .run = action([this](ScriptArguments in) {
                 const ThingId trigger = find(in[0]);
                 orThrow(
                     m_things.move(trigger, in[1].vec(), readRotation(in[2], m_things.placement(trigger).rotation)));
             })},
            {.name = "trigger.inside",
             .about = "The ids of the things in it, and the numbers of the players in it.",
             .parameters = {id},
             .returns = "integer[], integer[]",
             .run = [this](ScriptArguments in) { return contents(m_watches.at(find(in[0]))); },
             .cost = kChangeCost},
            {.name = "trigger.remove",
             .about = "Removes it. What is in it is not told to have left.",
             .parameters = {id},
             .run = action([this](ScriptArguments in) { remove(find(in[0])); })}};
    }

    std::vector<ScriptEvent> events() const override {
        const Parameters event{{"event",
                                "table",
                                "",
                                {{"trigger", "integer"},
                                 {"thing", "integer?", "what came or went; nil for a player"},
                                 {"player", "integer?", "which player, from 1; nil for a thing"}}}};
        return {{"TriggerEnter", "Something came into a trigger.", event},
                {"TriggerLeave", "Something left a trigger, or was removed while in it.", event}};
    }

    void endTick() override {
        for (const TriggerEvent& event : m_world.triggerEvents()) {
            tell(event);
        }
        std::erase_if(m_watches, [&](const auto& entry) { return !m_things.exists(entry.first); });
    }

    void forget(ScriptId script) override {
        m_things.removeOwnedBy(script.value);
        std::erase_if(m_watches, [&](const auto& entry) { return entry.second.owner == script; });
    }

    void hashState(StateHash& hash) const override {
        for (const auto& [id, watch] : m_watches) {
            hash.add(id);
            hash.addText(watch.only);
            std::ranges::for_each(watch.inside, [&](ThingId thing) { hash.add(thing); });
            std::ranges::for_each(watch.players, [&](int number) { hash.add(number); });
        }
    }

private:
    ScriptValue add(const ScriptValue& options, TriggerVolume volume) {
        ThingSettings settings = readThing(options, ThingKind::Trigger, m_host, m_things);
        settings.trigger = volume;
        Watch watch{m_host.current(), options["only"].given() ? readLabel(options["only"]) : "",
                    options["once"].flag(false), options["onEnter"], options["onLeave"]};
        const ThingId id = noteMade(m_host, m_things, orThrow(m_things.add(std::move(settings))));
        m_watches[id] = std::move(watch);
        return id.value;
    }

    void remove(ThingId id) {
        m_things.remove(id);
        m_watches.erase(id);
    }

    [[nodiscard]] ThingId find(const ScriptValue& value) const {
        const ThingId id = existing(m_things, value);
        if (!m_watches.contains(id)) {
            throw ScriptError("{} is not a trigger that a script made", id.value);
        }
        return id;
    }

    [[nodiscard]] ScriptValue contents(const Watch& watch) const {
        std::vector<ThingId> ids(watch.inside.begin(), watch.inside.end());
        std::erase_if(ids, [&](ThingId id) { return !m_things.exists(id); });
        return ScriptValue::several(
            {idList(ids), ScriptValue::table(std::vector<ScriptValue>(watch.players.begin(), watch.players.end()))});
    }

    [[nodiscard]] bool counts(ThingId id, const std::string& only) const {
        if (!id) {
            return only.empty() || only == "player";
        }
        const Thing* thing = m_things.find(id);
        return thing != nullptr && (only.empty() || thing->name == only || std::ranges::contains(thing->tags, only));
    }

    /// Any call into a script may make or remove triggers, so nothing of `m_watches` is held across one.
    void tell(const TriggerEvent& event) {
        const auto found = m_watches.find(event.trigger);
        if (found == m_watches.end() || !m_things.exists(event.trigger)) {
            return;
        }
        Watch& watch = found->second;
        const auto note = [&](auto& known, auto which) {
            return event.entered ? counts(event.thing, watch.only) && known.insert(which).second
                                 : known.erase(which) > 0;
        };
        if (!(event.thing ? note(watch.inside, event.thing) : note(watch.players, event.seat + 1))) {
            return;
        }
        const bool isLast = event.entered && watch.once;
        const ScriptId owner = watch.owner;
        const ScriptValue callback = event.entered ? watch.onEnter : watch.onLeave;
        const std::array told{
            ScriptValue::table({}, {{"trigger", event.trigger.value},
                                    {"thing", idValue(event.thing)},
                                    {"player", event.thing ? ScriptValue() : ScriptValue(event.seat + 1)}})};
        m_host.emit(event.entered ? "TriggerEnter" : "TriggerLeave", told);
        if (callback.given() && m_things.exists(event.trigger)) { // A hook may have removed it.
            m_host.call(owner, callback, told);
        }
        if (isLast) {
            remove(event.trigger);
        }
    }

    ScriptHost& m_host;
    World& m_world;
    Things& m_things;
    std::map<ThingId, Watch> m_watches;
};

} // namespace
} // namespace thing

std::unique_ptr<ScriptModule> triggerModule(ScriptHost& host, World& world) {
    return std::make_unique<thing::TriggerModule>(host, world);
}

} // namespace kke::script
