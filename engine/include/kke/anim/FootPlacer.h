#pragma once

// Stands a person's feet on the level: on stair treads, kerbs and slopes, without sliding.
//
//     FootPlacer feet(model.skeleton, body, physics.rayCaster(), posedPositions(model));
//
//     animator.sample(pose); // every frame
//     feet.place(matrix, seconds, pose);

#include <kke/anim/Humanoid.h>
#include <kke/core/RayCast.h>

#include <memory>
#include <span>

namespace kke {

struct FootPlacerSettings {
    float reach = 0.5f; ///< Leg lengths above and below the body within which ground is found; above 0.
    float maxTilt = 35; ///< 0..60: degrees that a foot turns to lie on a slope.
    float rate = 18;    ///< 1/s at which the pelvis and the feet follow a change of ground; above 0.
    bool lock = true;   ///< Hold a foot where it came down.
};

class FootPlacer {
public:
    /// Borrows the skeleton, which rests upright with its soles flat on the floor that its clips were made for. `skin`
    /// is the mesh's vertices in that pose, from which heel and toe are measured; without any they are estimated.
    FootPlacer(const Skeleton& skeleton, const Humanoid& body, RayCaster ground, std::span<const Vec3> skin = {},
               const FootPlacerSettings& settings = {});

    FootPlacer(FootPlacer&&) noexcept;
    FootPlacer& operator=(FootPlacer&&) noexcept;
    ~FootPlacer();

    /// Corrects a freshly sampled pose. `matrix` is from model space to the world, and `seconds` have passed since the
    /// last call. A foot that the clip has lifted keeps its swing, as high above the ground as it was above the floor.
    /// The knees give by a further `dip` m, as for a landing.
    void place(const Mat4& matrix, float seconds, std::span<Transform> pose, float dip = 0);

    /// Call it instead of place() while the body is off the ground: it lets go, and fades out what place() did.
    void release(const Mat4& matrix, float seconds, std::span<Transform> pose);

    /// On a floor that moves, call it before place() with how far the floor has taken the body since the last frame.
    void carry(Vec3 move);

    /// Whether the last call left that foot standing on something.
    [[nodiscard]] bool isPlanted(BodySide side) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
