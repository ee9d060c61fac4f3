#include "play/Helmsman.h"

namespace sea {
namespace {

constexpr float kRestingPitch = -11; ///< Degrees
constexpr float kAimingTurn = 0.6f;  ///< Of the camera's speed, while aiming.

kke::CameraRigSettings cameraFor(const ShipClass& kind) {
    const float arm = 5 + 1.45f * kind.length();
    const float pivot = 1.5f + 0.33f * kind.length();
    return {.armLength = arm,
            .pivotHeight = pivot,
            .minPitch = -60,
            .maxPitch = 6,
            .stickSpeed = 110,
            .stickVerticalShare = 0.4f,
            .nearPlane = 0.5f,
            .farPlane = 2500,
            .first = {.eyeShare = (kind.deck() + kind.rail + 2) / pivot},
            .orbit = {.armLength = 1.4f * arm},
            .topDown = {.position = kke::Vec3(0, 3, 0.5f) * arm},
            .isometric = {.position = kke::Vec3(2, 2.4f, 2) * arm, .fieldOfView = 30},
            .side = {.position = kke::Vec3(0, 0.3f, 2) * arm, .aimHeight = pivot},
            .zoom = {.shortestArm = 0.6f * arm, .longestArm = 2.6f * arm, .armSpeed = arm},
            .shakeDegrees = 3};
}

} // namespace

void Helmsman::command(Battle& battle, const kke::Actions& given) {
    const kke::Actions actions = frozen ? kke::Actions() : given;
    m_aiming = actions.held(m_controls.aim);
    m_rig.tick({.mouse = actions.axis(m_controls.look),
                .stick = actions.axis(m_controls.lookRate) * (m_aiming ? kAimingTurn : 1),
                .zoom = actions.value(m_controls.closer) - actions.value(m_controls.further),
                .wheel = actions.value(m_controls.wheel)});
    layGunsOf(battle);

    const Crew& crew = *battle.crew(m_crew);
    const int step =
        static_cast<int>(actions.pressed(m_controls.sailsUp)) - static_cast<int>(actions.pressed(m_controls.sailsDown));
    battle.order(m_crew, {.rudder = actions.value(m_controls.steer),
                          .sails = static_cast<Sails>(std::clamp(static_cast<int>(crew.orders.sails) + step, 0, 2)),
                          .fire = actions.held(m_controls.fire) ? m_aim : std::nullopt});
    if (actions.pressed(m_controls.nextShip)) {
        battle.fleet().changeShip(m_crew, (crew.shipClass + 1) % battle.classes().size());
    }
    handleThings(battle, actions);
}

void Helmsman::handleThings(Battle& battle, const kke::Actions& actions) {
    std::size_t thing = std::to_underlying(m_thing) + (actions.pressed(m_controls.nextThing) ? 1 : 0);
    for (std::size_t i = 0; i < m_controls.things.size(); ++i) {
        thing = actions.pressed(m_controls.things[i]) ? i : thing;
    }
    m_thing = static_cast<FlotsamKind>(thing % kFlotsamTypes.size());
    if (actions.pressed(m_controls.throwThing)) {
        battle.throwOverboard({m_crew, m_thing, m_rig.forward()});
    }
}

void Helmsman::follow(const Battle& battle) {
    if (const Ship* ship = battle.shipOf(m_crew)) {
        if (ship->id != m_ship) {
            board(*ship);
        } else if (!m_aiming && !ship->sinking) {
            m_rig.swingTowards(m_rig.yaw() + kke::wrapDegrees(ship->yaw() - m_yaw), 180);
        }
        m_position = ship->position();
        m_yaw = ship->yaw();
        m_rig.track(m_position);
    }
    for (const BattleEvent& event : battle.sea().events) {
        using enum BattleEvent::Kind;
        if (event.ship == m_ship && event.kind == Fired) {
            m_rig.shake(std::max(0.38f * event.size - m_rig.trauma(), 0.0f));
        } else if (event.ship == m_ship && (event.kind == HullHit || event.kind == Bump || event.kind == Sinking)) {
            m_rig.shake(std::max(0.6f * std::min(event.size, 1.2f) - m_rig.trauma(), 0.0f));
        }
    }
    layGunsOf(battle);
}

/// Another class in the same place keeps the view. A ship somewhere else is seen from its quarter.
void Helmsman::board(const Ship& ship) {
    const bool isElsewhere = !m_ship || glm::distance(ship.position(), m_position) > 10 ||
                             std::abs(kke::wrapDegrees(ship.yaw() - m_yaw)) > 10;
    m_ship = ship.id;
    m_rig.setSettings(cameraFor(*ship.kind));
    if (isElsewhere) {
        m_rig.cutTo({.yaw = ship.yaw() + 22, .pitch = kRestingPitch});
    }
}

void Helmsman::layGunsOf(const Battle& battle) {
    const Ship* ship = battle.shipOf(m_crew);
    m_aim.reset();
    if (ship != nullptr && !ship->sinking) {
        m_aim = layGuns(battle.sea(), *ship, {m_rig.yaw(), m_rig.pitch()}, battle.sea().options.aimHelp);
    }
}

void Helmsman::hashState(kke::StateHash& hash) const {
    m_rig.hashState(hash);
    hash.add(m_thing);
    hash.add(m_aiming);
}

} // namespace sea
