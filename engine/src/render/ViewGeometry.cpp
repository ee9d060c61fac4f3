#include "render/ViewGeometry.h"

#include <algorithm>

namespace kke {

ViewGeometry::ViewGeometry(const Camera& source, int pixelWidth, int pixelHeight)
    : camera(source), width(pixelWidth), height(pixelHeight) {
    const Mat4 view = camera.viewMatrix();
    const Mat3 axes = glm::transpose(Mat3(view));
    const float halfHeight = std::tan(glm::radians(camera.fieldOfView) / 2);
    const float halfWidth = halfHeight * static_cast<float>(width) / static_cast<float>(height);
    forward = -axes[2];
    right = axes[0] * halfWidth;
    up = axes[1] * halfHeight;

    Mat4 projection(0);
    projection[0][0] = 1 / halfWidth;
    projection[1][1] = 1 / halfHeight;
    projection[2][3] = -1;
    projection[3][2] = camera.nearPlane;
    viewProjection = projection * view;

    const std::array<Vec3, 5> inward{forward * halfWidth + axes[0], forward * halfWidth - axes[0],
                                     forward * halfHeight + axes[1], forward * halfHeight - axes[1], -forward};
    for (std::size_t i = 0; i < planes.size(); ++i) {
        const Vec3 normal = glm::normalize(inward[i]);
        planes[i] = Vec4(normal, -glm::dot(normal, camera.position));
    }
    planes.back().w += camera.farPlane;
}

// A window is the square round a sphere, so its size stays as the camera turns, and it moves in whole texels. Together
// these keep shadow edges from crawling.
ShadowCascades::ShadowCascades(const ViewGeometry& view, Vec3 towardSun, const QualityProfile& profile)
    : count(profile.cascades), pixels(profile.cascadePixels) {
    const Vec3 across = normalizeOr(glm::cross(kUp, towardSun), {1, 0, 0});
    const Mat3 axes(across, glm::cross(towardSun, across), towardSun / kDepthRange);
    toLight = Mat4(glm::transpose(axes));
    toLight[3].z = 0.5f - std::round(glm::dot(view.camera.position, towardSun)) / kDepthRange;

    // A camera high above the ground has nothing near it to shade.
    const float reach =
        std::min(view.camera.farPlane,
                 std::max(profile.shadowDistance,
                          profile.shadowDistance *
                              std::floor(glm::distance(view.camera.position, view.camera.target) / 40 + 1) / 2));
    const float spread = glm::dot(view.right, view.right) + glm::dot(view.up, view.up);
    const float ratio = count > 2 ? 2.8f : 4.2f;
    float near = 0;
    for (int i = 0; i < count; ++i) {
        const float far = reach / std::pow(ratio, static_cast<float>(count - 1 - i));
        const float middle = std::min((near + far) * (1 + spread) / 2, far * 0.75f);
        const float radius = std::ceil(8 * std::hypot(far - middle, far * std::sqrt(spread))) / 8 * 0.8f;
        const float texel = 2 * radius / static_cast<float>(pixels);
        const Vec2 center(transformPoint(toLight, view.camera.position + view.forward * middle));
        windows[i] = {.center = glm::round(center / texel) * texel, .halfSize = radius, .texel = texel};
        near = far;
    }
}

} // namespace kke
