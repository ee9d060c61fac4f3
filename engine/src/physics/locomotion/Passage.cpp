#include "physics/locomotion/Passage.h"

#include <kke/core/Geometry.h>

#include <algorithm>
#include <cmath>

namespace kke::locomotion {
namespace {

constexpr float kLift = 0.04f; ///< m between the feet and the top that they cross.
constexpr float kVaultRiseCost = 0.75f;

float wholeTicks(float seconds) {
    return std::round(seconds * kTicksPerSecond) * kTickSeconds;
}

/// A string pulled tight from `from` to `to`, over those of `points` that lie between them.
std::vector<Vec2> tautOver(Vec2 from, Vec2 to, std::vector<Vec2> points) {
    std::erase_if(points, [&](Vec2 point) { return point.x <= from.x || point.x >= to.x; });
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    points.push_back(to);
    std::vector<Vec2> string{from};
    for (const Vec2 point : points) {
        while (string.size() > 1 && cross(string.back() - string[string.size() - 2], point - string.back()) >= 0) {
            string.pop_back();
        }
        string.push_back(point);
    }
    return string;
}

/// Half of a thrown body's arc, which is level at `peak`.
void addArc(std::vector<Vec2>& points, Vec2 peak, Vec2 foot) {
    constexpr int kPieces = 10;
    for (int i = 0; i < kPieces; ++i) {
        const float share = static_cast<float>(i) / kPieces;
        points.push_back(peak + (foot - peak) * Vec2(share, share * share));
    }
}

} // namespace

Passage::Passage(const Route& route, float speed, const LocomotionSettings& settings) : m_direction(route.direction) {
    const Vec3 whole = route.ledge.landing - route.start;
    const Vec2 end{glm::dot(whole, route.direction), whole.y};
    if (route.ledge.kind == Traversal::Vault) {
        planVault(route, end, speed, settings);
    } else {
        planClimb(route, end, speed, settings);
    }
}

void Passage::planVault(const Route& route, Vec2 end, float speed, const LocomotionSettings& settings) {
    const float peak = route.ledge.height + kLift;
    std::vector<Vec2> points = route.outline;
    addArc(points, {route.nearEdge, peak}, Vec2(0));
    addArc(points, {route.farEdge, peak}, end);

    const float length = addTimed(tautOver(Vec2(0), end, std::move(points)), 0, kVaultRiseCost);
    m_exitSpeed = speed * settings.vaultSpeedKept;
    m_duration = wholeTicks(std::clamp(length / std::max(speed, 0.1f), settings.minVaultTime, settings.maxVaultTime));
    m_paceIn = m_paceOut = std::clamp(speed * m_duration / length, 0.6f, 1.0f);
}

/// A leap to the wall, then up its face and over the edge.
void Passage::planClimb(const Route& route, Vec2 end, float speed, const LocomotionSettings& settings) {
    m_duration = wholeTicks(settings.climbTime);
    m_paceOut = 0.3f;

    float wall = route.nearEdge - settings.radius;
    const auto gripAt = [&](float along) { return Vec2(along, std::min(along / 2, route.ledge.height / 3)); };
    for (const Vec2 point : route.outline) {
        if (point.x > 0 && point.x < wall + kOutlineSpacing && cross(gripAt(wall), point - Vec2(0, kLift)) > 0) {
            wall = point.x - kOutlineSpacing;
        }
    }
    Vec2 grip{0};
    float leapShare = 0;
    if (wall > 0.01f) {
        grip = gripAt(wall);
        leapShare = std::min(0.3f, wall / std::max(speed, settings.runSpeed) / m_duration);
        m_points.emplace_back(0);
        m_times.push_back(0);
    }
    std::vector<Vec2> points = route.outline;
    addArc(points, {route.nearEdge, route.ledge.height + kLift}, grip);
    addTimed(tautOver(grip, end, std::move(points)), leapShare, 1);
}

float Passage::addTimed(const std::vector<Vec2>& points, float begin, float riseCost) {
    std::vector<float> lengths{0};
    for (std::size_t i = 1; i < points.size(); ++i) {
        lengths.push_back(lengths.back() +
                          std::max(1e-4f, glm::length((points[i] - points[i - 1]) * Vec2(1, riseCost))));
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        m_points.push_back(points[i]);
        m_times.push_back(glm::mix(begin, 1.0f, lengths[i] / lengths.back()));
    }
    return lengths.back();
}

Vec3 Passage::offsetAt(float progress) const {
    const float rest = 1 - progress;
    const float time =
        progress * progress * (3 - 2 * progress) + progress * rest * (m_paceIn * rest - m_paceOut * progress);
    const auto next =
        static_cast<std::size_t>(std::upper_bound(m_times.begin() + 1, m_times.end() - 1, time) - m_times.begin());
    const float share = (time - m_times[next - 1]) / (m_times[next] - m_times[next - 1]);
    const Vec2 point = glm::mix(m_points[next - 1], m_points[next], share);
    return m_direction * point.x + kUp * point.y;
}

} // namespace kke::locomotion
