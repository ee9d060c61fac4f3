#include "ai/species/Breeds.h"

#include <algorithm>
#include <cmath>

namespace kke::ai {
namespace {

Attitude leaningOf(const Species& self, const Species& other) {
    if (self.id == other.id || std::ranges::contains(self.friends, other.id)) {
        return Attitude::Friendly;
    }
    for (const std::string_view name : {std::string_view(other.id), std::string_view("*")}) {
        if (std::ranges::contains(self.hunts, name)) {
            return Attitude::Hunt;
        }
        if (std::ranges::contains(self.hostileTo, name)) {
            return Attitude::Hostile;
        }
        if (std::ranges::contains(self.fears, name)) {
            return Attitude::Fear;
        }
    }
    return Attitude::Curious;
}

float turnInATick(float degreesPerSecond) {
    return std::tan(glm::radians(std::min(degreesPerSecond * kTickSeconds, 45.0f)));
}

void resolveActions(Breed& breed) {
    const Species& species = breed.species;
    breed.inputNames.assign(kInputNames.begin(), kInputNames.end());
    for (const Need& need : species.needs) {
        std::ranges::replace(breed.inputNames, need.name, std::string()); // A need hides a built-in input.
        breed.inputNames.push_back(need.name);
    }
    for (const AiAction& action : species.actions.empty() ? defaultActions(species) : species.actions) {
        Breed::Choice choice{action.name, action.behavior, action.weight, action.momentum, action.cooldown, {}};
        for (const auto& [input, curve] : action.considerations) {
            if (!breed.inputIndex(input)) {
                breed.inputNames.push_back(input);
            }
            choice.factors.push_back({curve, *breed.inputIndex(input)});
        }
        breed.choices.push_back(std::move(choice));
    }
}

Breed makeBreed(const Species& species) {
    Breed breed{.species = species};
    if (species.label.empty()) {
        breed.species.label = species.id;
    }
    resolveActions(breed);
    breed.hunger = breed.needIndex("hunger");
    breed.thirst = breed.needIndex("thirst");
    breed.tiredness = breed.needIndex("tiredness");
    breed.size = std::clamp(std::sqrt(species.radius / 0.4f), 0.7f, 1.4f);
    breed.coneCosine = species.senses.fov < 360 ? std::cos(glm::radians(species.senses.fov / 2)) : -2.0f;
    breed.fullCosine = std::cos(glm::radians(species.senses.fov / 3));
    breed.threatRange = std::max({1.5f * species.fearDistance, 0.7f * species.senses.sightRange, 0.01f});
    breed.urgentTurn = turnInATick(species.turnRate);
    breed.calmTurn = turnInATick(std::max(std::min(species.turnRate, 90.0f), 0.4f * species.turnRate));
    return breed;
}

template <class List, class Projection = std::identity>
std::optional<std::uint8_t> indexIn(const List& list, std::string_view name, Projection projection = {}) {
    const auto found = std::ranges::find(list, name, projection);
    if (found == list.end() || name.empty()) {
        return std::nullopt;
    }
    return static_cast<std::uint8_t>(found - list.begin());
}

} // namespace

std::optional<std::uint8_t> Breed::needIndex(std::string_view name) const {
    return indexIn(species.needs, name, &Need::name);
}

std::optional<std::uint8_t> Breed::inputIndex(std::string_view name) const {
    return indexIn(inputNames, name);
}

std::size_t Breeds::define(const Species& species) {
    Breed breed = makeBreed(species);
    if (const auto index = find(species.id)) {
        m_breeds[*index] = std::move(breed);
        return *index;
    }
    m_breeds.push_back(std::move(breed));
    m_present.resize(m_breeds.size() * 2);
    return m_breeds.size() - 1;
}

void Breeds::link() {
    m_keenestHearing = m_loudestFootsteps = 0;
    for (Breed& breed : m_breeds) {
        m_keenestHearing = std::max(m_keenestHearing, breed.species.senses.hearing);
        breed.attitudes.clear();
        breed.leanings.clear();
        for (const Breed& other : m_breeds) {
            breed.leanings.push_back(leaningOf(breed.species, other.species));
            breed.attitudes.push_back(tempered(breed.leanings.back(), breed.species.temperament));
        }
        breed.urgent = breed.idle = {.priorities = std::vector<float>(m_present.size())};
    }
    for (std::size_t kind = 0; kind < m_present.size(); ++kind) {
        if (m_present[kind]) {
            includeInSweeps(static_cast<int>(kind));
        }
    }
}

void Breeds::notePresent(int kind) {
    if (!m_present[kind]) {
        m_present[kind] = true;
        includeInSweeps(kind);
    }
}

void Breeds::includeInSweeps(int kind) {
    const Breed& other = ofKind(kind);
    const float loudest = std::max(other.species.footstepsWalk, other.species.footstepsRun);
    m_loudestFootsteps = std::max(m_loudestFootsteps, loudest);
    for (Breed& breed : m_breeds) {
        const Senses& senses = breed.species.senses;
        const float priority = priorityOf(breed.attitudes[kind >> 1], isActorKind(kind));
        const auto include = [&](Breed::Sweep& sweep) {
            sweep.priorities[kind] = priority;
            sweep.kinds.add(kind);
            sweep.range = std::max({sweep.range, senses.sightRange * other.visibility(kInfinity),
                                    senses.hearing * loudest, senses.touchRange});
        };
        if (priority > 0) {
            include(breed.idle);
        }
        if (priority > priorityOf(Attitude::Curious, false)) {
            include(breed.urgent);
        }
    }
}

std::optional<std::size_t> Breeds::find(std::string_view id) const {
    for (std::size_t index = 0; index < m_breeds.size(); ++index) {
        if (m_breeds[index].species.id == id) {
            return index;
        }
    }
    return std::nullopt;
}

std::vector<std::string_view> Breeds::ids() const {
    std::vector<std::string_view> all;
    all.reserve(m_breeds.size());
    for (const Breed& breed : m_breeds) {
        all.emplace_back(breed.species.id);
    }
    return all;
}

} // namespace kke::ai
