#include "Shepherd.h"

#include <algorithm>

namespace farm {
namespace {

using kke::atHeight;
using kke::onGround;
using kke::Vec2;
using kke::Vec3;

constexpr int kPlanTicks = 6;
constexpr kke::DogSettings kDog;

constexpr float kGroupRadius = 9;    ///< m round the hindmost
constexpr float kSheepMargin = 1.3f; ///< m that their way keeps from corners
constexpr float kDogMargin = 0.7f;   ///< m
constexpr float kLineUp = 11;        ///< m before the gate, at the most, where they are brought onto its axis
constexpr float kAimInside = 2;      ///< m
constexpr float kBesidePen = 16;     ///< m from the gate's axis
constexpr float kBackInPlay = 10;    ///< m before the gate
constexpr float kStandOff = 19;      ///< m before the gate

constexpr float kCastDistance = 9; ///< m from the nearest of the group
constexpr float kCastStep = 35;    ///< Degrees round them.
constexpr float kBehind = 22;      ///< Degrees off their line within which it walks up.
constexpr float kRunFrom = 45;     ///< Degrees off their line.
constexpr float kRunBeyond = 18;   ///< m
constexpr float kClosest = 3;      ///< m
constexpr float kSlowest = 1.2f;   ///< m/s

// What a dog learns about sheep: they take flight at about this distance, and more for each m/s that it comes at them.
constexpr float kFlightDistance = 6; ///< m
constexpr float kFlightSeconds = 1.6f;

Vec2 unit(Vec2 vector) {
    return onGround(kke::normalizeOr(atHeight(vector), Vec3(0)));
}

float yawOf(Vec2 direction) {
    return kke::yawFromDirection(atHeight(direction));
}

} // namespace

Shepherd::Shepherd(const Farm& farm, const Controls& controls)
    : m_farm(&farm), m_controls(controls), m_pilot(farm, controls) {
    if (farm.trial()) {
        const Gate& gate = *farm.gate();
        const Vec2 across = unit(gate.middle() - gate.plan().posts[0]);
        m_outward = {-across.y, across.x};
        m_outward *= glm::sign(glm::dot(m_outward, gate.middle() - farm.trial()->plan().penMiddle()));
        m_leftAlone.resize(farm.trial()->flock().size());
        m_query.emplace(*farm.navMesh());
    }
}

void Shepherd::play(kke::Actions& actions) {
    if (!m_farm->trial() || m_farm->trial()->phase() != TrialPhase::Running) {
        return;
    }
    if (m_farm->ticks() % kPlanTicks == 0) {
        findStrays();
        m_strays.empty() ? standOff() : drive();
    }
    const bool run = glm::length(m_velocity) > kDog.walkSpeed + 0.01f;
    m_pilot.push(atHeight(m_velocity / (run ? kDog.runSpeed : kDog.walkSpeed)), actions);
    m_pilot.lookAlong(m_farm->at(m_watched) - m_farm->dog().position(), actions);
    if (run) {
        actions.hold(m_controls.sprint);
    }
}

void Shepherd::findStrays() {
    const Vec2 gate = m_farm->gate()->middle();
    const std::span<const Trial::Member> flock = m_farm->trial()->flock();
    m_strays.clear();
    for (std::size_t index = 0; index < flock.size(); ++index) {
        const kke::AgentView sheep = *m_farm->ai().view(flock[index].id);
        const Vec2 position = onGround(sheep.position);
        const float before = glm::dot(position - gate, m_outward);
        const float aside = glm::distance(position, gate + m_outward * before);
        // To fetch one from beside the pen would flush out those inside. It comes back by itself.
        m_leftAlone[index] = !flock[index].penned && m_farm->gate()->distanceTo(position) > 1 && aside < kBesidePen &&
                             before < (m_leftAlone[index] ? kBackInPlay : 0);
        if (flock[index].penned || m_leftAlone[index]) {
            continue;
        }
        const float lead = std::clamp(std::min(1.5f * aside, before), 0.0f, kLineUp) - kAimInside;
        Stray& stray = m_strays.emplace_back(m_query->nearestPoint(sheep.position), position);
        const kke::NavPoint aim = m_query->nearestPoint(m_farm->at(gate + m_outward * lead));
        stray.way = wayTo(stray.point, aim, kSheepMargin, &stray.remaining);
        stray.remaining += lead;
    }
    std::ranges::stable_sort(m_strays, {}, &Stray::remaining);
}

/// Of those that it needs, and any that keep them company. One that is far behind is not worth the time.
const Shepherd::Stray& Shepherd::hindmost() const {
    const Trial& trial = *m_farm->trial();
    const int needed = std::clamp(trial.plan().enough - trial.penned(), 1, static_cast<int>(m_strays.size()));
    return *std::find_if(m_strays.rbegin(), m_strays.rend(), [&](const Stray& stray) {
        return glm::distance(stray.position, m_strays[needed - 1].position) < kGroupRadius;
    });
}

void Shepherd::drive() {
    const Vec2 dog = onGround(m_farm->dog().position());
    const Stray& last = hindmost();
    Vec2 sum(0);
    Vec2 way(0);
    float count = 0;
    float nearest = kke::kInfinity;
    for (const Stray& stray : m_strays) {
        if (glm::distance(stray.position, last.position) < kGroupRadius) {
            sum += stray.position;
            way += stray.way;
            nearest = std::min(nearest, glm::distance(stray.position, dog));
            ++count;
        }
    }
    const Vec2 middle = sum / count;
    m_watched = middle;

    const float distance = glm::distance(dog, middle);
    const float offLine = kke::wrapDegrees(yawOf(-way) - yawOf(dog - middle));
    const bool behind = std::abs(offLine) < kBehind;
    const float radius = behind ? std::max(distance - kClosest, kClosest) : distance - nearest + kCastDistance;
    const Vec3 wanted =
        atHeight(middle) +
        kke::directionFromYaw(yawOf(dog - middle) + std::clamp(offLine, -kCastStep, kCastStep)) * radius;
    // Walking out from the sheep keeps the goal on their side of any fence.
    const kke::NavPoint goal = m_query->walkStraight(last.point, wanted).end;
    const Vec2 direction = wayTo(m_query->nearestPoint(m_farm->dog().position()), goal, kDogMargin);

    const float speed = std::abs(offLine) > kRunFrom || nearest > kRunBeyond ? kDog.runSpeed : kDog.walkSpeed;
    m_velocity = direction * std::min(speed, quietSpeed(direction));
}

void Shepherd::standOff() {
    m_watched = m_farm->gate()->middle();
    const kke::NavPoint place = m_query->nearestPoint(m_farm->at(m_watched + m_outward * kStandOff));
    const bool stillNeeded = m_farm->trial()->penned() < m_farm->trial()->plan().enough;
    m_velocity = stillNeeded
                     ? wayTo(m_query->nearestPoint(m_farm->dog().position()), place, kDogMargin) * kDog.walkSpeed
                     : Vec2(0);
}

/// The direction in which the path sets off; zero when the goal is within `margin`.
Vec2 Shepherd::wayTo(kke::NavPoint from, kke::NavPoint to, float margin, float* length) {
    std::array<Vec3, 8> corners{};
    const kke::NavRoute route = m_query->findPath(from, to, corners, margin);
    if (length != nullptr) {
        *length = route.length;
    }
    for (const Vec3 corner : std::span(corners).first(route.cornerCount)) {
        if (glm::distance(corner, from.position) > 0.75f * margin) {
            return unit(onGround(corner - from.position));
        }
    }
    return Vec2(0);
}

/// The most that startles none whom it would send the wrong way.
float Shepherd::quietSpeed(Vec2 direction) const {
    const Vec2 dog = onGround(m_farm->dog().position());
    float speed = kke::kInfinity;
    for (const Stray& stray : m_strays) {
        const Vec2 away = unit(stray.position - dog);
        const float closing = 0.75f * glm::dot(direction, away) + 0.25f;
        if (closing > 0 && glm::dot(away, stray.way) < 0.5f) {
            speed =
                std::min(speed, (glm::distance(stray.position, dog) - kFlightDistance) / (kFlightSeconds * closing));
        }
    }
    return std::max(speed, kSlowest);
}

} // namespace farm
