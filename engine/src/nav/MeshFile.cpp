#include "nav/MeshFile.h"

#include "nav/TileCheck.h"

#include <bit>
#include <cstring>

// A file is the signature, the version, a checksum of all that follows it, the settings, the level's geometry, the
// added obstacles, and every tile of every size. A list is its length and then its items.

namespace kke::nav {
namespace {

static_assert(std::endian::native == std::endian::little, "navmesh files are little-endian");

constexpr std::string_view kSignature = "KKENAV\r\n";
constexpr std::uint32_t kVersion = 2;

struct Writer {
    std::string bytes;

    template <class T>
    void operator()(const T& value) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }

    template <class T>
    void operator()(const std::vector<T>& list) {
        (*this)(static_cast<std::uint32_t>(list.size()));
        const auto* first = reinterpret_cast<const char*>(list.data());
        bytes.append(first, first + list.size() * sizeof(T));
    }
};

/// Past the end it reads nothing, and stops being `good`.
struct Reader {
    std::string_view bytes;
    bool good = true;

    void take(void* into, std::size_t size) {
        good = good && size <= bytes.size();
        if (good && size > 0) {
            std::memcpy(into, bytes.data(), size);
            bytes.remove_prefix(size);
        }
    }

    template <class T>
    void operator()(T& value) {
        take(&value, sizeof value);
    }

    /// The length of a list whose items take at least `itemSize` bytes each.
    std::uint32_t length(std::size_t itemSize) {
        std::uint32_t count = 0;
        (*this)(count);
        good = good && count <= bytes.size() / itemSize;
        return good ? count : 0;
    }

    template <class T>
    void operator()(std::vector<T>& list) {
        list.resize(length(sizeof(T)));
        take(list.data(), list.size() * sizeof(T));
    }
};

void transferSettings(auto& file, auto& settings) {
    file(settings.cellSize);
    file(settings.cellHeight);
    file(settings.agentRadius);
    file(settings.agentHeight);
    file(settings.agentMaxClimb);
    file(settings.agentMaxSlope);
    file(settings.tileCells);
    file(settings.widerRadii);
}

void transferObstacle(auto& file, auto&& obstacle) {
    file(obstacle.footprint);
    file(obstacle.minY);
    file(obstacle.maxY);
}

bool readLevel(Reader& file, MeshState& mesh) {
    NavMeshSettings settings;
    NavGeometry geometry;
    transferSettings(file, settings);
    file(geometry.triangles.positions);
    file(geometry.triangles.indices);
    geometry.obstacles.resize(file.length(sizeof(Vec2)));
    for (NavObstacle& obstacle : geometry.obstacles) {
        transferObstacle(file, obstacle);
    }
    return file.good && mesh.start(geometry, settings).has_value();
}

bool readAdded(Reader& file, MeshState& mesh) {
    file(mesh.version);
    file(mesh.lastId);
    for (std::uint32_t left = file.length(sizeof(Vec2)); left > 0; --left) {
        std::uint32_t id = 0;
        NavObstacle stored;
        file(id);
        transferObstacle(file, stored);
        const auto obstacle = Obstacle::make(stored, "an obstacle");
        if (!obstacle) {
            return false;
        }
        mesh.added[id] = *obstacle;
        mesh.plan->forEachTile(obstacle->bounds, mesh.plan->obstacleReach(),
                               [&](std::size_t tile) { mesh.tiles[tile].added.push_back(*obstacle); });
    }
    return file.good;
}

} // namespace

std::uint64_t checksum(std::string_view bytes) {
    std::uint64_t sum = 0xcbf29ce484222325ULL;
    for (const char byte : bytes) {
        sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3ULL;
    }
    return sum;
}

std::string encode(const MeshState& mesh) {
    const BakePlan& plan = *mesh.plan;
    Writer body;
    transferSettings(body, plan.settings);
    body(plan.mesh.positions);
    body(plan.mesh.indices);
    body(static_cast<std::uint32_t>(plan.obstacles.size()));
    for (const Obstacle& obstacle : plan.obstacles) {
        transferObstacle(body, obstacle.described());
    }
    body(mesh.version);
    body(mesh.lastId);
    body(static_cast<std::uint32_t>(mesh.added.size()));
    for (const auto& [id, obstacle] : mesh.added) {
        body(id);
        transferObstacle(body, obstacle.described());
    }
    for (std::size_t tile = 0; tile < mesh.tiles.size(); ++tile) {
        if (plan.tiles[tile].triangles.empty()) {
            continue;
        }
        body(mesh.tiles[tile].changedAt);
        for (const auto& surface : mesh.surfaces) {
            body(surface->bakesOf(tile));
            body(surface->dataOf(tile));
        }
    }
    Writer head{std::string(kSignature)};
    head(kVersion);
    head(checksum(body.bytes));
    return head.bytes + body.bytes;
}

Result<> decode(std::string_view bytes, MeshState& mesh) {
    if (!bytes.starts_with(kSignature)) {
        return fail("it is not a navmesh file");
    }
    Reader file{bytes.substr(kSignature.size())};
    std::uint32_t version = kVersion;
    file(version);
    if (version != kVersion) {
        return fail("it is a navmesh of version {}, and this engine reads version {}", version, kVersion);
    }

    const auto damaged = [] { return fail("the navmesh is damaged or cut short"); };
    std::uint64_t sum = 0;
    file(sum);
    if (!file.good || sum != checksum(file.bytes) || !readLevel(file, mesh) || !readAdded(file, mesh)) {
        return damaged();
    }
    for (std::size_t tile = 0; tile < mesh.tiles.size(); ++tile) {
        if (mesh.plan->tiles[tile].triangles.empty()) {
            continue;
        }
        file(mesh.tiles[tile].changedAt);
        for (std::size_t size = 0; size < mesh.surfaces.size(); ++size) {
            NavSurface& surface = *mesh.surfaces[size];
            std::uint32_t bakes = 0;
            TileData data;
            file(bakes);
            file(data);
            if (!file.good) {
                return damaged();
            }
            KKE_TRY(surface.check(tile, data));
            if (!isSound(data, *mesh.plan, tile)) { // Not refused, since a true bake may hold an odd polygon too.
                const auto baked = bakeTile(*mesh.plan, tile, mesh.tiles[tile].added);
                KKE_TRY(baked);
                data = (*baked)[size];
                KKE_TRY(surface.check(tile, data));
            }
            surface.put(tile, std::move(data), bakes);
        }
    }
    for (const auto& surface : mesh.surfaces) {
        surface->finish();
    }
    return {};
}

} // namespace kke::nav
