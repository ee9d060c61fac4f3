#pragma once

// Shortens a person's steps, for stairs or for a clip that was made for a greater speed.
//
//     animator.setSpeed(1 / 0.7f); // shorter steps must come faster
//     animator.update(seconds);
//     animator.sample(pose);
//     shortenStride(skeleton, body, 0.7f, pose);

#include <kke/anim/Humanoid.h>

#include <span>

namespace kke {

/// Brings each foot to a `share`, 0..1, of its distance ahead of or behind the hips. It keeps its height and its angle.
void shortenStride(const Skeleton& skeleton, const Humanoid& body, float share, std::span<Transform> pose);

} // namespace kke
