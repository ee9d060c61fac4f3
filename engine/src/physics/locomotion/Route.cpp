// A ball as wide as the body is carried over the obstacle and lowered onto it at short intervals. It bridges seams and
// pickets, rides up bevels and feels the highest lump, and where it comes to rest is the lowest that the feet can pass.

#include "physics/locomotion/Route.h"

#include "physics/Checks.h"
#include "physics/locomotion/Face.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kke::locomotion {
namespace {

constexpr float kRaise = 0.25f;         ///< m that the ball goes up each time it is stopped.
constexpr float kRouteSkin = 0.02f;     ///< m by which shapes are slimmer than the body, which may be touching a wall.
constexpr float kStandOff = 0.2f;       ///< m between the face and the ball as it rises: room for a coping stone.
constexpr float kUneven = 0.35f;        ///< m by which one top may rise and fall.
constexpr float kFurthestRim = 1.2f;    ///< m behind the face; anything that leans back further is a hillside.
constexpr float kDeepestLanding = 0.6f; ///< m below the feet; beyond that a vault ends in a fall.
constexpr float kTolerance = 0.015f;    ///< m allowed over each limit, for rounding.

struct Sample {
    float along = 0;
    float from = 0;          ///< The height that the ball was lowered from.
    float feet = -kInfinity; ///< The height of the ball's lowest point at rest.
    std::optional<BodyHit> touch;
    bool walkable = false;
};

class Survey {
public:
    Survey(const RigidWorld& world, const LedgeSearch& search, const Face& face)
        : m_world(&world),
          m_search(search),
          m_face(face),
          m_radius(search.capsule.radius - kRouteSkin),
          m_steep(std::cos(glm::radians(search.maxSlope))),
          m_first(face.distance - search.capsule.radius - kStandOff),
          m_height(face.point.y + m_radius - kRaise) {
        const float highest = feet().y + std::max(search.maxVaultHeight, search.maxClimbHeight) + kUneven + kRaise;
        const float rise = highest - face.point.y;
        const auto roof = world.castSphere({at(m_first, face.point.y + m_radius), kUp, rise}, m_radius, kSolid);
        m_ceiling = face.point.y + m_radius + (roof ? roof->distance : rise);
    }

    std::optional<Route> route() {
        const std::optional<std::size_t> rim = findRim();
        if (!rim || !clearToApproach()) {
            return std::nullopt;
        }
        std::optional<Route> found = vault(*rim);
        return found ? found : climb(*rim);
    }

private:
    [[nodiscard]] Vec3 feet() const { return m_search.capsule.feet; }
    [[nodiscard]] float along(Vec3 point) const { return glm::dot(point - feet(), m_search.direction); }
    [[nodiscard]] Vec3 at(float distance, float height) const {
        return atHeight(onGround(feet() + m_search.direction * distance), height);
    }

    [[nodiscard]] Sample lowerAt(float distance, float from) const {
        const float drop = from - m_radius - feet().y + kDeepestLanding;
        Sample found{.along = distance, .from = from};
        found.touch = m_world->castSphere({at(distance, from), -kUp, drop}, m_radius, kSolid);
        if (found.touch) {
            found.feet = from - m_radius - found.touch->distance;
            found.walkable = found.touch->normal.y >= m_steep;
        }
        return found;
    }

    /// Nothing where the ball cannot get.
    std::optional<Sample> sample(std::size_t index) {
        constexpr float kLongestWay = 6;
        while (m_samples.size() <= index) {
            const float distance = static_cast<float>(m_samples.size()) * kOutlineSpacing;
            while (distance >= m_free) {
                if (m_height >= m_ceiling || distance >= kLongestWay) {
                    return std::nullopt;
                }
                m_height = std::min(m_height + kRaise, m_ceiling);
                const auto wall =
                    m_world->castSphere({at(m_first, m_height), m_search.direction, kLongestWay}, m_radius, kSolid);
                m_free = wall ? wall->distance : kLongestWay;
            }
            m_samples.push_back(lowerAt(m_first + distance, m_height));
        }
        return m_samples[index];
    }

    /// Where the ball first rests on top.
    std::optional<std::size_t> findRim() {
        const float lowest = std::max(m_face.point.y - kRouteSkin, m_face.floor + m_search.minHeight);
        for (std::size_t i = 0;; ++i) {
            const std::optional<Sample> here = sample(i);
            if (!here || here->along > m_face.distance + kFurthestRim) {
                return std::nullopt;
            }
            if (here->walkable && here->touch->position.y > lowest) {
                return i;
            }
        }
    }

    [[nodiscard]] bool clearToApproach() const {
        const float knee = m_face.floor - feet().y + m_search.minHeight;
        const Capsule upper{feet() + kUp * knee, m_radius, m_search.capsule.height - knee - kRouteSkin};
        return m_first <= 0 || !m_world->castCapsule(upper, m_search.direction * m_first, kSolid);
    }

    /// Whether a tucked body, with `extra` metres above it, can cross at height `top` as far as `end`.
    [[nodiscard]] bool clearToCross(float top, float end, float extra) const {
        const Capsule tucked{at(m_first, top + kRouteSkin), m_radius, m_search.capsule.height * kTuckedShare + extra};
        return m_world->overlapCapsule(tucked, kSolid).empty() &&
               !m_world->castCapsule(tucked, m_search.direction * (end - m_first), kSolid);
    }

    [[nodiscard]] bool roomToStand(Vec3 place) const {
        return m_world
            ->overlapCapsule({place + kUp * kRouteSkin, m_radius, m_search.capsule.height - 2 * kRouteSkin}, kSolid)
            .empty();
    }

    [[nodiscard]] Route routeTo(Traversal kind, std::size_t rim, std::size_t last, Vec3 landing) const {
        const BodyHit& edge = *m_samples[rim].touch;

        // Met at an angle, the ball touches the edge to one side. Straight ahead is further along the edge.
        const Vec3 sideways = glm::cross(m_search.direction, kUp);
        const Vec3 tangent = glm::cross(kUp, m_face.normal);
        const Vec3 ahead =
            edge.position - tangent * (glm::dot(edge.position - feet(), sideways) / glm::dot(tangent, sideways));
        const bool held = m_world->castSphere({ahead + kUp * 0.2f, -kUp, 0.2f}, 0.08f, kSolid).has_value();

        Route route{.ledge = {.kind = kind,
                              .point = held ? ahead : edge.position,
                              .normal = m_face.normal,
                              .height = edge.position.y - feet().y,
                              .landing = landing,
                              .body = edge.body},
                    .start = feet(),
                    .direction = m_search.direction,
                    .nearEdge = along(ahead)};
        const auto note = [&](const Sample& each) {
            if (each.touch) {
                route.outline.emplace_back(each.along, each.feet - feet().y);
            }
        };
        for (int i = 1; static_cast<float>(i) * kOutlineSpacing < m_first; ++i) {
            note(lowerAt(static_cast<float>(i) * kOutlineSpacing, m_face.floor + m_search.minHeight + m_radius));
        }
        for (std::size_t i = 0; i <= last; ++i) {
            // While the ball was still low it may have gone under an overhang.
            note(i < rim && m_samples[i].from < m_height ? lowerAt(m_samples[i].along, m_height) : m_samples[i]);
        }
        return route;
    }

    /// The last of the next few samples from `first` on that has room to stand, all of them lower than `below`.
    std::optional<std::pair<std::size_t, Vec3>> findLanding(std::size_t first, float below) {
        const auto wanted = first + 1 + static_cast<std::size_t>(m_search.reach * 0.5f / kOutlineSpacing);
        std::size_t last = first;
        for (; last < wanted; ++last) {
            const std::optional<Sample> next = sample(last + 1);
            if (!next || (next->touch && (!next->walkable || next->touch->position.y >= below))) {
                break;
            }
        }
        for (std::size_t i = last + 1; i-- > first;) {
            const Vec3 place = at(m_samples[i].along, m_samples[i].touch ? m_samples[i].feet : feet().y);
            if (roomToStand(place)) {
                return std::pair(i, place);
            }
        }
        return std::nullopt;
    }

    std::optional<Route> vault(std::size_t rim) {
        const Vec3 near = m_samples[rim].touch->position;
        const float below = near.y - std::min(kUneven, (near.y - m_face.floor) / 2);
        float top = near.y;
        Vec3 far = near;
        std::size_t beyond = rim;
        for (;; ++beyond) {
            const std::optional<Sample> here = sample(beyond);
            if (!here) {
                return std::nullopt;
            }
            if (!here->touch || (here->walkable && here->touch->position.y < below)) {
                break;
            }
            if (here->touch->position.y >= below) {
                far = here->touch->position;
                top = std::max(top, far.y);
            }
            const float depth = std::min(along(far) - along(near), glm::dot(near - far, m_face.normal));
            if (top - feet().y > m_search.maxVaultHeight + kTolerance || depth > m_search.maxVaultDepth + kTolerance ||
                here->along - along(far) > kFurthestRim) {
                return std::nullopt;
            }
        }
        const auto landing = findLanding(beyond, below);
        if (!landing || !clearToCross(top, m_samples[beyond].along, m_search.vaultClearance)) {
            return std::nullopt;
        }
        Route route = routeTo(Traversal::Vault, rim, landing->first, landing->second);
        route.farEdge = std::max(route.nearEdge, along(far));
        route.ledge.height = top - feet().y;
        route.ledge.depth = route.farEdge - route.nearEdge;
        return route;
    }

    /// Whether there is a face under the edge for the feet to push on. A sheet has none.
    [[nodiscard]] bool hasWallUnder(Vec3 edge) const {
        constexpr float kSetBack = 0.4f;
        const float distance = along(edge) - m_first;
        for (const float drop : {0.15f, kUneven}) {
            for (const float side : {0.0f, -m_radius / 2, m_radius / 2}) {
                const Vec3 origin =
                    edge - m_search.direction * distance - kUp * drop + glm::cross(m_search.direction, kUp) * side;
                if (m_world->castRay({origin, m_search.direction, distance + kSetBack}, kSolid)) {
                    return true;
                }
            }
        }
        return false;
    }

    std::optional<Route> climb(std::size_t rim) {
        constexpr float kFurthestStand = 1.1f; // m behind the edge
        const Vec3 edge = m_samples[rim].touch->position;
        if (edge.y - feet().y > m_search.maxClimbHeight + kTolerance || !hasWallUnder(edge)) {
            return std::nullopt;
        }
        float top = edge.y;
        for (std::size_t i = rim;; ++i) {
            const std::optional<Sample> here = sample(i);
            if (!here || !here->touch || here->along > along(edge) + kFurthestStand ||
                std::abs(here->touch->position.y - edge.y) > 2 * kUneven) {
                return std::nullopt;
            }
            top = std::max(top, here->feet);
            const Vec3 place = at(here->along, here->feet);
            if (!here->walkable || glm::dot(edge - place, m_face.normal) < m_search.capsule.radius ||
                place.y < edge.y - kUneven) {
                continue;
            }
            const bool borne =
                here->touch->normal.y > 0.98f || m_world->castRay({place + kUp * 0.1f, -kUp, 0.3f}, kSolid);
            if (borne && roomToStand(place) && clearToCross(top, here->along, 0)) {
                return routeTo(Traversal::Climb, rim, i, place);
            }
        }
    }

    const RigidWorld* m_world;
    LedgeSearch m_search;
    Face m_face;
    float m_radius;      ///< m, of the ball.
    float m_steep;       ///< The Y of the steepest normal that can be stood on.
    float m_first;       ///< m along, where the ball rises and the samples start.
    float m_height;      ///< Of the ball's centre as it is carried.
    float m_ceiling = 0; ///< The highest that it can be carried.
    float m_free = 0;    ///< m that it gets from `m_first` at `m_height`.
    std::vector<Sample> m_samples;
};

} // namespace

std::optional<Route> findRoute(const RigidWorld& world, const LedgeSearch& search) {
    LedgeSearch level = search;
    level.direction = normalizeOr(atHeight(onGround(search.direction)), Vec3(0));
    const bool sane = within({search.reach, search.maxVaultHeight, search.maxClimbHeight}, 100) &&
                      search.capsule.radius > 2 * kRouteSkin;
    const std::optional<Face> face = sane ? findFace(world, level) : std::nullopt;
    return face ? Survey(world, level, *face).route() : std::nullopt;
}

} // namespace kke::locomotion
