#pragma once

// A sheepdog for a player to be. DogView draws it.
//
//     Dog dog(*ai.addActor({.species = "dog"}), level.navMesh(), feet, yaw);
//     dog.tick({.direction = rig.movement(actions.axis(move)), .bark = actions.pressed(bark)}, ai);
//     ai.tick();

#include <kke/ai/AiWorld.h>
#include <kke/camera/CameraRigSettings.h>
#include <kke/nav/NavMesh.h>

#include <optional>
#include <string_view>

namespace kke {

inline constexpr CameraRigSettings kDogCamera{.armLength = 5.5f, .pivotHeight = 0.9f, .closeLift = 2};
inline constexpr float kDogCameraPitch = -14; ///< Degrees, to start with.

struct DogSettings {
    float walkSpeed = 3.2f;    ///< m/s
    float runSpeed = 7;        ///< m/s
    float acceleration = 8;    ///< 1/s: how quickly it takes up the speed that is asked for.
    float turnRate = 540;      ///< Degrees a second.
    float barkRange = 25;      ///< m, for ordinary ears.
    float barkCooldown = 0.9f; ///< s
};

struct DogIntent {
    Vec3 direction{0}; ///< Level, and at most 1 long.
    bool run = false;
    bool bark = false;
};

/// It has no physics: it slides on the animals' navmesh, and tells their minds where it is.
class Dog {
public:
    /// `id` is its actor in `ai`. With no navmesh the ground is open.
    Dog(AgentId id, const NavMesh* navMesh, Vec3 position, float yaw, const DogSettings& settings = {});

    void tick(const DogIntent& intent, AiWorld& ai);

    /// Puts it on the nearest point of another navmesh, or on open ground. The last one may be gone already.
    void setNavMesh(const NavMesh* navMesh);

    /// Stands it somewhere else, at once.
    void place(Vec3 position, float yaw, AiWorld& ai);

    /// Throws it, in m/s. Its shadow keeps to the navmesh, so it clears no fence.
    void launch(Vec3 velocity);
    void setSpeeds(float walk, float run);

    [[nodiscard]] const DogSettings& settings() const { return m_settings; }
    [[nodiscard]] bool isAirborne() const { return m_height > 0 || m_rise > 0; }
    [[nodiscard]] float rise() const { return m_rise; } ///< m/s
    [[nodiscard]] AgentId id() const { return m_id; }
    [[nodiscard]] Vec3 position() const { return m_point.position; }
    [[nodiscard]] Vec3 velocity() const { return m_velocity; }
    [[nodiscard]] float yaw() const { return m_yaw; }
    [[nodiscard]] bool justBarked() const { return m_sinceBark == 0; }
    [[nodiscard]] std::string_view anim() const;

    /// `fraction` of the way from the last tick but one to the last.
    [[nodiscard]] Vec3 drawnPosition(float fraction) const {
        return glm::mix(m_previousPosition, position(), fraction) +
               kUp * glm::mix(m_previousHeight, m_height, fraction);
    }
    [[nodiscard]] float drawnYaw(float fraction) const { return mixDegrees(m_previousYaw, m_yaw, fraction); }

    void hashState(StateHash& hash) const;

private:
    DogSettings m_settings;
    AgentId m_id;
    std::optional<NavQuery> m_query;
    NavPoint m_point;
    Vec3 m_previousPosition;
    Vec3 m_drive{0};    ///< m/s that its legs push for.
    Vec3 m_velocity{0}; ///< m/s that it really moves at.
    float m_height = 0; ///< m above the ground, after a launch.
    float m_previousHeight = 0;
    float m_rise = 0;
    float m_yaw;
    float m_previousYaw;
    float m_sinceBark = kInfinity; ///< s
};

} // namespace kke
