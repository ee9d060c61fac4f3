#pragma once

#include <kke/core/RayCast.h>

#include <vector>

namespace kke::camera {

/// How far a ball can travel along `path`.
[[nodiscard]] float sweepBall(const SphereCaster& level, const Ray& path, float radius);

/// What lies along a camera's arm, in metres from the pivot.
struct ArmRoom {
    /// A stretch in which the ball would touch a post.
    struct Post {
        float begin = 0;
        float end = 0;
    };

    float length = 0; ///< Up to the first thing that is more than a post.
    std::vector<Post> posts;

    /// `arm`, or the near side of the post that it would end in.
    [[nodiscard]] float clearOfPosts(float arm) const;
};

[[nodiscard]] ArmRoom sweepArm(const SphereCaster& level, const Ray& arm, float radius, float postWidth);

/// Stands in for a ball with a ray through its middle and a ring of rays round that. `level` must outlive the result.
[[nodiscard]] SphereCaster ringOfRays(const RayCaster& level);

} // namespace kke::camera
