#pragma once

// Turns a person's head, with some of the neck, to follow a point.
//
//     LookAt look(model.skeleton, body);
//
//     animator.sample(pose); // every frame
//     look.aim(target, seconds, pose);

#include <kke/anim/Humanoid.h>

#include <optional>
#include <span>

namespace kke {

/// Turns one direction towards another the short way, by `maxDegrees` at most. The result has length 1.
[[nodiscard]] Vec3 turnTowards(Vec3 from, Vec3 to, float maxDegrees);

struct LookAtSettings {
    float maxDegrees = 60;  ///< 0..90: how far the face turns from the way that the chest faces.
    float neckShare = 0.4f; ///< 0..1: the neck's part of the turn.
    float halfLife = 0.12f; ///< s of the spring that the head follows with; 0 for none.
};

class LookAt {
public:
    /// Borrows the skeleton.
    LookAt(const Skeleton& skeleton, const Humanoid& body, const LookAtSettings& settings = {});

    /// Corrects a freshly sampled pose. `target` is in model space; with none, the head goes back to its clip. As a
    /// target passes behind, the head gives up and comes round by the front.
    void aim(std::optional<Vec3> target, float seconds, std::span<Transform> pose);

private:
    const Skeleton* m_skeleton;
    Humanoid m_body;
    LookAtSettings m_settings;
    Pose m_rest;
    Vec3 m_gaze; ///< As if the chest were at rest.
    Vec3 m_gazeChange{0};
    float m_weight = 0; ///< 0 leaves the clip alone.
    float m_weightChange = 0;
};

} // namespace kke
