#include "Looks.h"

#include <set>

namespace farm {

Looks loadLooks(const FarmPlan& plan, kke::AssetCatalog& catalog, kke::Workers& workers, kke::Log& log,
                std::set<std::string> others) {
    std::set<std::string> needed = std::move(others);
    needed.insert("dog");
    for (const HerdPlan& herd : plan.herds) {
        needed.insert(herd.species);
    }
    const std::vector<std::string> species(needed.begin(), needed.end());
    std::vector<std::optional<kke::SpeciesLook>> loaded(species.size());
    workers.parallelFor(species.size(), 1, [&](kke::Workers::Slice slice) {
        const std::string& name = species[slice.begin];
        const auto found = plan.looks.find(name);
        loaded[slice.begin] = kke::loadSpeciesLook(
            name, found != plan.looks.end() ? found->second : kke::SpeciesLookPlan(), catalog, log);
    });

    Looks looks;
    for (std::size_t i = 0; i < species.size(); ++i) {
        looks.emplace(species[i], std::move(*loaded[i]));
    }
    return looks;
}

} // namespace farm
