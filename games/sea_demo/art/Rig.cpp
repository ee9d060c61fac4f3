#include "art/Rig.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sea::art {
namespace {

Mat4 about(Vec3 point, const kke::Mat3& linear) {
    Mat4 matrix(linear);
    matrix[3] = Vec4(point - linear * point, 1);
    return matrix;
}

bool shows(const Presence& presence, const ShipPose& pose, std::optional<std::size_t> mast) {
    if (presence.only.value_or(pose.colours) != pose.colours) {
        return false;
    }
    if (mast) {
        return !presence.stump && presence.masts.count() == 1 && presence.masts.test(*mast);
    }
    return (presence.masts & pose.fallen).any() == presence.stump;
}

} // namespace

float Moment::wave(float hertz, float phase) const {
    const double turns = pose.seconds * hertz;
    return std::sin(static_cast<float>((turns - std::floor(turns)) * 2 * std::numbers::pi) + phase);
}

std::uint16_t Rig::add(const Presence& presence, std::size_t count, Motion motion) {
    if (m_jointCount + count > std::numeric_limits<std::uint16_t>::max()) {
        return 0; // A model of thousands of sails gets no more joints than a vertex can name.
    }
    m_runs.push_back({presence, static_cast<std::uint16_t>(m_jointCount), count, std::move(motion)});
    m_jointCount += count;
    return m_runs.back().first;
}

std::uint16_t Rig::still(Masts masts) {
    const auto known = std::ranges::find_if(
        m_runs, [&](const Run& run) { return !run.motion && !run.presence.stump && run.presence.masts == masts; });
    return known != m_runs.end() ? known->first : add({.masts = masts});
}

Masts Rig::mastsOf(std::uint16_t joint) const {
    return std::prev(std::ranges::upper_bound(m_runs, joint, {}, &Run::first))->presence.masts;
}

std::vector<Mat4> Rig::pose(const ShipPose& pose, std::optional<std::size_t> mast) const {
    constexpr float kFillingWind = 7; // m/s
    const Vec3 wind = glm::transpose(kke::Mat3(pose.matrix)) * pose.wind;
    const Moment moment{.pose = pose,
                        .downwind = kke::normalizeOr({wind.x, 0, wind.z}, {0, 0, -1}),
                        .breeze = std::min(glm::length(pose.wind) / kFillingWind, 1.0f)};
    std::vector<Mat4> joints(m_jointCount, Mat4(0));
    for (const Run& run : m_runs) {
        if (shows(run.presence, pose, mast)) {
            const std::span own = std::span(joints).subspan(run.first, run.count);
            std::ranges::fill(own, Mat4(1));
            if (run.motion) {
                run.motion(moment, own);
            }
        }
    }
    return joints;
}

Mat4 turnAbout(Vec3 point, Vec3 axis, float degrees) {
    return about(point, glm::mat3_cast(glm::angleAxis(glm::radians(degrees), axis)));
}

Mat4 scaleAbout(const Segment& line, float scale) {
    return about(line.from, kke::Mat3(scale) + glm::outerProduct(line.direction(), line.direction()) * (1 - scale));
}

} // namespace sea::art
