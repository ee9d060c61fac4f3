#include "stage/FootprintMap.h"

namespace sandbox {

bool FootprintMap::set(ChunkKey key, std::vector<std::vector<kke::Vec2>> footprints) {
    Region& province = m_all.parts[{key.layer, key.z >> 4, key.x >> 4}];
    Region& district = province.parts[{key.layer, key.z >> 2, key.x >> 2}];
    const auto old = district.parts.find(key);
    if (old == district.parts.end() ? footprints.empty() : footprints == old->second.gathered->footprints) {
        return false;
    }
    kke::Bounds bounds;
    for (const std::vector<kke::Vec2>& footprint : footprints) {
        for (const kke::Vec2 point : footprint) {
            bounds.include(kke::atHeight(point));
        }
    }
    district.parts[key].gathered =
        std::make_shared<const kke::FootprintTree>(kke::FootprintTree{std::move(footprints), {}, bounds});
    district.gathered = province.gathered = nullptr;
    return true;
}

kke::FootprintTree FootprintMap::gather(Region& region) {
    kke::FootprintTree all;
    all.branches.reserve(region.parts.size());
    for (auto& [key, part] : region.parts) {
        if (!part.gathered) {
            part.gathered = std::make_shared<const kke::FootprintTree>(gather(part));
        }
        all.branches.push_back(part.gathered);
        all.bounds.include(part.gathered->bounds);
    }
    return all;
}

kke::FootprintTree FootprintMap::tree() {
    return gather(m_all);
}

} // namespace sandbox
