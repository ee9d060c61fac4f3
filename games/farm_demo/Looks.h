#pragma once

#include "FarmPlan.h"

#include <kke/assets/AssetCatalog.h>
#include <kke/assets/CreatureLook.h>

namespace farm {

/// How one species looks and sounds.
struct Look {
    kke::CreatureLook body;
    LookPlan plan;
};

using Looks = std::map<std::string, Look, std::less<>>;

/// One for the dog and for each herd's species. A species with no look, or none that loads, is a warning and a marked
/// box.
[[nodiscard]] Looks loadLooks(const FarmPlan& plan, kke::AssetCatalog& catalog, kke::Workers& workers, kke::Log& log);

} // namespace farm
