#pragma once

#include <kke/physics/RigidWorld.h>

#include <memory>
#include <optional>

namespace kke::things {

/// Where one thing is, with its parent left aside: where its body is, or else where it was put.
class Place {
public:
    /// Adds `body`, if there is one, and removes it again in the end.
    [[nodiscard]] static Result<std::unique_ptr<Place>> create(RigidWorld& physics, const Transform& transform,
                                                               std::optional<BodySettings> body);

    /// Follows a body that is someone else's, keeping the offset that it has from `transform` now.
    Place(RigidWorld& physics, const Transform& transform, BodyId adopted);
    ~Place();
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;

    [[nodiscard]] BodyId body() const { return m_body; }

    /// Its adopted body has been removed.
    [[nodiscard]] bool lost() const { return m_body && !m_made && !m_physics->body(m_body); }

    /// What its own body was made from, with its offset for a position.
    [[nodiscard]] const std::optional<BodySettings>& made() const { return m_made; }

    [[nodiscard]] Transform current() const;
    [[nodiscard]] Transform blended(float fraction) const;
    [[nodiscard]] Vec3 velocity() const;
    [[nodiscard]] bool wasMoved() const { return m_moved; }

    Result<> move(Vec3 position, Quat rotation);
    Result<> teleport(Vec3 position, Quat rotation);
    Result<> setScale(Vec3 scale);
    Result<> setMotion(Motion motion);

    void step();
    void hashState(StateHash& hash) const;

private:
    [[nodiscard]] Result<BodyId> addBody(BodySettings body, const Transform& at) const;
    [[nodiscard]] Transform fromBody(const Transform& body) const;

    RigidWorld* m_physics;
    BodyId m_body;
    std::optional<BodySettings> m_made;
    Vec3 m_offset{0}; ///< From the thing to its body, before its rotation.

    Transform m_put;      ///< The latest that was asked for.
    Transform m_settled;  ///< As of the last step.
    Transform m_previous; ///< As of the one before.
    bool m_onItsWay = false;
    bool m_moved = false;
};

} // namespace kke::things
