#include "Looks.h"

#include <kke/assets/Character.h>

#include <set>

namespace farm {
namespace {

using kke::AssetOrigin;

/// People name a pack's folder as they like, so any pack may supply the model; the named one comes first.
kke::AssetRequest requestFor(const std::string& name, const std::string& pack) {
    return {.name = name, .packs = {pack}, .otherPacks = pack != kke::kKitPack};
}

/// Cuts the breed out of a file that holds several, and gives it the clips that the pack keeps in files of their own.
kke::Result<kke::ModelRef> assemble(const ModelPlan& plan, const kke::ModelRef& whole, kke::AssetCatalog& catalog,
                                    kke::Log& log) {
    if (plan.parts.empty() && plan.clips.empty()) {
        return whole;
    }
    auto model = plan.parts.empty() ? *whole : kke::keepParts(*whole, plan.parts);
    KKE_TRY(model);
    for (const auto& [anim, file] : plan.clips) {
        const kke::Asset source = catalog.load(requestFor(file, plan.pack));
        if (source.origin != AssetOrigin::Missing) {
            if (const auto added = kke::appendClip(*model, *source.model, anim); !added) {
                log.warn("{}", added.error().message);
            }
        }
    }
    return std::make_shared<const kke::Model>(std::move(*model));
}

kke::CreatureLook loadBody(const std::string& species, const LookPlan& look, kke::AssetCatalog& catalog,
                           kke::Log& log) {
    for (const ModelPlan& plan : look.models) {
        const auto isReal = [](AssetOrigin origin) {
            return origin == AssetOrigin::Pack || origin == AssetOrigin::Kit;
        };
        const kke::AssetRequest request = requestFor(plan.model, plan.pack);
        if (!isReal(catalog.originOf(request))) {
            continue;
        }
        const kke::Asset asset = catalog.load(request);
        if (!isReal(asset.origin)) {
            continue;
        }
        const auto model = assemble(plan, asset.model, catalog, log);
        if (model) {
            return kke::CreatureLook(*model, {.height = plan.height, .yawOffset = plan.yaw});
        }
        log.warn("{}", model.error().message);
    }
    return kke::CreatureLook(catalog.load({.name = look.models.empty() ? species : look.models.back().model}).model);
}

} // namespace

Looks loadLooks(const FarmPlan& plan, kke::AssetCatalog& catalog, kke::Workers& workers, kke::Log& log) {
    std::set<std::string> needed{"dog"};
    for (const HerdPlan& herd : plan.herds) {
        needed.insert(herd.species);
    }
    const std::vector<std::string> species(needed.begin(), needed.end());
    std::vector<std::optional<Look>> loaded(species.size());
    workers.parallelFor(species.size(), 1, [&](kke::Workers::Slice slice) {
        const std::string& name = species[slice.begin];
        const auto found = plan.looks.find(name);
        const LookPlan look = found != plan.looks.end() ? found->second : LookPlan();
        loaded[slice.begin] = Look{loadBody(name, look, catalog, log), look};
    });

    Looks looks;
    for (std::size_t i = 0; i < species.size(); ++i) {
        looks.emplace(species[i], std::move(*loaded[i]));
    }
    return looks;
}

} // namespace farm
