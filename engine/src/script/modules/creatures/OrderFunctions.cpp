#include "script/modules/creatures/Functions.h"

namespace kke::script {
namespace {

/// Its first argument is the creature, and `make` gets them all.
ScriptFunction orderFunction(Cast& cast, std::string name, std::string about, std::vector<ScriptParameter> parameters,
                             std::function<Order(ScriptArguments)> make) {
    parameters.insert(parameters.begin(), creatureParameter());
    const auto run = [&cast, make = std::move(make)](ScriptArguments in) {
        const AgentId agent = cast.thinker(in[0]);
        const Order order = make(in);
        cast.remember({agent, "order"}, [&ai = cast.ai(), agent] { ai.dismiss(agent); });
        orThrow(cast.ai().give(agent, order));
        return ScriptValue();
    };
    return {std::move(name), std::move(about), std::move(parameters), "", run, {}, 100};
}

} // namespace

std::vector<ScriptFunction> orderFunctions(Cast& cast) {
    const std::string anyone = "The id of any thing, of an actor, or `ai.player()`.";
    return {
        orderFunction(cast, "ai.goTo",
                      "Sends it somewhere, round whatever is in the way. `Arrived` or `GaveUp` follows, and it waits "
                      "there until `ai.free`. An order takes the place of the last.",
                      {{"pos", "Vec", ""}, {"run", "boolean?", "False unless given."}},
                      [](ScriptArguments in) { return Order::goTo(pointFrom(in[1]), in[2].flag(false)); }),
        orderFunction(cast, "ai.follow", "Has it follow someone, for as long as they are there.",
                      {{"leader", "integer", anyone}, {"distance", "number?", "m to keep; 2.5.", {}, 0.1, 1000}},
                      [&](ScriptArguments in) { return Order::follow(cast.anyone(in[1]), in[2].number(2.5f)); }),
        orderFunction(cast, "ai.attack", "Has it chase someone and strike. Each blow is an `Attacks` event.",
                      {{"target", "integer", anyone}},
                      [&](ScriptArguments in) { return Order::attack(cast.anyone(in[1])); }),
        orderFunction(cast, "ai.hold", "Has it stay at a post, and walk back when it is pushed off.",
                      {{"pos", "Vec?", "Where it stands, unless given."}},
                      [](ScriptArguments in) { return in[1].given() ? Order::hold(pointFrom(in[1])) : Order::hold(); }),
        orderFunction(cast, "ai.flee", "Has it run until it feels safe, and then go back to its own life.",
                      {{"from", "integer|Vec", "Someone's id, or a place."}},
                      [&](ScriptArguments in) {
                          return in[1].isVec() ? Order::flee(pointFrom(in[1])) : Order::flee(cast.anyone(in[1]));
                      }),
        orderFunction(
            cast, "ai.fetch",
            "Sends it up to something, even one that moves. `Arrived` or `GaveUp` follows and ends the order; "
            "picking the thing up is for the script to do.",
            {{"target", "integer|Vec", "Something's id, or a place."}, {"run", "boolean?", "True unless given."}},
            [&](ScriptArguments in) {
                return in[1].isVec() ? Order::fetch(pointFrom(in[1]), in[2].flag(true))
                                     : Order::fetch(cast.anyone(in[1]), in[2].flag(true));
            }),
        {.name = "ai.free",
         .about = "Takes its order away, so that it goes back to its own life.",
         .parameters = {creatureParameter()},
         .run = action([&](ScriptArguments in) { cast.ai().dismiss(cast.thinker(in[0])); })},
        {.name = "ai.setHome",
         .about = "Moves the middle of the range that it wanders in. It gives false when there is no ground near.",
         .parameters = {creatureParameter(), {"pos", "Vec", ""}},
         .returns = "boolean",
         .run =
             [&](ScriptArguments in) {
                 const AgentId agent = cast.thinker(in[0]);
                 cast.remember({agent, "home"}, [&ai = cast.ai(), agent, stood = cast.ai().view(agent)->position] {
                     ai.setHome(agent, stood);
                 });
                 return cast.ai().setHome(agent, pointFrom(in[1]));
             },
         .cost = 2000},
    };
}

} // namespace kke::script
