#include "script/modules/creatures/Functions.h"

#include <algorithm>

namespace kke::script {
namespace {

constexpr float kFastestActor = 1000; // m/s

ScriptValue spawn(Cast& cast, const Bestiary& bestiary, ScriptArguments in) {
    const ScriptValue& options = in[2];
    const ThingSettings labels =
        thing::readThing(options, ThingKind::Body, cast.host(), cast.creatures().world().things());
    const CreatureSettings settings{.species = bestiary.known(in[0].text()),
                                    .position = pointFrom(in[1]),
                                    .yaw = wrapDegrees(options["yaw"].number(0)),
                                    .look = options["look"].given() ? thing::readLabel(options["look"]) : "",
                                    .size = options["scale"].number(1),
                                    .tint = readColor(options["tint"], Vec3(1)),
                                    .name = labels.name,
                                    .tags = labels.tags,
                                    .owner = labels.owner};
    cast.requireRoom();
    const ThingId animal = orThrow(cast.creatures().spawn(settings));
    cast.ownMind(thing::noteMade(cast.host(), cast.creatures().world().things(), animal));
    return animal.value;
}

ScriptValue add(Cast& cast, const Bestiary& bestiary, ScriptArguments in) {
    const ThingId thing = cast.scriptsThing(in[0]);
    const std::string species = in[1].given() ? bestiary.known(in[1].text()) : "sheep";
    cast.requireRoom();
    const bool hadMind = cast.creatures().all().contains(thing);
    const Result<> added = cast.creatures().add(thing, species);
    if (added && !hadMind) {
        cast.ownMind(thing);
    }
    return outcomeOf(added);
}

ScriptValue setAnims(Cast& cast, ScriptArguments in) {
    const ThingId thing = cast.scriptsThing(in[0]);
    const ModelRef& model = cast.creatures().world().things().find(thing)->look.model;
    if (!model) {
        throw ScriptError("{} is not a model that models.spawn made", thing.value);
    }
    if (in[1].is(ScriptValue::Kind::Boolean)) {
        cast.creatures().setClips(thing, in[1].flag() ? std::optional(AnimClips()) : std::nullopt);
        return {};
    }
    std::vector<std::string_view> names(model->clips.size());
    std::ranges::transform(model->clips, names.begin(), &Clip::name);
    AnimClips clips;
    for (const auto& [anim, clip] : in[1].fields()) {
        const auto found = std::ranges::find_if(names, [&](auto name) { return equalIgnoringCase(name, clip.text()); });
        if (found == names.end()) {
            throw ScriptError("the model has no clip '{}'; it has {}", clip.text(),
                              names.empty() ? "none" : joinWords(names));
        }
        clips[anim] = *found;
    }
    cast.creatures().setClips(thing, std::move(clips));
    return {};
}

std::vector<ScriptParameter> animFields() {
    std::vector<ScriptParameter> fields;
    fields.reserve(kAgentAnims.size());
    for (const std::string_view anim : kAgentAnims) {
        fields.push_back({std::string(anim), "string?", "The name of a clip."});
    }
    return fields;
}

ScriptValue list(const Cast& cast, const Bestiary& bestiary, const ScriptValue& species) {
    const std::string wanted = species.given() ? bestiary.known(species.text()) : "";
    std::vector<ScriptValue> ids;
    for (const auto& [thing, creature] : cast.creatures().all()) {
        if (cast.creatures().agentOf(thing) && (wanted.empty() || cast.ai().view(creature.agent)->species == wanted)) {
            ids.emplace_back(thing.value);
        }
    }
    return ScriptValue::table(std::move(ids));
}

ScriptValue player(Cast& cast, const Bestiary& bestiary, const ScriptValue& species, int number) {
    const AgentId actor = cast.creatures().player(number - 1);
    if (!actor) {
        throw ScriptError("there is no player {}; player.list() says who plays", number);
    }
    if (species.given()) {
        const std::string wanted = bestiary.known(species.text());
        cast.remember({actor, "species"}, [&ai = cast.ai(), actor, old = std::string(cast.ai().view(actor)->species)] {
            std::ignore = ai.setActorSpecies(actor, old);
        });
        orThrow(cast.ai().setActorSpecies(actor, wanted));
    }
    return cast.idOf(actor);
}

ScriptValue playerNumber(const Cast& cast, const ScriptValue& who) {
    const auto seat = who.given() ? cast.creatures().seatOf(cast.find(who.integer())) : std::nullopt;
    return seat ? ScriptValue(*seat + 1) : ScriptValue();
}

ScriptValue placeActor(Cast& cast, const Bestiary& bestiary, ScriptArguments in) {
    const Vec3 velocity = in[3].vec(Vec3(0));
    if (!(glm::length(velocity) <= kFastestActor)) {
        throw ScriptError("velocity must be at most {} m/s", kFastestActor);
    }
    if (in[2].given()) {
        bestiary.known(in[2].text());
    }
    cast.placeActor(in[0].integer(), pointFrom(in[1]), in[2], velocity);
    return {};
}

std::vector<ScriptFunction> creatureFunctions(Cast& cast, Bestiary& bestiary) {
    return {
        {.name = "ai.spawn",
         .about = "Makes an animal, with its model, its movements, a body and a mind, and gives its id. It lives round "
                  "the place where it starts. A script may have 1,000 creatures.",
         .parameters = {{"species", "string", "One of `ai.species()`."},
                        {"pos", "Vec", "It stands on the nearest ground."},
                        {"options", "table?", "",
                         joined({thing::Parameters{
                                     {"yaw", "number?", "Degrees; 0 faces +Z."},
                                     {"look", "string?", "Another species to look like, or the name of a model."},
                                     {"scale",
                                      "number?",
                                      "Of its model, its body, its reach and the height of its eyes; 1.",
                                      {},
                                      0.05,
                                      20},
                                     thing::colorParameter("tint", "white, which changes nothing")},
                                 thing::labelFields()})}},
         .returns = "integer",
         .run = [&](ScriptArguments in) { return spawn(cast, bestiary, in); },
         .cost = 10'000},
        {.name = "ai.add",
         .about = "Gives a body or a model a mind, which moves it from now on. A model with clips plays them to suit. "
                  "It gives false, and why, when there is no ground within 10 m.",
         .parameters = {{"thing", "integer", "The id of something that a script made."},
                        {"species", "string?", "One of `ai.species()`; \"sheep\"."}},
         .returns = "boolean, string?",
         .run = [&](ScriptArguments in) { return add(cast, bestiary, in); },
         .cost = 10'000},
        {.name = "ai.remove",
         .about = "Removes an animal that `ai.spawn` made, or an actor. Anything else just loses its mind.",
         .parameters = {{"thing", "integer", "Its id."}},
         .run = action([&](ScriptArguments in) { cast.remove(in[0]); }),
         .cost = 500},
        {.name = "ai.has",
         .about = "Whether this id is that of a creature. It is false for one that has been removed.",
         .parameters = {{"id", "integer", ""}},
         .returns = "boolean",
         .run =
             [&](ScriptArguments in) {
                 return cast.creatures().all().contains(cast.creatures().thingOf(cast.find(in[0].integer())));
             }},
        {.name = "ai.list",
         .about = "The ids of all creatures, the game's own included, the oldest first.",
         .parameters = {{"species", "string?", "Only those of this species."}},
         .returns = "integer[]",
         .run = [&](ScriptArguments in) { return list(cast, bestiary, in[0]); },
         .cost = 2000},
        {.name = "ai.anims",
         .about = "Says which of a model's clips its mind should play, where their names do not make it plain. Walking "
                  "and running keep pace with the ground.",
         .parameters = {{"instance", "integer", "From `models.spawn`."},
                        {"clips", "table|boolean", "False leaves its clips to `models.play`.", animFields()}},
         .run = [&](ScriptArguments in) { return setAnims(cast, in); },
         .cost = 500},
    };
}

ScriptValue perform(Cast& cast, ScriptArguments in) {
    const AgentId agent = cast.thinker(in[0]);
    const ThingId creature = cast.scriptsThing(in[0]);
    std::string clip = in[1].given() ? thing::readLabel(in[1]) : "";
    cast.remember({agent, "act"}, [&creatures = cast.creatures(), creature] { creatures.perform(creature, ""); });
    cast.creatures().perform(creature, std::move(clip));
    return {};
}

/// What a creature shows besides what its mind does.
std::vector<ScriptFunction> showFunctions(Cast& cast) {
    return {
        {.name = "ai.perform",
         .about = "Has it show a clip whenever it only stands. It still walks, eats and rests as its mind says; "
                  "`ai.hold` keeps it still. A model that lacks the clip stands idle.",
         .parameters = {creatureParameter(),
                        {"clip", "string?", "Such as \"sit\", \"rest\" or \"bark\". Nil ends it."}},
         .run = [&](ScriptArguments in) { return perform(cast, in); },
         .cost = 100},
        {.name = "ai.carry",
         .about = "Puts a model in its mouth, where it moves with the head until `models.detach` or `models.remove`. "
                  "What it carried before is detached.",
         .parameters = {creatureParameter(), {"model", "integer", "From `models.spawn`, with no body."}},
         .run = action([&](ScriptArguments in) {
             orThrow(cast.creatures().carry(cast.creatures().thingOf(cast.thinker(in[0])), cast.scriptsThing(in[1])));
         }),
         .cost = 2000},
    };
}

/// What creatures sense, and where they eat and drink.
std::vector<ScriptFunction> surroundingsFunctions(Cast& cast, Bestiary& bestiary) {
    return {
        {.name = "ai.player",
         .about = "The id by which creatures know a player, which is 0 for the first. They take a player for a farmer, "
                  "whom farm animals trust, unless the game or this call says otherwise.",
         .parameters = {{"species", "string?", "What to be taken for: \"dog\" scatters sheep."},
                        {"player", "integer?", "From 1; the first.", {}, 1, Cast::kMaxPlayers}},
         .returns = "integer",
         .run = [&](ScriptArguments in) { return player(cast, bestiary, in[0], in[1].integer(1)); },
         .cost = 100},
        {.name = "ai.playerNumber",
         .about = "Which player an id stands for, from 1; nil for anyone else.",
         .parameters = {{"who", "integer?", "An id, such as the one that a creature's event names."}},
         .returns = "integer?",
         .run = [&](ScriptArguments in) { return playerNumber(cast, in[0]); }},
        {.name = "ai.actor",
         .about = "Makes or moves someone unseen whom creatures sense, and who has no mind. A script may have 256.",
         .parameters = {{"id", "integer", "One of your own choice.", {}, kThingIdLimit, 2e9},
                        {"pos", "Vec", "Its feet."},
                        {"species", "string?", "What they take it for; \"farmer\" at first."},
                        {"velocity", "Vec?", "m/s. What moves is louder, and more frightening."}},
         .run = [&](ScriptArguments in) { return placeActor(cast, bestiary, in); },
         .cost = 100},
        {.name = "ai.noise",
         .about = "Makes a noise that creatures hear, and the player does not. It scares those who fear its maker.",
         .parameters = {{"pos", "Vec", ""},
                        {"loudness", "number?", "m that ordinary ears hear it from; 20.", {}, 0, 1000},
                        {"by", "integer?", "Who made it."},
                        {"frightening", "boolean?", "It scares all but its maker's friends, as a bang does."}},
         .run = action([&](ScriptArguments in) {
             cast.ai().makeNoise({pointFrom(in[0]), in[1].number(20), in[2].given() ? cast.anyone(in[2]) : AgentId(),
                                  in[3].flag(false)});
         }),
         .cost = 10'000},
        {.name = "ai.addPlace",
         .about = "Makes somewhere to eat or drink, and gives its id. It draws nothing. Grass grows everywhere until "
                  "there is a place of that kind. A script may have 256.",
         .parameters = {{"kind", "string", "\"water\", \"grass\", \"grain\", or any word that a species eats."},
                        {"pos", "Vec", "It may be inside a trough: animals stand round it."},
                        {"radius", "number?", "m; 2.", {}, 0.1, 1000}},
         .returns = "integer",
         .run =
             [&](ScriptArguments in) {
                 return cast.addPlace({thing::readLabel(in[0]), pointFrom(in[1]), in[2].number(2)}).value;
             },
         .cost = 2000},
        {.name = "ai.removePlace",
         .about = "Removes what `ai.addPlace` made.",
         .parameters = {{"place", "integer", "Its id.", {}, 0}},
         .run = action([&](ScriptArguments in) { cast.removePlace({static_cast<std::uint32_t>(in[0].integer())}); })},
    };
}

} // namespace

std::vector<ScriptFunction> castFunctions(Cast& cast, Bestiary& bestiary) {
    return joined({creatureFunctions(cast, bestiary), showFunctions(cast), surroundingsFunctions(cast, bestiary)});
}

} // namespace kke::script
