#include "ai/species/Rules.h"

#include <algorithm>
#include <initializer_list>

namespace kke {
namespace {

constexpr int kVersion = 1;

auto numbersFrom(const DataNode& node) {
    return [&node](std::string_view group, std::string_view key, float& number, Range range) {
        (group.empty() ? node : node[group])[key].read(number, range);
    };
}

/// Reads a number that goes by several names, of which the file may use one.
void readAliased(const DataNode& node, std::initializer_list<std::string_view> names, float& out, Range range = {}) {
    std::string_view used;
    for (const std::string_view name : names) {
        if (node[name].read(out, range)) {
            if (!used.empty()) {
                node[name].reject(formatText("means the same as {}; give only one", used));
            }
            used = name;
        }
    }
}

Consideration readConsideration(const DataNode& node) {
    using enum ResponseCurve::Shape;
    constexpr std::array<std::string_view, 7> kNames{"linear", "inverse", "quadratic", "logistic",
                                                     "logit",  "step",    "constant"};
    const std::array<ResponseCurve, 7> defaults{
        ResponseCurve{},  ResponseCurve::inverse(), {.shape = Quadratic, .k = 2}, ResponseCurve::logistic(),
        {.shape = Logit}, ResponseCurve::step(),    {.shape = Constant}};

    Consideration consideration{.curve = defaults[node["curve"].wordIndex(kNames).value_or(0)]};
    ResponseCurve& curve = consideration.curve;
    node.required("input").read(consideration.input);
    readAliased(node, {"m", "steepness", "slope"}, curve.m);
    readAliased(node, {"k", "exponent"}, curve.k);
    readAliased(node, {"c", "mid", "threshold"}, curve.c);
    readAliased(node, {"b", "value"}, curve.b);
    node["invert"].read(curve.invert);
    return consideration;
}

AiAction readAction(const DataNode& node) {
    AiAction action;
    node.required("name").read(action.name);
    if (const DataNode behavior = node["behavior"]) {
        behavior.readWord(action.behavior, ai::kBehaviorNames);
    } else {
        const auto* named = std::ranges::find(ai::kBehaviorNames, lowerCase(action.name));
        if (named == ai::kBehaviorNames.end()) {
            node.reject(formatText("needs a behavior, since \"{}\" is not one of {}", action.name,
                                   joinWords(ai::kBehaviorNames)));
        } else {
            action.behavior = static_cast<Behavior>(named - ai::kBehaviorNames.begin());
        }
    }
    ai::forEachActionNumber(action, numbersFrom(node));
    for (const DataNode& item : node["considerations"].items()) {
        action.considerations.push_back(readConsideration(item));
    }
    return action;
}

void patch(const DataNode& node, Species& species) {
    node["label"].read(species.label);
    ai::forEachNumber(species, numbersFrom(node));
    readAliased(node["senses"], {"fov", "fovDegrees"}, species.senses.fov, {0, 360});
    node["fears"].read(species.fears);
    node["hunts"].read(species.hunts);
    node["friends"].read(species.friends);
    node["hostileTo"].read(species.hostileTo);
    node["eats"].read(species.eats);
    node["drinks"].read(species.drinks);
    node["flocks"].read(species.flocks);
    if (std::ranges::contains(species.friends, "*")) {
        node["friends"].warn("holds \"*\", which counts for nothing there");
    }

    if (const DataNode needs = node["needs"]) {
        species.needs.clear();
        for (const DataNode& item : needs.items()) {
            Need& need = species.needs.emplace_back();
            item.required("name").read(need.name);
            ai::forEachNeedNumber(need, numbersFrom(item));
        }
    }
    species.actions.clear();
    for (const DataNode& item : node["actions"].items()) {
        species.actions.push_back(readAction(item));
    }
}

/// A file is one species, a list of them, or an object with such a list.
std::vector<DataNode> entriesOf(const DataNode& root) {
    if (root.is(Value::Kind::List)) {
        return root.items();
    }
    if (!root.is(Value::Kind::Object)) {
        root.reject("must hold a species, a list of them, or {species: [...]}");
        return {};
    }
    if (std::string format; root["format"].read(format) && format != "kke.species") {
        root["format"].reject(formatText("must be \"kke.species\", not \"{}\"", format));
    }
    root["version"].requireVersion(kVersion);
    return root.value().find("species") ? root.required("species").items() : std::vector{root};
}

} // namespace

Result<std::vector<Species>> readSpecies(const DataFile& file, std::span<const Species> known, Log& log) {
    DataReader reader(file, log);
    std::vector<Species> defined;
    for (const DataNode& node : entriesOf(reader.root())) {
        std::string id;
        node.required("id").read(id);
        auto species = std::ranges::find(defined, id, &Species::id);
        if (species == defined.end()) {
            const auto base = std::ranges::find(known, id, &Species::id);
            for (const Species& other : known) {
                if (base == known.end() && equalIgnoringCase(other.id, id)) {
                    node["id"].warn(
                        formatText("starts a new species; to patch \"{}\", match its letter case", other.id));
                }
            }
            species = defined.insert(defined.end(), base != known.end() ? *base : Species{.id = id, .label = id});
        }
        patch(node, *species);
        if (const auto checked = checkSpecies(*species); !checked) {
            node.reject(formatText("is refused: {}", checked.error().message));
        }
    }
    KKE_TRY(reader.finish());
    return defined;
}

} // namespace kke
