#include "script/modules/creatures/Functions.h"

#include <kke/core/Text.h>

#include <algorithm>

namespace kke::script {
namespace {

ScriptValue teach(Cast& cast, Bestiary& bestiary, ScriptArguments in) {
    const AgentId pupil = cast.thinker(in[0]);
    const Species& species = *cast.ai().species(cast.ai().view(pupil)->species);
    const std::vector<AiAction> actions = species.actions.empty() ? defaultActions(species) : species.actions;
    std::vector<std::string_view> names(actions.size());
    std::ranges::transform(actions, names.begin(), &AiAction::name);
    const std::string& wanted = in[1].text();
    if (!std::ranges::contains(names, wanted)) {
        throw ScriptError("a {} has no action '{}'{}", species.id, wanted, suggestionFor(wanted, names));
    }
    return outcomeOf(bestiary.teach(cast.script(), pupil, wanted, in[2].given() ? cast.anyone(in[2]) : AgentId()));
}

} // namespace

std::vector<ScriptFunction> speciesFunctions(Cast& cast, Bestiary& bestiary) {
    const ScriptParameter species{"species", "string", "One of `ai.species()`."};
    return {
        {.name = "ai.species",
         .about =
             "The ids of all species: sheep, cow, pig, horse, fox, dog, chicken, goose, cat, farmer, and your own.",
         .returns = "string[]",
         .run =
             [&](ScriptArguments /*in*/) {
                 std::vector<ScriptValue> ids;
                 for (const std::string_view id : bestiary.ids()) {
                     ids.emplace_back(std::string(id));
                 }
                 return ScriptValue::table(std::move(ids));
             },
         .cost = 300},
        {.name = "ai.defineSpecies",
         .about = "Makes a species, or changes the given keys of the one with that `id`, living creatures included: "
                  "`ai.defineSpecies{id = \"wolf\", runSpeed = 7, hunts = {\"sheep\"}}`.",
         .parameters = {{"species", "table", "The keys of a species file, or a list of such tables."}},
         .run = action([&](ScriptArguments in) { bestiary.define(cast.script(), in[0]); }),
         .cost = 200'000},
        {.name = "ai.teach",
         .about = "Keeps this creature's present moment as an example, for its whole species, of when to do something. "
                  "It gives false, and why, when it cannot do that here and now, or has had 256 examples.",
         .parameters = {creatureParameter(),
                        {"action", "string", "Such as \"investigate\" or \"flee\"."},
                        {"about", "integer?", "Whom the moment is about; otherwise whoever it is surest of."}},
         .returns = "boolean, string?",
         .run = [&](ScriptArguments in) { return teach(cast, bestiary, in); },
         .cost = 5000},
        {.name = "ai.learn",
         .about = "Trains a species on its examples, and gives the share of them, 0 to 1, that it now gets right.",
         .parameters = {species},
         .returns = "number",
         .run =
             [&](ScriptArguments in) {
                 return double{cast.ai().learn(bestiary.known(in[0].text())).value_or(Learning()).accuracy};
             },
         .cost = 1'500'000},
        {.name = "ai.lessons",
         .about = "All that a species has been shown, as a text for `store.save`, and how many examples that is.",
         .parameters = {species},
         .returns = "string, integer",
         .run =
             [&](ScriptArguments in) {
                 const auto [text, count] = bestiary.lessons(bestiary.known(in[0].text()));
                 return ScriptValue::several({text, static_cast<int>(count)});
             },
         .cost = 100'000},
        {.name = "ai.setLessons",
         .about = "Gives a species the examples that `ai.lessons` gave, in place of its own. It acts on those that it "
                  "had learnt. For a damaged text it changes nothing, and gives false and why.",
         .parameters = {{"lessons", "string", "From `ai.lessons`."}},
         .returns = "boolean, string?",
         .run = [&](ScriptArguments in) { return outcomeOf(bestiary.restore(cast.script(), in[0].text())); },
         .cost = 1'500'000},
        {.name = "ai.unlearn",
         .about = "Throws away a species' examples, and all that it has learnt from them.",
         .parameters = {species},
         .run = action([&](ScriptArguments in) { bestiary.unlearn(cast.script(), bestiary.known(in[0].text())); }),
         .cost = 5000},
    };
}

} // namespace kke::script
