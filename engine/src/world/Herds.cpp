#include <kke/core/Text.h>
#include <kke/nav/NavMesh.h>
#include <kke/world/Herds.h>

#include <algorithm>
#include <map>
#include <set>

namespace kke {
namespace {

constexpr int kSpotsTried = 24;    // For each animal.
constexpr float kElbowRoom = 0.5f; // m between bodies that is enough.
constexpr Vec3 kMiddleReach{4};    // m; a herd's middle may lie in a trough or a tree.

/// Those who have been placed, by the square that they stand in.
class Standing {
public:
    /// m from a body there to the nearest other; a square's side at the most.
    [[nodiscard]] float roomAt(Vec2 spot, float radius) const {
        float room = kSide;
        const auto [x, z] = squareOf(spot);
        for (int index = 0; index < 9; ++index) {
            if (const auto found = m_squares.find({x + index % 3 - 1, z + index / 3 - 1}); found != m_squares.end()) {
                for (const Body& other : found->second) {
                    room = std::min(room, glm::distance(spot, other.spot) - other.radius - radius);
                }
            }
        }
        return room;
    }

    void add(Vec2 spot, float radius) {
        if (std::vector<Body>& square = m_squares[squareOf(spot)]; square.size() < kMaxInSquare) {
            square.push_back({spot, radius});
        }
    }

private:
    struct Body {
        Vec2 spot;
        float radius;
    };

    static constexpr float kSide = 2.5f;            // m
    static constexpr std::size_t kMaxInSquare = 16; // It is full by then, and a crush must not cost its square.

    static std::pair<int, int> squareOf(Vec2 spot) {
        const glm::ivec2 square(glm::floor(spot / kSide));
        return {square.x, square.y};
    }

    std::map<std::pair<int, int>, std::vector<Body>> m_squares;
};

/// On the surface for a body of that size. Where a pen is too small for it, the nearest of that would lie outside.
NavPoint middleOf(const NavMesh& mesh, const NavQuery& sized, Vec3 center) {
    const NavQuery finest(mesh);
    const NavPoint wanted = finest.nearestPoint(center, kMiddleReach);
    const NavPoint middle = wanted ? sized.nearestPoint(wanted.position, kMiddleReach) : NavPoint();
    return middle && finest.connected(wanted, finest.nearestPoint(middle.position)) ? middle : NavPoint();
}

/// Short of whatever is in the way, and not pressed against it.
NavPoint walkOut(const NavQuery& query, NavPoint from, Vec3 target, Random& random) {
    const NavWalk walk = query.walkStraight(from, target);
    const float share = 0.9f * std::sqrt(random.unit());
    return walk.blocked ? query.walkStraight(from, glm::mix(from.position, walk.end.position, share)).end : walk.end;
}

bool isKnownSpecies(const SceneFile& scene, std::size_t index, std::span<const std::string_view> ids, Log& log) {
    const std::string& species = scene.herds[index].species;
    const bool known = std::ranges::contains(ids, species);
    if (!known) {
        log.warn("{}: herds[{}]: there is no species '{}'{}", scene.path.string(), index, species,
                 suggestionFor(species, ids));
    }
    return known;
}

} // namespace

std::vector<AgentSettings> herdStarts(const SceneFile& scene, const AiWorld& ai, const HerdSettings& settings,
                                      Log& log) {
    std::vector<AgentSettings> starts;
    Standing standing;
    const std::vector<std::string_view> ids = ai.speciesIds();
    for (std::size_t index = 0; index < scene.herds.size(); ++index) {
        const SceneHerd& herd = scene.herds[index];
        if (!isKnownSpecies(scene, index, ids, log)) {
            continue;
        }
        const float radius = ai.species(herd.species)->radius;
        const auto inLevel = [&](Vec3 position) { return settings.origin + scene.ground.surface().above(position); };
        std::optional<NavQuery> query;
        std::vector<NavPoint> placed{{inLevel(herd.position)}};
        if (const NavMesh* mesh = settings.navMesh) {
            placed.front() = middleOf(*mesh, query.emplace(*mesh, 64, mesh->sizeFor(radius)), placed.front().position);
            if (!placed.front()) {
                log.warn("{}: herds[{}]: a {} has no ground to stand on at ({:.1f}, {:.1f})", scene.path.string(),
                         index, herd.species, herd.position.x, herd.position.z);
                continue;
            }
        }

        Random random(mixSeeds(settings.seed, index));
        for (int animal = 0; animal < herd.count; ++animal) {
            NavPoint best;
            float most = -kInfinity;
            for (int attempt = 0; attempt < kSpotsTried && most < kElbowRoom; ++attempt) {
                const Vec3 bearing = directionFromYaw(random.range(0, 360));
                const Vec3 wanted = inLevel(herd.position + bearing * herd.radius * std::sqrt(random.unit()));
                // The later tries set out from another animal, to get round what stands beside the middle.
                const NavPoint from =
                    placed[attempt < kSpotsTried / 3 ? 0 : random.below(static_cast<std::uint32_t>(placed.size()))];
                const NavPoint spot = query ? walkOut(*query, from, wanted, random) : NavPoint{wanted};
                if (const float room = standing.roomAt(onGround(spot.position), radius); room > most) {
                    most = room;
                    best = spot;
                }
            }
            standing.add(onGround(best.position), radius);
            placed.push_back(best);
            starts.push_back({.species = herd.species, .position = best.position, .yaw = random.range(-180, 180)});
        }
    }
    return starts;
}

std::vector<Place> placesOf(const SceneFile& scene, Vec3 origin) {
    std::vector<Place> places;
    places.reserve(scene.places.size());
    for (const ScenePlace& place : scene.places) {
        places.push_back({place.kind, origin + scene.ground.surface().above(place.position), place.radius});
    }
    return places;
}

void checkHerds(const SceneFile& scene, std::span<const Species> species, Log& log) {
    std::vector<std::string_view> ids;
    std::set<std::string_view> used{"food"};
    for (const Species& each : species) {
        ids.push_back(each.id);
        used.insert(each.eats.begin(), each.eats.end());
        used.insert(each.drinks.begin(), each.drinks.end());
    }
    for (std::size_t index = 0; index < scene.herds.size(); ++index) {
        isKnownSpecies(scene, index, ids, log);
    }
    for (std::size_t index = 0; index < scene.places.size(); ++index) {
        if (const std::string& kind = scene.places[index].kind; !used.contains(kind)) {
            log.warn("{}: places[{}]: no species eats or drinks '{}'{}", scene.path.string(), index, kind,
                     suggestionFor(kind, std::vector(used.begin(), used.end())));
        }
    }
}

} // namespace kke
