#pragma once

#include "physics/Jolt.h"

#include <kke/physics/RigidWorld.h>

#include <Jolt/Physics/Character/CharacterVirtual.h>

#include <vector>

namespace kke::locomotion {

/// A character's capsule. It slides along what it meets and pushes what is loose, and a kinematic body inside it shows
/// it to the rest of the world.
class Collider {
public:
    struct Settings {
        Capsule capsule;
        float mass = 0;      ///< kg
        float pushForce = 0; ///< N
        float maxSlope = 0;  ///< Degrees
    };

    /// It takes over `body`, which must be kinematic.
    Collider(RigidWorld& world, BodyId body, const Settings& settings);
    Collider(const Collider&) = delete;
    Collider& operator=(const Collider&) = delete;
    ~Collider();

    [[nodiscard]] const RigidWorld& world() const { return m_world; }
    [[nodiscard]] const Capsule& capsule() const { return m_capsule; }
    [[nodiscard]] BodyId body() const { return m_body; }
    [[nodiscard]] Vec3 gravity() const { return m_gravity; }

    void place(Vec3 feet);
    void setHeight(float height);

    /// Moves for one tick.
    void slide(Vec3 velocity);

    /// The normals of what the last slide ran into.
    [[nodiscard]] const std::vector<Vec3>& touched() const { return m_touched; }

    /// Whether the last slide pressed on the side of a loose body.
    [[nodiscard]] bool pushing() const { return m_pushing; }

    /// Whether the last slide left it held in a cleft, neither side of which could be stood on.
    [[nodiscard]] bool wedged() const;

private:
    RigidWorld m_world;
    BodyId m_body;
    Capsule m_capsule;
    Vec3 m_gravity;
    JPH::Ref<JPH::CharacterVirtual> m_character;
    std::vector<Vec3> m_touched;
    bool m_pushing = false;
};

} // namespace kke::locomotion
