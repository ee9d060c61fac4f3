#pragma once

#include "FarmPlan.h"

namespace farm {

using Looks = std::map<std::string, kke::SpeciesLook, std::less<>>;

/// One for the dog and for each herd's species. A species with no look, or none that loads, is a warning and a marked
/// box.
[[nodiscard]] Looks loadLooks(const FarmPlan& plan, kke::AssetCatalog& catalog, kke::Workers& workers, kke::Log& log);

} // namespace farm
