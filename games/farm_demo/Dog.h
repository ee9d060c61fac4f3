#pragma once

#include <kke/ai/AiWorld.h>
#include <kke/nav/NavMesh.h>

#include <optional>
#include <string_view>

namespace farm {

struct DogSettings {
    float walkSpeed = 3.2f;    ///< m/s
    float runSpeed = 7;        ///< m/s
    float acceleration = 8;    ///< 1/s: how quickly it takes up the speed that is asked for.
    float turnRate = 540;      ///< Degrees a second.
    float barkRange = 25;      ///< m, for ordinary ears.
    float barkCooldown = 0.9f; ///< s
};

struct DogIntent {
    kke::Vec3 direction{0}; ///< Level, and at most 1 long.
    bool run = false;
    bool bark = false;
};

/// The player's body. It has no physics: it slides on the animals' navmesh, and tells their minds where it is.
class Dog {
public:
    /// `id` is its actor in `ai`. With no navmesh the ground is open.
    Dog(kke::AgentId id, const kke::NavMesh* navMesh, kke::Vec3 position, float yaw, const DogSettings& settings = {});

    void tick(const DogIntent& intent, kke::AiWorld& ai);

    /// Stands it somewhere else, at once.
    void place(kke::Vec3 position, float yaw, kke::AiWorld& ai);

    /// Throws it, in m/s. Its shadow keeps to the navmesh, so it clears no fence.
    void launch(kke::Vec3 velocity);
    void setSpeeds(float walk, float run);

    [[nodiscard]] const DogSettings& settings() const { return m_settings; }
    [[nodiscard]] bool isAirborne() const { return m_height > 0 || m_rise > 0; }
    [[nodiscard]] float rise() const { return m_rise; } ///< m/s
    [[nodiscard]] kke::AgentId id() const { return m_id; }
    [[nodiscard]] kke::Vec3 position() const { return m_point.position; }
    [[nodiscard]] kke::Vec3 velocity() const { return m_velocity; }
    [[nodiscard]] float yaw() const { return m_yaw; }
    [[nodiscard]] bool justBarked() const { return m_sinceBark == 0; }
    [[nodiscard]] std::string_view anim() const;

    /// `fraction` of the way from the last tick but one to the last.
    [[nodiscard]] kke::Vec3 drawnPosition(float fraction) const {
        return glm::mix(m_previousPosition, position(), fraction) +
               kke::kUp * glm::mix(m_previousHeight, m_height, fraction);
    }
    [[nodiscard]] float drawnYaw(float fraction) const { return kke::mixDegrees(m_previousYaw, m_yaw, fraction); }

    void hashState(kke::StateHash& hash) const;

private:
    DogSettings m_settings;
    kke::AgentId m_id;
    std::optional<kke::NavQuery> m_query;
    kke::NavPoint m_point;
    kke::Vec3 m_previousPosition;
    kke::Vec3 m_drive{0};    ///< m/s that its legs push for.
    kke::Vec3 m_velocity{0}; ///< m/s that it really moves at.
    float m_height = 0;      ///< m above the ground, after a launch.
    float m_previousHeight = 0;
    float m_rise = 0;
    float m_yaw;
    float m_previousYaw;
    float m_sinceBark = kke::kInfinity; ///< s
};

} // namespace farm
