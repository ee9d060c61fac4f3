#include <kke/anim/BlendSpace.h>
#include <kke/anim/Gait.h>
#include <kke/core/Result.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace kke {
namespace {

/// 0..360
float degreesFrom(float from, float to) {
    const float turn = wrapDegrees(to - from);
    return turn < 0 ? turn + 360 : turn;
}

} // namespace

BlendSpace::BlendSpace(const Skeleton& skeleton, std::span<const Clip> clips, const std::vector<BlendPoint>& points) {
    KKE_ASSERT(!points.empty());
    std::optional<Point> still;
    for (const BlendPoint& point : points) {
        KKE_ASSERT(point.clip >= 0 && static_cast<std::size_t>(point.clip) < clips.size());
        const Clip& clip = clips[point.clip];
        const Gait gait = point.speed == 0.0f ? Gait{} : measureGait(skeleton, clip, directionFromYaw(point.yaw));
        const float ownSpeed = clip.groundSpeed > 0 ? clip.groundSpeed : gait.groundSpeed;
        const float speed = point.speed.value_or(ownSpeed);
        if (!(speed > 0 && gait.seconds > 0)) {
            still = still.value_or(Point{.share = {.clip = point.clip, .seconds = clip.seconds, .still = true}});
            continue;
        }
        const float yaw = point.yaw == -180 ? 180 : wrapDegrees(point.yaw);
        auto spoke = std::ranges::lower_bound(m_spokes, yaw, {}, &Spoke::yaw);
        if (spoke == m_spokes.end() || spoke->yaw != yaw) {
            spoke = m_spokes.insert(spoke, {.yaw = yaw});
        }
        spoke->points.push_back({.share = {.clip = point.clip, .seconds = gait.seconds, .footfall = gait.leftFootfall},
                                 .speed = speed,
                                 .stride = (ownSpeed > 0 ? ownSpeed : speed) * gait.seconds});
    }
    m_spokes.resize(std::max<std::size_t>(m_spokes.size(), 1));
    for (Spoke& spoke : m_spokes) {
        if (still) {
            spoke.points.push_back(*still);
        }
        std::ranges::stable_sort(spoke.points, {}, &Point::speed);
    }
}

float BlendSpace::Spoke::mix(float speed, Share& slower, Share& faster) const {
    const auto above = std::ranges::upper_bound(points, speed, {}, &Point::speed);
    const Point& low = above == points.begin() ? *above : *std::prev(above);
    const Point& high = above == points.end() ? low : *above;
    const float fraction = high.speed > low.speed ? (speed - low.speed) / (high.speed - low.speed) : 0;
    slower = low.share;
    slower.weight = 1 - fraction;
    faster = high.share;
    faster.weight = fraction;
    return glm::mix(low.stride, high.stride, fraction);
}

float BlendSpace::Mix::playRate() const {
    float weight = 0;
    float seconds = 0;
    for (const Share& share : shares) {
        weight += share.still ? 0 : share.weight;
        seconds += share.still ? 0 : share.weight * share.seconds;
    }
    return weight > 0 ? stridesPerSecond * seconds / weight : 1;
}

BlendSpace::Mix BlendSpace::mix(float speed, float yaw) const {
    speed = std::isfinite(speed) ? std::max(speed, 0.0f) : 0;
    yaw = std::isfinite(yaw) ? wrapDegrees(yaw) : 0;
    const auto next =
        static_cast<std::size_t>(std::ranges::upper_bound(m_spokes, yaw, {}, &Spoke::yaw) - m_spokes.begin());
    const Spoke& from = m_spokes[(next + m_spokes.size() - 1) % m_spokes.size()];
    const Spoke& to = m_spokes[next % m_spokes.size()];

    Mix mix;
    float stride = from.mix(speed, mix.shares[0], mix.shares[1]);
    if (&from != &to) {
        const float toStride = to.mix(speed, mix.shares[2], mix.shares[3]);
        const float gap = degreesFrom(from.yaw, to.yaw);
        const float turn = std::min(degreesFrom(from.yaw, yaw), gap);
        float fraction = turn / gap;
        if (gap < 170 && stride > 0 && toStride > 0) {
            // The two strides must add up to one that points the way of travel.
            const float toPart = std::sin(glm::radians(turn)) * stride;
            fraction = toPart / (toPart + std::sin(glm::radians(gap - turn)) * toStride);
            stride = glm::length(
                glm::mix(directionFromYaw(from.yaw) * stride, directionFromYaw(to.yaw) * toStride, fraction));
        } else {
            stride = glm::mix(stride, toStride, fraction);
        }
        for (std::size_t i = 0; i < mix.shares.size(); ++i) {
            mix.shares[i].weight *= i < 2 ? 1 - fraction : fraction;
        }
    }
    mix.stridesPerSecond = stride > 0 ? speed / stride : 0;
    return mix;
}

} // namespace kke
