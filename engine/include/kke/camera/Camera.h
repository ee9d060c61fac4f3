#pragma once

// A point of view. A CameraFollower makes one from a rig, or a game fills it in.
//
//     views.push_back({Camera{.position = {0, 8, -12}, .target = hero}});   // in Game::draw

#include <kke/core/Math.h>

#include <optional>

namespace kke {

/// Where a picture is taken from.
struct Camera {
    Vec3 position{0, 2, -6};
    Vec3 target{0};         ///< The point in the middle of the picture.
    float fieldOfView = 55; ///< Degrees, top to bottom.
    float nearPlane = 0.1f; ///< m
    float farPlane = 300;   ///< m
    float roll = 0;         ///< Degrees; above 0 tips the camera to its right.

    [[nodiscard]] Vec3 forward() const;
    [[nodiscard]] Mat4 viewMatrix() const;

    /// `aspect` is width over height. Clip space has Y up, and depth from 1 at the near plane to 0 at the far one,
    /// which spreads a float's precision evenly.
    [[nodiscard]] Mat4 projectionMatrix(float aspect) const;

    /// Where a point shows, in pixels from the top left of a picture of `size`; nothing when it is behind the camera.
    [[nodiscard]] std::optional<Vec2> project(Vec3 point, Vec2 size) const;
};

} // namespace kke
