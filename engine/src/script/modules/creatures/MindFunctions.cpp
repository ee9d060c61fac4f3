#include "script/modules/creatures/Functions.h"

#include <algorithm>

namespace kke::script {
namespace {

constexpr std::array<std::string_view, 6> kAttitudes{"ignore", "friendly", "curious", "fear", "hostile", "hunt"};

const Species& speciesOf(const AiWorld& ai, AgentId agent) {
    return *ai.species(ai.view(agent)->species);
}

ScriptValue setMood(Cast& cast, ScriptArguments in) {
    AiWorld& ai = cast.ai();
    const AgentId agent = cast.thinker(in[0]);
    Temperament own = *ai.temperament(agent);
    const auto before = own == speciesOf(ai, agent).temperament ? std::nullopt : std::optional(own);
    cast.remember({agent, "mood"}, [&ai, agent, before] { ai.setTemperament(agent, before); });
    const std::map<std::string_view, float*> traits{{"boldness", &own.boldness},
                                                    {"curiosity", &own.curiosity},
                                                    {"aggression", &own.aggression},
                                                    {"sociability", &own.sociability}};
    *traits.at(in[1].text()) = in[2].number();
    ai.setTemperament(agent, own);
    return {};
}

float needOf(const AiWorld& ai, AgentId agent, const std::string& need) {
    if (const auto level = ai.need(agent, need)) {
        return *level;
    }
    const Species& species = speciesOf(ai, agent);
    std::vector<std::string_view> names(species.needs.size());
    std::ranges::transform(species.needs, names.begin(), &Need::name);
    throw ScriptError("a {} has no need '{}'; it has {}", species.id, need, names.empty() ? "none" : joinWords(names));
}

ScriptValue setNeed(const Cast& cast, ScriptArguments in) {
    const AgentId agent = cast.thinker(in[0]);
    needOf(cast.ai(), agent, in[1].text());
    cast.ai().setNeed(agent, in[1].text(), in[2].number());
    return {};
}

ScriptValue setInput(Cast& cast, ScriptArguments in) {
    AiWorld& ai = cast.ai();
    const AgentId agent = cast.thinker(in[0]);
    const std::string& name = in[1].text();
    if (!ai.setInput(agent, name, in[2].given() ? std::optional(in[2].number()) : std::nullopt)) {
        throw ScriptError("no action of a {} reads an input '{}', or this one has eight set already",
                          speciesOf(ai, agent).id, name);
    }
    cast.remember({agent, "input " + name}, [&ai, agent, name] { ai.setInput(agent, name, {}); });
    return {};
}

ScriptValue setTeam(Cast& cast, ScriptArguments in) {
    AiWorld& ai = cast.ai();
    const AgentId agent = cast.anyone(in[0]);
    cast.remember({agent, "team"}, [&ai, agent, before = ai.team(agent)] { ai.setTeam(agent, before); });
    ai.setTeam(agent, in[1].integer());
    return {};
}

ScriptValue feel(Cast& cast, ScriptArguments in) {
    AiWorld& ai = cast.ai();
    const AgentId agent = cast.thinker(in[0]);
    const AgentId other = cast.anyone(in[1]);
    if (agent == other) {
        throw ScriptError("creature and other are the same, {}", in[0].integer());
    }
    cast.remember({agent, "feel", other}, [&ai, agent, other] { ai.setAttitude(agent, other, {}); });
    std::optional<Attitude> attitude;
    if (in[2].given()) {
        attitude = static_cast<Attitude>(std::ranges::find(kAttitudes, in[2].text()) - kAttitudes.begin());
    }
    ai.setAttitude(agent, other, attitude);
    return {};
}

/// Asking about a thing does not bring it to creatures' notice.
AgentId lookUp(const Cast& cast, const ScriptValue& id) {
    const AgentId found = cast.find(id.integer());
    if (!found) {
        std::ignore = cast.anyThing(id);
    }
    return found;
}

AgentView viewOf(const Cast& cast, const ScriptValue& id) {
    const AgentId found = cast.find(id.integer());
    return *cast.ai().view(found && !cast.creatures().thingOf(found) ? found : cast.thinker(id));
}

ScriptValue knows(const Cast& cast, ScriptArguments in) {
    const AgentId agent = cast.thinker(in[0]);
    const AgentId other = lookUp(cast, in[1]);
    return cast.ai().awareness(agent, other) > 0 &&
           std::ranges::any_of(cast.ai().explain(agent)->known,
                               [&](const Explanation::Known& known) { return known.who == other && known.spotted; });
}

} // namespace

std::vector<ScriptFunction> mindFunctions(Cast& cast) {
    const ScriptParameter need{"need", "string", "\"hunger\", \"thirst\", \"tiredness\", or one of its species' own."};
    const ScriptParameter other{"other", "integer", "The id of any thing, of an actor, or `ai.player()`."};
    const ScriptParameter who{"who", "integer", "The id of a creature, of an actor, or `ai.player()`."};
    return {
        {.name = "ai.setMood",
         .about = "Gives one creature a trait of its own. The bold fear less, and above 0.6 the aggressive fight back.",
         .parameters = {creatureParameter(),
                        {"trait", "'boldness'|'curiosity'|'aggression'|'sociability'", ""},
                        {"value", "number", "", {}, 0, 1}},
         .run = [&](ScriptArguments in) { return setMood(cast, in); },
         .cost = 100},
        {.name = "ai.setNeed",
         .about = "Sets how badly it needs something. Needs grow by themselves, and it acts on them from about 0.5.",
         .parameters = {creatureParameter(), need, {"value", "number", "", {}, 0, 1}},
         .run = [&](ScriptArguments in) { return setNeed(cast, in); }},
        {.name = "ai.need",
         .about = "How badly it needs something, 0 to 1.",
         .parameters = {creatureParameter(), need},
         .returns = "number",
         .run = [&](ScriptArguments in) { return double{needOf(cast.ai(), cast.thinker(in[0]), in[1].text())}; }},
        {.name = "ai.setInput",
         .about = "Sets a value that its species' actions read, such as \"night\". A creature holds eight.",
         .parameters = {creatureParameter(),
                        {"name", "string", "The `input` of some consideration."},
                        {"value", "number?", "Nil takes it away again.", {}, 0, 1}},
         .run = [&](ScriptArguments in) { return setInput(cast, in); },
         .cost = 100},
        {.name = "ai.setTeam",
         .about = "Those of one team are friends, and those of different teams are foes, whatever their species.",
         .parameters = {who, {"team", "integer", "0 is none.", {}, 0, 1e6}},
         .run = [&](ScriptArguments in) { return setTeam(cast, in); },
         .cost = 100},
        {.name = "ai.feel",
         .about = "Sets what it makes of one other, whatever their teams and species.",
         .parameters = {creatureParameter(),
                        other,
                        {"attitude", "'ignore'|'friendly'|'curious'|'fear'|'hostile'|'hunt'?", "Nil takes it back."}},
         .run = [&](ScriptArguments in) { return feel(cast, in); },
         .cost = 200},
        {.name = "ai.doing",
         .about = "The name of its action: \"graze\", \"wander\", \"flee\", \"order_follow\" and so on.",
         .parameters = {creatureParameter()},
         .returns = "string",
         .run =
             [&](ScriptArguments in) {
                 const std::string_view action = cast.ai().view(cast.thinker(in[0]))->action;
                 return std::string(action.empty() ? "idle" : action);
             }},
        {.name = "ai.knows",
         .about = "Whether it has spotted the other, and not yet lost track of them.",
         .parameters = {creatureParameter(), other},
         .returns = "boolean",
         .run = [&](ScriptArguments in) { return knows(cast, in); },
         .cost = 500},
        {.name = "ai.awareness",
         .about = "How sure it is of the other, 0 to 1. It spots them at 0.6.",
         .parameters = {creatureParameter(), other},
         .returns = "number",
         .run =
             [&](ScriptArguments in) {
                 const AgentId agent = cast.thinker(in[0]);
                 return double{cast.ai().awareness(agent, lookUp(cast, in[1]))};
             }},
        {.name = "ai.fear",
         .about = "How afraid it is, 0 to 1. Most run from about 0.3.",
         .parameters = {creatureParameter()},
         .returns = "number",
         .run = [&](ScriptArguments in) { return double{cast.ai().view(cast.thinker(in[0]))->fear}; }},
        {.name = "ai.position",
         .about = "Where its feet are.",
         .parameters = {who},
         .returns = "Vec",
         .run = [&](ScriptArguments in) { return viewOf(cast, in[0]).position; }},
        {.name = "ai.speciesOf",
         .about = "The id of its species.",
         .parameters = {who},
         .returns = "string",
         .run = [&](ScriptArguments in) { return std::string(viewOf(cast, in[0]).species); }},
        {.name = "ai.describe",
         .about = "One line on what it is doing and feeling, to print while you work on a game.",
         .parameters = {creatureParameter()},
         .returns = "string",
         .run = [&](ScriptArguments in) { return cast.ai().describe(cast.thinker(in[0])); },
         .cost = 300},
    };
}

} // namespace kke::script
