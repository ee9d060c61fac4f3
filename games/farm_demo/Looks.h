#pragma once

#include "FarmPlan.h"

#include <set>

namespace farm {

using Looks = std::map<std::string, kke::SpeciesLook, std::less<>>;

/// One for the dog and for each species of the plan's herds and of `others`. A species with no look, or none that
/// loads, is a warning and a marked box.
[[nodiscard]] Looks loadLooks(const FarmPlan& plan, kke::AssetCatalog& catalog, kke::Workers& workers, kke::Log& log,
                              std::set<std::string> others = {});

} // namespace farm
