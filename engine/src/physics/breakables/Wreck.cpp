#include "physics/breakables/Wreck.h"

#include "physics/breakables/Debris.h"
#include "physics/breakables/Materials.h"
#include "physics/breakables/Patterns.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kke::breaking {
namespace {

constexpr float kFastestThrow = 14; ///< m/s

/// m/s at which `share` of the blow's energy would carry `mass` away.
float throwSpeed(const Blow& blow, float share, float mass) {
    return std::min({std::sqrt(2 * share * blow.energy / std::max(mass, 1e-6f)), 0.45f * blow.speed, kFastestThrow});
}

/// Whether a ball that goes `depth` on from the blow would touch it.
bool isInTheWay(const FracturePiece& piece, const Blow& blow, float depth) {
    constexpr int kSamples = 6;
    const float radius = 1.05f * blow.radius + depth / (4 * kSamples);
    for (int sample = 0; sample <= kSamples; ++sample) {
        const Vec3 point = blow.position + blow.direction * (depth * static_cast<float>(sample) / kSamples);
        const Vec3 nearest = glm::clamp(point, piece.bounds.min, piece.bounds.max);
        if (glm::distance(point, nearest) < radius && distanceTo(piece, point) < radius) {
            return true;
        }
    }
    return false;
}

} // namespace

Wreck::Wreck(const BreakableSettings& settings, Vec3 firstHit)
    : m_fracture(kke::fracture(settings, firstHit)),
      m_size(sizeOf(settings)),
      m_density(factsOf(settings.material).density),
      m_random(mixSeeds(settings.seed, 1)),
      m_states(m_fracture.pieces.size(), PieceState::Standing),
      m_boardHulls(m_fracture.boards.size()),
      m_pieceHulls(m_fracture.pieces.size()) {
    if (settings.anchored) {
        m_supports.emplace(m_fracture, factsOf(settings.material).span);
    }
}

std::vector<Thrown> Wreck::take(const Blow& blow) {
    return m_supports ? punch(blow) : shatter(blow);
}

std::vector<Wreck::Struck> Wreck::struckBy(const Blow& blow) const {
    const float thickness = m_size[m_fracture.through];
    const float crossing = thickness / std::max(std::abs(blow.direction[m_fracture.through]), 0.1f);
    const float depth = blow.radius + std::min(crossing, 2 * blow.reach);
    const Vec3 middle = blow.position + blow.direction * std::min(crossing / 2, blow.reach / 2);

    std::vector<Struck> struck;
    Struck nearest{.distance = kInfinity, .inTheWay = true};
    for (int index = 0; index < std::ssize(m_states); ++index) {
        const FracturePiece& piece = m_fracture.pieces[index];
        if (m_states[index] == PieceState::Lost) {
            continue;
        }
        const float distance = glm::distance(piece.center, middle);
        if (const bool inTheWay = isInTheWay(piece, blow, depth); inTheWay || distance < blow.reach) {
            struck.push_back({index, distance, inTheWay});
        } else if (distance < nearest.distance) {
            nearest = {index, distance, true};
        }
    }
    if (struck.empty() && nearest.distance < kInfinity) { // The whole wall's box is hit between the points, too.
        struck.push_back(nearest);
    }
    std::ranges::stable_sort(struck, {}, &Struck::distance);

    // However the cracks happen to lie, a blow frees no more than a plug as wide as its reach.
    float room = 0.85f * std::numbers::pi_v<float> * blow.reach * blow.reach * std::min(thickness, 2 * blow.reach);
    const float usual = m_size.x * m_size.y * m_size.z / static_cast<float>(m_states.size());
    std::ranges::stable_partition(struck, &Struck::inTheWay);
    const auto spared = std::ranges::find_if(struck, [&](const Struck& each) {
        const float taken = std::max(m_fracture.pieces[each.piece].volume, 0.75f * usual);
        return std::exchange(room, room - taken) <= 0 && !each.inTheWay;
    });
    struck.erase(spared, struck.end());
    return struck;
}

std::vector<Thrown> Wreck::punch(const Blow& blow) {
    const std::vector<Struck> struck = struckBy(blow);
    float mass = 0;
    for (const Struck& each : struck) {
        mass += m_density * m_fracture.pieces[each.piece].volume;
        lose(each.piece);
    }

    // Pieces leave along the thickness, since the rim of the hole bars every other way.
    const Vec3 through = Mat3(1)[m_fracture.through] * (blow.direction[m_fracture.through] < 0 ? -1.0f : 1.0f);
    const bool isPierced = m_size[m_fracture.through] < 2 * (blow.reach + blow.radius);
    const float speed = throwSpeed(blow, 0.45f, mass);
    std::vector<Thrown> thrown;
    int aside = 0;
    for (const Struck& each : struck) {
        const bool goesOn = isPierced && (each.inTheWay || ++aside % 2 == 0);
        const Vec3 out = normalizeOr(m_fracture.pieces[each.piece].center - blow.position, kUp);
        const Vec3 way = (goesOn ? through : -through) + 0.2f * (out + kUp) + 0.1f * scatter(m_random);
        const float nearness = 1 - std::min(each.distance / (blow.reach + blow.radius), 1.0f);
        const float own = speed * (0.6f + nearness) * m_random.range(0.8f, 1.2f);
        thrown.push_back({each.piece, way * own, tumble(each.piece, own)});
    }

    // What is left hanging gets a nudge, or it would drop an inch and stay stacked.
    for (const int piece : m_supports->hanging(m_states)) {
        lose(piece);
        const float nudge = m_random.range(0.7f, 1.8f);
        thrown.push_back({piece, through * (m_random.chance(0.7f) ? nudge : -nudge), tumble(piece, nudge)});
    }
    return thrown;
}

std::vector<Thrown> Wreck::shatter(const Blow& blow) {
    const float speed = throwSpeed(blow, 0.5f, m_density * m_size.x * m_size.y * m_size.z);
    const float reach = glm::length(m_size);
    const float burst = std::min(2.2f * std::sqrt(reach), 6.0f); // m/s outwards, or a heavy thing would stay stacked.
    std::vector<Thrown> thrown;
    for (int index = 0; index < std::ssize(m_states); ++index) {
        const Vec3 center = m_fracture.pieces[index].center;
        const Vec3 way = (center - blow.position) / reach;
        const Vec3 out = normalizeOr(center, kUp) + 0.35f * scatter(m_random);
        thrown.push_back({index, way * speed + out * burst, tumble(index, speed + burst)});
        lose(index);
    }
    std::ranges::stable_sort(thrown, {}, [&](const Thrown& each) {
        return glm::distance(m_fracture.pieces[each.piece].center, blow.position);
    });
    return thrown;
}

/// Its ends turn at up to half of `speed`.
Vec3 Wreck::tumble(int piece, float speed) {
    const float length = glm::length(m_fracture.pieces[piece].bounds.size());
    return scatter(m_random) * std::min(glm::degrees(speed / std::max(length, 0.01f)), 900.0f);
}

void Wreck::lose(int piece) {
    m_states[piece] = PieceState::Lost;
    for (const int next : m_supports ? m_supports->neighbours(piece) : std::span<const int>()) {
        m_states[next] = std::max(m_states[next], PieceState::Exposed);
    }
}

std::vector<CollisionShape> Wreck::standingShapes() {
    std::vector<bool> damaged(m_fracture.boards.size());
    for (std::size_t i = 0; i < m_states.size(); ++i) {
        if (m_states[i] == PieceState::Lost) {
            damaged[m_fracture.pieces[i].board] = true;
        }
    }
    std::vector<CollisionShape> shapes;
    const auto add = [&](const FracturePiece& piece, CollisionShape& hull) {
        if (hull.empty()) {
            hull = CollisionShape::hull(cornersOf(piece)).value_or(CollisionShape());
        }
        if (!hull.empty()) {
            shapes.push_back(hull);
        }
    };
    for (std::size_t i = 0; i < damaged.size(); ++i) {
        if (!damaged[i]) {
            add(m_fracture.boards[i], m_boardHulls[i]);
        }
    }
    for (std::size_t i = 0; i < m_states.size(); ++i) {
        if (m_states[i] != PieceState::Lost && damaged[m_fracture.pieces[i].board]) {
            add(m_fracture.pieces[i], m_pieceHulls[i]);
        }
    }
    return shapes;
}

CollisionShape Wreck::looseShape(int piece) const {
    std::vector<Vec3> corners = cornersOf(m_fracture.pieces[piece]);
    for (Vec3& corner : corners) {
        corner = (corner - m_fracture.pieces[piece].center) * kLooseScale;
    }
    return CollisionShape::hull(corners).value_or(CollisionShape());
}

float Wreck::intact() const {
    float all = 0;
    float standing = 0;
    for (std::size_t i = 0; i < m_states.size(); ++i) {
        all += m_fracture.pieces[i].volume;
        standing += m_states[i] == PieceState::Lost ? 0 : m_fracture.pieces[i].volume;
    }
    return standing / all;
}

void Wreck::hashState(StateHash& hash) const {
    hash.add(m_random.state());
    hash.addBytes(std::as_bytes(std::span(m_states)));
}

} // namespace kke::breaking
