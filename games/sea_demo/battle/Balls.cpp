#include "battle/Balls.h"

#include "battle/Hull.h"

#include <cmath>

namespace sea {
namespace {

using kke::kTickSeconds;
using kke::Vec3;
using Kind = BattleEvent::Kind;

constexpr float kSlowest = 15; ///< m/s, below which a ball that has gone through wood just drops.

/// One ball's tick.
class Flight {
public:
    Flight(Ball& ball, Sea& sea, Land& land, Flotsam& flotsam)
        : m_ball(ball),
          m_sea(sea),
          m_land(land),
          m_flotsam(flotsam),
          m_from(ball.position()),
          m_to(ball.shot.arc.at(ball.age + kTickSeconds)),
          m_radius(ballRadius(ball.shot.pounds)) {}

    void fly(bool breaksFort, Impacts& impacts) {
        const float water = meetWater();
        const auto [ship, contact] = meetShip();
        const float reach = std::min({water, contact.fraction, 1.0f});
        knockFlotsam(reach);
        if (meetLand(reach, breaksFort, impacts)) {
            return;
        }
        m_ball.age += kTickSeconds * reach;
        if (ship != nullptr && contact.fraction <= water) {
            const Hit hit = strike(*ship, contact);
            impacts.hits.insert(impacts.hits.end(), m_ball.ghost ? 0 : 1, hit);
        } else if (water <= 1) {
            end(Kind::Splash, m_ball.position(), kke::kUp);
        }
    }

private:
    [[nodiscard]] Vec3 velocity() const { return m_ball.shot.arc.velocityAt(m_ball.age); }

    void tell(Kind kind, Vec3 position, Vec3 direction, ShipId ship = {}) {
        m_sea.events.push_back({kind, position, direction, std::cbrt(m_ball.shot.pounds / 12), ship, m_ball.shot.by});
    }

    void end(Kind kind, Vec3 position, Vec3 direction, ShipId ship = {}) {
        tell(kind, position, direction, ship);
        m_ball.spent = true;
    }

    /// The share of the tick after which it goes under. A gun that a wave has wetted still gets its ball away.
    [[nodiscard]] float meetWater() const {
        const auto isUnder = [&](float share) {
            const Vec3 point = m_ball.shot.arc.at(m_ball.age + kTickSeconds * share);
            return point.y <= m_sea.options.waveHeight && point.y <= m_sea.waterAt(point);
        };
        if ((m_ball.age < 0.1f && velocity().y > 0) || !isUnder(1)) {
            return kke::kInfinity;
        }
        float dry = 0;
        float wet = 1;
        for (int round = 0; round < 10; ++round) {
            const float middle = (dry + wet) / 2;
            (isUnder(middle) ? wet : dry) = middle;
        }
        return wet;
    }

    [[nodiscard]] std::pair<const Ship*, ShipContact> meetShip() const {
        std::pair<const Ship*, ShipContact> first{nullptr, {.fraction = kke::kInfinity}};
        for (const Ship& ship : m_sea.ships) {
            const auto contact = ship.id != m_ball.shot.ship ? sweepShip(ship, m_from, m_to, m_radius) : std::nullopt;
            if (contact && contact->fraction < first.second.fraction) {
                first = {&ship, *contact};
            }
        }
        return first;
    }

    /// Whether the land or the palisade took up the rest of its tick.
    bool meetLand(float reach, bool breaksFort, Impacts& impacts) {
        const Vec3 direction = kke::normalizeOr(m_to - m_from, -kke::kUp);
        const kke::Ray path{m_from, direction, glm::distance(m_from, m_to) * reach};
        const auto hit = m_land.physics().castSphere(path, m_radius, {.dynamic = false});
        if (!hit) {
            return false;
        }
        if (!m_land.breakables().ofBody(hit->body)) {
            end(Kind::LandHit, hit->position, hit->normal);
            return true;
        }
        tell(Kind::FortHit, hit->position, -direction);
        const FortStrike blow{m_from, velocity(), m_ball.shot.pounds};
        const float left = breaksFort && !m_ball.ghost ? m_land.strike(blow) : 0;
        impacts.strikes.insert(impacts.strikes.end(), breaksFort || m_ball.ghost ? 0 : 1, blow);
        m_ball.shot.arc = {m_from + direction * hit->distance, velocity() * std::min(left, 0.9f)};
        m_ball.age = 0;
        m_ball.spent = glm::length(m_ball.shot.arc.velocity) < kSlowest;
        return true;
    }

    /// It goes on through, and only what it enters in this tick counts.
    void knockFlotsam(float reach) {
        const Vec3 travel = (m_to - m_from) * reach;
        for (const FlotsamPiece& piece : m_flotsam.pieces()) {
            const Vec3 offset = piece.state.transform.position - m_from;
            const float along = glm::dot(offset, travel) / std::max(glm::dot(travel, travel), 1e-6f);
            if (piece.kind != FlotsamKind::Plank && piece.kind != FlotsamKind::Mast && along >= 0 && along < 1 &&
                glm::distance(offset, travel * along) < piece.state.size.x * 0.6f + m_radius) {
                const Vec3 kick = kke::normalizeOr(velocity(), -kke::kUp) * 4.0f + kke::kUp * 5.0f;
                m_sea.bodies.addImpulse(piece.body, kick * std::min(piece.state.mass, 500.0f), m_from + travel * along);
                tell(Kind::FlotsamHit, piece.state.transform.position, kke::kUp);
            }
        }
    }

    Hit strike(const Ship& ship, const ShipContact& contact) {
        const Vec3 position = ship.toWorld(contact.position);
        const Vec3 back = -kke::normalizeOr(velocity(), -kke::kUp);
        end(Kind::HullHit, position, back, ship.id);
        m_flotsam.splinter(m_sea, position, ship.state.velocity + back * 5.0f, m_ball.shot.pounds);
        return {ship.id, m_ball.shot.by, {contact.position, contact.direction, m_ball.shot.pounds}, contact.mast};
    }

    Ball& m_ball;
    Sea& m_sea;
    Land& m_land;
    Flotsam& m_flotsam;
    Vec3 m_from;
    Vec3 m_to;
    float m_radius;
};

} // namespace

void Balls::add(const Shot& shot, bool ghost) {
    ++m_last.value;
    m_balls.push_back({.id = m_last, .shot = shot, .ghost = ghost});
}

Impacts Balls::tick(Sea& sea, Land& land, Flotsam& flotsam, bool breaksFort) {
    Impacts impacts;
    for (Ball& ball : m_balls) {
        Flight(ball, sea, land, flotsam).fly(breaksFort, impacts);
    }
    std::erase_if(m_balls, [](const Ball& ball) { return ball.spent; });
    return impacts;
}

void Balls::hashState(kke::StateHash& hash) const {
    for (const Ball& ball : m_balls) {
        hash.add(ball.shot.arc);
        hash.add(ball.age);
    }
}

} // namespace sea
