#include "stage/NavOverlay.h"

#include <kke/app/LevelView.h>
#include <kke/world/Level.h>

#include <algorithm>
#include <chrono>
#include <ranges>
#include <utility>

namespace sandbox {
namespace {

constexpr float kSquareSide = 16; // m: a tile of a navmesh.
constexpr float kBakeMargin = 2;  // m beyond its edge that a tile's bake can see.
constexpr std::size_t kSquaresAtOnce = 9;

/// Where a game's tiles start, unless a floor juts out beyond the ground.
kke::Vec2 firstCornerOf(const kke::Ground& ground) {
    const float cell = kke::NavMeshSettings().cellSize;
    return glm::floor(ground.size / -2.0f / cell + 1e-3f) * cell;
}

kke::GroundHeights heightsWithin(const kke::GroundHeights& all, const kke::Bounds& area) {
    const float side = all.spacing() * kke::GroundHeights::kTileSide;
    kke::GroundHeights part(all.spacing());
    for (const auto& [place, tile] : all.tiles()) {
        const kke::Vec3 corner = kke::atHeight(kke::Vec2(place.first, place.second) * side);
        if (overlapOnMap(grown({corner, corner + side}, all.spacing()), area)) {
            part.setTile(place, *tile);
        }
    }
    return part;
}

/// Without the edges where the next square goes on.
std::vector<kke::Vec3> innerOutline(const std::vector<kke::Vec3>& ends, const kke::Bounds& area) {
    constexpr float kOnEdge = 0.02f; // m
    std::vector<kke::Vec3> inner;
    for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
        const auto liesAlong = [&](kke::Vec3 corner) {
            const kke::Vec3 away = glm::max(glm::abs(ends[i] - corner), glm::abs(ends[i + 1] - corner));
            return std::min(away.x, away.z) < kOnEdge;
        };
        if (!liesAlong(area.min) && !liesAlong(area.max)) {
            inner.insert(inner.end(), {ends[i], ends[i + 1]});
        }
    }
    return inner;
}

} // namespace

NavOverlay::Place NavOverlay::placeOf(kke::Vec3 position) const {
    constexpr float kFarthest = 1e6f;
    const kke::Vec2 squares = (kke::onGround(position) - firstCornerOf(m_settings->ground)) / kSquareSide;
    const glm::ivec2 place = glm::floor(glm::clamp(squares, -kFarthest, kFarthest));
    return {place.x, place.y};
}

kke::Bounds NavOverlay::areaOf(Place place) const {
    const kke::Vec2 corner = firstCornerOf(m_settings->ground) + kke::Vec2(place.first, place.second) * kSquareSide;
    return {kke::atHeight(corner), kke::atHeight(corner + kSquareSide)};
}

void NavOverlay::outdate(const kke::Bounds& area) {
    if (m_squares.empty() || area.empty()) {
        return;
    }
    const Place least = placeOf(area.min - kBakeMargin);
    const Place most = placeOf(area.max + kBakeMargin);
    for (auto& [place, square] : std::ranges::subrange(m_squares.lower_bound(least), m_squares.upper_bound(most))) {
        square.outdated = square.outdated || (place.second >= least.second && place.second <= most.second);
    }
}

void NavOverlay::outdateAll() {
    for (auto& [place, square] : m_squares) {
        square.outdated = true;
    }
}

void NavOverlay::followGround() {
    const SettingsRef old = std::exchange(m_settings, m_stage.settings);
    if (!old || old->ground.size != m_settings->ground.size) {
        m_baking = {};
        m_squares.clear();
    } else if (old != m_settings) {
        for (const kke::Bounds& area : m_settings->ground.heights.differencesFrom(old->ground.heights)) {
            outdate(area);
        }
    }
}

void NavOverlay::cover(kke::Vec3 focus, float reach) {
    const kke::Bounds kept = grown({focus, focus}, reach + kSquareSide);
    std::erase_if(m_squares, [&](const auto& entry) { return !overlapOnMap(areaOf(entry.first), kept); });
    const Place least = placeOf(focus - reach);
    const Place most = placeOf(focus + reach);
    for (int x = least.first; x <= most.first; ++x) {
        for (int z = least.second; z <= most.second; ++z) {
            m_squares.try_emplace({x, z});
        }
    }
}

NavOverlay::Square NavOverlay::bake(Job job, const kke::SceneFile& settings, kke::AssetCatalog& catalog,
                                    kke::LevelMeasurements& measurements) {
    kke::Workers alone(1);
    kke::Log unheard({.print = false});
    const kke::Ground ground{.size = settings.ground.size,
                             .heights = heightsWithin(settings.ground.heights, job.reach)};
    const auto level =
        kke::Level::load({.packs = settings.packs, .ground = ground, .objects = std::move(job.objects)}, catalog, alone,
                         unheard, {.navigation = {.area = job.area}, .rays = false, .measurements = &measurements});
    if (!level || level->navMesh() == nullptr) {
        return {};
    }
    return {level->navMesh()->triangles(), innerOutline(level->navMesh()->outline(), job.area)};
}

bool NavOverlay::start(kke::Vec3 focus) {
    std::vector<Job> jobs;
    for (const auto& [place, square] : m_squares) {
        if (square.outdated) {
            jobs.push_back({place, areaOf(place)});
        }
    }
    if (jobs.empty()) {
        return false;
    }
    std::ranges::sort(jobs, {}, [&](const Job& job) { return glm::distance(job.area.center(), focus); });
    jobs.resize(std::min(jobs.size(), kSquaresAtOnce));
    for (Job& job : jobs) {
        m_squares[job.place].outdated = false;
        const kke::Bounds seen = grown(job.area, kBakeMargin);
        job.reach = seen;
        forEachCellIn(m_stage.chunks, seen, [&](ItemId /*id*/, const Piece& piece, const StagedCell& cell) {
            if (piece.object().collision != kke::Collision::None) {
                job.objects.push_back(piece.alone(cell));
                job.reach.include(cell.bounds);
                job.reach.include(cell.position);
            }
        });
    }
    m_baking = std::async(std::launch::async, [work = std::move(jobs), settings = m_settings,
                                               &catalog = m_stage.catalog, &measurements = m_measurements]() mutable {
        Baked baked;
        baked.reserve(work.size());
        for (Job& job : work) {
            const Place place = job.place;
            baked.emplace_back(place, bake(std::move(job), *settings, catalog, measurements));
        }
        return baked;
    });
    return true;
}

void NavOverlay::collect() {
    for (auto& [place, baked] : m_baking.get()) {
        if (const auto square = m_squares.find(place); square != m_squares.end()) {
            square->second.surface = std::move(baked.surface);
            square->second.outline = std::move(baked.outline);
        }
    }
}

void NavOverlay::catchUp(kke::Vec3 focus, float reach, bool patient) {
    followGround();
    cover(focus, reach);
    if (m_baking.valid() && (patient || m_baking.wait_for(std::chrono::seconds(0)) == std::future_status::ready)) {
        collect();
    }
    while (!m_baking.valid() && start(focus) && patient) {
        collect();
    }
}

void NavOverlay::rest() {
    if (!m_baking.valid() || m_baking.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        m_measurements = {};
    }
}

void NavOverlay::draw(kke::DrawList& draws, const kke::Mat4& lift) const {
    for (const auto& [place, square] : m_squares) {
        kke::drawNavSurface(draws, square.surface, square.outline, lift);
    }
}

kke::TriangleMesh NavOverlay::surface() const {
    kke::TriangleMesh all;
    for (const auto& [place, square] : m_squares) {
        all.append(square.surface);
    }
    return all;
}

} // namespace sandbox
