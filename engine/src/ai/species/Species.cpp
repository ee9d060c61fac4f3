#include "ai/species/Rules.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace kke {
namespace {

constexpr std::string_view kBuiltinText =
#include "BuiltinSpeciesText.inc"
    ;

/// Keeps the first number that is out of its range.
struct RangeCheck {
    Result<>& result;
    std::string owner;

    void operator()(std::string_view group, std::string_view key, float value, Range range) const {
        const auto low = static_cast<float>(range.low);
        const bool aboveLow = range.lowExcluded ? value > low : value >= low;
        if (result && !(std::isfinite(value) && aboveLow && value <= range.high)) {
            result = fail("{}{}{}{} must be {} {} and at most {}, not {}", owner, group, group.empty() ? "" : ".", key,
                          range.lowExcluded ? "above" : "at least", range.low, range.high, value);
        }
    }
};

Result<> checkNeeds(const Species& species) {
    if (species.needs.size() > kMaxNeeds) {
        return fail("it has {} needs, and {} is the most", species.needs.size(), kMaxNeeds);
    }
    Result<> result;
    for (const Need& need : species.needs) {
        if (need.name.empty() || std::ranges::count(species.needs, need.name, &Need::name) > 1) {
            return fail("each need must have a name of its own, unlike \"{}\"", need.name);
        }
        ai::forEachNeedNumber(need, RangeCheck{result, formatText("need \"{}\": ", need.name)});
    }
    return result;
}

Result<> checkActions(const Species& species) {
    if (species.actions.size() > kMaxActions) {
        return fail("it has {} actions, and {} is the most", species.actions.size(), kMaxActions);
    }
    Result<> result;
    std::set<std::string_view> gameInputs;
    for (const AiAction& action : species.actions) {
        if (action.name.empty() || std::ranges::count(species.actions, action.name, &AiAction::name) > 1) {
            return fail("each action must have a name of its own, unlike \"{}\"", action.name);
        }
        ai::forEachActionNumber(action, RangeCheck{result, formatText("action \"{}\": ", action.name)});
        for (const auto& [input, curve] : action.considerations) {
            if (input.empty() || !std::isfinite(curve.m + curve.k + curve.c + curve.b)) {
                return fail("action \"{}\": each consideration must have an input and a finite curve", action.name);
            }
            if (!std::ranges::contains(ai::kInputNames, input) &&
                !std::ranges::contains(species.needs, input, &Need::name)) {
                gameInputs.insert(input);
            }
        }
    }
    if (gameInputs.size() > kMaxGameInputs) {
        return fail("it reads {} inputs from the game, and {} is the most", gameInputs.size(), kMaxGameInputs);
    }
    return result;
}

} // namespace

Result<> checkSpecies(const Species& species) {
    if (species.id.empty() || species.id == "*") {
        return fail("a species must have an id, and one other than \"*\"");
    }
    Result<> result;
    ai::forEachNumber(species, RangeCheck{result, ""});
    result = result.and_then([&] { return checkNeeds(species); }).and_then([&] { return checkActions(species); });
    if (!result) {
        return fail("species \"{}\": {}", species.id, result.error().message);
    }
    return {};
}

std::vector<Species> builtinSpecies() {
    Log log;
    const auto file = DataFile::parse(kBuiltinText, "builtin.yaml");
    KKE_ASSERT(file.has_value());
    auto species = readSpecies(*file, {}, log);
    KKE_ASSERT(species.has_value());
    return std::move(*species);
}

std::vector<AiAction> defaultActions(const Species& species) {
    std::vector<AiAction> actions;
    const auto add = [&](Behavior behavior, float weight, float momentum, std::vector<Consideration> considerations) {
        actions.push_back(
            {std::string(behaviorName(behavior)), behavior, weight, momentum, 0, std::move(considerations)});
    };
    for (const auto& [name, behavior] : {std::pair{"order_moveto", Behavior::GoTo},
                                         {"order_follow", Behavior::Follow},
                                         {"order_attack", Behavior::Attack},
                                         {"order_hold", Behavior::Hold},
                                         {"order_flee", Behavior::Flee},
                                         {"order_interact", Behavior::Interact}}) {
        add(behavior, 3, 0.15f, {{name, ResponseCurve::step()}});
        actions.back().name = name;
    }
    add(Behavior::Flee, 2, 0.35f, {{"fear", ResponseCurve::logistic(0.3f, 12)}});
    add(Behavior::Fight, 1.8f, 0.3f, {{"hostile", ResponseCurve::logistic(0.3f, 12)}});
    if (!species.hunts.empty()) {
        add(Behavior::Hunt, 1.5f, 0.3f,
            {{"prey", ResponseCurve::logistic(0.25f, 12)}, {"hunger", {.m = 0.7f, .b = 0.3f}}});
    }
    add(Behavior::Investigate, 0.9f, 0.15f,
        {{"curious", ResponseCurve::logistic(0.3f, 10)}, {"fear", ResponseCurve::inverse()}});
    add(Behavior::Watch, 0.7f, 0.15f, {{"alert", {}}});
    if (!species.eats.empty()) {
        add(Behavior::Graze, 1, 0.4f,
            {{"hunger", ResponseCurve::logistic(0.45f, 10)}, {"food", ResponseCurve::step()}});
    }
    if (!species.drinks.empty()) {
        add(Behavior::Drink, 1, 0.4f,
            {{"thirst", ResponseCurve::logistic(0.5f, 10)}, {"water", ResponseCurve::step()}});
    }
    add(Behavior::Rest, 0.9f, 0.5f, {{"tiredness", ResponseCurve::logistic(0.7f, 12)}});
    if (species.flocks) {
        add(Behavior::Regroup, 0.6f, 0.15f, {{"alone", {}}});
    }
    add(Behavior::Wander, 0.35f, 0.15f, {{"restless", {}}});
    add(Behavior::Idle, 0.3f, 0.15f, {{"restless", ResponseCurve::inverse()}});
    return actions;
}

} // namespace kke
