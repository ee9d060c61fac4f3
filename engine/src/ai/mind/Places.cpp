#include "ai/mind/Places.h"

#include <algorithm>

namespace kke::ai {

PlaceId Places::add(const Place& place) {
    const Site site{place.position, place.radius, kindNamed(place.kind)};
    const PlaceId id{m_sites.add(site)};
    if (id) {
        m_ids.push_back(id);
        m_grid.reserve(m_ids.capacity());
        m_widestRadius = std::max(m_widestRadius, site.radius);
        ++m_counts[site.kind];
        ++m_version;
    }
    return id;
}

void Places::remove(PlaceId id) {
    if (const Site* site = find(id)) {
        --m_counts[site->kind];
        std::erase(m_ids, id);
        m_sites.release(id.value);
        ++m_version;
    }
}

void Places::learnDiets(const Breeds& breeds) {
    m_diets.assign(breeds.count(), {});
    for (std::size_t breed = 0; breed < breeds.count(); ++breed) {
        for (const std::string& name : breeds[breed].species.eats) {
            m_diets[breed].eats.push_back(kindNamed(name));
        }
        for (const std::string& name : breeds[breed].species.drinks) {
            m_diets[breed].drinks.push_back(kindNamed(name));
        }
    }
    ++m_version;
}

void Places::refresh() {
    if (m_gridVersion != m_version) {
        m_gridVersion = m_version;
        for (const PlaceId id : m_ids) {
            m_grid.add(onGround(find(id)->position), id.value);
        }
        m_grid.sort();
    }
}

Places::Kind Places::kindNamed(std::string_view name) {
    const auto kind = static_cast<Kind>(std::ranges::find(m_kindNames, name) - m_kindNames.begin());
    if (kind == m_kindNames.size()) {
        m_kindNames.emplace_back(name);
        m_counts.push_back(0);
    }
    return kind;
}

} // namespace kke::ai
