#include <kke/camera/Camera.h>

#include <cmath>

namespace kke {

Vec3 Camera::forward() const {
    return normalizeOr(target - position, {0, 0, 1});
}

Mat4 Camera::viewMatrix() const {
    const Vec3 ahead = forward();
    // Straight up or down there is no horizon to level with; keep the right hand that yaw 0 has.
    const Vec3 level = normalizeOr(glm::cross(ahead, kUp), {-1, 0, 0});
    const Vec3 right = glm::angleAxis(glm::radians(roll), ahead) * level;
    const Mat3 rotation = glm::transpose(Mat3(right, glm::cross(right, ahead), -ahead));
    Mat4 view(rotation);
    view[3] = Vec4(rotation * -position, 1);
    return view;
}

Mat4 Camera::projectionMatrix(float aspect) const {
    const float focalLength = 1 / std::tan(glm::radians(fieldOfView) / 2);
    Mat4 projection(0);
    projection[0][0] = focalLength / aspect;
    projection[1][1] = focalLength;
    projection[2][2] = nearPlane / (farPlane - nearPlane);
    projection[2][3] = -1;
    projection[3][2] = farPlane * nearPlane / (farPlane - nearPlane);
    return projection;
}

std::optional<Vec2> Camera::project(Vec3 point, Vec2 size) const {
    if (size.x <= 0 || size.y <= 0) {
        return std::nullopt;
    }
    const Vec4 clip = projectionMatrix(size.x / size.y) * (viewMatrix() * Vec4(point, 1));
    if (clip.w <= 0) {
        return std::nullopt;
    }
    return Vec2(1 + clip.x / clip.w, 1 - clip.y / clip.w) * size * 0.5f;
}

} // namespace kke
