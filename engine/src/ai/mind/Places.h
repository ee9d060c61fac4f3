#pragma once

#include "ai/crowd/CellGrid.h"
#include "ai/crowd/HandleTable.h"
#include "ai/species/Breeds.h"

#include <kke/ai/Agent.h>

#include <string>
#include <vector>

namespace kke::ai {

/// Where there is food and water.
class Places {
public:
    using Kind = std::uint32_t;
    static constexpr Kind kGrass = 0;
    static constexpr Kind kFood = 1; ///< Whatever the one who comes there eats.

    struct Site {
        Vec3 position{0};
        float radius = 0;
        Kind kind = 0;
    };

    /// A species' `eats` and `drinks` as kinds.
    struct Diet {
        std::vector<Kind> eats;
        std::vector<Kind> drinks;
    };

    /// Names nothing when the ids have run out.
    [[nodiscard]] PlaceId add(const Place& place);
    void remove(PlaceId id);
    void learnDiets(const Breeds& breeds);

    /// Brings forEachNear() up to date. It allocates nothing.
    void refresh();

    [[nodiscard]] const Site* find(PlaceId id) const { return m_sites.find(id.value); }
    [[nodiscard]] const Diet& diet(int agentKind) const { return m_diets[agentKind >> 1]; }
    [[nodiscard]] bool grassEverywhere() const { return m_counts[kGrass] == 0; }
    [[nodiscard]] bool hasFood() const { return m_counts[kFood] > 0; }

    /// Changes whenever a choice of place might.
    [[nodiscard]] std::uint32_t version() const { return m_version; }

    /// Calls `visit(id, site)` for every place whose edge is within `range`, and for some beyond it.
    template <class Visit>
    void forEachNear(Vec2 center, float range, const Visit& visit) const {
        m_grid.forEachNear(center, range + m_widestRadius, [&](std::uint32_t id) { visit(PlaceId{id}, *find({id})); });
    }

private:
    [[nodiscard]] Kind kindNamed(std::string_view name);

    HandleTable<Site> m_sites;
    std::vector<PlaceId> m_ids;
    std::vector<std::string> m_kindNames{"grass", "food"};
    std::vector<Diet> m_diets; ///< By breed.
    CellGrid m_grid;
    float m_widestRadius = 0;
    std::vector<std::size_t> m_counts{0, 0}; ///< By kind.
    std::uint32_t m_version = 1;
    std::uint32_t m_gridVersion = 0;
};

} // namespace kke::ai
