#pragma once

#include "render/QualityProfile.h"

#include <kke/camera/Camera.h>

#include <array>

namespace kke {

/// What one camera sees.
struct ViewGeometry {
    ViewGeometry(const Camera& source, int pixelWidth, int pixelHeight);

    [[nodiscard]] bool sees(Vec3 center, float radius) const {
        float least = kInfinity;
        for (const Vec4& plane : planes) {
            least = glm::min(least, glm::dot(Vec3(plane), center) + plane.w);
        }
        return least >= -radius;
    }

    Camera camera;
    int width;
    int height;
    Vec3 forward{0};
    Vec3 right{0}; ///< From the middle of the picture to its edge, 1 m ahead; so too `up`.
    Vec3 up{0};

    /// It has no far plane, so that the ground reaches the horizon. The camera's own only culls whole objects.
    Mat4 viewProjection{1};

    std::array<Vec4, 5> planes{};
};

/// Where the sun's shadow maps lie: side by side in one texture, the nearest first.
struct ShadowCascades {
    static constexpr int kMost = 4;
    static constexpr float kDepthRange = 2000; ///< m

    ShadowCascades(const ViewGeometry& view, Vec3 towardSun, const QualityProfile& profile);

    /// A square of light space.
    struct Window {
        Vec2 center{0};
        float halfSize = 1;
        float texel = 1; ///< m
    };

    /// X and Y are metres across the light. Z is depth: from 0 to 1, rising toward the sun.
    Mat4 toLight{1};
    std::array<Window, kMost> windows{};
    int count;
    int pixels;
};

} // namespace kke
