#include <kke/world/Dog.h>

#include <algorithm>

namespace kke {
namespace {

constexpr float kDogGravity = 9.8f; ///< m/s2
constexpr float kBarkSeconds = 0.5f;
constexpr float kRunAbove = 4.5f;  ///< m/s
constexpr float kWalkAbove = 0.3f; ///< m/s
constexpr Vec3 kDogReach{1000};    ///< m

constexpr float kWedgedBeyond = 0.002f;   ///< m of overlap that a step cannot get rid of.
constexpr float kShouldering = 0.15f;     ///< Of its speed.
constexpr float kDeepestShoulder = 0.06f; ///< m

} // namespace

Dog::Dog(AgentId id, const NavMesh* navMesh, Vec3 position, float yaw, const DogSettings& settings)
    : m_settings(settings),
      m_id(id),
      m_point{.position = position},
      m_previousPosition(position),
      m_yaw(yaw),
      m_previousYaw(yaw) {
    setNavMesh(navMesh);
    m_previousPosition = m_point.position;
}

void Dog::setNavMesh(const NavMesh* navMesh) {
    const Vec3 feet = position();
    m_query.reset();
    m_point = {.position = feet};
    if (navMesh != nullptr) {
        const NavPoint near = m_query.emplace(*navMesh).nearestPoint(feet);
        m_point = near ? near : m_query->nearestPoint(feet, kDogReach);
    }
}

void Dog::tick(const DogIntent& intent, AiWorld& ai) {
    m_previousPosition = position();
    m_previousYaw = m_yaw;

    const Vec3 wanted = intent.direction * (intent.run ? m_settings.runSpeed : m_settings.walkSpeed);
    m_previousHeight = m_height;
    if (isAirborne()) {
        m_height = std::max(m_height + (m_rise - kDogGravity * kTickSeconds / 2) * kTickSeconds, 0.0f);
        m_rise = m_height > 0 ? m_rise - kDogGravity * kTickSeconds : 0;
    } else {
        m_drive += (wanted - m_drive) * easeFraction(m_settings.acceleration, kTickSeconds);
    }
    const auto stepTo = [&](Vec3 target) {
        return m_query ? m_query->moveAlongSurface(m_point, target) : NavPoint{.position = target};
    };
    const auto overlapAt = [&](Vec3 point) { return glm::distance(ai.keepClear(m_id, point), point); };
    NavPoint next = stepTo(ai.keepClear(m_id, position() + m_drive * kTickSeconds));
    // Between an animal and a fence, or two animals, each would throw it back at the other. It shoulders through,
    // unless the animal has nowhere to give way to.
    if (overlapAt(next.position) > kWedgedBeyond) {
        next = stepTo(position() + m_drive * kShouldering * kTickSeconds);
    }
    if (overlapAt(next.position) <= std::max(overlapAt(position()), kDeepestShoulder)) {
        m_point = next;
    }
    m_velocity = atHeight(onGround(position() - m_previousPosition)) / kTickSeconds;

    // Pressed against a fence it barely moves, and faces the way that it pushes.
    if (const float push = glm::length(m_drive); push > kWalkAbove) {
        const Vec3 heading = glm::mix(m_drive, m_velocity, glm::smoothstep(0.3f, 0.8f, glm::length(m_velocity) / push));
        m_yaw = turnTowards(m_yaw, yawFromDirection(heading), m_settings.turnRate * kTickSeconds);
    }
    ai.setTransform(m_id, position(), m_velocity, m_yaw);

    m_sinceBark += kTickSeconds;
    if (intent.bark && m_sinceBark >= m_settings.barkCooldown) {
        m_sinceBark = 0;
        ai.makeNoise({.position = position(), .loudness = m_settings.barkRange, .source = m_id});
    }
}

void Dog::place(Vec3 position, float yaw, AiWorld& ai) {
    m_point = m_query ? m_query->nearestPoint(position, kDogReach) : NavPoint{.position = position};
    m_previousPosition = m_point.position;
    m_previousYaw = m_yaw = yaw;
    m_drive = m_velocity = Vec3(0);
    m_height = m_previousHeight = m_rise = 0;
    ai.setTransform(m_id, m_point.position, m_velocity, m_yaw);
}

void Dog::launch(Vec3 velocity) {
    m_drive = atHeight(onGround(velocity));
    m_rise = m_height > 0 ? velocity.y : std::max(velocity.y, 0.0f);
}

void Dog::setSpeeds(float walk, float run) {
    m_settings.walkSpeed = walk;
    m_settings.runSpeed = run;
}

std::string_view Dog::anim() const {
    const float speed = glm::length(m_velocity);
    return m_sinceBark < kBarkSeconds ? "bark" : speed > kRunAbove ? "run" : speed > kWalkAbove ? "walk" : "idle";
}

void Dog::hashState(StateHash& hash) const {
    hash.add(position());
    hash.add(m_drive);
    hash.add(m_yaw);
    hash.add(m_sinceBark);
    if (isAirborne()) {
        hash.add(Vec2(m_height, m_rise));
    }
}

} // namespace kke
