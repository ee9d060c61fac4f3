#include "battle/Flotsam.h"

#include <kke/core/Geometry.h>

#include <cmath>

namespace sea {
namespace {

using kke::Vec3;

constexpr float kSalvageReach = 6; ///< m from a ship's side.

kke::FloaterSettings tumbling(Sea& sea, FlotsamKind kind, float scale, Vec3 position, Vec3 velocity) {
    const FlotsamType& type = kFlotsamTypes[std::to_underlying(kind)];
    return {.size = type.size * scale,
            .position = position,
            .rotation = kke::rotationFromYaw(sea.random.range(-180, 180)),
            .velocity = velocity,
            .spin = sea.jitter() * (kind == FlotsamKind::Plank ? 400.0f : 40.0f),
            .density = type.density,
            .collides = kind != FlotsamKind::Plank};
}

} // namespace

void Flotsam::add(Sea& sea, FlotsamPiece piece, const kke::FloaterSettings& body) {
    if (m_pieces.size() == kMaxPieces) {
        const auto oldest = std::ranges::min_element(m_pieces, {}, &FlotsamPiece::life);
        sea.bodies.remove(oldest->body);
        m_pieces.erase(oldest);
    }
    const auto id = sea.bodies.add(body);
    if (!id) {
        return; // Another machine can claim a speed for its ship that nothing may be thrown at.
    }
    piece.body = *id;
    piece.state = *sea.bodies.body(*id);
    m_pieces.push_back(piece);
}

void Flotsam::throwOverboard(Sea& sea, const Ship& ship, FlotsamKind kind, Vec3 direction) {
    const Vec3 out = ship.abeam(ship.sideOf(direction));
    const float clear = (ship.kind->size.x + kFlotsamTypes[std::to_underlying(kind)].size.z) / 2 + 0.3f;
    const Vec3 from = ship.position() + out * clear + kke::kUp * (ship.kind->deck() + ship.kind->rail + 1);
    add(sea, {.kind = kind, .life = 180},
        tumbling(sea, kind, 1, from, ship.state.velocity + (out + direction) * 3.0f + kke::kUp * 5.0f));
}

void Flotsam::splinter(Sea& sea, Vec3 position, Vec3 velocity, float pounds) {
    for (int left = pounds < 10 ? 1 : 2; left > 0; --left) {
        const float scale = sea.random.range(0.45f, 0.8f) * std::cbrt(pounds / 12);
        const Vec3 thrown = velocity + sea.jitter() * 3.0f + kke::kUp * 6.0f;
        add(sea, {.scale = scale, .life = 22}, tumbling(sea, FlotsamKind::Plank, scale, position, thrown));
    }
}

void Flotsam::spillCargo(Sea& sea, const Ship& wreck) {
    const int count = 1 + static_cast<int>(wreck.kind->length() / 7);
    for (int i = 0; i < count; ++i) {
        const FlotsamKind kind = i % 2 == 0 ? FlotsamKind::Barrel : FlotsamKind::Crate;
        const Vec3 out = wreck.abeam(i % 2 == 0 ? Side::Port : Side::Starboard);
        const Vec3 from =
            wreck.toWorld({0, wreck.kind->deck() + 2, sea.random.range(-0.4f, 0.4f) * wreck.kind->length()});
        const float scale = wreck.kind->rowed ? 1 : 1.5f;
        kke::FloaterSettings body =
            tumbling(sea, kind, scale, from, out * (3 + wreck.kind->size.x / 2) + kke::kUp * 9.0f);
        body.collides = false;
        add(sea, {.kind = kind, .scale = scale, .life = 100, .cargo = true}, body);
    }
}

void Flotsam::addMast(Sea& sea, const Ship& ship, std::size_t mast) {
    const ShipClass& kind = *ship.kind;
    const MastState& fallen = ship.masts[mast];
    const float length = kind.masts[mast].top - kind.deck();
    const Vec3 middle(0, kind.deck() + length / 2, kind.masts[mast].z);
    const kke::Quat upright = glm::angleAxis(glm::radians(-90.0f), Vec3(1, 0, 0)); // The floater's Z is the mast.

    const kke::Transform lean = leaningMast(kind, mast, fallen.lean);
    const Vec3 position = ship.toWorld(lean.position + lean.rotation * middle);
    const Vec3 spin = ship.forward() * -fallen.rate;
    const Vec3 swing = glm::cross(glm::radians(spin), position - ship.toWorld({0, kind.deck(), middle.z}));
    const kke::Quat back = glm::conjugate(upright);
    add(sea, {.kind = FlotsamKind::Mast, .life = 50, .mast = {&kind, mast, ship.crew, {back * -middle, back}}},
        {.size = {0.2f * length, 0.6f, length},
         .position = position,
         .rotation = ship.state.transform.rotation * lean.rotation * upright,
         .velocity =
             ship.state.velocity + swing * 0.7f + ship.abeam(fallen.lean > 0 ? Side::Port : Side::Starboard) * 3.0f,
         .spin = spin * 0.3f + ship.abeam(Side::Port) * 50.0f, // A twist, so that its yards come to lie flat.
         .density = 380,
         .collides = false});
}

void Flotsam::tick(Sea& sea) {
    for (FlotsamPiece& piece : m_pieces) {
        piece.state = *sea.bodies.body(piece.body);
        piece.life -= kke::kTickSeconds;
        if (!piece.wet && piece.state.submerged > 0) {
            piece.wet = true;
            sea.events.push_back({.kind = BattleEvent::Kind::Plop,
                                  .position = piece.state.transform.position,
                                  .direction = piece.state.transform.rotation * Vec3(0, 0, 1),
                                  .size = piece.kind == FlotsamKind::Plank ? piece.scale / 2 : piece.state.size.z});
        }
        if (piece.life < kFadeSeconds) {
            const Vec3 size = piece.state.size;
            sea.bodies.setWater(piece.body, size.x * size.y * size.z * kke::kSeaDensity * 1.5f);
        }
        if (piece.life <= 0) {
            sea.bodies.remove(piece.body);
        }
    }
    std::erase_if(m_pieces, [](const FlotsamPiece& piece) { return piece.life <= 0; });
}

std::optional<Vec3> Flotsam::takeCargo(Sea& sea, const Ship& ship) {
    const kke::Vec2 middle = kke::onGround(ship.position());
    const kke::Vec2 half = kke::onGround(ship.forward()) * (ship.kind->length() - ship.kind->size.x) / 2.0f;
    const auto found = std::ranges::find_if(m_pieces, [&](const FlotsamPiece& piece) {
        return piece.cargo && piece.wet &&
               kke::distanceToSegment(kke::onGround(piece.state.transform.position), middle - half, middle + half) <
                   ship.kind->size.x / 2 + kSalvageReach;
    });
    if (found == m_pieces.end()) {
        return std::nullopt;
    }
    const Vec3 position = found->state.transform.position;
    sea.bodies.remove(found->body);
    m_pieces.erase(found);
    return position;
}

void Flotsam::clear(Sea& sea) {
    for (const FlotsamPiece& piece : m_pieces) {
        sea.bodies.remove(piece.body);
    }
    m_pieces.clear();
}

void Flotsam::hashState(kke::StateHash& hash) const {
    for (const FlotsamPiece& piece : m_pieces) {
        hash.add(piece.body);
        hash.add(piece.life);
    }
}

} // namespace sea
