#include "battle/Captain.h"

#include "battle/Gunnery.h"

#include <kke/core/Geometry.h>

#include <cmath>

namespace sea {
namespace {

using kke::Vec2;
using kke::Vec3;

constexpr std::array<Seamanship, kSkillNames.size()> kSeamanship{
    {{.reloadFactor = 2.8f, .error = 0.2f, .lead = 0.2f, .usesWind = false},
     {.reloadFactor = 2.1f, .error = 0.14f, .lead = 0.6f, .usesWind = true},
     {.reloadFactor = 1.5f, .error = 0.08f, .lead = 0.9f, .usesWind = true},
     {.reloadFactor = 1.1f, .error = 0.03f, .lead = 1, .usesWind = true}}};

/// m at which it likes to fight.
float rangeFor(const Ship& ship, const Ship& prey) {
    return 32 + 0.7f * (ship.kind->length() + prey.kind->length());
}

} // namespace

bool hasClearShot(const Sea& sea, const Ship& ship, Vec3 mark) {
    const Arc arc = arcTowards(ship.position() + kke::kUp * ship.kind->deck(), mark, sea.options.ballSpeed);
    const float seconds = arc.secondsToFallTo(mark.y);
    for (int step = 1; step < 12; ++step) {
        if (const Vec3 point = arc.at(seconds * static_cast<float>(step) / 12);
            point.y < sea.seabed->height(kke::onGround(point))) {
            return false;
        }
    }
    return std::ranges::none_of(sea.ships, [&](const Ship& other) {
        return other.id != ship.id && other.team == ship.team &&
               kke::distanceToSegment(kke::onGround(other.position()), kke::onGround(ship.position()),
                                      kke::onGround(mark)) < 0.6f * other.kind->length() + 0.2f * ship.kind->length();
    });
}

const Seamanship& seamanshipOf(Skill skill) {
    return kSeamanship[std::to_underlying(skill)];
}

Orders Captain::command(const Sea& sea, const Ship& ship, Skill skill) {
    Orders orders;
    if (m_ticks++ % kThinkEvery == 0) {
        chooseTarget(sea, ship);
        plot(sea, ship, seamanshipOf(skill));
        orders.fire = volley(sea, ship, seamanshipOf(skill));
    }
    orders.rudder = std::clamp(kke::wrapDegrees(ship.yaw() - m_course.yaw) / (1.3f * ship.kind->turnRate), -1.0f, 1.0f);
    orders.sails = m_course.most;
    return orders;
}

void Captain::chooseTarget(const Sea& sea, const Ship& ship) {
    const ShipId before = std::exchange(m_target, {});
    float least = kke::kInfinity;
    for (const Ship& other : sea.ships) {
        const float cost = glm::distance(other.position(), ship.position()) * (other.id == before ? 0.65f : 1);
        if (other.team != ship.team && !other.sinking && cost < least) {
            least = cost;
            m_target = other.id;
        }
    }
}

void Captain::plot(const Sea& sea, const Ship& ship, const Seamanship& skill) {
    const Ship* prey = sea.find(m_target);
    if (prey == nullptr) {
        const float out = glm::length(kke::onGround(ship.position()));
        const float round = kke::yawFromDirection(ship.position()) + std::clamp(out * 0.6f, 0.0f, 170.0f);
        m_course = plotCourse(sea, ship, {.yaw = out < 30 ? ship.yaw() : round});
        return;
    }
    m_course = plotCourse(sea, ship, engage(sea, ship, *prey, skill));
    if (glm::distance(prey->position(), ship.position()) < 1.5f * rangeFor(ship, *prey) &&
        prey->speed() < 0.3f * ship.kind->speed) {
        m_course.most = std::min(m_course.most, Sails::Half); // So as not to run past it.
    }
}

Passage Captain::engage(const Sea& sea, const Ship& ship, const Ship& prey, const Seamanship& skill) {
    const Vec3 way = prey.position() - ship.position();
    const float range = rangeFor(ship, prey);
    const float far = glm::length(way) / range;
    const float bearing = kke::yawFromDirection(way);
    if (const float off = kke::wrapDegrees(bearing - ship.yaw());
        far > 2.2f || (std::abs(off) > 30 && std::abs(off) < 150)) {
        m_side = ship.sideOf(way);
    }
    if (far > 2.2f) {
        const Vec3 ahead = prey.state.velocity * std::min(glm::length(way) / ship.kind->speed / 2, 15.0f);
        const Vec3 windward = kke::directionFromYaw(sea.options.windYaw) * (skill.usesWind ? -0.8f * range : 0);
        return {.yaw = kke::yawFromDirection(way + ahead + windward), .tacks = skill.usesWind};
    }
    // It holds the target abeam at its range, further forward to close, and further aft to open. While that side
    // reloads it can afford to close more steeply.
    const bool soon = ship.battery(m_side).reloadLeft < 45 / ship.kind->turnRate;
    const float offBow = std::clamp(90 - 55 * (far - 1), soon && far < 1.9f ? 60.0f : 25.0f, 120.0f);
    return {.yaw = bearing - signOf(m_side) * offBow};
}

std::optional<Aim> Captain::volley(const Sea& sea, const Ship& ship, const Seamanship& skill) {
    for (const Ship& other : sea.ships) {
        const float distance = glm::distance(other.position(), ship.position());
        if (other.team == ship.team || other.sinking || distance > 2.2f * rangeFor(ship, other)) {
            continue;
        }
        std::optional<Aim> aim = aimAt(sea, ship, other, skill.lead);
        if (aim && ship.battery(aim->side).loaded() && hasClearShot(sea, ship, aim->mark)) {
            const Vec3 off{m_random.range(-1, 1), m_random.range(-0.15f, 0.25f), m_random.range(-1, 1)};
            aim->mark += off * (skill.error * distance);
            aim->scatter = 1 + 5 * skill.error;
            return aim;
        }
    }
    return std::nullopt;
}

void Captain::hashState(kke::StateHash& hash) const {
    hash.add(m_random.state());
    hash.add(m_target);
    hash.add(m_side);
    hash.add(m_course.yaw);
}

} // namespace sea
