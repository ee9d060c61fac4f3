#include "world/things/Place.h"

#include <utility>

namespace kke::things {
namespace {

constexpr float kFarthest = 1e6f; ///< m
constexpr float kLongestMove = 8; ///< m in a tick; the RigidWorld allows little more.
constexpr float kMinScale = 1e-5f;
constexpr float kMaxScale = 1e4f;

bool isBetween(Vec3 vector, float low, float high) {
    return glm::all(glm::greaterThanEqual(vector, Vec3(low))) && glm::all(glm::lessThanEqual(vector, Vec3(high)));
}

Result<> checkPlace(Vec3 position, Quat rotation) {
    if (!isBetween(position, -kFarthest, kFarthest)) {
        return fail("the position must be within 1,000 km of the origin, not ({}, {}, {})", position.x, position.y,
                    position.z);
    }
    if (const float length = glm::length(rotation); !(length > 0.5f && length < 2)) {
        return fail("the rotation must be a quaternion of length 1, not {}", length);
    }
    return {};
}

Result<> checkScale(Vec3 scale) {
    if (!isBetween(glm::abs(scale), kMinScale, kMaxScale)) {
        return fail("the scale must be from 0.00001 to 10,000, not ({}, {}, {})", scale.x, scale.y, scale.z);
    }
    return {};
}

} // namespace

Result<std::unique_ptr<Place>> Place::create(RigidWorld& physics, const Transform& transform,
                                             std::optional<BodySettings> body) {
    KKE_TRY(checkPlace(transform.position, transform.rotation));
    KKE_TRY(checkScale(transform.scale));
    auto place = std::make_unique<Place>(physics, transform, BodyId());
    if (body) {
        place->m_offset = body->transform.position;
        const auto added = place->addBody(*body, place->m_put);
        KKE_TRY(added);
        place->m_body = *added;
        place->m_made = std::move(body);
    }
    return place;
}

Place::Place(RigidWorld& physics, const Transform& transform, BodyId adopted)
    : m_physics(&physics),
      m_body(adopted),
      m_put{transform.position, glm::normalize(transform.rotation), transform.scale},
      m_settled(m_put),
      m_previous(m_put) {
    if (const auto state = physics.body(adopted)) {
        m_offset = glm::conjugate(state->transform.rotation) * (state->transform.position - transform.position);
    }
}

Place::~Place() {
    if (m_made) {
        m_physics->remove(m_body);
    }
}

Result<BodyId> Place::addBody(BodySettings body, const Transform& at) const {
    body.transform.position = at.position + at.rotation * m_offset;
    body.transform.rotation = at.rotation;
    return m_physics->add(body);
}

Transform Place::fromBody(const Transform& body) const {
    return {body.position - body.rotation * m_offset, body.rotation, m_put.scale};
}

Transform Place::current() const {
    const auto state = m_body && !m_onItsWay ? m_physics->body(m_body) : std::nullopt;
    return state ? fromBody(state->transform) : m_put;
}

Transform Place::blended(float fraction) const {
    if (const auto state = m_body ? m_physics->body(m_body) : std::nullopt) {
        return fromBody(state->blended(fraction));
    }
    return {glm::mix(m_previous.position, m_settled.position, fraction),
            glm::slerp(m_previous.rotation, m_settled.rotation, fraction),
            glm::mix(m_previous.scale, m_settled.scale, fraction)};
}

Vec3 Place::velocity() const {
    const auto state = m_physics->body(m_body);
    if (!state) {
        return (m_settled.position - m_previous.position) / kTickSeconds;
    }
    // A body that was taken somewhere has been stopped there.
    const bool wasTaken = state->motion == Motion::Kinematic && state->velocity == Vec3(0);
    return wasTaken ? (state->transform.position - state->previous.position) / kTickSeconds : state->velocity;
}

Result<> Place::move(Vec3 position, Quat rotation) {
    KKE_TRY(checkPlace(position, rotation));
    rotation = glm::normalize(rotation);
    if (m_body) {
        KKE_TRY(setMotion(Motion::Kinematic));
    }
    const auto state = m_physics->body(m_body);
    const Vec3 to = position + rotation * m_offset;
    if (glm::distance(state ? state->transform.position : m_settled.position, to) > kLongestMove) {
        return teleport(position, rotation);
    }
    KKE_TRY(m_physics->moveTo(m_body, to, rotation));
    m_put = {position, rotation, m_put.scale};
    m_onItsWay = m_moved = true;
    return {};
}

Result<> Place::teleport(Vec3 position, Quat rotation) {
    KKE_TRY(checkPlace(position, rotation));
    rotation = glm::normalize(rotation);
    const Vec3 to = position + rotation * m_offset;
    KKE_TRY(m_physics->teleport(m_body, to, rotation));
    if (std::exchange(m_onItsWay, false)) { // It still has the speed that was to take it elsewhere.
        KKE_TRY(m_physics->moveTo(m_body, to, rotation));
    }
    m_put = m_settled = m_previous = {position, rotation, m_put.scale};
    m_moved = true;
    return {};
}

Result<> Place::setScale(Vec3 scale) {
    if (m_body && scale != m_put.scale) {
        return fail("a thing with a body keeps the scale that it was made with");
    }
    KKE_TRY(checkScale(scale));
    m_put.scale = scale;
    return {};
}

Result<> Place::setMotion(Motion motion) {
    const auto state = m_physics->body(m_body);
    if (state && state->motion == motion) {
        return {};
    }
    if (!m_made) {
        return fail("{}", m_body ? "its body is the game's" : "it has no body");
    }
    BodySettings body = *m_made;
    body.motion = motion;
    body.velocity = body.spin = Vec3(0);
    const auto added = addBody(body, current());
    KKE_TRY(added);
    m_physics->remove(std::exchange(m_body, *added));
    m_made = std::move(body);
    m_onItsWay = false;
    return {};
}

void Place::step() {
    m_previous = std::exchange(m_settled, m_put);
    m_onItsWay = false;
}

void Place::hashState(StateHash& hash) const {
    hash.add(m_body);
    hash.add(m_put);
    hash.add(m_settled);
    hash.add(m_previous.position);
    hash.add(m_onItsWay);
    hash.add(m_moved);
}

} // namespace kke::things
