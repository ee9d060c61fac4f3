#include "stage/marks/Figures.h"

#include "stage/Markers.h"

#include <kke/app/SlopeStance.h>
#include <kke/assets/Mannequin.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sandbox {
namespace {

constexpr std::array<std::string_view, 3> kPastimes{"idle", "eat", "idle"};

} // namespace

Figures::Figures(kke::AssetCatalog& catalog, kke::Log& log)
    : m_catalog(catalog), m_log(log), m_plans(kke::builtinLooks(log)) {
    if (const auto mannequin = kke::loadBestMannequin(catalog)) {
        m_mannequin = mannequin->model;
        m_idle = mannequin->idle;
    }
}

Figures::Cast& Figures::castOf(const std::string& species) {
    if (const auto known = m_casts.find(species); known != m_casts.end()) {
        return known->second;
    }
    Cast cast{kke::loadSpeciesLook(species, m_plans[species], m_catalog, m_log)};
    for (const std::string_view pastime : kPastimes) {
        cast.poses.emplace_back(cast.look.body, cast.poses.size()).update(pastime, 0, 1);
    }
    return m_casts.emplace(species, std::move(cast)).first->second;
}

void Figures::setTime(double seconds) {
    const auto passed = static_cast<float>(std::clamp(seconds - std::exchange(m_seconds, seconds), 0.0, 1.0));
    for (auto& [species, cast] : m_casts) {
        for (std::size_t i = 0; i < kPastimes.size(); ++i) {
            cast.poses[i].update(kPastimes.at(i), 0, passed);
        }
    }
}

void Figures::draw(kke::DrawList& draws, const Item& marker, const kke::GroundHeights& heights, kke::Vec4 tint) {
    const std::vector<Figure> figures = figuresOf(marker, heights);
    if (const auto* herd = std::get_if<kke::SceneHerd>(&marker)) {
        Cast& cast = castOf(herd->species);
        kke::Random random;
        for (std::size_t first = 0; first < std::min(cast.poses.size(), figures.size()); ++first) {
            const kke::SharedPose pose = draws.addPose(cast.poses[first].skin());
            for (std::size_t i = first; i < figures.size(); i += cast.poses.size()) {
                const auto [size, shade] = cast.look.vary(random);
                kke::SlopeStance stance;
                stance.feel([&](const kke::Ray& ray) { return heights.cast(ray); }, figures[i].feet, 1);
                draws.add(cast.look.body.model(),
                          stance.applied(cast.look.body.matrix(figures[i].feet, figures[i].yaw, size)),
                          {.tint = shade * tint, .sharedPose = pose});
            }
        }
    } else if (!figures.empty() && m_mannequin) {
        const kke::Clip& idle = m_mannequin->clips[m_idle];
        kke::Pose pose = m_mannequin->skeleton.restPose();
        kke::sampleClip(idle, idle.seconds > 0 ? static_cast<float>(std::fmod(m_seconds, idle.seconds)) : 0, pose);
        draws.add(m_mannequin, kke::Transform{figures[0].feet, kke::rotationFromYaw(figures[0].yaw)}.matrix(),
                  {.tint = tint, .skin = kke::skinMatrices(*m_mannequin, pose)});
    }
}

} // namespace sandbox
