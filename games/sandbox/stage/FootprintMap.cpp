#include "stage/FootprintMap.h"

namespace sandbox {
namespace {

void graft(kke::FootprintTree& tree, const std::shared_ptr<const kke::FootprintTree>& branch) {
    tree.branches.push_back(branch);
    tree.bounds.include(branch->bounds);
}

} // namespace

bool FootprintMap::set(ChunkKey key, std::vector<std::vector<kke::Vec2>> footprints) {
    constexpr int kRegionBits = 2; // Four chunks a side.
    Region& region = m_regions[{key.layer, key.z >> kRegionBits, key.x >> kRegionBits}];
    const auto old = region.chunks.find(key);
    if (old == region.chunks.end() ? footprints.empty() : footprints == old->second->footprints) {
        return false;
    }
    kke::Bounds bounds;
    for (const std::vector<kke::Vec2>& footprint : footprints) {
        for (const kke::Vec2 point : footprint) {
            bounds.include(kke::atHeight(point));
        }
    }
    region.chunks[key] =
        std::make_shared<const kke::FootprintTree>(kke::FootprintTree{std::move(footprints), {}, bounds});
    region.gathered = nullptr;
    return true;
}

kke::FootprintTree FootprintMap::tree() {
    kke::FootprintTree all;
    all.branches.reserve(m_regions.size());
    for (auto& [place, region] : m_regions) {
        if (!region.gathered) {
            kke::FootprintTree gathered;
            gathered.branches.reserve(region.chunks.size());
            for (const auto& [key, branch] : region.chunks) {
                graft(gathered, branch);
            }
            region.gathered = std::make_shared<const kke::FootprintTree>(std::move(gathered));
        }
        graft(all, region.gathered);
    }
    return all;
}

} // namespace sandbox
